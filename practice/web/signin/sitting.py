"""A sitting is one child's time at a class device. It ends when they idle, or their way in is replaced."""

from datetime import datetime
from hashlib import sha256

from django.http import HttpRequest
from django.utils import timezone

from practice.models.classes import Membership

IDLE_SECONDS = 5 * 60
# The browser keeps the exact time. The server notes a sign of life only this often, so that a move
# costs no extra write, and allows that much longer.
NOTE_SECONDS = 60
SEEN = "sitting_seen"
WAY_IN = "sitting_way_in"

WayIn = tuple[bool, str]  # whether by card, and a fingerprint of the card or the pictures


def way_in_of(membership: Membership, *, by_card: bool) -> WayIn:
    return by_card, _fingerprint(membership, by_card)


def begin(request: HttpRequest, membership: Membership, *, by_card: bool) -> None:
    request.session[WAY_IN] = way_in_of(membership, by_card=by_card)
    note_life(request, timezone.now())


def note_life(request: HttpRequest, now: datetime) -> None:
    request.session[SEEN] = int(now.timestamp())


def goes_on(request: HttpRequest, membership: Membership, way_in: WayIn | None = None) -> bool:
    """Whether the child whom the session names is still signed in."""
    way_in = way_in or request.session.get(WAY_IN)
    if way_in is None:
        return True
    by_card, fingerprint = way_in
    now = timezone.now()
    quiet = abs(now.timestamp() - request.session[SEEN])  # the clock may have been put back
    if quiet > IDLE_SECONDS + NOTE_SECONDS or fingerprint != _fingerprint(membership, by_card):
        return False
    if quiet > NOTE_SECONDS:
        note_life(request, now)
    return True


def _fingerprint(membership: Membership, by_card: bool) -> str:
    room = membership.classroom
    secret = membership.card_token if by_card else f"{room.code} {room.cards_only} {membership.pictures}"
    return sha256(secret.encode()).hexdigest()[:16]

"""Children's sign-in: class codes, pictures and cards. Failures count for each child, never an address."""

import re
import secrets
import unicodedata
from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from math import perm

from django.db.models import QuerySet

from practice.models import prepared
from practice.models.classes import (
    CODE_LENGTH,
    CODE_LETTERS,
    LONGEST_LOCK,
    PICTURES,
    PICTURES_EACH,
    Classroom,
    Membership,
    new_card_token,
    new_code,
    new_pictures,
)
from practice.models.people import Child
from practice.services.transactions import writing

TRIES = 5
FIRST_LOCK = timedelta(minutes=2)
LOOKALIKES = str.maketrans("OIL", "011")
_OPEN_CLASS = "practice_classroom classroom WHERE code = %s AND archived_at IS NULL"
_MEMBER = """practice_membership membership JOIN practice_child child ON child.id = membership.child_id
    WHERE membership.classroom_id = %s AND membership.public_id = %s AND membership.left_at IS NULL"""


class PicturesTried(StrEnum):
    RIGHT = auto()
    WRONG = auto()
    LOCKED = auto()


def class_with_code(typed: str) -> Classroom | None:
    """Case, spaces, dashes and lookalike letters do not matter, and the whole link will do."""
    last_part = unicodedata.normalize("NFKC", typed).strip().rstrip("/").rpartition("/")[2]
    code = re.sub(r"[\W_]", "", last_part).upper().translate(LOOKALIKES)
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        return None
    rows = prepared.select((Classroom,), _OPEN_CLASS, code)  # three times in each child's sign-in
    return rows[0][0] if rows else None


def member_of(classroom: Classroom, public_id: str) -> Membership | None:
    rows = prepared.select((Membership, Child), _MEMBER, classroom.pk, public_id)
    if not rows:
        return None
    membership: Membership = rows[0][0]
    membership.classroom, membership.child = classroom, rows[0][1]
    return membership


def able_to_sign_in() -> QuerySet[Membership]:
    current = Membership.objects.filter(left_at=None, classroom__archived_at=None)
    return current.select_related("child", "classroom")


def try_pictures(membership: Membership, *, tapped: Sequence[str], now: datetime) -> PicturesTried:
    with writing():
        # Read under the lock, so that guesses sent together are each counted.
        membership.refresh_from_db(
            fields=["pictures", "failures", "locked_until"],
            from_queryset=Membership.objects.select_for_update(),
        )
        if membership.is_locked(now):
            return PicturesTried.LOCKED
        if secrets.compare_digest(" ".join(tapped).encode(errors="replace"), membership.pictures.encode()):
            _note_sign_in(membership, now)
            return PicturesTried.RIGHT
        membership.failures += 1
        locks, spare = divmod(membership.failures, TRIES)
        if not spare:
            membership.locked_until = now + min(FIRST_LOCK * 2 ** min(locks - 1, 10), LONGEST_LOCK)
        membership.save(update_fields=["failures", "locked_until"])
        return PicturesTried.WRONG if spare else PicturesTried.LOCKED


def try_card(token: str, *, now: datetime) -> Membership | None:
    """A card works while the pictures are locked: a classmate's guessing must not keep its owner out."""
    if not re.fullmatch(r"[\w-]{22}", token, re.ASCII):
        return None
    with writing():
        if membership := able_to_sign_in().filter(card_token=token).first():
            _note_sign_in(membership, now)
        return membership


def _note_sign_in(membership: Membership, now: datetime) -> None:
    prepared.update(Membership, {"failures": 0, "locked_until": None, "signed_in_at": now}, id=membership.pk)


def unlock(membership: Membership) -> None:
    with writing():
        Membership.objects.filter(pk=membership.pk).update(failures=0, locked_until=None)


def unused_pictures(taken: set[str]) -> str:
    """Pictures that nobody in `taken` has, so that tapping the wrong name never signs a child in."""
    pictures = new_pictures()
    while pictures in taken and len(taken) < perm(len(PICTURES), PICTURES_EACH):
        pictures = new_pictures()
    return pictures


def reset_pictures(membership: Membership) -> None:
    with writing():
        taken = Membership.objects.filter(classroom=membership.classroom_id).values_list(
            "pictures", flat=True
        )
        membership.pictures = unused_pictures(set(taken))
        membership.save(update_fields=["pictures"])
        unlock(membership)


def replace_card(membership: Membership) -> None:
    """The pictures change too, because the lost card shows them."""
    with writing():
        reset_pictures(membership)
        membership.card_token = new_card_token()
        membership.save(update_fields=["card_token"])


def replace_cards(classroom: Classroom) -> None:
    with writing():
        memberships = list(classroom.memberships.all())
        taken = {membership.pictures for membership in memberships}
        for membership in memberships:
            taken.add(pictures := unused_pictures(taken))
            Membership.objects.filter(pk=membership.pk).update(
                pictures=pictures, card_token=new_card_token(), failures=0, locked_until=None
            )


def replace_code(classroom: Classroom) -> None:
    with writing():
        classroom.code = new_code()
        classroom.save(update_fields=["code"])

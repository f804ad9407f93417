"""What a player is called, and looks like, to the others at a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from practice.models.people import Child
from practice.models.plays import Play
from practice.web.family.avatars import AVATAR_NAMES
from practice.web.templatetags.art import art, avatar


@dataclass(frozen=True)
class Face:
    name: str
    picture: SafeString  # on its coloured disc


def face_at(play: Play, place: int) -> Face:
    """Of a place that a person took. An erased child's seat has gone, and has left nothing to show."""
    for seat, face in zip(play.seating, faces_of([seat.child for seat in play.seating]), strict=True):
        if seat.place == place:
            return face
    return Face(gettext("Someone"), art("sheep-asleep", "avatar tint-2"))


def faces_of(people: Sequence[Child | None]) -> list[Face]:
    """None is a grown-up. Where there are several, each has a number and a colour."""
    numbers = iter(range(1, len(people) + 1))
    several = sum(child is None for child in people) > 1
    return [face_of(child) if child else grown_up(next(numbers) if several else 0) for child in people]


def face_of(child: Child) -> Face:
    """A guest is called after their animal."""
    return Face(child.name or str(AVATAR_NAMES[child.avatar]), avatar(child))


def grown_up(number: int = 0) -> Face:
    name = gettext("Grown-up %(number)d") % {"number": number} if number else gettext("Grown-up")
    return Face(name, art("av-grown-up", f"avatar tint-{max(0, number - 1) % 5}"))

"""A hunt's settings, fixed when it is opened so that an adult's later change cannot reach it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from practice.activities.echt_schaf.machine.actions import HuntAction
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.games.echt_schaf import KINDS, PHOTOS, Photo
from practice.learning.focus import Focus

SMALL, FULL = len(KINDS), len(PHOTOS)
SECONDS = 90
THINKING = 2  # sum photos get this many times a plain hunt's seconds


@dataclass(frozen=True, slots=True)
class Together:
    """Several seats either race on one table, or take turns and have a table each."""

    seats: tuple["HuntSettings", ...]  # each one's own time and sums, by place
    race: bool
    shows: tuple[int, ...]  # places, in the order of their Photo Shows
    length: int = 1  # the hunts in their tournament
    earlier: tuple[tuple[int, ...], ...] = ()  # the scores of its earlier hunts, each by place

    def to_json(self) -> list[Any]:
        seats = [seat.to_json() for seat in self.seats]
        return [seats, self.race, list(self.shows), self.length, list(map(list, self.earlier))]

    @classmethod
    def from_json(cls, stored: list[Any]) -> "Together":
        seats, race, shows, length, earlier = stored
        own = tuple(map(HuntSettings.from_json, seats))
        return cls(own, race, tuple(shows), length, tuple(map(tuple, earlier)))


@dataclass(frozen=True, slots=True)
class HuntSettings:
    photos: int = FULL
    seconds: int | None = SECONDS  # None without a timer
    timer_shown: bool = True
    with_sums: bool = False
    focus: Focus = field(default_factory=Focus)
    deal: tuple[Photo, ...] = ()  # fixes the photo at each place; otherwise the seed does
    sums: tuple[PhotoSum, ...] = ()  # fixes the sums; otherwise the learner model does
    script: tuple[HuntAction, ...] = ()  # a lesson takes these actions in this order, and no other but a stop
    repeats_are_retries: bool = False  # release 0.1.0's rule, for the hunts that were opened under it
    together: Together | None = None  # None for a child alone

    def to_json(self) -> dict[str, Any]:
        return {
            "photos": self.photos,
            "seconds": self.seconds,
            "timer_shown": self.timer_shown,
            "with_sums": self.with_sums,
            "focus": self.focus.to_json(),
            "deal": list(map(str, self.deal)),
            "sums": list(map(str, self.sums)),
            "script": [action.to_json() for action in self.script],
            "repeats_are_retries": self.repeats_are_retries,
            "together": self.together and self.together.to_json(),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "HuntSettings":
        return cls(
            stored["photos"],
            stored["seconds"],
            stored["timer_shown"],
            stored["with_sums"],
            Focus.from_json(stored["focus"]),
            tuple(map(Photo.parse, stored["deal"])),
            tuple(map(PhotoSum.parse, stored["sums"])),
            tuple(map(HuntAction.from_json, stored.get("script", ()))),
            stored.get("repeats_are_retries", True),
            Together.from_json(stored["together"]) if stored.get("together") else None,
        )

    def __post_init__(self) -> None:
        if self.deal and len(self.deal) != self.photos:
            raise ValueError("a fixed deal needs one photo for each place")
        if self.sums and (len(self.sums) != self.photos or not self.with_sums):
            raise ValueError("fixed sums need a hunt with sums, and one for each photo")

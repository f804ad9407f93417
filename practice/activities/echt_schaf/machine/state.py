"""A hunt as it stands, and how it is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from practice.activities.echt_schaf.machine.clock import Clock
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.machine.sums import PhotoSum, SumPhotos
from practice.games.echt_schaf import Photo, Row, deal, show_rows
from practice.playing.formats import Stored, upgraded

_dealt = lru_cache(500)(deal)


class MissedPhoto(NamedTuple):
    """A photo that a racer tapped and does not hold."""

    place: int
    quicker: int | None  # the seat that had it first, or None where it was held too long


@dataclass(frozen=True, slots=True)
class Hunter:
    """One seat's part of a hunt."""

    settings: HuntSettings
    photos: tuple[Photo, ...]  # by place, kept ones included; racers all have the same
    sums: SumPhotos
    kept: tuple[int, ...] = ()  # places, in the order collected
    up: int | None = None
    clock: Clock | None = None  # None until the countdown has ended
    applied: int = 0  # the last action's number
    over: bool = False
    miss: MissedPhoto | None = None  # until the next photo is turned

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(show_rows(self.photos[place] for place in self.kept))

    @property
    def waiting_sum(self) -> PhotoSum | None:
        return self.sums.sum_on(self.up)


@dataclass(frozen=True, slots=True)
class Hunt:
    settings: HuntSettings
    hunters: tuple[Hunter, ...]  # by their seats' places

    @property
    def is_race(self) -> bool:
        return bool(self.settings.together and self.settings.together.race)

    @property
    def finished(self) -> bool:
        return all(hunter.over for hunter in self.hunters)

    @property
    def turn(self) -> int | None:
        """Outside a race, the seat that hunts now or next."""
        return next((place for place, hunter in enumerate(self.hunters) if not hunter.over), None)

    @property
    def touched(self) -> int:
        """The time of the last action."""
        return max((hunter.clock.touched for hunter in self.hunters if hunter.clock), default=0)

    def with_hunter(self, place: int, /, **changes: Any) -> "Hunt":
        changed = replace(self.hunters[place], **changes)
        return Hunt(self.settings, (*self.hunters[:place], changed, *self.hunters[place + 1 :]))

    def to_json(self) -> dict[str, Any]:
        """Only what moves. The photos and the sums follow from the settings and the seed."""
        return {"format": 2, "hunters": list(map(_stored, self.hunters))}

    @classmethod
    def from_json(cls, settings: HuntSettings, seed: int, stored: Mapping[str, Any]) -> "Hunt":
        parts = upgraded(stored, _with_seats)["hunters"]
        return cls(settings, tuple(map(_restored, start(settings, seed).hunters, parts)))


def start(settings: HuntSettings, seed: int) -> Hunt:
    together, hunters = settings.together, []
    for place, own in enumerate(together.seats if together else [settings]):
        # Those who take turns have watched the others, so each gets a new deal.
        photos = settings.deal or _dealt(
            settings.photos, seed if together and together.race else seed + place
        )
        hunters.append(Hunter(own, photos, SumPhotos(own.sums, repeats_are_retries=own.repeats_are_retries)))
    return Hunt(settings, tuple(hunters))


def _stored(hunter: Hunter) -> dict[str, Any]:
    sums, clock = hunter.sums, hunter.clock
    return {
        "kept": list(hunter.kept),
        "up": hunter.up,
        "sums": [list(sums.developed), list(sums.tries), list(sums.wrong)],
        "clock": clock and [clock.deadline, clock.touched, clock.paused_until, clock.suspended],
        "applied": hunter.applied,
        "over": hunter.over,
        "miss": hunter.miss and list(hunter.miss),
    }


def _restored(dealt: Hunter, stored: Stored) -> Hunter:
    developed, tries, wrong = map(tuple, stored["sums"])
    return Hunter(
        dealt.settings,
        dealt.photos,
        SumPhotos(dealt.sums.sums, developed, tries, wrong, dealt.sums.repeats_are_retries),
        tuple(stored["kept"]),
        stored["up"],
        Clock(*stored["clock"]) if stored["clock"] else None,
        stored["applied"],
        stored["over"],
        MissedPhoto(*stored["miss"]) if stored["miss"] else None,
    )


def _with_seats(stored: Stored) -> Stored:
    return {"hunters": [{**stored, "sums": stored["darkroom"], "miss": None}]}

"""In 0.1.0 a hunt had one player, whose photos were a `Field`, and a refusal was an exception."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any, NamedTuple

from practice.activities.echt_schaf import machine
from practice.activities.echt_schaf.machine import Do, HuntAction, HuntSettings, HuntView, lesson
from practice.activities.echt_schaf.machine.clock import Clock
from practice.activities.echt_schaf.machine.state import Hunter
from practice.activities.echt_schaf.machine.sums import PhotoSum, SumPhotos
from practice.games.echt_schaf import Photo
from practice.learning.tries import Try
from practice.playing.actions import Refusal


class Refused(Exception):
    def __init__(self, reason: Refusal) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Field:
    photos: tuple[Photo, ...]
    kept: tuple[int, ...] = ()
    up: int | None = None

    @property
    def pile(self) -> tuple[Photo, ...]:
        return tuple(self.photos[place] for place in self.kept)

    @property
    def is_empty(self) -> bool:
        return len(self.kept) == len(self.photos)

    def turn(self, place: int) -> "Field":
        if self.up is not None:
            raise Refused(Refusal.HAND_FULL)
        if place not in range(len(self.photos)) or place in self.kept:
            raise Refused(Refusal.NO_PHOTO_THERE)
        return replace(self, up=place)

    def keep(self, place: int) -> "Field":
        return replace(self.put_back(place), kept=(*self.kept, place))

    def put_back(self, place: int) -> "Field":
        if place != self.up:
            raise Refused(Refusal.NOT_IN_HAND)
        return replace(self, up=None)


class Darkroom(SumPhotos):
    def answer(self, place: int, given: int) -> tuple[SumPhotos, Try]:
        if not self.offers(place, given):
            raise Refused(Refusal.NOT_A_CHOICE)
        return super().answer(place, given)


@dataclass(frozen=True, slots=True)
class SoloHunt:
    setup: HuntSettings
    field: Field
    darkroom: SumPhotos
    clock: Clock | None = None
    applied: int = 0
    over: bool = False

    @classmethod
    def dealt(cls, setup: HuntSettings, seed: int) -> "SoloHunt":
        return _solo(machine.start(setup, seed))

    @classmethod
    def from_json(cls, setup: HuntSettings, seed: int, stored: Mapping[str, Any]) -> "SoloHunt":
        return _solo(machine.Hunt.from_json(setup, seed, stored))

    def to_json(self) -> dict[str, Any]:
        return _seated(self).to_json()

    @property
    def hunters(self) -> tuple[Hunter]:
        field = self.field
        parts = (field.photos, self.darkroom, field.kept, field.up, self.clock, self.applied, self.over)
        return (Hunter(self.setup, *parts),)

    @property
    def waiting_sum(self) -> PhotoSum | None:
        return self.darkroom.sum_on(self.field.up)

    def has_expired(self, at: int) -> bool:
        return not self.over and self.clock is not None and at >= self.clock.closes


def _seated(hunt: SoloHunt) -> machine.Hunt:
    return machine.Hunt(hunt.setup, hunt.hunters)


def _solo(hunt: machine.Hunt) -> SoloHunt:
    one = hunt.hunters[0]
    darkroom = Darkroom(one.sums.sums, *astuple(replace(one.sums, sums=()))[1:])
    return SoloHunt(
        one.settings, Field(one.photos, one.kept, one.up), darkroom, one.clock, one.applied, one.over
    )


class HuntAnswer(NamedTuple):
    attempt: Try
    claimed_ms: int
    asked_at: int


class HuntStep(NamedTuple):
    hunt: SoloHunt
    entries: list[dict[str, Any]]
    answers: list[HuntAnswer]


def receive(hunt: SoloHunt, first: int, actions: Sequence[HuntAction], at: int) -> HuntStep:
    outcome = machine.receive(_seated(hunt), 0, first, actions, at)
    if outcome.refusal:
        raise Refused(outcome.refusal)
    # An answer can only be the first action that a batch applies.
    asked_at = hunt.clock.touched if hunt.clock else 0
    answers = [HuntAnswer(one, outcome.log[0]["ms"], asked_at) for _, one in outcome.tries]
    return HuntStep(_solo(outcome.state), outcome.log, answers)


def stop(hunt: SoloHunt, at: int) -> HuntStep:
    return receive(hunt, hunt.applied + 1, [HuntAction(Do.STOP)], at)


def replay(setup: HuntSettings, seed: int, log: Iterable[dict[str, Any]]) -> SoloHunt:
    return _solo(machine.replay(setup, seed, log))


def view_of(hunt: SoloHunt, at: int) -> HuntView:
    return machine.view(_seated(hunt), 0, at)


def prompt_of(hunt: SoloHunt) -> lesson.LessonPrompt | None:
    return lesson.prompt_of(hunt.hunters[0])

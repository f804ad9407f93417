"""A hunt, and how actions move it on."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any, NamedTuple

from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.clock import Clock
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.machine.sums import PhotoSum, SumPhotos
from practice.games.echt_schaf import Field, HuntRefusal, Refused, deal
from practice.learning.tries import Try

FORMAT = 1
Entry = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Hunt:
    setup: HuntSettings
    field: Field
    darkroom: SumPhotos
    clock: Clock | None = None  # None until the countdown has ended
    applied: int = 0  # the last action's number
    over: bool = False

    @classmethod
    def dealt(cls, setup: HuntSettings, seed: int) -> "Hunt":
        darkroom = SumPhotos(setup.sums, repeats_are_retries=setup.repeats_are_retries)
        return cls(setup, Field(setup.deal or deal(setup.photos, seed)), darkroom)

    @property
    def waiting_sum(self) -> PhotoSum | None:
        return self.darkroom.sum_on(self.field.up)

    def has_expired(self, at: int) -> bool:
        return not self.over and self.clock is not None and at >= self.clock.closes

    def to_json(self) -> dict[str, Any]:
        """Only what moves. The photos and the sums follow from the settings and the seed."""
        room = self.darkroom
        return {
            "format": FORMAT,
            "kept": list(self.field.kept),
            "up": self.field.up,
            "darkroom": [list(room.developed), list(room.tries), list(room.wrong)],
            "clock": self.clock and list(astuple(self.clock)),
            "applied": self.applied,
            "over": self.over,
        }

    @classmethod
    def from_json(cls, setup: HuntSettings, seed: int, stored: Mapping[str, Any]) -> "Hunt":
        if stored["format"] != FORMAT:
            raise ValueError(f"unknown hunt format {stored['format']!r}")
        developed, tries, wrong = map(tuple, stored["darkroom"])
        return cls(
            setup,
            Field(cls.dealt(setup, seed).field.photos, tuple(stored["kept"]), stored["up"]),
            SumPhotos(setup.sums, developed, tries, wrong, setup.repeats_are_retries),
            Clock(*stored["clock"]) if stored["clock"] else None,
            stored["applied"],
            stored["over"],
        )


class Answer(NamedTuple):
    attempt: Try
    claimed_ms: int
    asked_at: int


class Step(NamedTuple):
    hunt: Hunt
    entries: list[Entry]  # for the log; none when nothing changed
    answers: list[Answer]


def receive(hunt: Hunt, first: int, actions: Sequence[HuntAction], at: int) -> Step:
    """Apply actions numbered from `first`, skipping the applied ones. If one is Refused, all are."""
    if not 1 <= first <= hunt.applied + 1:
        raise Refused(HuntRefusal.OUT_OF_ORDER)
    entries, answers = [], []
    seen = True  # whether an earlier reply carried what is now in hand
    for action in actions[hunt.applied + 1 - first :]:
        if hunt.over:
            break
        if not seen and action.do in (Do.KEEP, Do.ANSWER):
            raise Refused(HuntRefusal.UNSEEN)
        seen = seen and action.do not in (Do.TURN, Do.ANSWER)
        hunt, answer = _apply(hunt, action, at)
        entries.append(action.to_json() | {"at": at})
        if answer:
            answers.append(answer)
    return Step(hunt, entries, answers)


def stop(hunt: Hunt, at: int) -> Step:
    """End the hunt as it stands."""
    return receive(hunt, hunt.applied + 1, [HuntAction(Do.STOP)], at)


def rewind(hunt: Hunt, left: int, at: int) -> Step:
    """Put the clock back to the time that the page had `left`. It takes no number, so it can come twice."""
    clock = hunt.clock and hunt.clock.rewound(left, at)
    if hunt.over or clock == hunt.clock:
        return Step(hunt, [], [])
    return Step(replace(hunt, clock=clock), [{"left": left, "at": at}], [])


def replay(setup: HuntSettings, seed: int, log: Iterable[Entry]) -> Hunt:
    hunt = Hunt.dealt(setup, seed)
    for entry in log:
        if "left" in entry:
            hunt = rewind(hunt, entry["left"], entry["at"]).hunt
            continue
        action = HuntAction.from_json({name: value for name, value in entry.items() if name != "at"})
        hunt, _ = _apply(hunt, action, entry["at"])
    return hunt


def _apply(hunt: Hunt, action: HuntAction, at: int) -> tuple[Hunt, Answer | None]:
    if hunt.setup.script and action not in (hunt.setup.script[hunt.applied], HuntAction(Do.STOP)):
        raise Refused(HuntRefusal.OFF_SCRIPT)
    hunt = replace(hunt, applied=hunt.applied + 1)
    if action.do is Do.STOP:
        return replace(hunt, field=replace(hunt.field, up=None), over=True), None
    if hunt.clock is None:
        if action.do is not Do.BEGIN:
            raise Refused(HuntRefusal.NOT_BEGUN)
        return replace(hunt, clock=Clock.started(hunt.setup.seconds, at)), None
    clock = hunt.clock.touch(at)
    if action.do is Do.BEGIN:
        if not hunt.clock.suspended:
            raise Refused(HuntRefusal.ALREADY_BEGUN)
        return replace(hunt, clock=clock), None
    if action.do is Do.SUSPEND:
        return replace(hunt, clock=clock.suspend(at)), None
    if action.do is Do.TURN:
        return replace(hunt, field=hunt.field.turn(action.place), clock=clock), None
    if action.place != hunt.field.up:
        raise Refused(HuntRefusal.NOT_IN_HAND)
    if action.do is Do.ANSWER:
        darkroom, attempt = hunt.darkroom.answer(action.place, action.given)
        clock = clock.resume(at) if attempt.right else clock.pause(at)
        return replace(hunt, darkroom=darkroom, clock=clock), Answer(attempt, action.ms, hunt.clock.touched)
    if hunt.waiting_sum:
        # Were hard sums allowed back unanswered, accuracy would count only the easy ones.
        raise Refused(HuntRefusal.SUM_WAITING)
    field = hunt.field.keep(action.place) if action.do is Do.KEEP else hunt.field.put_back(action.place)
    return replace(hunt, field=field, clock=clock, over=field.is_empty), None

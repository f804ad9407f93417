"""How actions move a hunt on. `at` is milliseconds since the play was opened, on the server's clock."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any

from practice.activities.echt_schaf.machine import race
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.clock import Clock
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.machine.state import Hunt, MissedPhoto
from practice.activities.echt_schaf.machine.state import start as start
from practice.playing.actions import Refusal
from practice.playing.outcome import Outcome

STOP = HuntAction(Do.STOP)


def act(hunt: Hunt, place: int, action: HuntAction, at: int) -> Outcome[Hunt]:
    """A seat that has stopped is ignored, so that a late stop undoes nothing."""
    if hunt.hunters[place].over:
        return Outcome(hunt)
    after = race.as_at(hunt, at)
    if refusal := _objection(after, place, action, at):
        return Outcome(hunt, refusal)
    hunter, tries = after.hunters[place], []
    if action.do is Do.ANSWER:
        sums, made = hunter.sums.answer(action.place, action.given)
        after, tries = after.with_hunter(place, sums=sums), [(place, made)]
    after = _moved(after.with_hunter(place, applied=hunter.applied + 1), place, action, at)
    return _outcome(hunt, after, [action.to_json() | _stamp(place, at)], tries)


def receive(hunt: Hunt, place: int, first: int, actions: Sequence[HuntAction], at: int) -> Outcome[Hunt]:
    """Apply a seat's actions numbered from `first`, skipping the applied ones. If one is refused, all are."""
    applied, outcome = hunt.hunters[place].applied, Outcome(hunt)
    if not 1 <= first <= applied + 1:
        return Outcome(hunt, Refusal.OUT_OF_ORDER)
    seen = True  # whether an earlier reply carried what is now in hand
    for action in actions[applied + 1 - first :]:
        if not seen and action.do in (Do.KEEP, Do.ANSWER):
            return Outcome(hunt, Refusal.UNSEEN)
        seen = seen and action.do not in (Do.TURN, Do.ANSWER)
        step = act(outcome.state, place, action, at)
        if step.refusal:
            return Outcome(hunt, step.refusal)
        outcome = _outcome(hunt, step.state, outcome.log + step.log, outcome.tries + step.tries)
    return outcome


def catch_up(hunt: Hunt, at: int, gone: Collection[int] = ()) -> tuple[Outcome[Hunt], int]:
    """Stop the seats whose time has run out, or else those that have gone. Also gives when that was."""
    closes, after = race.closes_at(hunt), hunt
    log: list[Any] = []
    if closes is not None and at >= closes:
        at, gone = closes, [place for place, hunter in enumerate(hunt.hunters) if hunter.clock]
    for place in gone:
        step = act(after, place, STOP, at)
        after, log = step.state, log + step.log
    return _outcome(hunt, after, log, []), at


def rewind(hunt: Hunt, place: int, left: int, at: int) -> Outcome[Hunt]:
    """Put the clock back to the time that the page had `left`. It takes no number, so it can come twice."""
    hunter = hunt.hunters[place]
    clock = hunter.clock and hunter.clock.rewound(left, at)
    if hunt.is_race or hunter.over or clock == hunter.clock:
        return Outcome(hunt)
    return Outcome(hunt.with_hunter(place, clock=clock), log=[{"left": left} | _stamp(place, at)])


def replay(settings: HuntSettings, seed: int, log: Iterable[dict[str, Any]]) -> Hunt:
    hunt = start(settings, seed)
    for entry in map(dict, log):
        place, at = entry.pop("seat", 0), entry.pop("at")
        if "left" in entry:
            hunt = rewind(hunt, place, entry["left"], at).state
        else:
            hunt = act(hunt, place, HuntAction.from_json(entry), at).state
    return hunt


def _stamp(place: int, at: int) -> dict[str, int]:
    return {"at": at, "seat": place} if place else {"at": at}


def _outcome(before: Hunt, after: Hunt, log: list[Any], tries: list[Any]) -> Outcome[Hunt]:
    """A hunt is a round for each seat that has just ended it with something kept."""
    pairs = enumerate(zip(before.hunters, after.hunters, strict=True))
    sat_out = tuple(place for place, (was, now) in pairs if was.over or not (now.over and now.kept))
    return Outcome(
        after, log=log, tries=tries, round_ended=len(sat_out) < len(after.hunters), sat_out=sat_out
    )


def _objection(hunt: Hunt, place: int, action: HuntAction, at: int) -> Refusal | None:
    hunter, do = hunt.hunters[place], action.do
    if do is Do.STOP:
        return None
    if hunter.settings.script and action != hunter.settings.script[hunter.applied]:
        return Refusal.OFF_SCRIPT
    if not hunt.is_race and place != hunt.turn:
        return Refusal.NOT_YOUR_TURN
    if do is Do.BEGIN:
        return (
            Refusal.ALREADY_BEGUN
            if hunter.applied and not (hunter.clock and hunter.clock.suspended)
            else None
        )
    if not hunter.applied or at < (race.starts_at(hunt) or 0 if hunt.is_race else 0):
        return Refusal.NOT_BEGUN
    if do is Do.SUSPEND:
        return Refusal.WRONG_PHASE if hunt.is_race else None
    if do is Do.TURN:
        if hunter.up is not None:
            return Refusal.HAND_FULL
        there = action.place < len(hunter.photos) and action.place not in hunter.kept
        return None if there and action.place >= 0 else Refusal.NO_PHOTO_THERE
    # A tap on a photo that has just gone back must not cost the actions that came with it.
    if action.place != hunter.up and hunter.miss != MissedPhoto(action.place, None):
        return Refusal.NOT_IN_HAND
    if do is Do.ANSWER:
        return None if hunter.sums.offers(action.place, action.given) else Refusal.NOT_A_CHOICE
    # Were hard sums allowed back unanswered, accuracy would count only the easy ones.
    return Refusal.SUM_WAITING if hunter.waiting_sum else None


def _moved(hunt: Hunt, place: int, action: HuntAction, at: int) -> Hunt:
    """After an action that nothing objects to."""
    if hunt.is_race and action.do in (Do.BEGIN, Do.STOP):
        hunt = race.gathered(hunt, at)
    hunt = hunt.with_hunter(place, clock=_clock_after(hunt, place, action.do, at))
    hunter = hunt.hunters[place]
    if action.do is Do.TURN:
        quicker = race.holder_of(hunt, action.place) if hunt.is_race else None
        if quicker is not None:
            return hunt.with_hunter(place, miss=MissedPhoto(action.place, quicker))
        return hunt.with_hunter(place, up=action.place, miss=None)
    if action.do is Do.KEEP and hunter.up is not None:  # a wrong keep is allowed, and only the show tells
        hunt = hunt.with_hunter(place, up=None, kept=(*hunter.kept, action.place))
        table = range(len(hunt.hunters)) if hunt.is_race else [place]
        if sum(len(hunt.hunters[one].kept) for one in table) == len(hunter.photos):
            for one in table:
                hunt = hunt.with_hunter(one, over=True)
    elif action.do in (Do.BACK, Do.STOP):
        hunt = hunt.with_hunter(place, up=None, over=action.do is Do.STOP)
    return hunt


def _clock_after(hunt: Hunt, place: int, do: Do, at: int) -> Clock | None:
    hunter = hunt.hunters[place]
    if hunter.clock is None:
        return Clock.started(hunter.settings.seconds, at) if do is Do.BEGIN else None
    if hunt.is_race:  # nothing stops a race's clock
        return replace(hunter.clock, touched=max(at, hunter.clock.touched))
    clock = hunter.clock if do is Do.STOP else hunter.clock.touch(at)
    if do is Do.ANSWER:
        return clock.pause(at) if hunter.sums.wrong else clock.resume(at)
    return clock.suspend(at) if do is Do.SUSPEND else clock

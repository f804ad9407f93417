"""Making a move, and the one way to store it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random
from typing import Any

from django.db import connection

from practice import registry
from practice.bots import Strength
from practice.models import prepared
from practice.models.people import Child
from practice.models.plays import Move, Play, Seat
from practice.playing.actions import Refusal
from practice.playing.outcome import Outcome, Pupil
from practice.services import attempts, ratings
from practice.services.transactions import writing

# Past this the child had left the table, and the time says nothing about the sum.
LONGEST_THOUGHT = timedelta(minutes=5)


class Pupils(Mapping[int, Pupil]):
    """The children at these seats, by place. Each is read when first needed, since most moves need one."""

    def __init__(self, seats: Sequence[Seat], now: datetime) -> None:
        self.seats, self.now = {seat.place: seat for seat in seats if seat.child_id}, now
        self.read: dict[int, Pupil] = {}

    def __iter__(self) -> Iterator[int]:
        return iter(self.seats)

    def __contains__(self, place: object) -> bool:
        return place in self.seats

    def __len__(self) -> int:
        return len(self.seats)

    def __getitem__(self, place: int) -> Pupil:
        if place not in self.read:
            child = self.seats[place].own_child
            strength = Strength.from_json(child.strength)
            self.read[place] = Pupil(ratings.learner_of(child), strength, child.day_of(self.now))
        return self.read[place]


def act(
    seat: Seat,
    action: object,
    *,
    version: int,
    claimed_ms: int | None = None,
    rng: Random | None = None,
    now: datetime,
) -> Outcome[Any]:
    """Play one action from a page that showed `version`. A stale one is refused, and changes nothing."""
    play, activity = seat.play, registry.find(seat.play.activity)
    while True:
        state, shown_at = activity.load(play), _unchanged_since(seat, version)
        if shown_at is None:
            return Outcome(state, Refusal.STALE)
        # The bots think here, before the transaction opens.
        try:
            outcome = activity.act(state, seat.place, action, Pupils(play.seating, now), rng or Random())
        except Child.DoesNotExist:  # someone at the table has just been erased
            read_again(seat)
            continue
        thought = [thinking_ms(claimed_ms, since=shown_at, now=now)] * len(outcome.tries)
        if outcome.refusal or commit(play, outcome, thinking_ms=thought, now=now):
            return outcome
        read_again(seat)


def read_again(seat: Seat) -> None:
    """Its play and everyone's seats. The child keeps the place that this request sees them from."""
    seat.play.refresh_from_db()
    for other in seat.play.seating:
        if other.child_id == seat.child_id:
            other.child = seat.child


def _unchanged_since(seat: Seat, version: int) -> datetime | None:
    """When the play reached that version, unless what the seat can do has changed since."""
    play = seat.play
    if version == play.version:
        return play.moved_at
    if version > play.version or not play.is_shared:
        return None
    shown, *later = play.moves.filter(version__range=(version, play.version)).order_by("version")
    entries = [entry for move in later for entry in move.entries]
    return None if registry.find(play.activity).concerns(entries, seat.place) else shown.at


def since(play: Play, version: int) -> list[Move]:
    """The moves that took the play from that version to the one that was read."""
    if version >= play.version:
        return []
    source = "practice_move move WHERE play_id = %s AND version BETWEEN %s AND %s ORDER BY version"
    return [move for (move,) in prepared.select((Move,), source, play.pk, version + 1, play.version)]


def commit(
    play: Play, outcome: Outcome[Any], *, thinking_ms: Sequence[int | None] = (), now: datetime
) -> bool:
    """Store a move, with a thinking time for each of its tries.

    False means that another request changed the play or its seats first: read it again.
    """
    children = {seat.place: seat.child_id for seat in play.seating if seat.child_id}
    timed = list(zip(outcome.tries, thinking_ms, strict=True))
    state, stored = outcome.state, outcome.state.to_json()
    steps = [step.to_json() for step in outcome.steps] if play.is_shared and outcome.steps else None
    with moving(*children.values()):
        if play.is_shared and children != dict(play.seats.exclude(child=None).values_list("place", "child")):
            return False
        if not advance(
            play, state=stored, entries=outcome.log, steps=steps, finished=state.finished, now=now
        ):
            return False
        for seat in play.seating:
            tries = [(one, ms) for (place, one), ms in timed if place == seat.place]
            missed = [fact for place, fact in outcome.missed if place == seat.place]
            rounds = int(outcome.round_ended and seat.place not in outcome.sat_out)
            if (tries or missed or rounds) and seat.child:
                attempts.record(seat.child, play, tries=tries, missed=missed, rounds=rounds, now=now)
        registry.find(play.activity).keep_results(play, outcome, now=now)
    return True


@contextmanager
def moving(*child_ids: int) -> Iterator[None]:
    """All writes lock children in key order and before any play, so that none can deadlock."""
    with writing():
        if connection.features.has_select_for_update:  # SQLite has one writer, and is spared the query
            list(Child.objects.select_for_update().filter(pk__in=child_ids).order_by("pk").values("pk"))
        yield


def advance(
    play: Play,
    *,
    state: Any,
    entries: Sequence[Any],
    steps: Any = None,
    finished: bool = False,
    now: datetime,
) -> bool:
    """Take `play` to its next version. False means that another request got there first."""
    changes = {
        "state": state,
        "version": play.version + 1,
        "moved_at": now,
        "finished_at": now if finished else None,
    }
    if not prepared.update(Play, changes, id=play.pk, version=play.version):
        return False
    for name, value in changes.items():
        setattr(play, name, value)
    prepared.insert([Move(play_id=play.pk, version=play.version, entries=list(entries), steps=steps, at=now)])
    return True


def thinking_ms(claimed: int | None, *, since: datetime, now: datetime) -> int | None:
    """The browser's measure, bounded by the server's clock."""
    if claimed is None or claimed < 0:
        return None
    bounded = min(claimed, max(0, int((now - since).total_seconds() * 1000)))
    return bounded if bounded <= LONGEST_THOUGHT.total_seconds() * 1000 else None

"""Counting sheep: starting a run, and storing each answer."""

from datetime import datetime
from random import Random

from practice.activities.counting import machine
from practice.activities.counting.machine import LENGTH, Run
from practice.activities.sheepless.machine import Action
from practice.learning.focus import Focus
from practice.learning.tries import Try
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Activity, Play, Seat
from practice.services import attempts, plays, ratings

RUNS_REMEMBERED = 50


def start(
    child: Child,
    *,
    focus: Focus,
    length: int = LENGTH,
    assignment: Assignment | None = None,
    rng: Random | None = None,
    now: datetime,
) -> Play:
    run = Run(length)
    entry = machine.next_entry(run, ratings.learner_of(child), focus, child.day_of(now), rng or Random())
    return plays.open_play(
        child,
        activity=Activity.COUNTING,
        settings={"length": length, "focus": focus.to_json()},
        seed=0,  # nothing is shuffled: the log holds every question
        state=run.after(entry)[0].to_json(),
        entries=[entry],
        assignment=assignment,
        now=now,
    )


def focus_of(play: Play) -> Focus:
    return Focus.from_json(play.settings["focus"])


def to_resume(child: Child, focus: Focus | None = None) -> Play | None:
    """The run that the child answered last, if it is unfinished. With a focus, the last of that focus."""
    own = child.seats.filter(play__activity=Activity.COUNTING, assignment=None).select_related("play")
    recent = own.order_by("-play__moved_at", "-pk")[:RUNS_REMEMBERED]
    last = next((seat for seat in recent if focus in (None, focus_of(seat.play))), None)
    return last.play if last and last.counts and not last.play.finished_at else None


def act(
    seat: Seat,
    action: Action,
    *,
    version: int,
    claimed_ms: int | None = None,
    rng: Random | None = None,
    now: datetime,
) -> tuple[Run, Try | None]:
    """The run as it now stands, and the try that this action made. A stale action makes none."""
    play, child = seat.play, seat.child
    run = Run.from_json(play.state)
    entry = machine.read(run, action)
    if entry is None or version != play.version:
        return run, None
    entries = [entry]
    run, made = run.after(entry)
    if made and made.right and not run.finished:
        day = child.day_of(now)
        learner = ratings.learner_of(child).learn([made], day)
        entries.append(machine.next_entry(run, learner, focus_of(play), day, rng or Random()))
        run, _ = run.after(entries[-1])
    tries = [(made, plays.thinking_ms(claimed_ms, since=play.moved_at, now=now))] if made else []
    with plays.moving(child):
        if plays.advance(play, state=run.to_json(), entries=entries, finished=run.finished, now=now):
            attempts.record(child, play, tries=tries, rounds=int(run.finished), now=now)
            return run, made
    play.refresh_from_db()
    return Run.from_json(play.state), None

"""Counting sheep: starting a run, and finding one to carry on with."""

from datetime import datetime
from random import Random

from practice.activities.counting import KEY, machine
from practice.activities.counting.machine import LENGTH, Run
from practice.learning.focus import Focus
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.services import plays, ratings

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
    return plays.open_for(
        [Seat(child=child, assignment=assignment)],
        activity=KEY,
        settings={"length": length, "focus": focus.to_json()},
        seed=0,  # nothing is shuffled: the log holds every question
        state=run.after(entry)[0].to_json(),
        entries=[entry],
        now=now,
    )


def focus_of(play: Play) -> Focus:
    return Focus.from_json(play.settings["focus"])


def to_resume(child: Child, focus: Focus | None = None) -> Play | None:
    """The run that the child answered last, if it is unfinished. With a focus, the last of that focus."""
    own = child.seats.filter(play__activity=KEY, assignment=None).select_related("play")
    recent = own.order_by("-play__moved_at", "-pk")[:RUNS_REMEMBERED]
    last = next((seat for seat in recent if focus in (None, focus_of(seat.play))), None)
    return last.play if last and last.counts and not last.play.finished_at else None

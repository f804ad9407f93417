"""A child sits a check."""

from datetime import datetime
from random import Random

from practice.activities.checks import KEY
from practice.activities.checks.machine import Check
from practice.games.shuffle import shuffled
from practice.learning.checks import tables_practice
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.services import moves, plays


def start(child: Child, assignment: Assignment, *, seed: int | None = None, now: datetime) -> Play:
    """In an order of the child's own. Two taps at once get one play, so that nobody sits it twice."""
    paper, seed = assignment.own_paper, plays.new_seed() if seed is None else seed
    practice = tables_practice(Random(seed)) if paper.is_times_tables else []
    state = Check((*practice, *shuffled(paper.facts, seed)), len(practice)).to_json()
    settings = {"facts": state["facts"], "practice": len(practice), "seconds": paper.seconds}
    seat = Seat(child=child, assignment=assignment)
    with moves.moving(child.pk):
        return plays.to_resume(child.seats.filter(assignment=assignment)) or plays.open_for(
            [seat], activity=KEY, settings=settings, seed=seed, state=state, now=now
        )


def time_allowed(child: Child, seconds: int | None) -> int | None:
    """This child's milliseconds for one question. None is no limit."""
    return None if seconds is None or child.no_timers else seconds * 10 * (100 + child.extra_time)

"""Checks that children have sat, for the reports to show."""

from datetime import datetime
from random import Random

from practice.activities.checks import papers
from practice.activities.checks.machine import Check, Give
from practice.learning.checks import USUAL_LENGTH
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import Assignment, Progress
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.models.plays import Seat
from practice.services import assignments, moves
from practice.services.attempts import record
from practice.services.plays import open_for
from practice.services.transactions import writing


def add_checks(
    classroom: Classroom, *children: Child, title: str = "", repeats: int = 5, now: datetime
) -> None:
    """A check and its repeats, which these children sit, or else the whole class."""
    terms = assignments.Terms(focus=Focus([Skill.CROSSING_TEN]), title=title)
    first = papers.create(classroom, terms, length=USUAL_LENGTH, rng=Random(0), now=now)
    checks = [first, *(papers.repeat(first, terms, now=now) for _ in range(repeats))]
    for place, child in enumerate(children or Child.objects.filter(memberships__classroom=classroom)):
        with writing():
            for number, check in enumerate(checks):
                _sit(child, check, right=12 - place % 7 + number, now=now)


def _sit(child: Child, check: Assignment, *, right: int, now: datetime) -> None:
    Progress.objects.create(assignment=check, child=child, started_at=now, **check.criteria)
    seats = [Seat(child=child, assignment=check)]
    play = open_for(seats, activity=check.activity, settings={}, seed=0, state={}, now=now)
    facts = tuple(check.own_paper.facts)
    given = tuple(Give(fact.answer + (n >= right)) for n, fact in enumerate(facts))
    sat = Check(facts, given=given, times=(None,))
    moves.advance(play, state=sat.to_json(), entries=[], finished=True, now=now)
    record(child, play, tries=[(one, None) for one in sat.tries], rounds=1, now=now)

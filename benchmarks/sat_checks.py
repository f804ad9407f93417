"""Checks that a child has sat, for their report to show."""

from datetime import datetime
from random import Random

from practice.activities.checks import papers
from practice.learning.checks import USUAL_LENGTH
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.learning.tries import Source, Try
from practice.models.assignments import Progress
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.services import assignments, moves
from practice.services.attempts import record
from practice.services.plays import open_play


def add_checks(classroom: Classroom, child: Child, *, title: str = "", now: datetime) -> None:
    """A check and five repeats, which this child sits."""
    terms = assignments.Terms(focus=Focus([Skill.CROSSING_TEN]), title=title)
    first = papers.create(classroom, terms, length=USUAL_LENGTH, rng=Random(0), now=now)
    for number, check in enumerate([first, *(papers.repeat(first, terms, now=now) for _ in range(5))]):
        Progress.objects.create(assignment=check, child=child, started_at=now, **check.criteria)
        play = open_play(
            child, activity=check.activity, settings={}, seed=0, state={}, assignment=check, now=now
        )
        tries = [
            (Try(n, 1, fact, fact.answer + (n > 12 + number), Source.CHECK), None)
            for n, fact in enumerate(check.own_paper.facts, 1)
        ]
        moves.advance(play, state={}, entries=[], finished=True, now=now)
        record(child, play, tries=tries, rounds=1, now=now)

"""A teacher sets a check, or sets it again."""

from dataclasses import replace
from datetime import datetime
from random import Random

from practice.activities.checks import KEY
from practice.learning.checks import TABLES_FOCUS, TABLES_SECONDS, paper_for, times_tables_paper
from practice.learning.focus import Focus
from practice.models.assignments import Assignment, Goal, Paper
from practice.models.classes import Classroom
from practice.services import assignments
from practice.services.assignments import Terms
from practice.services.transactions import writing


def as_check(terms: Terms, focus: Focus) -> Terms:
    """The same children, dates and name, for one sitting of a check."""
    return replace(terms, activity=KEY, focus=focus, goal=Goal.ROUNDS, target=1)


def create(
    classroom: Classroom,
    terms: Terms,
    *,
    length: int,
    seconds: int | None = None,
    rng: Random | None = None,
    now: datetime,
) -> Assignment:
    """From the focus of the terms. Raises ValueError for an adaptive one."""
    facts = paper_for(terms.focus, length, rng or Random())
    if not facts:
        raise ValueError("a check needs a focus and at least one question")
    paper = Paper(classroom=classroom, keys=[fact.key for fact in facts], seconds=seconds)
    return _set(paper, as_check(terms, terms.focus), now)


def create_times_tables(
    classroom: Classroom, terms: Terms, *, rng: Random | None = None, now: datetime
) -> Assignment:
    keys = [fact.key for fact in times_tables_paper(rng or Random())]
    paper = Paper(classroom=classroom, keys=keys, seconds=TABLES_SECONDS, is_times_tables=True)
    return _set(paper, as_check(terms, TABLES_FOCUS), now)


def repeat(check: Assignment, terms: Terms, *, to: Classroom | None = None, now: datetime) -> Assignment:
    """The same facts and time. Another class gets a copy of the paper, and is compared only with itself."""
    paper = Paper.objects.get(pk=check.own_paper.pk)
    if to and to != paper.classroom:
        paper.pk, paper.classroom = None, to
    return _set(paper, as_check(terms, check.focus), now)


def _set(paper: Paper, terms: Terms, now: datetime) -> Assignment:
    with writing():
        check = assignments.create(paper.classroom, terms, now=now)
        if paper.pk is None:
            paper.save()
        check.paper = paper
        check.save(update_fields=["paper"])
    return check

"""The facts that are worth breaking off a game for."""

from datetime import date

from practice.learning.choosing import STALE_DAYS
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.records import Record, Status


def facts_to_review(learner: Learner, focus: Focus, day: date) -> list[Fact]:
    """Recent mistakes, oldest first, and then the facts that are due, most overdue first. Each comes once."""
    overdue = {fact: _overdue(record, day) for fact, record in learner.records().items()}
    due = sorted((fact for fact in overdue if overdue[fact] >= 1), key=overdue.__getitem__, reverse=True)
    found: dict[Fact, Fact] = {}
    for fact in filter(focus.includes, (*reversed(learner.recent_mistakes()), *due)):
        if learner.allows(fact):
            found.setdefault(fact.plain, fact)
    return list(found.values())


def _overdue(record: Record, day: date) -> float:
    """1 on the day that it falls due. A nearly secure fact only waits for another day."""
    days = day.toordinal() - record.last_day
    return days if record.status is Status.NEARLY else days / (STALE_DAYS * max(1, record.run))

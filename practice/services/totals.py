"""Keeps the daily totals in step with the attempts."""

from collections.abc import Iterable, Sequence
from datetime import date

from django.db.models import F

from practice.learning.learner import Learner
from practice.learning.tries import Try
from practice.models.people import Child
from practice.models.totals import DayTotal

# One day's tries, each with its thinking time, and the learner as it stood after them.
Day = tuple[date, Sequence[tuple[Try, int | None]], Learner]


def add(child: Child, day: Day) -> None:
    """The caller holds the child's lock."""
    for new in compute(child, [day]):
        grown = {"first_tries": F("first_tries") + new.first_tries, "right": F("right") + new.right}
        if not DayTotal.objects.filter(child=child, day=new.day).update(**grown):
            new.save()


def compute(child: Child, days: Iterable[Day]) -> list[DayTotal]:
    totals: dict[date, DayTotal] = {}
    for day, tries, _ in days:
        total = totals.setdefault(day, DayTotal(child=child, day=day))
        total.first_tries += sum(one.first for one, _ in tries)
        total.right += sum(one.first and one.right for one, _ in tries)
    return list(totals.values())


def replace(child: Child, totals: list[DayTotal]) -> None:
    child.day_totals.all().delete()
    DayTotal.objects.bulk_create(totals)

"""Keeps the daily totals in step with the attempts."""

from collections.abc import Iterable, Sequence
from datetime import date

from django.db import connection

from practice.learning.learner import Learner
from practice.learning.tries import Help, Kind, Try
from practice.models.people import Child
from practice.models.totals import DayTotal
from practice.reports import first_tries

# Raise it whenever the same attempts would give other rows: stored totals are then rebuilt.
VERSION = 5

# One day's tries, each with its thinking time, and the learner as it stood after them.
Day = tuple[date, Sequence[tuple[Try, int | None]], Learner]

# Every answer runs this, and the ORM cannot add to a row on conflict.
_ADD = """
    INSERT INTO practice_daytotal AS total
        (child_id, day, first_tries, "right", hinted, secure, asked, missed, times, timed, turned, supported)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (child_id, day) DO UPDATE SET
        first_tries = total.first_tries + excluded.first_tries,
        "right" = total."right" + excluded."right",
        hinted = total.hinted + excluded.hinted,
        secure = excluded.secure,
        asked = total.asked || excluded.asked,
        missed = total.missed || excluded.missed,
        times = total.times || excluded.times,
        timed = total.timed || excluded.timed,
        turned = total.turned || excluded.turned,
        supported = total.supported || excluded.supported
"""


def add(child: Child, day: Day) -> None:
    """One small query, however long the history. The caller holds the child's lock."""
    for new in compute(child, [day]):
        figures = (child.pk, new.day.isoformat(), new.first_tries, new.right, new.hinted, new.secure)
        words = (new.asked, new.missed, new.times, new.timed, new.turned, new.supported)
        with connection.cursor() as cursor:
            cursor.execute(_ADD, (*figures, *words))


def compute(child: Child, days: Iterable[Day]) -> list[DayTotal]:
    totals: dict[date, DayTotal] = {}
    for day, tries, learner in days:
        firsts = [(one, thinking_ms) for one, thinking_ms in tries if one.first]
        if not firsts:
            continue
        total = totals.setdefault(day, DayTotal(child_id=child.pk, day=day))
        total.secure = learner.secure_count
        total.turned += first_tries.turned_words(learner.turned)
        for one, thinking_ms in firsts:
            if one.supported:
                total.supported += first_tries.supported_word(one)
                continue
            total.first_tries += 1
            total.right += one.right
            total.hinted += one.source.kind is Kind.OWN and one.help is not Help.NONE
            total.asked += first_tries.asked_word(one)
            total.missed += first_tries.missed_word(one)
            if time := first_tries.time_word(one, thinking_ms):
                total.times += time
                total.timed += f"{one.fact.plain.key} "
    return list(totals.values())


def replace(child: Child, totals: list[DayTotal]) -> None:
    child.day_totals.all().delete()
    DayTotal.objects.bulk_create(totals)

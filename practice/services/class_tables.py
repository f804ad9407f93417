"""What a teacher decides about a class's tables."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from math import ceil
from statistics import fmean

from practice.learning.skills import Skill
from practice.models.classes import Classroom
from practice.models.people import Child
from practice.models.shared_tables import SharedTable, Sitter
from practice.services import dealing, ratings
from practice.services.shared_tables import USUAL_SIZE
from practice.services.transactions import writing


def switch(classroom: Classroom, *, on: bool) -> None:
    """Switching off sends away those who wait. A game that has started can be finished."""
    with writing():
        Classroom.objects.filter(pk=classroom.pk).update(plays_together=on)
        if not on:
            clear(classroom)
    classroom.plays_together = on


def clear(classroom: Classroom) -> None:
    with writing():
        list(classroom.tables.filter(waiting=True).select_for_update(no_key=True).order_by("pk"))
        Sitter.objects.filter(table__classroom=classroom).delete()


def seat_by_level(
    classroom: Classroom, children: Sequence[Child], activity: str, *, now: datetime
) -> list[SharedTable]:
    """Keep a place for each child, with those nearest in level. It replaces any seating that still waits."""
    if len(children) < 2:
        raise ValueError("a table takes two children or more")
    ranked = sorted(children, key=lambda child: (_level(child), child.pk))
    count = ceil(len(ranked) / USUAL_SIZE)
    cuts = [len(ranked) * n // count for n in range(count + 1)]
    with writing():
        list(Classroom.objects.select_for_update(no_key=True).filter(pk=classroom.pk).values_list("pk"))
        clear(classroom)
        Sitter.objects.filter(child__in=children).delete()
        tables = []
        for first, end in pairwise(cuts):
            tables.append(table := dealing.new_table(classroom, activity, now=now))
            kept = [Sitter(table=table, child=child) for child in ranked[first:end]]
            Sitter.objects.bulk_create(kept, ignore_conflicts=True)
    return tables


def _level(child: Child) -> float:
    """The chance of a right answer, averaged over adding and taking away, and the tables."""
    learner = ratings.learner_of(child)
    adding, tables = ([learner.level(s) for s in Skill if bool(s.table) is kind] for kind in (False, True))
    return fmean([*adding, fmean(tables)])

"""New children for a class, each with an animal and sign-in pictures that set them apart."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import DEFAULT_DB_ALIAS

from practice.models.classes import Classroom, Membership
from practice.models.people import Child
from practice.models.prepared import NewRows, plain_rows
from practice.reports.class_list import plain
from practice.rosters import Entry
from practice.services import classes, signin


class Newcomers:
    """Made ready before the transaction, or on SQLite every move would wait while a long list is."""

    def __init__(self, classroom: Classroom, entries: list[Entry], now: datetime) -> None:
        self._classroom, self._entries, self._classmates = classroom, entries, _classmates(classroom)
        here = [row for row in self._classmates if row.left_at is None]
        used, namesakes = Counter(row.child__avatar for row in here), defaultdict(set)
        for row in here:
            namesakes[plain(row.child__name)].add(row.child__avatar)
        taken, ids = {row.pictures for row in self._classmates}, {row.school_id for row in here}
        self._children, self._memberships = [], []
        for entry in entries:
            avatar = classes.rarest_avatar(used, avoiding=namesakes[plain(entry.given)])
            used[avatar] += 1
            namesakes[plain(entry.given)].add(avatar)
            taken.add(pictures := signin.unused_pictures(taken))
            child = Child(
                name=entry.given,
                family_name=entry.family,
                avatar=avatar,
                age_band=classroom.age_band,
                time_zone=classroom.time_zone,
                kind=Child.Kind.SAMPLE if classroom.is_sample else Child.Kind.REAL,
                created_at=now,
            )
            self._children.append(child)
            self._memberships.append(
                Membership(
                    classroom=classroom,
                    school_id="" if entry.school_id in ids else entry.school_id,
                    listed_as=entry.full,
                    pictures=pictures,
                    joined_at=now,
                )
            )
            ids.add(entry.school_id)
        self._new_children, self._new_memberships = NewRows(self._children), NewRows(self._memberships)

    def still_fit(self, entries: list[Entry]) -> bool:
        """Whether they were made from these entries, and for the class as it is now."""
        return entries == self._entries and _classmates(self._classroom) == self._classmates

    def enrol(self) -> list[Membership]:
        """The caller has locked the class."""
        self._new_children.insert()
        _read_keys(Child, self._children)
        for membership, child in zip(self._memberships, self._children, strict=True):
            membership.child = child
        self._new_memberships.insert("child_id")
        _read_keys(Membership, self._memberships)
        return self._memberships


def _classmates(classroom: Classroom) -> list[Any]:
    columns = ("left_at", "school_id", "pictures", "child__name", "child__avatar")
    return list(classroom.memberships.order_by("pk").values_list(*columns, named=True))


def _read_keys(model: Any, rows: Sequence[Child | Membership]) -> None:
    if not rows:
        return
    marks = ", ".join(["%s"] * len(rows))
    query = f"SELECT public_id, id FROM {model._meta.db_table} WHERE public_id IN ({marks})"
    keys = dict(plain_rows(query, *(row.public_id for row in rows)))
    for row in rows:
        row.pk, row._state.adding, row._state.db = keys[row.public_id], False, DEFAULT_DB_ALIAS

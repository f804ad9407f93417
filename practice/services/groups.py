"""Making a class's groups, and moving children between them."""

from collections.abc import Mapping
from datetime import datetime

from practice.models.classes import Classroom, Membership
from practice.models.groups import Group, GroupPlace
from practice.reports import groups as current
from practice.services.transactions import turn_of

MOST_IN_A_CLASS = 12


class TooManyGroups(Exception):
    pass


def named(classroom: Classroom, name: str) -> Group:
    """The class's group of this name, which is made if there is none."""
    with turn_of(classroom):
        existing = current.of_class(classroom)
        if found := next((group for group in existing if group.name.casefold() == name.casefold()), None):
            return found
        if len(existing) >= MOST_IN_A_CLASS:
            raise TooManyGroups
        return classroom.groups.create(name=name)


def rename(group: Group, name: str) -> None:
    with turn_of(group.classroom):
        Group.objects.filter(pk=group.pk).update(name=name)


def put(classroom: Classroom, wanted: Mapping[Membership, Group | None], *, now: datetime) -> int:
    """Returns how many children changed group. Their earlier places are kept, and with them their results."""
    with turn_of(classroom):
        places = GroupPlace.objects.filter(membership__classroom=classroom, left_at=None)
        was = dict(places.values_list("membership", "group"))
        moving = {row: group for row, group in wanted.items() if was.get(row.pk) != (group and group.pk)}
        places.filter(membership__in=list(moving)).update(left_at=now)
        GroupPlace.objects.bulk_create(
            GroupPlace(membership=row, group=group, joined_at=now) for row, group in moving.items() if group
        )
    return len(moving)


def put_by_name(classroom: Classroom, wanted: Mapping[Membership, str], *, now: datetime) -> int:
    """Like `put`, making any group that is missing."""
    with turn_of(classroom):
        groups = {name: named(classroom, name) for name in dict.fromkeys(wanted.values())}
        return put(classroom, {row: groups[name] for row, name in wanted.items()}, now=now)


def delete(group: Group, *, now: datetime) -> None:
    """Its assignments stay with the same children, until those join another group."""
    with turn_of(group.classroom):
        Group.objects.filter(pk=group.pk, deleted_at=None).update(deleted_at=now)


def follow(classroom: Classroom, *, to: Classroom, now: datetime) -> None:
    """Children who have moved up together keep their groups."""
    before = current.by_child(classroom)
    moved = to.memberships.filter(left_at=None, child__in=list(before))
    put_by_name(to, {row: before[row.child_id].name for row in moved}, now=now)

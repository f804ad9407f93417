"""A class's groups, and who is in them."""

from django.db.models import QuerySet

from practice.models.classes import Classroom, in_figures
from practice.models.groups import Group, GroupPlace
from practice.reports.class_list import plain


def of_class(classroom: Classroom) -> list[Group]:
    """By name."""
    return sorted(classroom.groups.filter(deleted_at=None), key=lambda group: (plain(group.name), group.pk))


def places(classroom: Classroom) -> QuerySet[GroupPlace]:
    """Who is in which group now, or was when the class was archived."""
    here = classroom.memberships.filter(in_figures())
    return GroupPlace.objects.filter(membership__in=here, left_at=None, group__deleted_at=None)


def children_in(group: Group) -> set[int]:
    """By primary key."""
    return set(places(group.classroom).filter(group=group).values_list("membership__child", flat=True))


def by_child(classroom: Classroom) -> dict[int, Group]:
    """Each child's group, by the child's primary key. A child has one at most."""
    rows = places(classroom).select_related("group", "membership")
    return {place.membership.child_id: place.group for place in rows}

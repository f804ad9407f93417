"""Tells adults of links that someone else has ended."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from practice.models.classes import Classroom, Membership
from practice.models.notices import Notice
from practice.models.people import Adult, Child
from practice.services.transactions import writing


def tell(
    adults: Iterable[Adult],
    kind: Notice.Kind,
    *,
    by: Adult | None = None,
    child_name: str = "",
    class_name: str = "",
) -> None:
    """Call it in the transaction that ends the link. `by` did it, and is not told."""
    about = {"by": (by.name or by.email) if by else "", "child_name": child_name, "class_name": class_name}
    Notice.objects.bulk_create(Notice(adult=adult, kind=kind, **about) for adult in adults if adult != by)


def dismiss(notices: QuerySet[Notice]) -> None:
    with writing():
        notices.delete()


def parents_of(child: Child) -> QuerySet[Adult]:
    return Adult.objects.filter(guardianships__child=child)


def teachers_of(classroom: Classroom) -> QuerySet[Adult]:
    return Adult.objects.filter(teachings__classroom=classroom)


def tell_of_taking_out(memberships: QuerySet[Membership]) -> None:
    linked = memberships.filter(left_at=None, child__guardianships__isnull=False).distinct()
    for row in linked.select_related("child", "classroom"):
        parents = parents_of(row.child).exclude(pk__in=teachers_of(row.classroom))
        tell(parents, Notice.Kind.TAKEN_OUT, **_names(row))


def take_back_taking_out(membership: Membership) -> None:
    told = Notice.objects.filter(adult__in=parents_of(membership.child), kind=Notice.Kind.TAKEN_OUT)
    told.filter(**_names(membership)).delete()


def _names(membership: Membership) -> dict[str, Any]:
    child = membership.child
    return {"child_name": child.home_name or child.name, "class_name": membership.classroom.name}

"""Keeps a printed "Sam 2" true while the class changes."""

from collections.abc import Iterable

from practice.models.classes import Classroom, Membership
from practice.models.people import Child
from practice.reports import class_list


def keep(classrooms: Iterable[Classroom]) -> None:
    """Store the namesakes' numbers. Call it before a child leaves, arrives from elsewhere or is renamed."""
    for classroom in classrooms:
        for pupil in class_list.pupils(classroom):
            if pupil.number and pupil.number != pupil.membership.namesake_number:
                Membership.objects.filter(pk=pupil.membership.pk).update(namesake_number=pupil.number)


def keep_around(child: Child) -> None:
    keep(Classroom.objects.filter(memberships__child=child, memberships__left_at=None))

"""A teacher's class and its children, or 404."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from practice import access
from practice.models.assignments import Assignment
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult


def class_of(adult: Adult, class_id: str) -> Classroom:
    return get_object_or_404(access.classrooms_of(adult), public_id=class_id)


def class_shown(request: HttpRequest, adult: Adult, class_id: str) -> Classroom:
    """For a page of results, which the class's readers may open too. A post is still for its teachers."""
    if request.method in ("GET", "HEAD"):
        return access.readable_classroom(adult, public_id=class_id)
    return class_of(adult, class_id)


def assignment_shown(request: HttpRequest, adult: Adult, assignment_id: str) -> Assignment:
    """Like `class_shown`."""
    assignment = get_object_or_404(access.readable_assignments(adult), public_id=assignment_id)
    if assignment.classroom:
        assignment.classroom = class_shown(request, adult, assignment.classroom.public_id)
    return assignment


def membership_of(adult: Adult, membership_id: str, *, ended: bool = False) -> Membership:
    """`ended` also finds a child who was taken out."""
    rows = access.memberships_of(adult).select_related("child", "classroom")
    return get_object_or_404(rows if ended else rows.filter(left_at=None), public_id=membership_id)

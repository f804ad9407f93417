"""A teacher's class and its children, or 404."""

from django.shortcuts import get_object_or_404

from practice import access
from practice.models.classes import Classroom, Membership
from practice.models.people import Adult


def class_of(adult: Adult, class_id: str) -> Classroom:
    return get_object_or_404(access.classrooms_of(adult), public_id=class_id)


def membership_of(adult: Adult, membership_id: str, *, ended: bool = False) -> Membership:
    """`ended` also finds a child who was taken out."""
    rows = access.memberships_of(adult).select_related("child", "classroom")
    return get_object_or_404(rows if ended else rows.filter(left_at=None), public_id=membership_id)

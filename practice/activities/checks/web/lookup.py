"""A teacher's check and its class, or 404."""

from django.shortcuts import get_object_or_404

from practice import access
from practice.models.assignments import Assignment
from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import checks


def check_of(adult: Adult, assignment_id: str) -> tuple[Assignment, Classroom]:
    check = get_object_or_404(checks.among(access.assignments_of(adult)), public_id=assignment_id)
    assert check.classroom
    return check, check.classroom

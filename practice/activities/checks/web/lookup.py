"""A teacher's check and its class, or 404."""

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from practice import access
from practice.models.assignments import Assignment
from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import checks
from practice.web.classes.lookup import assignment_shown


def check_of(adult: Adult, assignment_id: str) -> tuple[Assignment, Classroom]:
    check = get_object_or_404(checks.among(access.assignments_of(adult)), public_id=assignment_id)
    assert check.classroom
    return check, check.classroom


def check_shown(request: HttpRequest, adult: Adult, assignment_id: str) -> tuple[Assignment, Classroom]:
    """For its results, which the class's readers may open too."""
    check = assignment_shown(request, adult, assignment_id)
    if not (check.paper_id and check.classroom):
        raise Http404
    return check, check.classroom

"""An assignment that is to be played at a table."""

from datetime import datetime

from django.http import HttpRequest

from practice import access
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Play
from practice.models.shared_tables import SharedTable
from practice.reports import shared_tables as reports
from practice.services import shared_tables
from practice.web.actors import actor_of
from practice.web.together import choices

ALONE = "alone"


def company_for(
    request: HttpRequest, child: Child, assignment: Assignment, activity: str, *, now: datetime
) -> Play | SharedTable | None:
    """The game that the child has only just left, or a table to wait at. None means that they play alone."""
    circle = actor_of(request).circle
    if not (assignment.together and circle and choices.game_called(activity)):
        return None
    tables = access.tables_for(child)
    if ALONE in request.POST:
        for table in tables.filter(sitters__child=child):
            shared_tables.leave(table, child)
        return None
    lately = child.seats.filter(assignment=assignment, play__moved_at__gt=now - reports.LATELY)
    going = reports.under_way(tables, seats=lately)
    return going[0] if going else shared_tables.sit_for(child, circle, activity, assignment, now=now)

"""Functions that took a play, where their successors take a seat."""

from typing import Any

from django.db.models import QuerySet
from django.template import Context

from practice.models.plays import Play, Seat
from practice.services.plays import to_resume
from practice.web.templatetags.assignments import goal_of


def resumable(plays: QuerySet[Play]) -> Play | None:
    return to_resume(Seat.objects.filter(play__in=plays))


def goal(context: Context, play: Play) -> dict[str, Any]:
    return goal_of(play.seating[0])

"""Narrower forms of what adults' pages now call."""

from datetime import datetime

from practice.models.classes import Teaching
from practice.models.families import Invitation
from practice.models.people import Adult, Child
from practice.reports.assignments import Result, newest_of_child
from practice.services.invitations import invite_colleague


def invite_teacher(teaching: Teaching, *, now: datetime) -> Invitation:
    return invite_colleague(teaching, Invitation.Kind.CO_TEACHER, now=now)


def of_child(child: Child, *, seen_by: Adult) -> list[Result]:
    return newest_of_child(child, None, seen_by=seen_by)[0]

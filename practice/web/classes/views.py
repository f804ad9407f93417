"""A teacher's classes, and each class's Today page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from practice import access
from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import class_list, overview
from practice.services import classes, ratings
from practice.web.accounts.forms import posted
from practice.web.actors import for_adult
from practice.web.addresses import printed_url
from practice.web.classes.forms import NewClassForm
from practice.web.classes.lookup import class_of
from practice.web.signin.device import names_url


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def class_index(request: HttpRequest, adult: Adult) -> HttpResponse:
    form = NewClassForm(posted(request))
    if form.is_valid():
        classroom = classes.create(adult, **form.cleaned_data, now=timezone.now())
        return redirect("classes:add_children", classroom.public_id)
    now = timezone.now()
    rooms = sorted(access.readable_classrooms(adult), key=lambda room: (class_list.plain(room.name), room.pk))
    current = [room for room in rooms if not room.archived_at]
    context = {
        "form": form,
        "current": current,
        "lines": overview.of(current, version=ratings.VERSION, now=now),
        "today": current[0].day_of(now) if current else None,
        "archived": overview.with_sizes([room for room in rooms if room.archived_at]),
    }
    return render(request, "classes/list.html", context)


@require_safe
@for_adult
def detail(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    context = _arrivals(classroom) | {
        "link": printed_url(request, names_url(classroom)),
        "has_assignments": classroom.assignments.exists(),
    }
    return render(request, "classes/detail.html", context)


@require_safe
@for_adult
def arrivals(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    """The part of the Today page that refreshes by itself."""
    return render(request, "classes/arrivals.html", _arrivals(class_of(adult, class_id)))


@require_safe
@for_adult
def board(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    """The class's QR code, as large as the screen or the paper allows."""
    classroom = class_of(adult, class_id)
    link = printed_url(request, names_url(classroom))
    return render(request, "classes/board.html", {"classroom": classroom, "link": link})


def _arrivals(classroom: Classroom) -> dict[str, Any]:
    now = timezone.now()
    pupils = class_list.pupils(classroom)
    today = classroom.day_of(now)
    signed_in = {p.membership.pk: p.membership.signed_in_at for p in pupils if p.membership.signed_in_at}
    arrived = {key for key, moment in signed_in.items() if classroom.day_of(moment) == today}
    return {
        "classroom": classroom,
        "pupils": pupils,
        "anyone_ever": bool(signed_in),
        "arrived": arrived,
        "locked": [pupil for pupil in pupils if pupil.membership.is_locked(now)],
    }

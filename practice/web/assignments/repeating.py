"""An adult skips a week of practice that repeats, puts one back, or stops it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from practice.models.people import Adult
from practice.services import weeks
from practice.web.actors import for_adult
from practice.web.assignments.editing import find
from practice.web.going_back import back_or


@require_POST
@for_adult
def skip(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    week = find(adult, assignment_id)
    if weeks.skip(week):
        messages.success(request, gettext("That week is skipped."))
    else:
        messages.error(request, gettext("That week has been started, so it stays. You can close it instead."))
    return back_or(request, week.get_absolute_url())


@require_POST
@for_adult
def put_back(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    week = find(adult, assignment_id)
    weeks.put_back(week, now=timezone.now())
    messages.success(request, gettext("That week is no longer skipped."))
    return back_or(request, week.get_absolute_url())


@require_POST
@for_adult
def stop(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    week = find(adult, assignment_id)
    weeks.skip_following(week)
    messages.success(request, gettext("The later weeks are skipped, except any that a child has started."))
    return redirect(week)

"""A teacher sets, repeats and changes checks."""

from contextlib import nullcontext
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from practice.activities.checks import papers
from practice.activities.checks.web.forms import CheckForm, ExtraTimeForm, WhoAndWhenForm
from practice.activities.checks.web.lookup import check_of
from practice.learning.checks import YEARS, year_focus
from practice.models.assignments import Assignment
from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import assignments as reports
from practice.reports.class_list import pupils
from practice.services import assignments, children
from practice.services.assignments import USUAL_TIME, Terms
from practice.web.accounts.forms import posted
from practice.web.actors import for_adult
from practice.web.assignments import words
from practice.web.assignments.editing import list_url, shows_a_form
from practice.web.assignments.options import focus_options
from practice.web.classes.lookup import class_of


@shows_a_form
@for_adult
def new(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    form = CheckForm(posted(request), classroom)
    if not form.is_valid():
        years = [(str(year), words.school_year(year), words.focus_parts(year_focus(year))) for year in YEARS]
        return _form_page(request, form, classroom, years=years, **focus_options(form))
    terms, length = form.terms(), form.cleaned_data["length"]
    terms = replace(papers.as_check(terms, form.focus()), title=terms.title or form.usual_title())
    check = papers.create(
        classroom, terms, length=length, seconds=form.cleaned_data["seconds"], now=timezone.now()
    )
    if len(check.own_paper.keys) < length:
        messages.warning(request, _("No sum is asked twice, so this check is shorter than you asked for."))
    return _was_set(request, check)


@require_POST
@for_adult
def times_tables(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    """For the whole class. A second click on the same day finds the first's."""
    classroom, now = class_of(adult, class_id), timezone.now()
    today = classroom.day_of(now)
    todays = classroom.assignments.filter(paper__is_times_tables=True, opens_on=today, closed_at=None)
    if check := todays.filter(whole_class=True).first():
        messages.warning(request, _("The class already has today’s times-tables check."))
        return redirect(check)
    terms = Terms(title=_("Times-tables check"), due_on=today + USUAL_TIME)
    return _was_set(request, papers.create_times_tables(classroom, terms, now=now))


@shows_a_form
@for_adult
def repeat(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    """For the same class, or for the teacher's class named by `?to=`."""
    check, classroom = check_of(adult, assignment_id)
    if (to := request.GET.get("to", "")).isalnum():
        classroom = class_of(adult, to)
    form = WhoAndWhenForm(posted(request), classroom, like=check)
    if not form.is_valid():
        return _form_page(request, form, classroom, like=check)
    return _was_set(request, papers.repeat(check, form.terms(), to=classroom, now=timezone.now()))


@shows_a_form
@for_adult
def edit(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    check, classroom = check_of(adult, assignment_id)
    with assignments.held(check) if request.POST else nullcontext():
        form = WhoAndWhenForm(posted(request), classroom, like=check, editing=True)
        if form.is_valid():
            assignments.change(check, papers.as_check(form.terms(), check.focus), now=timezone.now())
            messages.success(request, _("The assignment is saved."))
            return redirect(check)
    return _form_page(request, form, classroom, like=check, editing=True)


@shows_a_form
@for_adult
def extra_time(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    form = ExtraTimeForm(posted(request), pupils=pupils(classroom) if not classroom.archived_at else [])
    if not form.is_valid():
        return render(request, "checks/extra_time.html", {"form": form, "classroom": classroom})
    for key in form.changed_data:
        if (percent := form.cleaned_data[key]) is not None:
            children.change_settings(form.children[key], {"extra_time": percent})
    messages.success(request, _("Extra time is saved. It applies from each child’s next question."))
    return redirect("checks:extra_time", class_id)


def _form_page(
    request: HttpRequest,
    form: WhoAndWhenForm,
    classroom: Classroom,
    like: Assignment | None = None,
    **more: Any,
) -> HttpResponse:
    back_url = like.get_absolute_url() if like else list_url(classroom)
    context = {"form": form, "classroom": classroom, "like": like, "back_url": back_url}
    return render(request, "checks/form.html", context | more)


def _was_set(request: HttpRequest, check: Assignment) -> HttpResponse:
    messages.success(request, _("The check is set."))
    largest = max(fact.whole for fact in check.own_paper.facts)
    beyond = [
        one.label
        for one in reports.of_assignment(check).children
        if one.child.number_cap and one.child.number_cap < largest
    ]
    if beyond:
        warning = _("Its numbers go above the limit set for %(names)s. To leave a child out, edit the check.")
        messages.warning(request, warning % {"names": ", ".join(beyond)})
    return redirect(check)

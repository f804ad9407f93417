"""An adult follows assignments. The pages ask for their figures again every few seconds."""

from dataclasses import replace
from hashlib import blake2s
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from practice import access, registry
from practice.models.assignments import Assignment, Stage
from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import assignments as reports
from practice.services import weeks
from practice.web.actors import for_adult
from practice.web.assignments import words
from practice.web.assignments.editing import list_url
from practice.web.classes.lookup import assignment_shown, class_shown
from practice.web.groups.filters import GroupFilter

ON_A_PAGE = 20
IN_A_PANEL = 5


@require_safe
@for_adult
def for_class(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_shown(request, adult, class_id)
    pages = Paginator(_listed(classroom), ON_A_PAGE)
    page = pages.get_page(request.GET.get("page"))
    shown = reports.of_class(classroom, list(page))
    context = live("assignments/rows.html", shown, f"{request.path}?page={page.number}")
    context["names_groups"] = True  # unlike Today, which is often on the whiteboard
    if "HX-Request" in request.headers:
        return _refresh(request, context)
    own_forms = [activity.own_form for activity in registry.every() if activity.own_form]
    context |= {"classroom": classroom, "page": page, "own_forms": own_forms}
    return render(request, "assignments/for_class.html", context)


@require_safe
@for_adult
def latest(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_shown(request, adult, class_id)
    return _refresh(request, latest_of(classroom, request.path))


@require_safe
@for_adult
def detail(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    assignment = assignment_shown(request, adult, assignment_id)
    if assignment.series and weeks.set_current(assignment.weeks, now=timezone.now()):
        assignment.refresh_from_db()
    results, terms = reports.of_assignment(assignment), _digest(_terms(assignment))
    url, grouping = f"{request.path}?terms={terms}", None
    if assignment.classroom and assignment.whole_class and assignment.stage == Stage.SET:
        grouping = GroupFilter.asked(assignment.classroom, request.GET)
        results = replace(
            results, children=[one for one in results.children if grouping.admits(one.child.pk)]
        )
        url += f"&group={grouping.chosen.public_id}" if grouping.chosen else ""
    context = live("assignments/results.html", [results], url) | {"grouping": grouping}
    if assignment.activity:
        context |= registry.find(assignment.activity).results(results)
    if "HX-Request" in request.headers:
        # A co-teacher's edit changes the heading and the buttons too.
        edited = request.GET.get("terms") != terms
        return HttpResponseClientRefresh() if edited else _refresh(request, context)
    others = access.classrooms_of(adult).filter(archived_at=None).exclude(pk=assignment.classroom_id or 0)
    context |= {
        "assignment": assignment,
        "classroom": assignment.classroom,
        "list_url": list_url(assignment.owner),
        "nobody_has_come": assignment.classroom and _nobody_has_come(assignment.classroom),
        "other_classes": others.order_by("name") if assignment.classroom else (),
    }
    return render(request, "assignments/detail.html", context | _weeks_of(assignment))


def _weeks_of(assignment: Assignment) -> dict[str, Any]:
    today = assignment.day_of(timezone.now())
    listed = [(week, words.week_state(week, today)) for week in assignment.weeks] if assignment.series else []
    can_stop = any(state == Stage.PLANNED and week.opens_on > assignment.opens_on for week, state in listed)
    return {"weeks": listed, "can_stop": can_stop}


def _listed(classroom: Classroom) -> QuerySet[Assignment]:
    now, owned = timezone.now(), classroom.assignments.all()
    weeks.set_current(owned, now=now)
    return reports.newest_first(reports.in_lists(owned, classroom.day_of(now))).select_related("group")


def latest_of(classroom: Classroom, url: str) -> dict[str, Any]:
    newest = list(_listed(classroom)[:IN_A_PANEL])
    return live("assignments/rows.html", reports.of_class(classroom, newest), url)


def live(template: str, shown: list[reports.Results], url: str) -> dict[str, Any]:
    """The context of assignments/live.html. The digest covers all that the figures are drawn from."""
    drawn: list[object] = []
    for results in shown:
        drawn += _terms(results.assignment)
        for result in results.children:
            progress = result.progress
            drawn += (result.child.pk, result.child.avatar, result.label, result.status, result.count)
            drawn += (result.has_left, result.supported, progress and progress.capped_at)
            drawn += (progress.first_tries, progress.right, progress.done_at) if progress else ()
    return {"figures": template, "shown": shown, "digest": _digest(drawn), "live_url": url}


def _nobody_has_come(classroom: Classroom) -> bool:
    """A new teacher's next step is then the tablets."""
    if classroom.archived_at or classroom.read_only:
        return False
    return not classroom.memberships.exclude(signed_in_at=None).exists()


def _terms(assignment: Assignment) -> list[object]:
    today = assignment.day_of(timezone.now())  # "Due today" changes at midnight
    named = [assignment.pk, assignment.title, assignment.whole_class, assignment.group_id, assignment.stage]
    return [*named, assignment.criteria, assignment.opens_on, assignment.closed_at, today]


def _refresh(request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
    """Unchanged figures are not swapped, so a selection or a screen reader's place is kept."""
    if request.GET.get("seen") == context["digest"]:
        return HttpResponse(status=204)
    return render(request, "assignments/live.html", context)


def _digest(values: list[object]) -> str:
    return blake2s(repr(values).encode(), digest_size=8).hexdigest()

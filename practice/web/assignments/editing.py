"""An adult sets, changes, closes and deletes assignments."""

from contextlib import nullcontext
from datetime import datetime

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_POST

from practice import access, registry
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import Assignment, Stage
from practice.models.classes import Classroom
from practice.models.people import Adult, Child, Where
from practice.reports import groups
from practice.reports.class_list import ListedChild, pupils
from practice.services import assignments, weeks
from practice.web.accounts.forms import posted
from practice.web.actors import for_adult
from practice.web.assignments.forms import ADAPTIVE, AssignmentForm, FocusForm
from practice.web.assignments.options import offered, options_of
from practice.web.classes.lookup import class_of
from practice.web.going_back import back_or
from practice.web.names import skill_name

Owner = Classroom | Child
shows_a_form = require_http_methods(["GET", "HEAD", "POST"])


@shows_a_form
@for_adult
def new_for_class(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    return _form_page(request, class_of(adult, class_id))


@shows_a_form
@for_adult
def new_for_child(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    return _form_page(request, _child_of(adult, child_id))


@shows_a_form
@for_adult
def edit(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    assignment = find(adult, assignment_id)
    return _form_page(request, assignment.owner, like=assignment, editing=True)


@shows_a_form
@for_adult
def copy(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    """The copy is for the same owner, or for the teacher's class named by `?to=`."""
    assignment = find(adult, assignment_id)
    owner = assignment.owner
    if assignment.classroom and (to := request.GET.get("to", "")).isalnum():
        owner = class_of(adult, to)
    return _form_page(request, owner, like=assignment)


@require_POST
@for_adult
def quick_for_class(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    return _quick(request, class_of(adult, class_id))


@require_POST
@for_adult
def quick_for_child(request: HttpRequest, adult: Adult, child_id: str) -> HttpResponse:
    return _quick(request, _child_of(adult, child_id))


@require_POST
@for_adult
def offer(request: HttpRequest, adult: Adult) -> HttpResponse:
    """The activities that can practise the focus now ticked on the form. It changes nothing."""
    form = FocusForm(request.POST, pupils=None)
    chosen = form.is_valid() and request.POST.get("aim") != ADAPTIVE
    return JsonResponse({"activities": offered(form.focus() if chosen else Focus())})


@require_POST
@for_adult
def close(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    assignment = find(adult, assignment_id)
    assignments.close(assignment, now=timezone.now())
    messages.success(request, _("The assignment is closed. Children no longer see it."))
    return redirect(assignment)


@require_POST
@for_adult
def reopen(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    assignment = find(adult, assignment_id)
    assignments.reopen(assignment)
    messages.success(request, _("The assignment is open again."))
    return redirect(assignment)


@shows_a_form
@for_adult
def delete(request: HttpRequest, adult: Adult, assignment_id: str) -> HttpResponse:
    assignment = find(adult, assignment_id)
    if request.method != "POST":
        return render(request, "assignments/delete.html", {"assignment": assignment})
    if request.POST.get("following"):
        weeks.delete_with_following(assignment)
    else:
        assignments.delete(assignment)
    messages.success(request, _("The assignment is deleted. The answers given for it are kept."))
    return redirect(list_url(assignment.owner))


def find(adult: Adult, assignment_id: str) -> Assignment:
    return get_object_or_404(access.assignments_of(adult), public_id=assignment_id)


def list_url(owner: Owner) -> str:
    route = "assignments:for_class" if isinstance(owner, Classroom) else "assignments:new_for_child"
    return reverse(route, args=[owner.public_id])


def _child_of(adult: Adult, child_id: str) -> Child:
    return get_object_or_404(access.family_of(adult), public_id=child_id).seen_from(Where.HOME)


def _pupils(owner: Owner) -> list[ListedChild] | None:
    return pupils(owner) if isinstance(owner, Classroom) else None


def _form_page(
    request: HttpRequest, owner: Owner, *, like: Assignment | None = None, editing: bool = False
) -> HttpResponse:
    if like and like.activity and (activity := registry.find(like.activity)).own_form:
        route = f"{activity.area}:{'edit' if editing else 'copy'}"
        return redirect(reverse(route, args=[like.public_id], query=request.GET))
    now = timezone.now()
    sent = posted(request)
    # An edit is laid over the terms as they are now, so nobody may change them in between.
    with assignments.held(like) if like and editing and sent else nullcontext():
        form = AssignmentForm(
            sent,
            pupils=_pupils(owner),
            today=owner.day_of(now),
            like=like,
            editing=editing,
            groups=groups.of_class(owner) if isinstance(owner, Classroom) else (),
            for_group=request.GET.get("group", ""),
        )
        if like and editing and form.is_valid():
            change = weeks.change_with_following if form.cleaned_data.get("following") else assignments.change
            change(like, form.terms(), now=now)
            messages.success(request, _("The assignment is saved."))
            return redirect(like)
    if form.is_valid():
        return _create(request, owner, form, now)
    context = {
        "form": form,
        "classroom" if isinstance(owner, Classroom) else "child": owner,
        "zone": owner.time_zone.replace("_", " "),
        "like": like,
        "editing": editing,
        "started": like.progress.count() if like and editing else 0,
        "back_url": like.get_absolute_url() if like else list_url(owner),
    }
    return render(request, "assignments/form.html", context | options_of(form))


def _create(request: HttpRequest, owner: Owner, form: AssignmentForm, now: datetime) -> HttpResponse:
    if not form.cleaned_data["repeats"]:
        messages.success(request, _("The assignment is set."))
        return redirect(assignments.create(owner, form.terms(), now=now))
    series = weeks.plan(owner, form.terms(), until=form.cleaned_data["until"], skip=form.skipped(), now=now)
    kept = [week for week in series if week.stage != Stage.SKIPPED]
    told = ngettext("%(count)d week is planned.", "%(count)d weeks are planned.", len(kept))
    messages.success(request, told % {"count": len(kept)})
    return redirect(kept[0])


def _quick(request: HttpRequest, owner: Owner) -> HttpResponse:
    form = FocusForm(request.POST, pupils=_pupils(owner))
    if not form.is_valid():
        problem = next(iter(form.errors.values()))[0]
        messages.error(request, _("Nothing was assigned. %(problem)s") % {"problem": problem})
        return redirect(list_url(owner))
    children = form.chosen_children() or None
    skill = request.POST.get("named_after", "")
    title = skill_name(Skill(skill)) if skill in list(Skill) else ""
    assignment = assignments.create_for_focus(owner, form.focus(), children, now=timezone.now(), title=title)
    messages.success(request, _("The assignment is set."))
    return back_or(request, assignment.get_absolute_url())

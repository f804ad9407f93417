"""A teacher sorts a class into groups."""

from collections import Counter
from collections.abc import Mapping
from contextlib import nullcontext
from statistics import fmean
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.reports import groups as current
from practice.reports import recent_levels
from practice.reports.recent_levels import RecentLevel
from practice.services import groups
from practice.services.transactions import turn_of
from practice.web.accounts.forms import posted
from practice.web.actors import for_adult
from practice.web.classes.lookup import class_of
from practice.web.groups.forms import MOST_NEW, NO_GROUP, GroupsForm, GroupSlot
from practice.web.groups.levels import levels_in

USUAL_NUMBER = 3
NUMBERS = range(2, MOST_NEW + 1)


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def arrange(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom, data = class_of(adult, class_id), posted(request)
    if data is not None and _refused_as_archived(request, classroom):
        return redirect("groups:arrange", class_id)
    with nullcontext() if data is None else turn_of(classroom):
        form = GroupsForm(data, classroom)
        if form.is_valid():
            form.save(now=timezone.now())
            messages.success(request, gettext("The groups are saved."))
            return redirect("groups:arrange", class_id)
    levels = levels_in(classroom)
    asked = request.GET.get("suggest") if data is None else None
    number = next((number for number in NUMBERS if str(number) == asked), USUAL_NUMBER)
    suggested = _suggestion(form, levels, number) if asked and levels else {}
    context = {
        "classroom": classroom,
        "form": form,
        "levels": levels,
        "suggested": bool(suggested),
        "numbers": NUMBERS,
        "number": number,
    }
    return render(request, "groups/arrange.html", context | _drawn(form, suggested, number))


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def delete(request: HttpRequest, adult: Adult, class_id: str, group_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    group = get_object_or_404(classroom.groups, public_id=group_id)
    if request.method != "POST" and not group.deleted_at:
        return render(request, "groups/delete.html", {"classroom": classroom, "group": group})
    if not _refused_as_archived(request, classroom):
        groups.delete(group, now=timezone.now())
        messages.success(request, gettext("The group is deleted. Its children keep their work and results."))
    return redirect("groups:arrange", class_id)


def _refused_as_archived(request: HttpRequest, classroom: Classroom) -> bool:
    if classroom.archived_at:
        messages.error(request, gettext("This class is archived, so its groups stay as they were."))
    return classroom.archived_at is not None


def _suggestion(form: GroupsForm, levels: Mapping[int, RecentLevel], number: int) -> dict[int, str]:
    """A slot for each child. Groups that exist keep their order, so the lowest stays the lowest."""
    ranks = {child: rank for rank, child in enumerate(recent_levels.in_order(levels))}
    placed = current.by_child(form.classroom)

    def height(slot: GroupSlot) -> float:
        return fmean([ranks[child] for child in ranks if placed.get(child) == slot.group] or [len(ranks)])

    slots = sorted(form.existing, key=height)
    if len(slots) < NUMBERS[0]:
        slots += form.new[: number - len(slots)]
    parts = recent_levels.suggest(levels, len(slots))
    return {child: slot.key for slot, children in zip(slots, parts, strict=True) for child in children}


def _drawn(form: GroupsForm, suggested: Mapping[int, str], number: int) -> dict[str, Any]:
    rows = []
    for pupil in form.pupils:
        field = form[pupil.membership.public_id]
        picked = suggested.get(pupil.membership.child_id) or field.value() or NO_GROUP
        moves = bool(form.existing) and picked != field.initial
        rows.append({"pupil": pupil, "field": field, "picked": picked, "moves": moves})
    sizes = Counter(row["picked"] for row in rows)
    blank = 1 if form.existing else number
    slots = [
        *form.existing,
        *(s for place, s in enumerate(form.new) if place < blank or sizes[s.key] or form.data.get(s.key)),
    ]
    return {
        "rows": rows,
        "slots": [{"slot": slot, "field": form[slot.key], "size": sizes[slot.key]} for slot in slots],
        "no_group": NO_GROUP,
        "ungrouped": sizes[NO_GROUP] if form.existing else 0,
    }

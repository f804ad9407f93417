"""Adding children: paste or upload, look at the preview, confirm."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_http_methods, require_POST

from practice.models.classes import Classroom
from practice.models.people import Adult
from practice.rosters import MAX_BYTES, Cause, Entry, RosterError
from practice.services import roster
from practice.web.actors import for_adult
from practice.web.classes import roster_words
from practice.web.classes.lookup import class_of
from practice.web.classes.reading import read_posted


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def add_children(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    if request.method != "POST":
        return _page(request, classroom, {})
    reading = read_posted(request, classroom.name)
    context = reading.shown() | (_preview(classroom, reading.roster.entries) if reading.roster else {})
    if "HX-Request" in request.headers:
        return render(request, "classes/preview.html", context | {"classroom": classroom})
    return _page(request, classroom, context | {"names": request.POST.get("names", "")})


@require_POST
@for_adult
def confirm(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    try:
        stamp, rows = signing.loads(request.POST.get("list", ""), salt=_salt(classroom))
    except signing.BadSignature:
        return _page(request, classroom, {"trouble": gettext("That preview is not valid. Make it again.")})
    entries = [Entry(*row) for row in rows]
    choices = {name: _places(request, name) for name in ("leave_out", "anyway")}
    try:
        added = roster.add(classroom, entries, now=timezone.now(), expected=stamp, **choices)
    except roster.ClassChanged:
        trouble = gettext("The class has changed since that preview. Here is the list again.")
    except roster.ClassFull:
        trouble = gettext("A class can hold %(most)d children at most.") % {"most": roster.MOST_IN_A_CLASS}
    else:
        told = ngettext("Added %(count)d child.", "Added %(count)d children.", len(added))
        messages.success(request, told % {"count": len(added)} if added else gettext("Nobody was added."))
        return redirect("classes:detail", class_id)
    return _page(request, classroom, _preview(classroom, entries) | {"doubts": [trouble]})


def _page(request: HttpRequest, classroom: Classroom, context: dict[str, Any]) -> HttpResponse:
    limit = {"most_bytes": MAX_BYTES, "too_large": roster_words.trouble(RosterError(Cause.TOO_LARGE))}
    return render(request, "classes/add_children.html", {"classroom": classroom, **limit, **context})


def _preview(classroom: Classroom, entries: Sequence[Entry]) -> dict[str, Any]:
    """The names travel in the form, signed, so the server holds nothing until the teacher confirms."""
    carried = [roster.stamp(classroom), [astuple(entry) for entry in entries]]
    lines = roster.plan(classroom, entries)
    return {
        "list": signing.dumps(carried, salt=_salt(classroom), compress=True),
        "new": [line for line in lines if line.is_new],
        "here": [line for line in lines if not line.is_new and not line.was_taken_out],
        "taken_out": [line for line in lines if line.was_taken_out],
    }


def _salt(classroom: Classroom) -> str:
    return f"class list {classroom.public_id}"


def _places(request: HttpRequest, name: str) -> set[int]:
    return {int(value) for value in request.POST.getlist(name) if value.isdecimal() and len(value) < 6}

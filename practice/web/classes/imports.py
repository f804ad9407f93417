"""Adding children: paste or upload, look at the preview, confirm."""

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
from practice.rosters import MAX_BYTES, Cause, RosterError
from practice.services import groups, roster
from practice.web.actors import for_adult
from practice.web.classes import roster_preview, roster_words
from practice.web.classes.lookup import class_of
from practice.web.classes.roster_reading import read_posted
from practice.web.groups.forms import too_many


@require_http_methods(["GET", "HEAD", "POST"])
@for_adult
def add_children(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    if request.method != "POST":
        return _page(request, classroom, {})
    reading = read_posted(request, classroom.name)
    context = reading.shown()
    if reading.roster:
        context |= roster_preview.shown(
            classroom, reading.roster.entries, reading.roster.left_out, roster_preview.Ticks()
        )
    elif reading.error and any(row.entry for row in reading.error.left_out):
        context |= roster_preview.shown(classroom, (), reading.error.left_out, roster_preview.Ticks())
        context["unsure"] = len(reading.columns) > 1  # or the column menus would push the row out of sight
    if "HX-Request" in request.headers:
        return render(request, "classes/preview.html", context | {"classroom": classroom})
    return _page(request, classroom, context | {"names": request.POST.get("names", "")})


@require_POST
@for_adult
def confirm(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    try:
        stamp, entries, left_out = roster_preview.carried(classroom, request.POST.get("list", ""))
    except signing.BadSignature:
        return _page(request, classroom, {"trouble": gettext("That preview is not valid. Make it again.")})
    ticks = roster_preview.Ticks.posted(request.POST)
    known = {row.public_id: row for row in roster.known_to(classroom)}
    leaving = [known[key] for key in ticks.take_out if key in known]
    try:
        if not {*ticks.who.values()} <= {*known, roster_preview.NEW}:
            raise roster.ClassChanged
        added = roster.add(
            classroom,
            entries,
            now=timezone.now(),
            expected=stamp,
            leave_out=ticks.leave_out,
            anyway=ticks.anyway,
            chosen={place: known.get(key) for place, key in ticks.who.items()},
            also=[row.entry for place, row in enumerate(left_out) if row.entry and place in ticks.also],
            take_out=leaving,
        )
    except roster.ClassChanged:
        trouble = gettext("The class has changed since that preview. Here is the list again.")
        ticks = roster_preview.Ticks(
            leave_out=ticks.leave_out, also=ticks.also
        )  # the others may now mean another child
    except roster.ChosenTwice as error:
        trouble = gettext("%(name)s was chosen twice, so nothing was changed. Change one of the two choices.")
        trouble %= {"name": error.child.full_name}
    except roster.ClassFull:
        trouble = gettext("A class can hold %(most)d children at most.") % {"most": roster.MOST_IN_A_CLASS}
    except groups.TooManyGroups:
        trouble = f"{too_many()} {gettext('Nobody was added.')}"
    else:
        if any(entry.maths_group for entry in entries):
            messages.success(request, gettext("The groups are saved."))
        told = ngettext("Added %(count)d child.", "Added %(count)d children.", len(added))
        messages.success(request, told % {"count": len(added)} if added else gettext("Nobody was added."))
        if leaving:
            told = ngettext(
                "Took %(count)d child out of the class. Nothing was deleted.",
                "Took %(count)d children out of the class. Nothing was deleted.",
                len(leaving),
            )
            messages.success(request, told % {"count": len(leaving)})
        return redirect("classes:detail", class_id)
    return _page(
        request, classroom, roster_preview.shown(classroom, entries, left_out, ticks) | {"doubts": [trouble]}
    )


def _page(request: HttpRequest, classroom: Classroom, context: dict[str, Any]) -> HttpResponse:
    limit = {"most_bytes": MAX_BYTES, "too_large": roster_words.trouble(RosterError(Cause.TOO_LARGE))}
    return render(request, "classes/add_children.html", {"classroom": classroom, **limit, **context})

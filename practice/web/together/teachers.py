"""A teacher's page of the class's tables."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.views.decorators.http import require_POST, require_safe

from practice.models.classes import Classroom
from practice.models.people import Adult, Child
from practice.reports import class_list
from practice.reports import shared_tables as reports
from practice.services import class_tables
from practice.web.actors import for_adult
from practice.web.classes.lookup import class_of
from practice.web.faces import Face, face_of, grown_up
from practice.web.together import choices, live
from practice.web.together.stools import Stool


@require_safe
@for_adult
def tables(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom = class_of(adult, class_id)
    pupils = class_list.pupils(classroom)
    labels = {one.membership.child_id: one.label for one in pupils}
    url = reverse("together:class_tables", args=[class_id])
    listed = live.part("together/class_list.html", {"tables": _rows(classroom, labels)}, url, every_ms=3000)
    if "seen" in request.GET:
        return live.refresh(request, listed)
    context = {"classroom": classroom, "pupils": pupils, "games": choices.games()} | listed
    return render(request, "together/class_tables.html", context)


def _rows(classroom: Classroom, labels: dict[int, str]) -> list[dict[str, Any]]:
    """A child who has left the class is not shown."""

    def stools(people: list[Child | None], *, awaited: bool = False) -> list[Stool]:
        return [
            Stool(Face(labels[child.pk], face_of(child).picture) if child else grown_up(), awaited)
            for child in people
            if child is None or child.pk in labels
        ]

    now, rows = timezone.now(), []
    for lineup in reports.lineups(classroom.tables.all(), now=now):
        here, awaited = ([one.child for one in some] for some in (lineup.here, lineup.awaited))
        rows.append(
            {"table": lineup.table, "waiting": True, "stools": stools(here) + stools(awaited, awaited=True)}
        )
    for play in reports.being_played_in(classroom, now=now):
        rows.append({"table": play.seating[0].table, "stools": stools([one.child for one in play.seating])})
    return sorted(rows, key=lambda row: row["table"].pk)


@require_POST
@for_adult
def switch(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    on = request.POST.get("on") == "yes"
    class_tables.switch(class_of(adult, class_id), on=on)
    off = gettext("Playing together is switched off. Games that have started can be finished.")
    messages.success(request, gettext("Playing together is switched on.") if on else off)
    return redirect("together:class_tables", class_id)


@require_POST
@for_adult
def seat(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    classroom, away = class_of(adult, class_id), request.POST.getlist("away")
    children = [one.membership.child for one in class_list.pupils(classroom)]
    children = [child for child in children if child.public_id not in away]
    game = choices.game_called(request.POST.get("activity", ""))
    if classroom.archived_at or not classroom.plays_together:
        messages.error(request, gettext("Nobody was seated, because this class cannot play together now."))
    elif game is None or len(children) < 2:
        messages.error(request, gettext("Nobody was seated. Choose a game, and at least two children."))
    else:
        count = len(class_tables.seat_by_level(classroom, children, game.key, now=timezone.now()))
        done = ngettext(
            "%(count)d table is ready. Each child taps Play together, and then their table.",
            "%(count)d tables are ready. Each child taps Play together, and then their table.",
            count,
        )
        messages.success(request, done % {"count": count})
    return redirect("together:class_tables", class_id)


@require_POST
@for_adult
def clear(request: HttpRequest, adult: Adult, class_id: str) -> HttpResponse:
    class_tables.clear(class_of(adult, class_id))
    messages.success(request, gettext("The waiting tables are cleared."))
    return redirect("together:class_tables", class_id)

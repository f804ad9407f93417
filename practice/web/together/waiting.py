"""At a table, until its game starts. Every post here can be sent twice, or from a stale page."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice import access, registry
from practice.models.people import Adult, Child
from practice.models.shared_tables import SharedTable
from practice.reports import shared_tables as reports
from practice.reports.shared_tables import Lineup
from practice.services import dealing, shared_tables
from practice.web import actors
from practice.web.child.players import may_start_a_play
from practice.web.held_seats import held_seats
from practice.web.together import choices, live, stools

Person = Child | Adult


def at_a_table(
    view: Callable[[HttpRequest, SharedTable, Person], HttpResponseBase],
) -> Callable[[HttpRequest, str], HttpResponseBase]:
    """An outsider gets 404. So does a child whose table has closed, and so that page moves on by itself."""

    @wraps(view)
    def guarded(request: HttpRequest, /, table_id: str) -> HttpResponseBase:
        actor = actors.actor_of(request)
        who = actor.child or actor.adult
        if who and (table := access.tables_for(who).filter(public_id=table_id).first()):
            return view(request, table, who)
        response = render(request, "404.html", status=404)
        response["Refresh"] = f"0; url={reverse('child:front')}"
        response["HX-Redirect"] = reverse("child:front")
        return response

    return guarded


@require_safe
@may_start_a_play
@at_a_table
def table_page(request: HttpRequest, table: SharedTable, who: Person) -> HttpResponse:
    now = timezone.now()
    lineup = shared_tables.stay(table, who, now=now) if table.waiting else None
    if lineup is None:
        return actors.leave(request, _onward(table, who))
    context = {
        "stools": stools.of_lineup(lineup),
        "free": range(choices.MOST_PLAYERS - len(lineup.everyone)),
        "room": choices.MOST_PLAYERS - len(lineup.here),
        "hosting": lineup.is_host(who),
        "ready": lineup.can_start(now),
    }
    seated = live.part("together/seated.html", context, table.get_absolute_url(), every_ms=1500)
    if "seen" in request.GET:
        return live.refresh(request, seated)
    return render(request, "together/table.html", _page(lineup, who) | seated)


def _page(lineup: Lineup, who: Person) -> dict[str, Any]:
    table, own = lineup.table, lineup.sitter_of(who)
    rows = choices.rows(table.choices, [registry.find(table.activity)])
    return {"table": table, "rows": rows, "assignment": own and own.assignment}


@require_POST
@may_start_a_play
@at_a_table
def sit(request: HttpRequest, table: SharedTable, who: Person) -> HttpResponse:
    shared_tables.sit(table, who, now=timezone.now())
    return redirect(table)


@require_POST
@at_a_table
def leave(request: HttpRequest, table: SharedTable, who: Person) -> HttpResponse:
    shared_tables.leave(table, who)
    return redirect("together:lobby")


@require_POST
@may_start_a_play
@at_a_table
def start(request: HttpRequest, table: SharedTable, who: Person) -> HttpResponse:
    chosen = choices.read(request.POST, registry.find(table.activity), one_device=False)
    play = None if chosen is None else shared_tables.start(table, who, chosen, now=timezone.now())
    return redirect(play or table)


@require_POST
@may_start_a_play
def again(request: HttpRequest, play_id: str) -> HttpResponse:
    seats, now = held_seats(request, play_id), timezone.now()
    table = seats[0].table
    if table is None:
        raise Http404
    if table.classroom and not table.classroom.plays_together:
        return redirect("child:front")
    if not table.one_device:
        who = seats[0].child or seats[0].adult
        assert who is not None
        shared_tables.again(table, who, now=now)
        return redirect(table)
    if len(seats) < 2:
        return redirect("together:faces")
    return redirect(dealing.again_on_one_device(table, [seat.child for seat in seats], now=now))


def _onward(table: SharedTable, who: Person) -> HttpResponse:
    """To the table's game if they are in it, or else to the other tables."""
    plays = reports.under_way(SharedTable.objects.filter(pk=table.pk), seats=who.seats.all())
    return redirect(plays[0] if plays else "together:lobby")

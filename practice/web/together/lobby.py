"""The tables that a child or a parent can go to, and opening one."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.models.classes import Classroom
from practice.models.people import Adult, Child
from practice.models.shared_tables import SharedTable
from practice.reports import shared_tables as reports
from practice.reports.shared_tables import Lineup
from practice.services import shared_tables
from practice.web import actors
from practice.web.actors import Actor, actor_of, for_child
from practice.web.together import choices, live, stools

UNFINISHED_SHOWN = 2


@require_safe
def lobby(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    tables = _tables_for(actor)
    if tables is None:
        return actors.leave(request, redirect("child:front" if "seen" in request.GET else "together:faces"))
    who = actor.child or actor.adult
    assert who is not None
    shown = {"waiting": _waiting(tables, who, timezone.now())}
    listed = live.part("together/listed.html", shown, reverse("together:lobby"), every_ms=2500)
    if "seen" in request.GET:
        return live.refresh(request, listed)
    plays = reports.under_way(tables, seats=who.seats.all(), most=UNFINISHED_SHOWN)
    context = {"games": choices.games(), "unfinished": [(play, stools.of_play(play)) for play in plays]}
    return render(request, "together/lobby.html", listed | context)


@require_POST
@for_child
def open_table(request: HttpRequest, child: Child) -> HttpResponse:
    circle, game = actor_of(request).circle, choices.game_called(request.POST.get("activity", ""))
    if circle is None or game is None:
        return redirect("together:lobby")
    return redirect(shared_tables.open_table(child, circle, game.key, now=timezone.now()))


def _tables_for(actor: Actor) -> QuerySet[SharedTable] | None:
    if actor.adult:
        return access.tables_for(actor.adult) if access.family_of(actor.adult).exists() else None
    circle = actor.circle
    if isinstance(circle, Classroom):
        return circle.tables.filter(one_device=False)
    return access.tables_for(actor.child).filter(classroom=None) if circle and actor.child else None


def _waiting(tables: QuerySet[SharedTable], who: Child | Adult, now: datetime) -> list[dict[str, Any]]:
    """Their own table first. A child whom the teacher has seated sees no other."""
    waiting = reports.lineups(tables, now=now)
    own = [lineup for lineup in waiting if lineup.sitter_of(who)]
    if any(_was_seated_by_teacher(lineup, who) for lineup in own):
        return [_row(own[0], who)]
    others = [one for one in waiting if one not in own and one.here and not shared_tables.is_full(one)]
    return [_row(lineup, who) for lineup in (*own, *others)]


def _was_seated_by_teacher(lineup: Lineup, who: Child | Adult) -> bool:
    return lineup.sitter_of(who) in lineup.awaited and not lineup.table.seats.exists()


def _row(lineup: Lineup, who: Child | Adult) -> dict[str, Any]:
    return {"table": lineup.table, "stools": stools.of_lineup(lineup), "own": bool(lineup.sitter_of(who))}

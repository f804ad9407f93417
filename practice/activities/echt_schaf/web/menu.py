"""Choosing a hunt, and the tournament's score sheet."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice.activities.echt_schaf import hunts, tournaments
from practice.activities.echt_schaf.web.forms import PACES, StartForm
from practice.learning.focus import Focus
from practice.models.hunts import TOURNAMENT_LENGTHS, Tournament
from practice.models.people import Child
from practice.reports import hunts as reports
from practice.services import lessons
from practice.web.actors import actor_of, for_child
from practice.web.child.players import starts_a_play
from practice.web.names import skill_example, skill_name, skills_on_offer


@require_safe
def menu(request: HttpRequest) -> HttpResponse:
    return _menu(request, status=200)


def _menu(request: HttpRequest, *, status: int) -> HttpResponse:
    child, now = actor_of(request).child, timezone.now()
    player = child or Child(kind=Child.Kind.GUEST)
    context: dict[str, Any] = {
        "child": child,
        "refused": status != 200,
        "photos": hunts.setup_for(player, sums=False).photos,
        "picks_table": player.is_guest or player.hunt_photos is None,
        "pace": _pace_of(player) if player.is_guest else None,
        "lengths": TOURNAMENT_LENGTHS,
        "skills": [(skill, skill_example(skill), skill_name(skill)) for skill in skills_on_offer(child)],
    }
    if child:
        hunts.close_expired(child=child, now=now)
        context["bests"] = _bests_on_offer(child, reports.bests(child, now=now))
        context["waiting"] = reports.waiting_tournament(child, now=now)
        context["sheet"] = context["waiting"] or reports.unfinished_tournament(child, now=now)
        context["running"] = reports.running_hunt(child, now=now)
    return render(request, "hunt/menu.html", context, status=status)


def _pace_of(guest: Child) -> str:
    return next((name for name, pace in PACES.items() if pace == (guest.hunt_seconds, guest.hunt_timer)), "")


def _bests_on_offer(child: Child, bests: list[reports.Best]) -> list[tuple[reports.Best, str]]:
    """Each best that the menu's choices can lead to, with the guest's pace that it belongs to."""
    paces = PACES if child.is_guest else {"": (child.hunt_seconds, child.timer)}
    return [
        (best, name)
        for best in bests
        for name, (seconds, timer) in paces.items()
        if best.seconds == hunts.seconds_for(seconds, timer, sums=best.with_sums)
    ]


@require_POST
def start(request: HttpRequest) -> HttpResponseBase:
    form = StartForm(request.POST)
    # Checked first, so that a bad post does not even make a guest.
    return _start(request, form.cleaned_data) if form.is_valid() else _menu(request, status=400)


@starts_a_play
def _start(request: HttpRequest, child: Child, chosen: dict[str, Any]) -> HttpResponse:
    now, photos = timezone.now(), chosen["photos"]
    if child.is_guest and chosen["pace"]:
        seconds, timer = PACES[chosen["pace"]]
        hunts.set_guest_terms(child, photos=photos, seconds=seconds, timer=timer)
    if photos:
        hunts.remember_table(child, photos)
    if length := chosen["length"]:
        if waiting := reports.waiting_tournament(child, now=now):
            return redirect(waiting.tournament)  # the menu was stale
        setup = hunts.setup_for(child, sums=chosen["tournament_sums"], photos=photos)
        play = tournaments.start(child, length=length, setup=setup, now=now)
    else:
        focus = Focus([] if chosen["sums"] in ("", "adaptive") else [chosen["sums"]])
        play = hunts.start(child, sums=bool(chosen["sums"]), focus=focus, photos=photos, now=now)
    return redirect(lessons.lead_in(child, play, now=now))


@require_safe
@for_child
def tournament(request: HttpRequest, child: Child, public_id: str) -> HttpResponse:
    found = get_object_or_404(child.tournaments, shared=False, public_id=public_id)
    sheet = reports.sheet_of(found, now=timezone.now())
    if sheet.is_complete and not found.trophy_seen:
        tournaments.note_trophy_seen(found)
    return render(request, "hunt/tournament.html", {"sheet": sheet})


@require_POST
@for_child
def next_hunt(request: HttpRequest, child: Child, public_id: str) -> HttpResponseBase:
    return _carry_on(request, get_object_or_404(child.tournaments, shared=False, public_id=public_id))


@starts_a_play
def _carry_on(request: HttpRequest, child: Child, found: Tournament) -> HttpResponse:
    now = timezone.now()
    play = tournaments.carry_on(child, found, now=now)
    return redirect(lessons.lead_in(child, play, now=now) if play else found)

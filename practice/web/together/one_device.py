"""Several people at one device: they tap their faces, and then choose a game."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from practice import access
from practice.models.people import Child
from practice.models.plays import Play
from practice.models.shared_tables import SharedTable
from practice.reports import shared_tables as reports
from practice.services import dealing
from practice.web import actors
from practice.web.child.players import may_start_a_play
from practice.web.signin import device
from practice.web.signin.views import ask_for_pictures
from practice.web.together import choices, company, party
from practice.web.together.company import Candidate, Company

CARRY_ON = "carry-on"


def with_company(
    view: Callable[[HttpRequest, Company], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Only a device of no family or class gets guests."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
        actor = actors.actor_of(request)
        if actor.classroom:
            if not actor.classroom.plays_together:
                return redirect("child:home")
            return view(request, company.of_class(request, actor.classroom))
        link = actors.pickable(request).first()
        if parent := actor.parent or (link and link.adult):
            return view(request, company.of_family(request, parent))
        if actor.adult and access.family_of(actor.adult).exists():
            return redirect("together:lobby")  # where a parent hands the device over
        if actors.has_lapsed(request) or device.who_is_playing_url(request):
            return redirect("child:front")
        return view(request, company.of_guests(request))

    return guarded


@require_safe
@with_company
def faces(request: HttpRequest, present: Company) -> HttpResponse:
    return _faces(request, present, present.ticked)


def _faces(
    request: HttpRequest, present: Company, ticked: list[str], *, refused: bool = False
) -> HttpResponse:
    context = {"company": present, "ticked": ticked, "refused": refused, "most": choices.MOST_PLAYERS}
    return render(request, "together/faces.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@actors.for_child
def pictures(request: HttpRequest, _host: Child, membership_id: str) -> HttpResponse:
    """A classmate joins, and whoever is signed in stays so."""
    classroom = actors.actor_of(request).classroom
    if classroom is None or classroom.cards_only or not classroom.plays_together:
        raise Http404
    membership = get_object_or_404(classroom.memberships.filter(left_at=None), public_id=membership_id)
    back = reverse("together:faces")

    def admit() -> HttpResponse:
        company.add_friend(request, membership)
        return redirect(back)

    return ask_for_pictures(request, membership, admit, back=back, then=back)


@require_safe
@with_company
def game(request: HttpRequest, present: Company) -> HttpResponse:
    keys = request.GET.getlist("who")
    chosen = present.chosen(keys)
    if not chosen:
        return _faces(request, present, keys, refused=True)
    offered = choices.games()
    context: dict[str, Any] = {
        "chosen": chosen,
        "games": offered,
        "rows": choices.rows({}, offered),
        "room": choices.MOST_PLAYERS - len(chosen),
        "unfinished": _unfinished(present, chosen),
    }
    return render(request, "together/game.html", context)


@require_POST
@may_start_a_play
@with_company
def start(request: HttpRequest, present: Company) -> HttpResponse:
    keys, asked = request.POST.getlist("who"), request.POST.get("activity", "")
    chosen, picked = present.chosen(keys), choices.game_called(asked)
    play = _unfinished(present, chosen) if chosen and CARRY_ON in request.POST else None
    options = choices.read(request.POST, picked, one_device=True) if picked else None
    if not chosen or options is None:
        return _faces(request, present, keys, refused=True)
    people, passes = zip(*(company.admit(request, one) for one in chosen), strict=True)
    play = play or dealing.on_one_device(
        people, circle=present.circle, activity=asked, choices=options, now=timezone.now()
    )
    if actors.actor_of(request).adult:
        actors.sign_out(request)  # the device is about to go round
    table = play.seating[0].table
    assert table is not None
    party.seat(request, table, list(filter(None, passes)))
    return redirect(play)


def _unfinished(present: Company, chosen: list[Candidate]) -> Play | None:
    """The last game of exactly these people, unless it is over."""
    keys = sorted(one.child.pk or -1 if one.child else 0 for one in chosen)
    tables = present.circle.tables.all() if present.circle else SharedTable.objects.all()
    tables = tables.filter(one_device=True, seats__child=keys[-1])
    for play in reports.under_way(tables, most=20):
        if sorted(seat.child_id or 0 for seat in play.seating) == keys:
            return play
    return None

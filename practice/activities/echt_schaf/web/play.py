"""A hunt's own page: the field while it lasts, and the Photo Show after."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice.activities.echt_schaf import HUNT, hunts
from practice.activities.echt_schaf.machine import Do, HuntSettings
from practice.activities.echt_schaf.web import lesson, protocol, shared
from practice.activities.echt_schaf.web.seats import for_seats, goal_of, named_seat
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.reports import hunts as reports
from practice.web.child.players import starts_a_play


@require_safe
@for_seats
def play(request: HttpRequest, seats: list[Seat]) -> HttpResponse:
    seat, found, now = seats[0], seats[0].play, timezone.now()
    if seat.shared:
        return shared.page(request, seats)
    child, view = seat.own_child, hunts.act_for(seat, [], now=now)
    result = found.hunts.select_related("tournament").get()
    sheet = reports.sheet_of(result.tournament, now=now) if result.tournament else None
    context: dict[str, Any] = {"play": found, "seat": seat, "view": view, "sheet": sheet}
    context["goal"] = goal_of(request, seat)
    if seat.is_guided:
        lesson.note_if_finished(seat, view)
        context |= {"guided": True, "then": lesson.after_lesson(child, found)}
    if view.over:
        context |= {"score": result.longest_run, "record": reports.record_of(result, now=now)}
        return render(request, "hunt/show.html", context)
    context |= {"places": range(view.places), "with_sums": result.with_sums}
    context["state"] = protocol.reply(view, pictured=seat.pictured)
    context["offers_lesson"] = HUNT not in child.introduced
    return render(request, "hunt/field.html", context)


@require_POST
@for_seats
def actions(request: HttpRequest, seats: list[Seat]) -> HttpResponse:
    seat = named_seat(request, seats)
    try:
        first, batch = protocol.read_batch(
            request.body if request.content_type == "application/json" else b""
        )
        left = protocol.read_left(request.GET.get("left"))
    except ValueError as error:
        return JsonResponse({"malformed": str(error)}, status=400)
    view = hunts.act_for(seat, batch, first=first, left=left, now=timezone.now())
    reply = protocol.reply(view, seat.play.version, pictured=seat.pictured)
    if view.refused:
        return JsonResponse(reply | {"refused": view.refused}, status=409)
    lesson.note_if_finished(seat, view)
    if any(action.do is Do.ANSWER for action in batch) and (goal := goal_of(request, seat)):
        reply["goal"] = goal
    return JsonResponse(reply)


@require_POST
@for_seats
def again(request: HttpRequest, seats: list[Seat]) -> HttpResponseBase:
    return _start_like(request, seats[0].play)


@starts_a_play
def _start_like(request: HttpRequest, child: Child, last: Play) -> HttpResponse:
    setup = HuntSettings.from_json(last.settings)
    return redirect(
        hunts.start(child, sums=setup.with_sums, focus=setup.focus, photos=setup.photos, now=timezone.now())
    )

"""A hunt's own page: the field while it lasts, and the Photo Show after."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.activities.echt_schaf import HUNT, PHOTOS, hunts
from practice.activities.echt_schaf.machine.actions import Do
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.web import lesson, protocol
from practice.games.echt_schaf import Refused
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.reports import hunts as reports
from practice.web.actors import for_child
from practice.web.child.players import starts_a_play


def _own_hunt(child: Child, public_id: str) -> Play:
    return access.seat_of(child, public_id, HUNT, PHOTOS).play


def _goal(request: HttpRequest, seat: Seat) -> str:
    """The way to an assignment's goal. Empty without one, and once it is celebrated or closed."""
    if seat.assignment_id is None:
        return ""
    return render_to_string("assignments/goal_of_play.html", {"seat": seat}, request).strip()


@require_safe
@for_child
def play(request: HttpRequest, child: Child, public_id: str) -> HttpResponse:
    found, now = _own_hunt(child, public_id), timezone.now()
    view = hunts.look(child, found, now=now)
    result = HuntResult.objects.select_related("play", "tournament").get(play=found)
    sheet = reports.sheet_of(result.tournament, now=now) if result.tournament else None
    context = {
        "play": found,
        "seat": found.seat_of(child),
        "view": view,
        "sheet": sheet,
        "with_sums": result.with_sums,
    }
    context["goal"] = _goal(request, found.seat_of(child))
    if found.seat_of(child).is_guided:
        lesson.note_if_finished(child, found, view)
        context |= {"guided": True, "then": lesson.after_lesson(child, found)}
    if view.over:
        context |= {"score": result.longest_run, "record": reports.record_of(result, now=now)}
        return render(request, "hunt/show.html", context)
    context |= {"places": range(view.places), "state": protocol.reply(view)}
    context["offers_lesson"] = HUNT not in child.introduced
    return render(request, "hunt/field.html", context)


@require_POST
@for_child
def actions(request: HttpRequest, child: Child, public_id: str) -> HttpResponse:
    found, now = _own_hunt(child, public_id), timezone.now()
    try:
        first, batch = protocol.read_batch(
            request.body if request.content_type == "application/json" else b""
        )
        left = protocol.read_left(request.GET.get("left"))
    except ValueError as error:
        return JsonResponse({"malformed": str(error)}, status=400)
    try:
        view = hunts.act(child, found, batch, first=first, left=left, now=now)
    except Refused as refused:
        current = protocol.reply(hunts.look(child, found, now=now))
        return JsonResponse(current | {"refused": refused.reason}, status=409)
    lesson.note_if_finished(child, found, view)
    reply = protocol.reply(view)
    if any(action.do is Do.ANSWER for action in batch) and (goal := _goal(request, found.seat_of(child))):
        reply["goal"] = goal
    return JsonResponse(reply)


@require_POST
@for_child
def again(request: HttpRequest, child: Child, public_id: str) -> HttpResponseBase:
    return _start_like(request, _own_hunt(child, public_id))


@starts_a_play
def _start_like(request: HttpRequest, child: Child, last: Play) -> HttpResponse:
    setup = HuntSettings.from_json(last.settings)
    return redirect(
        hunts.start(child, sums=setup.with_sums, focus=setup.focus, photos=setup.photos, now=timezone.now())
    )

"""Pages that teach the hunt."""

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.activities.echt_schaf import HUNT, hunts, lessons
from practice.activities.echt_schaf.machine.lesson import LESSON
from practice.activities.echt_schaf.machine.seat_view import HuntView
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.services.lessons import THEN, note_met
from practice.web.actors import actor_of, for_child
from practice.web.child.players import starts_a_play


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """A hunt's page stops its own clock before it comes here."""
    back = access.own_play(actor_of(request).child, request.GET.get("from"))
    return render(request, "hunt/rules.html", {"back": back})


@starts_a_play
def start_guided(request: HttpRequest, child: Child) -> HttpResponse:
    then = access.own_play(child, request.POST.get("then"))
    if then and then.seat_of(child).is_guided:
        then = after_lesson(child, then)
    return redirect(lessons.start_hunt(child, then=then, now=timezone.now()))


@require_POST
@for_child
def skip(request: HttpRequest, child: Child, public_id: str) -> HttpResponseBase:
    lesson = access.seat_of(child, public_id, HUNT).play
    if not lesson.seat_of(child).is_guided:
        raise Http404
    lessons.skip_hunt(child, lesson, now=timezone.now())
    then = after_lesson(child, lesson)
    return redirect(then) if then else _start_a_hunt(request)


@starts_a_play
def _start_a_hunt(request: HttpRequest, child: Child) -> HttpResponse:
    return redirect(hunts.start(child, sums=False, now=timezone.now()))


def note_if_finished(seat: Seat, view: HuntView) -> None:
    """A lesson that was left half-way is over too, but has not been met."""
    followed = seat.is_guided and view.applied == len(LESSON.script)
    if followed and HUNT not in seat.own_child.introduced:
        note_met(seat.own_child, HUNT)


def after_lesson(child: Child, lesson: Play) -> Play | None:
    return access.own_play(child, lesson.settings.get(THEN))

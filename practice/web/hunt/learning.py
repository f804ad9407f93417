"""Pages that teach the hunt."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from practice.models.people import Child
from practice.models.plays import Play, Standing
from practice.services import guides
from practice.web.actors import actor_of
from practice.web.child.players import starts_a_play
from practice.web.sheepless.learning import own_play


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """It never touches the hunt that it was opened from, whose clock runs on."""
    back = own_play(actor_of(request).child, request.GET.get("from"))
    return render(request, "hunt/rules.html", {"back": back})


@starts_a_play
def start_guided(request: HttpRequest, child: Child) -> HttpResponse:
    then = own_play(child, request.POST.get("then"))
    if then and then.standing == Standing.GUIDED:
        then = after_lesson(child, then)
    return redirect(guides.start_hunt(child, then=then, now=timezone.now()))


def after_lesson(child: Child, lesson: Play) -> Play | None:
    return own_play(child, lesson.settings.get(guides.THEN))

from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.activities.counting import KEY, machine, runs, simple_choices
from practice.activities.counting.machine import Run
from practice.flock.earning import family_in
from practice.learning.facts import Op
from practice.learning.focus import Focus
from practice.learning.tries import Try
from practice.models.people import Child
from practice.models.plays import Seat
from practice.services import ratings
from practice.web.actors import actor_of, for_child
from practice.web.board.posts import act_on
from practice.web.board.questions import prompt
from practice.web.child.players import starts_a_play
from practice.web.names import skill_example, skill_name, skills_on_offer


@require_safe
def menu(request: HttpRequest) -> HttpResponse:
    child = actor_of(request).child
    # A guest's age is not known.
    if (
        child
        and not (child.is_guest or "all" in request.GET)
        and simple_choices.suit(ratings.learner_of(child))
    ):
        return render(request, "counting/simple_menu.html")
    skills = [(skill, skill_name(skill), skill_example(skill)) for skill in skills_on_offer(child)]
    return render(request, "counting/menu.html", {"skills": skills})


@starts_a_play
def start(request: HttpRequest, child: Child) -> HttpResponse:
    try:
        focus = Focus(skills=request.POST.getlist("skill"))
    except ValueError:
        raise BadRequest("unknown skill") from None
    if sign := request.POST.get("sign"):
        if sign not in simple_choices.SIGNS:
            raise BadRequest("unknown sign")
        focus = simple_choices.focus_for(ratings.learner_of(child), Op(sign))
    # The tile on the home page chooses nothing, so it carries on with a run of any kind.
    chosen = not focus.is_adaptive or "chosen" in request.POST
    play = runs.to_resume(child, focus if chosen else None)
    return redirect(play or runs.start(child, focus=focus, now=timezone.now()))


@require_safe
@for_child
def play(request: HttpRequest, child: Child, play_id: str) -> HttpResponse:
    seat = access.seat_of(child, play_id, KEY)
    return render(request, "counting/play.html", _context(seat, Run.from_json(seat.play.state)))


@require_POST
@for_child
def move(request: HttpRequest, child: Child, play_id: str) -> HttpResponse:
    seat = access.seat_of(child, play_id, KEY)
    outcome = act_on(seat, request.POST)
    made = outcome.tries[-1][1] if outcome.tries else None
    return render(request, "counting/reply.html", _context(seat, outcome.state, made))


def _context(seat: Seat, run: Run, made: Try | None = None) -> dict[str, Any]:
    question, focus = machine.view(run, seat.place), runs.focus_of(seat.play)
    return {
        "play": seat.play,
        "seat": seat,
        "run": run,
        "skills": focus.skills,
        "sign": simple_choices.sign_of(focus),
        "family": None if seat.assignment_id else family_in(focus),
        "prompt": question and prompt(question),
        "made": made,
    }

"""The child's pages: the check, and afterwards the sums that they missed."""

import re
from datetime import datetime
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from practice import access
from practice.activities.checks import KEY, machine, sittings
from practice.activities.checks.machine import Check, Give, LookAt
from practice.learning.tries import Source
from practice.models.people import Child
from practice.models.plays import Seat
from practice.reports import checks
from practice.services import moves
from practice.web.actors import for_child
from practice.web.board import pieces
from practice.web.board.posts import number_in, optional_number_in
from practice.web.board.questions import prompt, said

TIMED_GAP_MS, UNTIMED_GAP_MS = 3000, 1200  # between two questions
WHOLE_NUMBER_KEYS = 10  # up to here each answer has a key, with its ten-frame
_DEVICE = re.compile(r"[a-z0-9]{1,24}")


@require_safe
@for_child
def play(request: HttpRequest, child: Child, play_id: str) -> HttpResponse:
    """It never holds a question, so that loading it gives no look at one."""
    seat = access.seat_of(child, play_id, KEY)
    if _is_stopped(seat):
        return redirect("child:home")
    return render(request, "checks/play.html", _context(seat, Check.from_json(seat.play.state)))


@require_POST
@for_child
def move(request: HttpRequest, child: Child, play_id: str) -> HttpResponse:
    seat, now = access.seat_of(child, play_id, KEY), timezone.now()
    try:
        action, version = _action(request.POST, seat, now), number_in(request.POST, "version")
        claimed_ms = optional_number_in(request.POST, "ms")
    except ValueError:
        raise BadRequest("malformed move") from None
    if _is_stopped(seat):
        return HttpResponseClientRedirect(reverse("child:home"))
    outcome = moves.act(seat, action, version=version, claimed_ms=claimed_ms, now=now)
    context = _context(seat, outcome.state)
    if isinstance(action, LookAt) and not outcome.refusal and (question := machine.view(outcome.state, 0)):
        context["prompt"] = prompt(question)
    return render(request, "checks/reply.html", context)


@require_safe
@for_child
def review(request: HttpRequest, child: Child, play_id: str) -> HttpResponse:
    """One missed sum with its picture. Nothing is asked, so nothing is recorded."""
    seat = access.seat_of(child, play_id, KEY)
    check, asked = Check.from_json(seat.play.state), request.GET.get("sum", "1")
    missed = {str(place): one for place, one in enumerate((one for one in check.tries if not one.right), 1)}
    if not check.finished or asked not in missed:
        return redirect(seat.play)
    made = missed[asked]
    fact = made.fact
    a, b, result = (pieces.number(n, dots=check.limit <= 10) for n in (fact.a, fact.b, fact.result))
    context = {
        "play": seat.play,
        "fact": fact,
        "given": None if made.source is Source.TIMEOUT else made.given,
        "pieces": [a, pieces.sign(fact.op), b, pieces.sign("="), result],
        "say": said(fact),
        "place": int(asked),
        "total": len(missed),
    }
    return render(request, "checks/review.html", context)


def _is_stopped(seat: Seat) -> bool:
    """The results of a check that was closed or repeated stand still, even for a child who was half way."""
    check = None if seat.play.finished_at else seat.assignment
    return bool(check and (check.stopped_at or checks.is_overtaken(check, seat.own_child)))


def _action(data: QueryDict, seat: Seat, now: datetime) -> LookAt | Give:
    name, device = data.get("action"), data.get("device", "")
    if name in ("answer", "timeout"):
        return Give(optional_number_in(data, "n"), timed_out=name == "timeout")
    if name != "look" or not _DEVICE.fullmatch(device):
        raise ValueError("not an action")
    waited_ms = int((now - seat.play.moved_at).total_seconds() * 1000)
    return LookAt(device, _allowed_ms(seat), optional_number_in(data, "used"), waited_ms)


def _allowed_ms(seat: Seat) -> int | None:
    return sittings.time_allowed(seat.own_child, seat.play.settings["seconds"])


def _context(seat: Seat, check: Check) -> dict[str, Any]:
    context: dict[str, Any] = {"play": seat.play, "seat": seat, "check": check}
    if check.finished:
        right = [one.fact for one in check.tries if one.right]
        return context | {"right": right, "others": check.length - len(right)}
    practising, allowed_ms, typed = check.number < 1, _allowed_ms(seat), check.limit > WHOLE_NUMBER_KEYS
    return context | {
        "practising": practising,
        "jumped": len(check.given) if practising else check.number - 1,
        "total": check.practice if practising else check.length,
        "seconds": allowed_ms and allowed_ms / 1000,
        "gap_ms": TIMED_GAP_MS if allowed_ms else UNTIMED_GAP_MS,
        "typed": typed,
        "keys": (*range(1, 10), 0) if typed else range(check.limit + 1),
    }

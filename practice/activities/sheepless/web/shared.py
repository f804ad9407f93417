"""The table's page where people share it, on one device or each on their own."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase, QueryDict
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from practice.activities.sheepless import KEY
from practice.activities.sheepless.machine import Phase, Step, StepKind, Table, view
from practice.activities.sheepless.machine.company import concerns
from practice.activities.sheepless.web import boards, company, lesson, replies, views
from practice.models.plays import Move, Seat
from practice.playing.actions import Here, Refusal, StandIn
from practice.playing.outcome import Outcome
from practice.services import moves
from practice.web.board.posts import act_on, number_in
from practice.web.faces import Face, face_at
from practice.web.held_seats import held_seats

PATIENCE = timedelta(minutes=1)
MOST_STEPS = 12  # a page that has missed more goes straight to the table as it is


@require_safe
def play(request: HttpRequest, play_id: str) -> HttpResponseBase:
    """Every game has this address, whoever plays it."""
    if not Seat.objects.filter(play__public_id=play_id, shared=True).exists():
        return views.play(request, play_id=play_id)
    held = held_seats(request, play_id, KEY)
    table = Table.from_json(held[0].play.state)
    seat = _awaited(held, table) or held[0]
    return _page(request, "sheepless/shared.html", seat, table, _taken_up(seat, table))


@require_http_methods(["GET", "POST"])
def follow(request: HttpRequest, play_id: str) -> HttpResponse:
    """Make a move, or only ask. Either way the reply shows all that happened since the page's version."""
    held = held_seats(request, play_id, KEY)
    sent = request.POST if request.method == "POST" else request.GET
    version, place = number_in(sent, "version"), number_in(sent, "place")
    seat = next((one for one in held if one.place == place), held[0])
    outcome = _act(held, seat, sent) if request.method == "POST" and seat.place == place else None
    if outcome is None or outcome.refusal is Refusal.STALE or seat.play.version > version + 1:
        missed = moves.since(seat.play, version)
        if "acting" in sent and not concerns([entry for move in missed for entry in move.entries], place):
            # A new board would cost the child their picks.
            return HttpResponse(status=204, headers={"X-Away": " ".join(map(str, seat.play.state["away"]))})
        outcome = _caught_up(outcome or Outcome(Table.from_json(seat.play.state)), missed)
    return _reply(request, held, seat, outcome)


def _act(held: list[Seat], seat: Seat, sent: QueryDict) -> Outcome[Table] | None:
    play, now = seat.play, timezone.now()
    match sent.get("action"):
        case "look":
            return None
        case "here":
            return moves.act(seat, Here(), version=play.version, now=now)
        case "leave" | "nudge" as asked:
            table = Table.from_json(play.state)
            places = {one.place for one in held}
            if table.settings.one_device:  # never for idling: only for a child whom it no longer holds
                gone = set(table.present) - places
            elif asked == "leave":
                gone = places
            else:
                overdue = seat.place in table.present and abs(now - play.moved_at) >= PATIENCE
                gone = set(table.waiting_for) - places if overdue else set()
            return moves.act(seat, StandIn(tuple(gone)), version=play.version, now=now)
    return act_on(seat, sent)


def _caught_up(outcome: Outcome[Table], missed: list[Move]) -> Outcome[Table]:
    steps = [Step.from_json(step) for move in missed for step in move.steps or ()]
    deals = [index for index, step in enumerate(steps) if step.kind is StepKind.DEAL]
    steps = steps[max(deals, default=0) :]
    scored = any(entry[0] == "scored" for move in missed for entry in move.entries)
    return replace(outcome, steps=steps if len(steps) <= MOST_STEPS else [], round_ended=scored)


def _reply(request: HttpRequest, held: list[Seat], seat: Seat, outcome: Outcome[Table]) -> HttpResponse:
    table = outcome.state
    dealt = any(step.kind is StepKind.DEAL for step in outcome.steps)
    handing_on = (
        table.settings.one_device and not table.finished and (dealt or seat.place not in table.waiting_for)
    )
    hide = handing_on and not table.settings.open_hands
    board = replies.reply(outcome, view(table, seat.place), seat.child, _faces(seat, table), handing_on=hide)
    if handing_on:
        seat = _awaited(held, table) or seat
        board["handed_on"] = _taken_up(seat, table)
    return _page(request, "sheepless/reply.html", seat, table, board)


def _awaited(held: list[Seat], table: Table) -> Seat | None:
    return next((seat for seat in held if seat.place in table.waiting_for), None)


def _taken_up(seat: Seat, table: Table) -> dict[str, Any]:
    """The board for someone who has just got the device. A question has a curtain even with open hands."""
    seen, settings = view(table, seat.place), table.settings
    curtain = (
        settings.one_device and not seen.results and not (settings.open_hands and seen.phase is Phase.TURN)
    )
    board = boards.board(
        company.behind_curtain(seen) if curtain else seen, seat.child, faces=_faces(seat, table)
    )
    return board | {"curtain": curtain and seat.place in table.waiting_for}


def _faces(seat: Seat, table: Table) -> dict[int, Face]:
    return {place: face_at(seat.play, place) for place in table.settings.people}


def _page(
    request: HttpRequest, template: str, seat: Seat, table: Table, board: dict[str, Any]
) -> HttpResponse:
    context = {"b": board, "play": seat.play, "seat": seat, "patience": PATIENCE.seconds}
    if seat.child and not table.settings.one_device:
        context["teaching"] = lesson.teaching(seat.play, board["view"], seat.child) | {"offer": False}
    return render(request, template, context)

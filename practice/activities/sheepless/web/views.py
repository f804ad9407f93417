from dataclasses import asdict
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.activities.sheepless import KEY, games
from practice.activities.sheepless.games import Choices
from practice.activities.sheepless.lessons import lesson_of
from practice.activities.sheepless.machine import Table, TableView, view
from practice.activities.sheepless.web import boards, lesson, replies, rivals
from practice.activities.sheepless.web.forms import ChoicesForm
from practice.models.people import Child
from practice.models.plays import Seat
from practice.services import lessons, plays
from practice.web import notation
from practice.web.actors import actor_of, for_child
from practice.web.board import pieces
from practice.web.board.posts import act_on
from practice.web.child.players import starts_a_play
from practice.web.names import deck_name


@starts_a_play
def start(request: HttpRequest, child: Child) -> HttpResponse:
    """Carry on with the last game, or deal another like it."""
    if play := plays.unfinished(child, KEY):
        return redirect(lessons.lead_in(child, play, now=timezone.now()))
    return _deal(child, games.usual_choices(child, now=timezone.now()))


@require_POST
@for_child
def skip_lesson(request: HttpRequest, child: Child, play_id: str) -> HttpResponseBase:
    guided = access.seat_of(child, play_id, KEY).play
    lessons.note_met(child, lesson_of(guided))
    then = access.own_play(child, guided.settings.get(lessons.THEN))
    return redirect(then) if then else start(request)


@require_safe
def options(request: HttpRequest) -> HttpResponse:
    child = actor_of(request).child
    usual = games.usual_choices(child, now=timezone.now()) if child else Choices()
    deck = usual.own_deck if child and not child.is_guest else usual.deck
    return _options(request, ChoicesForm(initial=asdict(usual) | {"rivals": usual.seats[1:], "deck": deck}))


@starts_a_play
def start_chosen(request: HttpRequest, child: Child) -> HttpResponse:
    form = ChoicesForm(request.POST)
    return _deal(child, form.choices()) if form.is_valid() else _options(request, form)


@require_safe
@for_child
def play(request: HttpRequest, child: Child, play_id: str) -> HttpResponse:
    seat = access.seat_of(child, play_id, KEY)
    seen = view(Table.from_json(seat.play.state), seat.place)
    return _page(request, "sheepless/play.html", seat, seen, boards.board(seen, child))


@require_POST
@for_child
def move(request: HttpRequest, child: Child, play_id: str) -> HttpResponse:
    seat = access.seat_of(child, play_id, KEY)
    outcome = act_on(seat, request.POST)
    if outcome.state.finished and seat.is_guided:
        lessons.note_met(child, lesson_of(seat.play))
    seen = view(outcome.state, seat.place)
    return _page(request, "sheepless/reply.html", seat, seen, replies.reply(outcome, seen, child))


def _page(
    request: HttpRequest, template: str, seat: Seat, seen: TableView, board: dict[str, Any]
) -> HttpResponse:
    teaching = lesson.teaching(seat.play, seen, seat.own_child)
    return render(request, template, {"b": board, "play": seat.play, "seat": seat, "teaching": teaching})


def _deal(child: Child, choices: Choices) -> HttpResponse:
    now = timezone.now()
    dealt = games.start(child, games.settings_for(child, choices), now=now)
    return redirect(lessons.lead_in(child, dealt, now=now))


def _options(request: HttpRequest, form: ChoicesForm) -> HttpResponse:
    child = actor_of(request).child
    decks = games.decks_to_choose(child)
    context = {
        "form": form,
        "free": child is None or child.is_guest,
        "decks": [
            (deck.value, deck_name(deck), pieces.deck_sample(deck)) for deck in decks if not deck.table
        ],
        "tables": [
            (deck.value, deck_name(deck), notation.local(f"×{deck.table}")) for deck in decks if deck.table
        ],
        "rivals": rivals.tiles(child),
    }
    return render(request, "sheepless/options.html", context, status=400 if form.errors else 200)

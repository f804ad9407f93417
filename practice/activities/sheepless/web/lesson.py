"""Pages that teach the game."""

from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from practice import access
from practice.activities.sheepless import KEY, lessons
from practice.activities.sheepless.machine import Phase, Table, TableView
from practice.activities.sheepless.web import rule_pictures
from practice.games.sheepless import Card, Deck
from practice.learning.facts import Fact, Op
from practice.models.people import Child
from practice.models.plays import Play
from practice.services.lessons import THEN, has_met_in, note_met
from practice.web.actors import actor_of, for_child
from practice.web.board.questions import said
from practice.web.child.players import starts_a_play

OFFER_TURNS = 3  # a guest is offered the lesson for this long


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """For the deck of the game that it was opened from, or else the one asked for, or the child's."""
    child = actor_of(request).child
    back = access.own_play(child, request.GET.get("from"))
    if back and back.activity == KEY:
        state = Table.from_json(back.state).round
        deck, weight_only = state.deck, state.weight_only
    else:
        named = (request.GET.get("deck"), child and child.deck, Deck.CLASSIC)
        deck, weight_only = next(Deck(name) for name in named if name in list(Deck)), False
    shown = rule_pictures.lessons(deck, weight_only=weight_only)
    return render(request, "sheepless/rules.html", {"lessons": shown, "back": back, "deck": deck})


@starts_a_play
def start_guided(request: HttpRequest, child: Child) -> HttpResponse:
    then = access.own_play(child, request.POST.get("then"))
    if then and then.seat_of(child).is_guided:
        then = access.own_play(child, then.settings.get(THEN))
    times = request.GET.get("deck") == Deck.TIMES or None
    return redirect(lessons.start(child, then=then, times=times, now=timezone.now()))


@require_POST
@for_child
def met(request: HttpRequest, child: Child) -> HttpResponse:
    if (card := request.POST.get("card", "")) not in rule_pictures.INTRODUCED:
        raise BadRequest("not a special card")
    note_met(child, card, during=access.own_play(child, request.POST.get("play")))
    return HttpResponse(status=204)


def teaching(play: Play, view: TableView, child: Child) -> dict[str, Any]:
    """What the board adds for a child who is new to the game or to a card."""
    if play.seat_of(child).is_guided:
        script = lessons.TIMES_TAPS if view.deck.multiplies else lessons.SHEEPLESS_TAPS
        taps = script.get(view.hand) if view.phase is Phase.TURN else None
        then = access.own_play(child, play.settings[THEN])
        return {"guided": True, "taps": taps, "words": _guiding_words(taps or (), view), "then": then}
    just_begun = view.phase is Phase.TURN and view.round == 1 and view.night - view.turns_left < OFFER_TURNS
    return {
        "guided": False,
        "lesson": None if has_met_in(play, view.seat) else rule_pictures.to_introduce(view, child.introduced),
        "offer": just_begun and lessons.lesson_of(play) not in child.introduced,
    }


def _guiding_words(taps: tuple[Card, ...], view: TableView) -> str:
    match taps:
        case (int(factor), _) if view.deck.multiplies:
            parts = {"sum": said(Fact(view.top, Op.MUL, factor)), "factor": factor}
            return (
                gettext("%(sum)s Tap the %(factor)d, then the last digit. Then give the whole answer.")
                % parts
            )
        case (_, _):
            return gettext("Lay two cards that make a sum.")
    return gettext("Match the top sheep.") if taps else gettext("No move? Take a card.")

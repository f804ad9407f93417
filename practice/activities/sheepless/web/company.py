"""What a board adds where people share the table: who is awaited, open hands, and a result for all."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from practice.activities.sheepless.machine import Phase, TableView
from practice.activities.sheepless.web.seat_cards import SeatCard
from practice.web.board import pieces


def of_board(view: TableView, people: list[SeatCard], board: dict[str, Any]) -> dict[str, Any]:
    awaited = [people[player.seat] for player in view.seats if player.awaited]
    added: dict[str, Any] = {
        "shared": True,
        "awaited": awaited,
        "home": pieces.partial("sheepless/leave.html"),
        "laid": [pieces.card(card, view.deck) for card in view.laid],
        "open_hands": [
            (who, [pieces.card(card, view.deck) for card in hand])
            for who, hand in zip(people, view.open_hands, strict=False)
            if hand and not who.me and not view.ending
        ],
    }
    if view.phase is Phase.WAITING:
        added |= {
            "moving": None if view.ending else view.turn,
            "say": _waiting(view, people, awaited),
            "threat": 0,
        }
    elif view.ready and view.phase is Phase.ROUND_OVER:
        added["say"] = _waiting(view, people, awaited)
    elif view.results and view.one_device:
        # Everyone is looking at this screen, so it says "you" to nobody.
        order = [(replace(who, me=False), place, points) for who, place, points in board["order"]]
        winners = _names([who for who, place, _points in order if place == 1])
        added |= {"order": order, "say": _("%(names)s came first!") % {"names": winners}, "won": True}
        added["hands"] = [(replace(who, me=False), *rest) for who, *rest in board.get("hands", ())]
    return added


def behind_curtain(view: TableView) -> TableView:
    """What everyone round one device may see."""
    hidden: dict[str, Any] = dict.fromkeys(("question", "count", "hint", "wrong_sum", "stray"))
    return replace(view, phase=Phase.WAITING, hand=(), laid=(), open_hands=(), must_draw=False, **hidden)


def _waiting(view: TableView, people: list[SeatCard], awaited: list[SeatCard]) -> str:
    if people[view.seat].away and not view.one_device:
        return _("A bot is playing for you. Tap to play on.")
    on_turn = not view.ending and [who.seat for who in awaited] == [view.turn]
    if on_turn or (view.one_device and people[view.seat] in awaited):
        return _("It is %(name)s’s turn.") % {"name": people[view.turn if on_turn else view.seat].name}
    return _("Waiting for %(names)s.") % {"names": _names(awaited)}


def _names(people: list[SeatCard]) -> str:
    return ", ".join(who.name for who in people)

"""Parts of the table that every move shows, and that seldom differ."""

from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from practice.activities.sheepless.machine import Phase, TableView
from practice.activities.sheepless.web.seat_cards import SeatCard
from practice.models.plays import Seat
from practice.web.board import pieces

register = template.Library()


@register.simple_tag
def seat_card(who: SeatCard, board: dict[str, Any]) -> SafeString:
    """Only a bot's is kept, because a child's holds their name."""
    shown = {name: getattr(who, name) for name in ("seat", "me", "away", "face", "fond_of", "name", "fan")}
    shown |= {"moving": who.seat == board["moving"], "may_leave": bool(board["shared"]) and not who.bot}
    name = "sheepless/seat.html"
    return pieces.partial(name, **shown) if who.bot else render_to_string(name, shown)


@register.simple_tag
def deck(board: dict[str, Any]) -> SafeString:
    view = board["view"]
    return pieces.partial(
        "sheepless/deck.html",
        beckons=view.must_draw or bool(view.hint and view.hint.kind == "draw"),
        in_turn=board["phase"] == Phase.TURN,
        threat=view.threat if board["threat"] else 0,
    )


@register.filter
def wants_slow_bots(seat: Seat, view: TableView) -> bool:
    """One device goes at the pace of whoever needs most time."""
    watching = seat.play.seating if view.one_device else [seat]
    return any(one.child and one.child.slow_bots for one in watching)

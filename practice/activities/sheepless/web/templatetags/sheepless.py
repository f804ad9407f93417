"""Parts of the table that every move shows.

Each has a few shapes, which are rendered once. `format_html` then fills the places in single braces.
"""

from typing import Any

from django import template
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from practice.activities.sheepless.machine import Phase, TableView
from practice.activities.sheepless.web.frames import Frame
from practice.activities.sheepless.web.rivals import fond_of
from practice.activities.sheepless.web.seat_cards import SeatCard
from practice.models.plays import Seat
from practice.web.board import pieces

register = template.Library()


@register.simple_tag
def seat_card(who: SeatCard, board: dict[str, Any]) -> SafeString:
    moving, may_leave = who.seat == board["moving"], bool(board["shared"]) and not who.bot
    blank = pieces.partial(
        "sheepless/seat.html", seat=who.seat, me=who.me, away=who.away, moving=moving, may_leave=may_leave
    )
    return format_html(blank, face=who.face, fond_of=fond_of(who.bot), name=who.name, fan=who.fan)


@register.simple_tag
def frame(one: Frame) -> SafeString:
    shape = {"piles": bool(one.top), "special": bool(one.special), "traced": bool(one.trace)}
    blank = pieces.partial(
        "sheepless/frame.html", targets=one.target is not None, holds=one.hand is not None, **shape
    )
    rows = {name: getattr(one, name) for name in ("strip", "laid", "after", "trace")}
    joined = {name: SafeString("".join(map(conditional_escape, row))) for name, row in rows.items()}
    return format_html(blank, **vars(one) | joined)


@register.simple_block_tag
def piles(content: SafeString, board: dict[str, Any]) -> SafeString:
    """`content` stands in the second pile's place while that is empty."""
    view = board["view"]
    blank = pieces.partial(
        "sheepless/piles.html",
        beckons=view.must_draw or bool(view.hint and view.hint.kind == "draw"),
        in_turn=board["phase"] == Phase.TURN,
        threat=view.threat if board["threat"] else 0,
    )
    return format_html(blank, top=board["top"], second=board["special"] or content)


@register.filter
def wants_slow_bots(seat: Seat, view: TableView) -> bool:
    """One device goes at the pace of whoever needs most time."""
    watching = seat.play.seating if view.one_device else [seat]
    return any(one.child and one.child.slow_bots for one in watching)

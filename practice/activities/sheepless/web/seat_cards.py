"""Who sits at the table, as a page shows them."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from practice.activities.sheepless.machine import TableView
from practice.models.people import Child
from practice.web.board import pieces
from practice.web.templatetags.art import art, avatar


@dataclass(frozen=True)
class SeatCard:
    seat: int
    name: str
    face: SafeString
    me: bool
    cards: int
    fan: SafeString
    total: int
    place: int


def seat_cards(view: TableView, child: Child) -> list[SeatCard]:
    return [
        SeatCard(
            seat=player.seat,
            name=player.bot.given_name if player.bot else child.name or _("You"),
            face=art(f"{player.bot}-{player.sleepiness}", f"face {player.bot}")
            if player.bot
            else avatar(child),
            me=player.seat == view.seat,
            cards=player.cards,
            fan=pieces.fan(player.cards),
            total=player.total,
            place=player.place,
        )
        for player in view.seats
    ]

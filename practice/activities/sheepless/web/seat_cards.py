"""Who sits at the table, as a page shows them."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from practice.activities.sheepless.machine import TableView
from practice.activities.sheepless.web import rivals
from practice.activities.sheepless.web.rivals import Mood
from practice.bots import Bot
from practice.models.people import Child
from practice.web.board import pieces
from practice.web.faces import Face
from practice.web.templatetags.art import avatar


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
    bot: Bot | None = None
    away: bool = False

    def face_when(self, mood: Mood | None) -> SafeString:
        """Only a bot's face changes."""
        return rivals.face(self.bot, mood) if self.bot and mood else self.face


def seat_cards(view: TableView, child: Child | None, faces: Mapping[int, Face] = {}) -> list[SeatCard]:
    """`faces` has the people of a shared table. Otherwise the one person is `child`."""
    if child and not faces:
        faces = {view.seat: Face(child.name or _("You"), avatar(child))}
    return [
        SeatCard(
            seat=player.seat,
            name=player.bot.given_name if player.bot else faces[player.seat].name,
            face=rivals.face(player.bot, player.sleepiness) if player.bot else faces[player.seat].picture,
            me=player.seat == view.seat,
            cards=player.cards,
            fan=pieces.fan(player.cards),
            total=player.total,
            place=player.place,
            bot=player.bot,
            away=player.away,
        )
        for player in view.seats
    ]

"""The rules as pictures, for the rules page and for a special card's first appearance."""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from practice.games.sheepless import BLACK_SHEEP, LAMB, SHEPHERD, WOLF, Card, Deck, Special
from practice.learning.facts import Op
from practice.table import Phase, TableView
from practice.web.board import pieces
from practice.web.templatetags.art import art


@dataclass(frozen=True)
class Lesson:
    key: str
    text: str
    pieces: list[SafeString]


def lessons() -> list[Lesson]:
    plus, minus, equals, arrow = (
        pieces.sign(Op.ADD),
        pieces.sign(Op.SUB),
        pieces.sign("="),
        pieces.icon("i-next"),
    )
    owl, fan = art("owl", "face owl"), pieces.fan
    lamb = pieces.partial("board/pieces/blank.html", look="lamb", value=3)
    return [
        Lesson("match", _("Match the top sheep."), [_card(3), equals, _card(3)]),
        Lesson("sum", _("Or lay two cards that make a sum."), [_card(3), plus, _card(1), equals, _card(4)]),
        Lesson("difference", _("Taking away works too."), [_card(5), minus, _card(3), equals, _card(2)]),
        Lesson("draw", _("No move? Take a card."), [pieces.icon("card-back"), arrow, fan(1)]),
        Lesson(LAMB, _("The lucky lamb can be any number."), [_card(2), plus, lamb, equals, _card(5)]),
        Lesson(
            WOLF,
            _("A wolf and a sheep: the next player takes that many cards."),
            [_card(WOLF), _card(3), arrow, owl, fan(3)],
        ),
        Lesson(
            SHEPHERD,
            _("After the shepherd, the next player may only match or draw."),
            [_card(SHEPHERD), arrow, owl, _card(3), equals, _card(3)],
        ),
        Lesson(
            BLACK_SHEEP,
            _("Give the black sheep away, with a sheep that matches someone's number of cards."),
            [_card(BLACK_SHEEP), _card(4), equals, fan(4), owl],
        ),
        Lesson(
            "winning",
            _("Lose your cards before the sun comes up. The fewest points win."),
            [pieces.icon("sun"), fan(0), arrow, pieces.icon("crown")],
        ),
    ]


def unmet(view: TableView, introduced: list[str]) -> list[Lesson]:
    """The special cards that the child sees on their turn and has not met yet."""
    if view.phase is not Phase.TURN:
        return []
    new = {card for card in (*view.hand, view.special_top) if isinstance(card, Special)} - set(introduced)
    return [lesson for lesson in lessons() if lesson.key in new] if new else []


def _card(which: Card) -> SafeString:
    return pieces.card(which, Deck.CLASSIC)

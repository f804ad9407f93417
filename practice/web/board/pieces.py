"""Cards, numbers and signs as markup. Each is rendered once for a language, as a move shows dozens."""

from collections.abc import Hashable
from functools import cache

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from practice.games.sheepless import BLACK_SHEEP, LAMB, SHEPHERD, WOLF, Card, Deck
from practice.learning.facts import Op
from practice.web import notation
from practice.web.languages import per_language

SPECIALS = {
    LAMB: ("lamb", "lamb", _("Lucky lamb")),
    WOLF: ("wolf", "wolf", _("Wolf")),
    SHEPHERD: ("shepherd", "shepherd", _("Shepherd")),
    BLACK_SHEEP: ("black", "black-sheep", _("Black sheep")),
}
SIGNS = {
    Op.ADD: _("plus"),
    Op.SUB: _("minus"),
    Op.MUL: _("times"),
    Op.DIV: _("divided by"),
    "=": _("equals"),
}


@per_language
def partial(template: str, **context: Hashable) -> SafeString:
    """A template that depends on nothing but `context`."""
    return mark_safe(" ".join(render_to_string(template, context).split()))


def card_name(card: Card) -> str:
    if isinstance(card, int):
        return gettext("Sheep %(value)d") % {"value": card}
    return str(SPECIALS[card][2])


@per_language
def card(which: Card, deck: Deck) -> SafeString:
    if not isinstance(which, int):
        look, symbol, name = SPECIALS[which]
        return partial(
            "board/pieces/special.html", code=which.value, look=look, symbol=symbol, name=str(name)
        )
    units = which // deck.values.step
    frames: tuple[str, ...] = (f"ten-{units}",) if units <= 10 else ("ten-10", f"ten-{units - 10}")
    return partial(
        "board/pieces/sheep.html",
        value=which,
        name=card_name(which),
        weight=deck.weight(which),
        hand_sizes=",".join(map(str, sorted(deck.hand_sizes(which)))),
        shows_zero=deck.multiplies and which == 10,
        tint=(units - 1) % 5 + 1,
        symbol="sheep-jump" if units % 2 else "sheep",
        frames=(f"tens-{units}",) if deck.values.step == 10 else frames,
    )


def number(value: int, *, dots: bool = False) -> SafeString:
    """A number that is no card. `dots` adds its ten-frame, for a child who still counts."""
    return partial(
        "board/pieces/number.html", value=value, frame=f"ten-{value}" if dots and value <= 10 else ""
    )


def product(whole: int | SafeString, last_digit: str = "") -> SafeString:
    """A product, or the blank that asks for it, with the card of its last digit tucked under it."""
    if isinstance(whole, int):
        return partial("board/pieces/product.html", tens=whole // 10 or "", ones=whole % 10, card=last_digit)
    return partial("board/pieces/product.html", blank=whole, card=last_digit)


@per_language
def sign(which: Op | str) -> SafeString:
    symbol = notation.icon(which) if isinstance(which, Op) else "i-equals"
    return partial("board/pieces/sign.html", symbol=symbol, name=str(SIGNS[which]))


@cache
def icon(symbol: str) -> SafeString:
    return partial("board/pieces/sign.html", symbol=symbol, name="")


def fan(count: int) -> SafeString:
    """A number of cards."""
    return partial("board/pieces/fan.html", count=count)


def points(count: int) -> SafeString:
    return partial("board/pieces/points.html", count=count)


def blank(look: str = "back") -> SafeString:
    """The unknown of a question: a card's back, or the lamb."""
    return partial("board/pieces/blank.html", look=look)


def slot() -> SafeString:
    return partial("board/pieces/slot.html")


def deck_sample(deck: Deck) -> list[SafeString]:
    """What stands for a deck's name, for a child who cannot read."""
    return [sign(Op.MUL), card(7, deck)] if deck.multiplies else [card(deck.highest, deck)]

"""Cards, positions, deals and moves as text, for tests, logs and bug reports. Bad text raises ValueError."""

import re
from collections.abc import Iterable

from practice.games.sheepless.cards import Card, Deck, Special, in_order
from practice.games.sheepless.legality import Position
from practice.games.sheepless.moves import BlackSheep, Draw, LambAs, Match, Move, Product, Shepherd, Sum, Wolf
from practice.games.sheepless.rounds import SEATS, Deal

_CARDS: dict[str, Card] = {str(card): card for deck in Deck for card in deck.cards}
_SUM = re.compile(r"([0-9]+)([-+])([0-9]+|L)=([0-9]+|L)")
_PRODUCT = re.compile(r"[0-9]+x([0-9]+)=(?:[0-9]+|(L)|\?([0-9]+))")


def parse_card(text: str) -> Card:
    if text not in _CARDS:
        raise ValueError(f"not a card: {text!r}")
    return _CARDS[text]


def parse_cards(text: str) -> tuple[Card, ...]:
    """Cards such as `7,W,B`, in the order written."""
    return tuple(map(parse_card, map(str.strip, text.split(",")))) if text.strip() else ()


def write_cards(cards: Iterable[Card]) -> str:
    return ",".join(map(str, cards))


def parse_position(text: str) -> Position:
    """A position such as `top=5 hand=5,W others=7,3 wolf=4`."""
    fields = _fields(text, {"top", "hand", "others", "wolf", "shepherd", "deck"})
    if missing := {"top", "hand", "others"} - fields.keys():
        raise ValueError(f"a position needs {' and '.join(sorted(missing))}")
    position = Position(
        top=_sheep(fields["top"]),
        hand=in_order(parse_cards(fields["hand"])),
        others=tuple(_count(size) for size in fields["others"].split(",")),
        threat=_count(fields["wolf"]) if "wolf" in fields else 0,
        shepherd="shepherd" in fields,
        deck=Deck(fields.get("deck", Deck.CLASSIC)),
    )
    if strangers := {position.top, *position.hand} - set(position.deck.cards):
        raise ValueError(f"the {position.deck} deck has no {write_cards(in_order(strangers))}")
    if len(position.others) + 1 not in SEATS:
        raise ValueError("a table has 2 to 6 seats")
    if fields.get("shepherd"):
        raise ValueError("shepherd takes no value")
    if position.threat and position.shepherd:
        raise ValueError("a seat cannot face both a wolf and a shepherd")
    return position


def parse_deal(text: str) -> Deal:
    """A deal such as `top=6 hands=1,5,W/2,3 stock=4,L`. Each part may be left out."""
    fields = _fields(text, {"top", "hands", "stock"})
    return Deal(
        hands=tuple(map(parse_cards, fields["hands"].split("/"))) if "hands" in fields else (),
        top=_sheep(fields["top"]) if "top" in fields else None,
        stock=parse_cards(fields.get("stock", "")),
    )


def parse_move(text: str, top: int) -> Move:
    """The move that prints as `text` when laid on this top."""
    match text.replace(">", " ").split():
        case ["draw"]:
            return Draw()
        case ["shepherd"]:
            return Shepherd()
        case ["wolf"]:
            return Wolf()
        case ["wolf", sheep]:
            return Wolf(_sheep(sheep))
        case ["match", card]:
            return Match(parse_card(card))
        case ["black", sheep, seats_on]:
            return BlackSheep(_sheep(sheep), _count(seats_on))
    if found := _SUM.fullmatch(text):
        first, sign, second, result = found.groups()
        if second != Special.LAMB:
            value = int(second if int(first) == top else first)
            move = Sum(top, sign == "+", value, LambAs.RESULT if result == Special.LAMB else None)
        else:
            move = Sum(top, sign == "+", abs(_sheep(result) - top), LambAs.SECOND)
        if str(move) == text:
            return move
    if found := _PRODUCT.fullmatch(text):
        factor, lamb, stray = found.groups()
        move = Product(top, _sheep(factor), LambAs.RESULT if lamb else None, _sheep(stray) if stray else None)
        if str(move) == text:
            return move
    raise ValueError(f"not a move on a {top}: {text!r}")


def _fields(text: str, known: set[str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    for part in text.split():
        name, _, value = part.partition("=")
        if name not in known or name in fields:
            raise ValueError(f"unknown or repeated: {part!r}")
        fields[name] = value
    return fields


def _sheep(text: str) -> int:
    card = parse_card(text)
    if not isinstance(card, int):
        raise ValueError(f"not a sheep: {text!r}")
    return card


def _count(text: str) -> int:
    if not re.fullmatch("[1-9][0-9]?", text):
        raise ValueError(f"not a count: {text!r}")
    return int(text)

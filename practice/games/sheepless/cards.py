"""The cards and the four decks."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final


class Special(StrEnum):
    LAMB = "L"
    WOLF = "W"
    SHEPHERD = "S"
    BLACK_SHEEP = "B"


Card = int | Special  # a sheep is its value

LAMB: Final = Special.LAMB
WOLF: Final = Special.WOLF
SHEPHERD: Final = Special.SHEPHERD
BLACK_SHEEP: Final = Special.BLACK_SHEEP

_SPECIALS = (LAMB,) * 3 + (WOLF,) * 5 + (SHEPHERD,) * 5 + (BLACK_SHEEP,) * 3
_AFTER_SHEEP: dict[Card, int] = {special: 1000 + place for place, special in enumerate(Special)}


class Deck(StrEnum):
    FIVE = "five"
    CLASSIC = "classic"
    TWENTY = "twenty"
    TENS = "tens"

    @property
    def values(self) -> range:
        """The values that this deck's sheep have."""
        return _SHEEP[self][0]

    @property
    def highest(self) -> int:
        return self.values[-1]

    @property
    def cards(self) -> tuple[Card, ...]:
        """All 72 cards, in order."""
        values, copies = _SHEEP[self]
        sheep = (value for value, count in zip(values, copies, strict=True) for _ in range(count))
        return (*sheep, *_SPECIALS)

    def weight(self, sheep: int) -> int:
        """What a sheep counts for wherever cards or points are counted."""
        return -(-sheep // _VALUE_PER_WEIGHT[self])

    def hand_sizes(self, sheep: int, *, weight_only: bool = False) -> set[int]:
        """How many cards a seat may hold for this sheep to give it a black sheep.

        Twenty's weights end at 5, so there the value serves too, or no larger hand could be given one.
        """
        return (
            {self.weight(sheep), sheep} if self is Deck.TWENTY and not weight_only else {self.weight(sheep)}
        )


_CLASSIC_COPIES = (6, 6, 6, 6, 6, 6, 5, 5, 5, 5)
_SHEEP: dict[Deck, tuple[range, tuple[int, ...]]] = {
    Deck.FIVE: (range(1, 6), (12, 11, 11, 11, 11)),
    Deck.CLASSIC: (range(1, 11), _CLASSIC_COPIES),
    Deck.TWENTY: (range(1, 21), (2, 3, 4, 5, 5, 5, 5, 5, 5, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1)),
    Deck.TENS: (range(10, 101, 10), _CLASSIC_COPIES),
}
_VALUE_PER_WEIGHT = {Deck.FIVE: 1, Deck.CLASSIC: 1, Deck.TWENTY: 4, Deck.TENS: 10}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sheep from low to high, then the special cards. Hands are always kept like this."""
    return tuple(sorted(cards, key=lambda card: card if isinstance(card, int) else _AFTER_SHEEP[card]))


def without(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """The cards less one copy of each taken card. Raises ValueError if one is missing."""
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)


def holds(hand: tuple[Card, ...], cards: tuple[Card, ...]) -> bool:
    return all(hand.count(card) >= cards.count(card) for card in cards)

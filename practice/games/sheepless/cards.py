"""The cards and the decks."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, NamedTuple, Self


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
_CLASSIC_COPIES = (6, 6, 6, 6, 6, 6, 5, 5, 5, 5)
_TWENTY_COPIES = (2, 3, 4, 5, 5, 5, 5, 5, 5, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1)


class Makeup(NamedTuple):
    """All that sets one deck apart from another."""

    values: range
    copies: tuple[int, ...]  # of each value, lowest first
    skills: tuple[str, ...]  # the keys of those that a child needs for it
    stage: int  # children reach the decks in this order
    value_per_weight: int = 1
    operations: str = "+-"


def _one_table(table: int) -> tuple[str, Makeup]:
    copies = tuple(20 if value == table else 4 for value in range(1, 11))
    return f"times_{table}", Makeup(range(1, 11), copies, (f"times_{table}",), 3, operations="x")


class Deck(StrEnum):
    """A deck's stored name, with its makeup."""

    FIVE = "five", Makeup(range(1, 6), (12, 11, 11, 11, 11), ("bonds_to_5",), 0)
    CLASSIC = "classic", Makeup(range(1, 11), _CLASSIC_COPIES, ("add_within_10", "subtract_within_10"), 1)
    TWENTY = "twenty", Makeup(range(1, 21), _TWENTY_COPIES, ("teens", "crossing_ten"), 2, value_per_weight=4)
    TENS = "tens", Makeup(range(10, 101, 10), _CLASSIC_COPIES, ("whole_tens",), 2, value_per_weight=10)
    TIMES = "times", Makeup(range(1, 11), _CLASSIC_COPIES, ("times_2", "times_10", "times_5"), 3, 1, "x")
    TIMES_2 = _one_table(2)
    TIMES_3 = _one_table(3)
    TIMES_4 = _one_table(4)
    TIMES_5 = _one_table(5)
    TIMES_6 = _one_table(6)
    TIMES_7 = _one_table(7)
    TIMES_8 = _one_table(8)
    TIMES_9 = _one_table(9)
    TIMES_10 = _one_table(10)

    makeup: Makeup

    def __new__(cls, name: str, *makeup: Makeup) -> Self:
        deck = str.__new__(cls, name)
        deck._value_, deck.makeup = name, makeup[0]
        return deck

    @property
    def values(self) -> range:
        return self.makeup.values

    @property
    def multiplies(self) -> bool:
        return "x" in self.makeup.operations

    @property
    def table(self) -> int | None:
        """The times table that a single-table deck is for."""
        return int(self.removeprefix("times_")) if self.startswith("times_") else None

    @property
    def highest(self) -> int:
        return self.values[-1]

    def keeps_to(self, cap: int | None) -> bool:
        """Whether no sum on this deck holds a number above the cap."""
        return cap is None or self.highest ** (2 if self.multiplies else 1) <= cap

    @property
    def cards(self) -> tuple[Card, ...]:
        """All 72 cards, in order."""
        counts = zip(self.values, self.makeup.copies, strict=True)
        return (*(value for value, count in counts for _ in range(count)), *_SPECIALS)

    def weight(self, sheep: int) -> int:
        """What a sheep counts for wherever cards or points are counted."""
        return -(-sheep // self.makeup.value_per_weight)

    def hand_sizes(self, sheep: int, *, weight_only: bool = False) -> set[int]:
        """How many cards a seat may hold for this sheep to give it a black sheep.

        Twenty's weights end at 5, so there the value serves too, or no larger hand could be given one.
        """
        by_value = self.values.step == 1 and not weight_only
        return {self.weight(sheep), sheep} if by_value else {self.weight(sheep)}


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

"""The moves. Each knows the cards that it lays, in order, and prints in the notation."""

from dataclasses import dataclass, field
from enum import StrEnum

from practice.games.sheepless.cards import BLACK_SHEEP, LAMB, SHEPHERD, WOLF, Card


class LambAs(StrEnum):
    SECOND = "second"
    RESULT = "result"


@dataclass(frozen=True, slots=True)
class Match:
    card: Card

    @property
    def cards(self) -> tuple[Card, ...]:
        return (self.card,)

    def __str__(self) -> str:
        return f"match {self.card}"


@dataclass(frozen=True, slots=True)
class Sum:
    """`top + second`, or the difference of the two. A lamb may stand for the second or the result."""

    top: int
    plus: bool
    second: int
    lamb: LambAs | None = None

    @property
    def sign(self) -> str:
        return "+" if self.plus else "-"

    @property
    def result(self) -> int:
        return self.top + self.second if self.plus else abs(self.top - self.second)

    @property
    def cards(self) -> tuple[Card, ...]:
        return (
            LAMB if self.lamb is LambAs.SECOND else self.second,
            LAMB if self.lamb is LambAs.RESULT else self.result,
        )

    def __str__(self) -> str:
        second, result = self.cards
        if self.plus:
            return f"{self.top}+{second}={result}"
        return f"{second}-{self.top}={result}" if self.second > self.top else f"{self.top}-{second}={result}"


@dataclass(frozen=True, slots=True)
class Product(Sum):
    """The sum of a Times deck: `top × second`, laid as that factor and the product's last digit."""

    plus: bool = field(default=False, init=False, repr=False)
    stray: int | None = None  # a sheep laid for the last digit that does not show it, which is a foul

    @property
    def sign(self) -> str:
        return "x"

    @property
    def result(self) -> int:
        return self.top * self.second

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.second, LAMB if self.lamb else self.stray or last_digit_sheep(self.result)

    def __str__(self) -> str:
        result = LAMB if self.lamb else f"?{self.stray}" if self.stray else self.result
        return f"{self.top}x{self.second}={result}"


def last_digit_sheep(product: int) -> int:
    """A 10 shows the digit 0."""
    return product % 10 or 10


@dataclass(frozen=True, slots=True)
class Wolf:
    sheep: int | None = None  # None in reply to another wolf

    @property
    def cards(self) -> tuple[Card, ...]:
        return (WOLF,) if self.sheep is None else (WOLF, self.sheep)

    def __str__(self) -> str:
        return "wolf" if self.sheep is None else f"wolf {self.sheep}"


@dataclass(frozen=True, slots=True)
class Shepherd:
    @property
    def cards(self) -> tuple[Card, ...]:
        return (SHEPHERD,)

    def __str__(self) -> str:
        return "shepherd"


@dataclass(frozen=True, slots=True)
class BlackSheep:
    sheep: int
    seats_on: int  # 1 is the next seat

    @property
    def cards(self) -> tuple[Card, ...]:
        return (BLACK_SHEEP, self.sheep)

    def __str__(self) -> str:
        return f"black {self.sheep}>{self.seats_on}"


@dataclass(frozen=True, slots=True)
class Draw:
    @property
    def cards(self) -> tuple[Card, ...]:
        return ()

    def __str__(self) -> str:
        return "draw"


Move = Match | Sum | Wolf | Shepherd | BlackSheep | Draw


def as_piled(move: Move) -> tuple[Card, ...]:
    """The cards in the order that they reach the piles. A factor goes on top of its last digit."""
    return move.cards[::-1] if isinstance(move, Product) else move.cards


def top_after(top: int, move: Move) -> int:
    """The last sheep laid is the new top."""
    for card in as_piled(move):
        if isinstance(card, int):
            top = card
    return top

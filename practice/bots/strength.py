"""How well the bots play against one child: a level from 0 (dozing) to 1 (wide awake)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from practice.games.sheepless import Deck, win_share

# The share of rounds that the child should win, by the number of rivals.
ROUNDS_TO_WIN = {1: 0.525, 2: 0.445, 3: 0.38, 4: 0.34, 5: 0.31}
# A beginner should win nearly half, however many rivals there are.
BEGINNERS_ROUNDS, BEGINNERS_SHARE = 12, 0.48
FIRST_STEP = 0.7
LEAST_STEP = 0.08
# Sums are easiest to come by on Five, so there a dozing bot falls further behind.
ON_FIVE = 1.5


class Pin(StrEnum):
    """The levels that an adult can choose, weakest first."""

    DOZING = "dozing"
    SLEEPY = "sleepy"
    YAWNING = "yawning"
    AWAKE = "awake"
    WIDE_AWAKE = "wide_awake"

    @property
    def level(self) -> float:
        return list(Pin).index(self) / (len(Pin) - 1)


def sleepiness(level: float) -> int:
    """From 0 (wide awake) to 4, for the drawing. Each pin has its own."""
    return round(4 * (1 - level))


@dataclass(frozen=True, slots=True)
class Strength:
    level: float = 0.25  # start gently: an easy first game does less harm than a crushing one
    rounds: int = 0

    def on(self, deck: Deck) -> float:
        """The bots' level for a round on this deck."""
        return round(min(1.0, self.level * ON_FIVE), 3) if deck is Deck.FIVE else self.level

    def after_round(self, points: Sequence[int], seat: int) -> "Strength":
        """Up after a round won and down after a round lost, by less as the rounds add up."""
        step = max(LEAST_STEP, FIRST_STEP / (1 + self.rounds / 6))
        aim = max(ROUNDS_TO_WIN[len(points) - 1], BEGINNERS_SHARE if self.rounds < BEGINNERS_ROUNDS else 0)
        level = self.level + step * (win_share(points, seat) - aim)
        return Strength(round(min(1.0, max(0.0, level)), 3), self.rounds + 1)

    def to_json(self) -> dict[str, Any]:
        return {"level": self.level, "rounds": self.rounds}

    @classmethod
    def from_json(cls, data: Mapping[str, Any] | None) -> "Strength":
        """Nothing stored yet means a new child."""
        return cls(data["level"], data["rounds"]) if data else cls()

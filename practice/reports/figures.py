"""A count of right first tries, and what may honestly be said of it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

ENOUGH = 10  # first tries, before a percentage is shown
STRONG_FROM = 85
WEAK_UNDER = 60
Z = 1.96  # a 95% range


class Band(StrEnum):
    NONE = "none"
    FEW = "few"
    WEAK = "weak"
    STEADY = "steady"
    STRONG = "strong"


def percent(part: float, whole: float) -> int:
    """To the nearest whole number, but 100 only for all and 0 only for none."""
    nearest = int((200 * part + whole) // (2 * whole))
    return min(99, max(1, nearest)) if 0 < part < whole else nearest


def band_of(shown: int) -> Band:
    """Judged on the percentage as shown, so that a figure never contradicts its legend."""
    return Band.WEAK if shown < WEAK_UNDER else Band.STRONG if shown >= STRONG_FROM else Band.STEADY


@dataclass(frozen=True, slots=True)
class Tally:
    right: int = 0
    tries: int = 0

    def __bool__(self) -> bool:
        return self.tries > 0

    @classmethod
    def sum(cls, tallies: Iterable["Tally"]) -> "Tally":
        right = tries = 0
        for tally in tallies:
            right += tally.right
            tries += tally.tries
        return cls(right, tries)

    @property
    def wrong(self) -> int:
        return self.tries - self.right

    @property
    def share(self) -> float:
        return self.right / self.tries

    @property
    def enough(self) -> bool:
        return self.tries >= ENOUGH

    @property
    def percent(self) -> int | None:
        """None for a handful of answers, which are shown as a count alone."""
        return percent(self.right, self.tries) if self.tries >= ENOUGH else None

    @property
    def band(self) -> Band:
        shown = self.percent
        if shown is None:
            return Band.FEW if self.tries else Band.NONE
        return band_of(shown)

    @property
    def likely(self) -> tuple[float, float]:
        """Wilson's score interval."""
        n, p = self.tries, self.share
        centre = (p + Z * Z / (2 * n)) / (1 + Z * Z / n)
        reach = Z * sqrt(p * (1 - p) / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n)
        return centre - reach if self.right else 0.0, centre + reach if self.wrong else 1.0

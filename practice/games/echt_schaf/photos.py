"""The photos, and the two tables that they make."""

from dataclasses import dataclass
from enum import StrEnum

from practice.games.shuffle import shuffled


class Sheep(StrEnum):
    SHAUN = "shaun"
    TIMMY = "timmy"
    MAMA = "mama"
    SHIRLEY = "shirley"


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    YELLOW = "yellow"


@dataclass(frozen=True, slots=True)
class Photo:
    sheep: Sheep
    colour: Colour

    def __str__(self) -> str:
        return f"{self.sheep}:{self.colour}"

    @classmethod
    def parse(cls, text: str) -> "Photo":
        """Reads `timmy:red`."""
        sheep, _, colour = text.partition(":")
        return cls(Sheep(sheep), Colour(colour))


KINDS = tuple(Photo(sheep, colour) for sheep in Sheep for colour in Colour)
# Four of each kind would be 64. Leaving out one photo of each sheep and each colour keeps all eight at 15.
_SCARCE = frozenset(map(Photo, Sheep, Colour))
PHOTOS = tuple(kind for kind in KINDS for _ in range(3 if kind in _SCARCE else 4))
TABLES = {len(photos): photos for photos in (KINDS, PHOTOS)}


def deal(size: int, seed: int) -> tuple[Photo, ...]:
    """The photo at each place of a table of 16 or 60."""
    return tuple(shuffled(TABLES[size], seed, "photos"))

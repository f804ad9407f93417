"""What a picture is made of. Every picture is laid out on the same 240 x 100 sheet."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

WIDTH = 240
HEIGHT = 100
MIDDLE = WIDTH / 2


class Look(StrEnum):
    """What a shape stands for. A numeral wears the look of the things it counts."""

    FIRST = "first"
    SECOND = "second"
    MISSING = "missing"
    TAKEN = "taken"
    WHOLE = "whole"
    GROUP = "group"
    ASKED = "asked"
    PLAIN = "plain"


class Asking(StrEnum):
    """What the child has to count."""

    ALTOGETHER = "altogether"
    MISSING = "missing"
    LEFT = "left"
    TAKEN = "taken"
    AT_FIRST = "at_first"
    LANDING = "landing"
    START = "start"
    HOPS = "hops"
    GROUPS = "groups"
    EACH = "each"


@dataclass(frozen=True, slots=True)
class Dot:
    """One thing to count, with its place in the count once the answer is shown."""

    x: float
    y: float
    radius: float
    look: Look
    numeral: int | None = None


@dataclass(frozen=True, slots=True)
class Box:
    x: float
    y: float
    width: float
    height: float
    look: Look


@dataclass(frozen=True, slots=True)
class Rod(Box):
    """Ten things in a stick."""

    @property
    def joints(self) -> list[float]:
        return [self.y + self.height * joint / 10 for joint in range(1, 10)]


@dataclass(frozen=True, slots=True)
class Line:
    x1: float
    y1: float
    x2: float
    y2: float


@dataclass(frozen=True, slots=True)
class Hop:
    """One step along the number line at height `y`."""

    start: float
    end: float
    y: float

    @property
    def reach(self) -> float:
        return self.end - self.start


@dataclass(frozen=True, slots=True)
class Label:
    """Text centred on a point. Any look but the plain one puts it on a coloured chip."""

    x: float
    y: float
    text: str
    look: Look = Look.PLAIN
    small: bool = False

    @property
    def width(self) -> float:
        return max(24, 8 + 11 * len(self.text))

    @property
    def left(self) -> float:
        return -self.width / 2


@dataclass(frozen=True, slots=True)
class Hopper:
    """The sheep that does the hopping."""

    x: float
    y: float
    faces_right: bool


@dataclass(frozen=True, slots=True)
class Drawing:
    question: Asking
    labels: Sequence[Label]
    boxes: Sequence[Box] = ()
    lines: Sequence[Line] = ()
    rods: Sequence[Rod] = ()
    dots: Sequence[Dot] = ()
    hops: Sequence[Hop] = ()
    sheep: Hopper | None = None

"""What gifts hold: things for a sheep to wear, and things for the meadow."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from random import Random


class Spot(StrEnum):
    """Where a thing goes. A sheep wears one thing on each of its spots."""

    HEAD = "head"
    EYES = "eyes"
    NECK = "neck"
    BACK = "back"
    FEET = "feet"
    MEADOW = "meadow"


_BY_SPOT = {
    Spot.HEAD: ("party-hat", "crown", "wizard-hat", "bobble-hat", "pirate-hat", "garland"),
    Spot.EYES: ("glasses",),
    Spot.NECK: ("scarf", "bow-tie"),
    Spot.BACK: ("wings", "cape"),
    Spot.FEET: ("boots",),
    Spot.MEADOW: (
        *("pond", "balloons", "tent", "toadstool", "windmill", "swing"),
        *("kite", "slide", "ball", "tractor", "rainbow", "rocket"),
    ),
}
SPOTS = {thing: spot for spot, things in _BY_SPOT.items() for thing in things}
COLOURS = ("#f2545b", "#3f9bec", "#9a62e0", "#ff9d3c", "#f56fb0", "#22b5a0")


def next_gift(owned: Iterable[tuple[str, int]], rng: Random) -> tuple[str, int]:
    """A thing and its colour. Things to wear and things for the meadow take turns.

    No thing comes again until the child has them all, and then it comes in another colour.
    """
    had = Counter(owned)
    things = Counter(thing for thing, _ in had.elements())
    for_meadow = things.total() % 2 == 1
    kind = [thing for thing, spot in SPOTS.items() if (spot is Spot.MEADOW) == for_meadow]
    thing = min(kind, key=lambda one: (things[one], rng.random()))
    return thing, min(range(len(COLOURS)), key=lambda colour: (had[thing, colour], rng.random()))

"""Tutoring: a bot gives up a few points to lay the sum that the child needs most."""

from collections.abc import Callable, Sequence

from practice.games.sheepless import LambAs, Sum
from practice.learning.facts import Fact, Op, Place

Need = Callable[[Fact], float]  # higher for a fact that is more worth practising

SACRIFICE = 10.0  # the most points that a bot gives up


def fact_of(move: Sum) -> Fact:
    """The sum as it is written, with a lamb's place as the unknown."""
    unknown = Place.SECOND if move.lamb is LambAs.SECOND else Place.RESULT
    if move.sign != Op.SUB:
        return Fact(move.top, Op(move.sign), move.second, unknown)
    return Fact(max(move.top, move.second), Op.SUB, min(move.top, move.second), unknown)


def most_needed(sums: Sequence[tuple[float, Sum]], need: Need) -> Sum:
    """Of the sums worth nearly as much to the bot as its best, the one that the child needs most."""
    best = max(worth for worth, _ in sums)
    near = [(worth, move) for worth, move in sums if worth >= best - SACRIFICE]
    if len(near) == 1:
        return near[0][1]
    return max(near, key=lambda pair: (need(fact_of(pair[1])), pair[0]))[1]

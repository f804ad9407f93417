"""The level being practised: how large the numbers were in most of the answers."""

from collections.abc import Mapping
from enum import IntEnum

from practice.learning.facts import Fact
from practice.reports.figures import Tally

SOUND = 0.7  # the share of a level's questions that a child gets right, to be placed above it


class Level(IntEnum):
    WITHIN_5 = 5
    WITHIN_10 = 10
    WITHIN_20 = 20
    WITHIN_100 = 100
    TABLES = 144


def level_of(fact: Fact) -> Level:
    if not fact.additive:
        return Level.TABLES
    return next(level for level in Level if min(fact.whole, 100) <= level)


def middle_level(answers: Mapping[Level, int]) -> Level | None:
    """The lowest level that, with those beneath it, holds more than half of the answers."""
    reached, total = 0, sum(answers.values())
    for level in sorted(answers):
        reached += answers[level]
        if 2 * reached > total:
            return level
    return None


def placed_level(answers: Mapping[Level, Tally]) -> Level:
    """Where a check's answers say that work should start: the lowest level asked that is not yet sound.

    One slip is forgiven, and so are more where the answers from that level up are sound as a whole.
    """
    levels = sorted(answers)
    for place, level in enumerate(levels):
        own, onward = answers[level], Tally.sum(answers[higher] for higher in levels[place:])
        if own.share < SOUND and onward.share < SOUND and own.wrong > 1:
            return level
    return levels[-1]

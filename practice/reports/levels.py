"""The level being practised: how large the numbers were in most of the answers."""

from collections.abc import Mapping
from enum import IntEnum

from practice.learning.facts import Fact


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

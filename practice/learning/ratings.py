"""The forecast: a fact's difficulty against a sum of the child's ratings.

Each rating is a mean and a variance in logits, moved by an extended Kalman filter that keeps no
covariances. An answer moves the least certain ratings most.
"""

from functools import lru_cache
from math import exp, log1p, sqrt
from typing import NamedTuple

from practice.learning.ages import AgeBand
from practice.learning.facts import Fact, Op, Place
from practice.learning.families import CATALOGUE, family_of
from practice.learning.skills import Skill, skills_of

# Ratings are whole ten-thousandths, so saving between answers changes nothing.
UNIT = 10_000
Rating = tuple[int, int]  # mean, variance
FARTHEST = 6 * UNIT

GUESS = 0.5  # of one in `choices`: children who err often do worse than a coin
GIVING_UP = 0.85  # each error in a row leaves this much of the benefit of guessing
SLIP = 0.01
FORGETTING = 0.15
START = {5: -1.3, 6: -0.9, 7: -0.4, 8: -0.1, 9: 0.0}
NOT_YET_TAUGHT = 0.5  # for each year


class Term(NamedTuple):
    key: str
    weight: float
    variance: int
    drift: int


class Layer(NamedTuple):
    variance: float  # before any answer
    drift: float  # added with each answer, so that a child who improves is followed

    def term(self, key: str, weight: float = 1) -> Term:
        return Term(key, weight, round(self.variance * UNIT), round(self.drift * UNIT))


OVERALL = Layer(0.9, 0.003)
OPERATION = Layer(0.2, 0.002)
SKILL = Layer(0.25, 0.005)
FAMILY = Layer(0.2, 0.01)
FACT = Layer(0.1, 0.01)


class Features(NamedTuple):
    """All that learning needs of a fact, worked out once."""

    asked: str
    key: str | None  # of the plain fact, when the catalogue has it
    difficulty: float
    age: int
    skills: tuple[Skill, ...]
    terms: tuple[Term, ...]
    rated: dict[str, None]  # the terms' keys, as an ordered set


_CATALOGUED = frozenset(CATALOGUE)


@lru_cache(maxsize=8192)
def features(fact: Fact) -> Features:
    skills = skills_of(fact)
    terms = [OVERALL.term("all"), OPERATION.term(fact.op.value)]
    terms += [SKILL.term(skill.value, 1 / sqrt(len(skills))) for skill in skills]
    key = fact.plain.key if fact.plain in _CATALOGUED else None
    if key:
        terms += [FAMILY.term(f"f{family_of(fact).key}"), FACT.term(key)]
    age, rated = min(skill.age for skill in skills), dict.fromkeys(term.key for term in terms)
    return Features(fact.key, key, difficulty(fact), age, skills, tuple(terms), rated)


def difficulty(fact: Fact) -> float:
    """In logits, before anything is known of the child."""
    small, large = fact.parts
    missing = {Place.RESULT: 0.0, Place.SECOND: 0.5, Place.FIRST: 0.8}[fact.unknown]
    if not fact.additive:
        return missing + _product_difficulty(small, large) + 0.4 * (fact.op is Op.DIV)
    base = missing - 3.11 + 0.7 * (fact.op is Op.SUB) - 0.61 * (small == large) - 0.4 * (small <= 1)
    if fact.whole <= 20:
        crosses = large < 10 < fact.whole
        return base + 0.27 * min(small, 5) + 0.6 * crosses + 0.05 * (min(fact.whole, 14) - 7)
    if small % 10 == large % 10 == 0:
        return base + 0.5 + 0.3 * min(small // 10, 5)
    regroups = small % 10 + large % 10 >= 10
    return base + 1.6 + 0.6 * (small > 10) + 0.9 * regroups


def _product_difficulty(small: int, large: int) -> float:
    # The 10 and 11 times tables follow a rule, so they count as smaller numbers.
    sizes = [{10: 1.5, 11: 4, 5: 3.5}.get(part, min(part, 10)) for part in (small, large)]
    if small >= 11:
        sizes = [10, 10]
    return -3.3 + 0.2 * min(sizes) + 0.12 * max(sizes) - 0.4 * (small == large)


def starting_edge(fact: Features, age_band: AgeBand) -> float:
    years = age_band.years
    return START[years] - NOT_YET_TAUGHT * max(0, fact.age - years) - fact.difficulty


def fading(days: int, run: int) -> float:
    """Logits lost since a fact was last asked. A run of right answers slows the loss."""
    return FORGETTING * log1p(max(0, days) / (1 + run))


def chance(edge: float, variance: float, choices: int, errors_in_a_row: int) -> tuple[float, float]:
    """The chance of a right answer, and its slope against the edge."""
    shrink = 1 / sqrt(1 + 0.39 * variance)  # averages the logistic over what is not known
    knows = 1 / (1 + exp(-edge * shrink))
    floor = GUESS / choices * GIVING_UP**errors_in_a_row if choices > 1 else 0.0
    span = 1 - SLIP - floor
    return floor + span * knows, span * knows * (1 - knows) * shrink


def move(ratings: dict[str, Rating], terms: tuple[Term, ...], pull: float, information: float) -> None:
    for key, weight, widest, drift in terms:
        mean, variance = ratings[key]
        reach = weight * variance
        mean += round(reach * pull)
        variance += drift - round(reach * reach * information / UNIT)
        if not -FARTHEST <= mean <= FARTHEST:
            mean = FARTHEST if mean > 0 else -FARTHEST
        ratings[key] = mean, variance if variance < widest else widest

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
from practice.learning.skills import skills_of

# Ratings are whole ten-thousandths, so saving between answers changes nothing.
UNIT = 10_000
Rating = tuple[int, int]  # mean, variance
FARTHEST = 6 * UNIT

GUESS = 0.5  # of one in `choices`: children who err often do worse than a coin
SLIP = 0.02
FORGETTING = 0.15
START = {5: -1.2, 6: -0.8, 7: -0.5, 8: -0.3, 9: -0.2}
NOT_YET_TAUGHT = 0.4  # for each year


class Layer(NamedTuple):
    variance: float  # before any answer
    drift: float  # added with each answer, so that a child who improves is followed


OVERALL = Layer(1.0, 0.004)
OPERATION = Layer(0.3, 0.002)
SKILL = Layer(0.3, 0.005)
FAMILY = Layer(0.3, 0.01)
FACT = Layer(0.2, 0.01)


class Term(NamedTuple):
    key: str
    weight: float
    layer: Layer


class Features(NamedTuple):
    key: str | None  # of the plain fact, when the catalogue has it
    difficulty: float
    age: int
    terms: tuple[Term, ...]


_CATALOGUED = frozenset(CATALOGUE)


@lru_cache(maxsize=8192)
def features(fact: Fact) -> Features:
    skills = skills_of(fact)
    terms = [Term("all", 1, OVERALL), Term(fact.op.value, 1, OPERATION)]
    terms += [Term(skill.value, 1 / sqrt(len(skills)), SKILL) for skill in skills]
    key = fact.plain.key if fact.plain in _CATALOGUED else None
    if key:
        terms += [Term(f"f{family_of(fact).key}", 1, FAMILY), Term(key, 1, FACT)]
    return Features(key, difficulty(fact), min(skill.age for skill in skills), tuple(terms))


def difficulty(fact: Fact) -> float:
    """In logits, before anything is known of the child."""
    small, large = fact.parts
    missing = {Place.RESULT: 0.0, Place.SECOND: 0.5, Place.FIRST: 0.8}[fact.unknown]
    if not fact.additive:
        return missing + _product_difficulty(small, large) + 0.4 * (fact.op is Op.DIV)
    base = missing - 3.11 + 0.7 * (fact.op is Op.SUB) - 0.61 * (small == large)
    if fact.whole <= 20:
        crosses = large < 10 < fact.whole
        return base + 0.3 * min(small, 5) + 0.8 * crosses + 0.05 * (min(fact.whole, 14) - 7)
    if small % 10 == large % 10 == 0:
        return base + 0.5 + 0.3 * min(small // 10, 5)
    regroups = small % 10 + large % 10 >= 10
    return base + 1.6 + 0.6 * (small > 10) + 0.9 * regroups


def _product_difficulty(small: int, large: int) -> float:
    # The 10 and 11 times tables follow a rule, so they count as smaller numbers.
    sizes = [{10: 1.5, 11: 4, 5: 3.5}.get(part, min(part, 10)) for part in (small, large)]
    if small >= 11:
        sizes = [10, 10]
    return -2.9 + 0.25 * min(sizes) + 0.08 * max(sizes) - 0.4 * (small == large)


def starting_edge(fact: Features, age_band: AgeBand) -> float:
    years = age_band.years
    return START[years] - NOT_YET_TAUGHT * max(0, fact.age - years) - fact.difficulty


def fading(days: int, run: int) -> float:
    """Logits lost since a fact was last asked. A run of right answers slows the loss."""
    return FORGETTING * log1p(max(0, days) / (1 + run))


def chance(edge: float, variance: float, choices: int) -> tuple[float, float]:
    """The chance of a right answer, and its slope against the edge."""
    shrink = 1 / sqrt(1 + 0.39 * variance)  # averages the logistic over what is not known
    knows = 1 / (1 + exp(-edge * shrink))
    floor = GUESS / choices if choices > 1 else 0.0
    span = 1 - SLIP - floor
    return floor + span * knows, span * knows * (1 - knows) * shrink


def moved(rating: Rating, term: Term, pull: float, information: float) -> Rating:
    mean, variance = rating
    reach = term.weight * variance
    mean += round(reach * pull)
    variance += round(term.layer.drift * UNIT - reach * reach * information / UNIT)
    return max(-FARTHEST, min(FARTHEST, mean)), min(variance, round(term.layer.variance * UNIT))

"""Whether a child is getting better, comparing like with like.

Adaptive questions get harder as a child improves, so raw accuracy says little. The game's questions are
split into an earlier and a later half, and compared only within groups that share an operation and
skills (Mantel and Haenszel's method). Groups are not single facts: a missed fact is asked again, and
would seem to improve by luck alone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate
from math import sqrt

from practice.learning.tries import Kind
from practice.reports.figures import percent
from practice.reports.first_tries import LETTERS, DayRow, Filter, FirstTries
from practice.reports.periods import Period

ANSWERS = 30  # in each half, in groups that both halves have
DAYS = 2  # in each half: one tired evening is no trend
POINTS = 5  # the smallest change worth telling
Z = 2.33  # chance alone gives about one claim in a hundred each way


class Verdict(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"


@dataclass(frozen=True, slots=True)
class Half:
    period: Period
    answers: int
    percent: int  # weighted, so that both halves have the same mix of questions


@dataclass(frozen=True, slots=True)
class Trend:
    verdict: Verdict
    earlier: Half
    later: Half


def trend_of(rows: Sequence[DayRow]) -> Trend | None:
    """None when there is too little to compare."""
    letter = LETTERS[Kind.QUESTION]
    rows = [row for row in rows if letter in row.asked]
    if len(rows) < 2 * DAYS:
        return None
    running = [0, *accumulate(row.asked.count(letter) for row in rows)]
    cut = min(range(DAYS, len(rows) - DAYS + 1), key=lambda n: abs(2 * running[n] - running[-1]))
    before, after = (
        FirstTries.on(half, Filter(kind=Kind.QUESTION)).by(lambda topic: (topic.op, topic.skills))
        for half in (rows[:cut], rows[cut:])
    )
    pairs = [(tally, after[group]) for group, tally in before.items() if group in after]
    answers = sum(old.tries for old, _ in pairs), sum(new.tries for _, new in pairs)
    if min(answers) < ANSWERS:
        return None
    weights = was = now = variance = 0.0
    for old, new in pairs:
        both = old.tries + new.tries
        weight = old.tries * new.tries / both
        weights += weight
        was += weight * old.share
        now += weight * new.share
        variance += weight * (old.right + new.right) * (old.wrong + new.wrong) / (both * (both - 1))
    earlier = Half(Period(rows[0].day, rows[cut - 1].day), answers[0], percent(was, weights))
    later = Half(Period(rows[cut].day, rows[-1].day), answers[1], percent(now, weights))
    if abs(later.percent - earlier.percent) < POINTS or abs(now - was) - 0.5 < Z * sqrt(variance):
        return Trend(Verdict.UNCLEAR, earlier, later)
    return Trend(Verdict.BETTER if now > was else Verdict.WORSE, earlier, later)

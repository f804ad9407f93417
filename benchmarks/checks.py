"""How often a repeated check claims a change, for simulated classes of 28.

    python -m benchmarks.checks

It is seeded. It exits 1 when a check of the usual length claims a change in more than 5 of 100 classes that
have not changed, or finds a rise of 10 points in fewer than 90.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from math import exp
from random import Random
from statistics import fmean

from practice.learning.checks import USUAL_LENGTH, paper_for, times_tables_paper, year_focus
from practice.learning.facts import Fact
from practice.reports.change import change_of
from practice.reports.trend import Verdict
from practice.simulation.children import steps_in

CLASSES, CHILDREN = 1000, 28
MOST_FALSE_CLAIMS, FEWEST_FOUND = 5, 90  # in 100
RISE = 0.10
# Standard deviations, in logits.
BETWEEN_CHILDREN = 1.0
OWN_GAPS = 0.7  # one child at one fact, on both days
GOOD_AND_BAD_DAYS = 0.25  # one child on one day
GAINS_VARY = 0.5  # as a share of the class's gain
A_STEP = 0.2  # how much harder each step of working makes a fact

# A name, the mean score before, the length (None for the times-tables check), and whether the targets apply.
CASES = (
    ("times tables", 0.50, None, True),
    ("times tables", 0.65, None, True),
    ("times tables", 0.80, None, True),
    ("Year 2", 0.50, USUAL_LENGTH, True),
    ("Year 2", 0.65, USUAL_LENGTH, True),
    ("Year 2", 0.65, 20, False),
    ("Year 2", 0.65, 10, False),
)

Edges = list[list[float]]  # for each child, how far above each fact they are


def chance(edge: float) -> float:
    return 1 / (1 + exp(-edge))


def a_class(paper: Sequence[Fact], rng: Random) -> Edges:
    hardness = [A_STEP * steps_in(fact) for fact in paper]
    abilities = [rng.gauss(0, BETWEEN_CHILDREN) for _ in range(CHILDREN)]
    return [[ability - hard + rng.gauss(0, OWN_GAPS) for hard in hardness] for ability in abilities]


def lifted(edges: Edges, shares: Sequence[float], to: float) -> Edges:
    """Each child gains their share of whatever brings the class's mean chance to `to`."""
    lift = 0.0
    for _ in range(4):  # Newton's method
        chances = [(chance(edge + share * lift), share) for own, share in zip(edges, shares) for edge in own]  # noqa: B905
        step = (to - fmean([p for p, _ in chances])) / fmean([share * p * (1 - p) for p, share in chances])
        lift += max(-1.5, min(1.5, step))
    return [[edge + share * lift for edge in own] for own, share in zip(edges, shares, strict=True)]


def scores(edges: Edges, rng: Random) -> list[int]:
    days = [rng.gauss(0, GOOD_AND_BAD_DAYS) for _ in edges]
    return [
        sum(rng.random() < chance(edge + day) for edge in own) for own, day in zip(edges, days, strict=True)
    ]


def run(start: float, length: int | None, classes: int, rng: Random) -> tuple[float, float, float]:
    """False claims and rises found, in 100 classes, and the mean rise that the scores showed."""
    same: Counter[Verdict] = Counter()
    risen: Counter[Verdict] = Counter()
    points = []
    for _ in range(classes):
        paper = paper_for(year_focus(2), length, rng) if length else times_tables_paper(rng)
        before = lifted(a_class(paper, rng), [1] * CHILDREN, start)
        after = lifted(before, [rng.gauss(1, GAINS_VARY) for _ in before], start + RISE)
        for verdicts, then in ((same, before), (risen, after)):
            pairs = list(zip(scores(before, rng), scores(then, rng), strict=True))
            change = change_of(pairs, len(paper))
            assert change is not None
            verdicts[change.verdict] += 1
            points += [change.points] if then is after else []
    claimed = classes - same[Verdict.UNCLEAR]
    return 100 * claimed / classes, 100 * risen[Verdict.BETTER] / classes, fmean(points)


def main() -> int:
    print(f"{CLASSES} classes of {CHILDREN} a row. Claims are in 100 classes.")
    print(f"{'':14}{'questions':>10}{'before':>8}{'false claims':>14}{'rise':>7}{'found':>7}  target")
    met = True
    for seed, (name, start, length, judged) in enumerate(CASES):
        false, found, rise = run(start, length, CLASSES, Random(seed))
        good = false <= MOST_FALSE_CLAIMS and found >= FEWEST_FOUND
        met &= good or not judged
        target = f"at most {MOST_FALSE_CLAIMS}, at least {FEWEST_FOUND}: {'met' if good else 'MISSED'}"
        figures = f"{length or USUAL_LENGTH:10}{start:8.0%}{false:14.1f}{rise:7.1f}{found:7.1f}"
        print(f"{name:14}{figures}  {target if judged else 'none: shorter than usual'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

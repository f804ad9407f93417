"""How often a report claims a change, for simulated children answering the real adaptive questions.

    python -m benchmarks.trends

It is seeded. It exits 1 when more than one in twenty children who do not change is told that they have.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from random import Random

from benchmarks.children import MIDDLING, PatchyChild, SimulatedMind
from practice.learning.choosing import next_fact
from practice.learning.facts import Fact
from practice.learning.families import FAMILIES
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.tries import Source, Try
from practice.reports import first_tries
from practice.reports.trend import Verdict, trend_of
from practice.simulation.children import wrong_answer

CHILDREN, DAYS, QUESTIONS_A_DAY = 100, 16, 15
MOST_FALSE_CLAIMS = 0.05
START = date(2026, 3, 2)

Answer = Callable[[Fact, date], int]


def never_learns(rng: Random) -> Answer:
    return SimulatedMind(replace(MIDDLING, memorises=0), rng).answer


def fixed_gaps(rng: Random) -> Answer:
    return PatchyChild({family for family in FAMILIES if rng.random() < 0.2}, rng).answer


def improves(rng: Random) -> Answer:
    def answer(fact: Fact, day: date) -> int:
        chance = 0.7 if (day - START).days < DAYS / 2 else 0.85
        return fact.answer if rng.random() < chance else wrong_answer(fact, rng)

    return answer


def verdict_for(answer: Answer, rng: Random) -> Verdict:
    learner, rows = Learner.start("7"), []
    for day in (START + timedelta(n) for n in range(DAYS)):
        tries: list[Try] = []
        for number in range(QUESTIONS_A_DAY):
            fact = next_fact(learner, Focus(), day, rng, avoid=[one.fact for one in tries[-3:]])
            tries.append(Try(number, 1, fact, answer(fact, day), Source.COUNTING))
            learner = learner.learn(tries[-1:], day)
        asked, missed = (
            "".join(map(word, tries)) for word in (first_tries.asked_word, first_tries.missed_word)
        )
        rows.append(first_tries.DayRow(day, 0, 0, asked=asked, missed=missed))
    trend = trend_of(rows)
    return trend.verdict if trend else Verdict.UNCLEAR


def main() -> int:
    print(f"{CHILDREN} children a row, {DAYS * QUESTIONS_A_DAY} questions each")
    print(f"{'':24}{'better':>8}{'worse':>8}{'no claim':>10}  target")
    met = True
    for name, make in (
        ("never learns", never_learns),
        ("fixed gaps", fixed_gaps),
        ("70% and then 85%", improves),
    ):
        found = Counter(verdict_for(make(rng), rng) for rng in map(Random, range(CHILDREN)))
        most = MOST_FALSE_CLAIMS * CHILDREN
        target = "none" if make is improves else f"at most {most:g} claims"
        met &= make is improves or CHILDREN - found[Verdict.UNCLEAR] <= most
        print(
            f"{name:24}{found[Verdict.BETTER]:8}{found[Verdict.WORSE]:8}{found[Verdict.UNCLEAR]:10}  {target}"
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

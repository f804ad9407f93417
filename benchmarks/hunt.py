"""What Echt Schaf scores mean, and whether a habit can beat sum photos: `python -m benchmarks.hunt`."""

import sys
from collections.abc import Callable, Sequence
from datetime import date
from math import sqrt
from random import Random
from statistics import mean

from practice.activities.echt_schaf.machine.settings import FULL, SMALL
from practice.activities.echt_schaf.machine.sums import PhotoSum, choose_sums
from practice.games.echt_schaf import Photo, deal, longest_run, show_rows
from practice.learning.ages import AgeBand
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.skills import Skill

DEALS = 2_000
SUMS_A_SKILL = 4_800
CHANCE = 0.25
TARGET = 0.28  # the most that any habit may score on any skill

Habit = Callable[[Sequence[int]], int]
HABITS: dict[str, Habit] = {
    "first place": lambda choices: choices[0],
    "second place": lambda choices: choices[1],
    "third place": lambda choices: choices[2],
    "fourth place": lambda choices: choices[3],
    "smallest number": min,
    "lower middle number": lambda choices: sorted(choices)[1],
    "upper middle number": lambda choices: sorted(choices)[2],
    "largest number": max,
}


def faultless_pile(photos: Sequence[Photo]) -> list[Photo]:
    """Keeps the first photo that fits, until none does."""
    left, pile = list(photos[1:]), [photos[0]]
    while fits := next((photo for photo in left if len(show_rows([pile[-1], photo])) == 1), None):
        left.remove(fits)
        pile.append(fits)
    return pile


def sums_of(focus: Focus, hunts: int, photos: int = FULL, age: AgeBand = AgeBand.SEVEN) -> list[PhotoSum]:
    learner, day = Learner.start(age), date(2026, 1, 1)
    rng = Random(str(focus.to_json()))
    return [one for _ in range(hunts) for one in choose_sums(learner, focus, day, rng, photos)]


def share_right(habit: Habit, sums: Sequence[PhotoSum]) -> float:
    return mean(habit(one.choices) == one.fact.answer for one in sums)


def ceiling(count: int) -> float:
    """Chance, plus four standard errors."""
    return CHANCE + 4 * sqrt(CHANCE * (1 - CHANCE) / count)


def main() -> int:
    deals = [deal(FULL, seed) for seed in range(DEALS)]
    print(f"keeping blindly scores {mean(longest_run(show_rows(photos)) for photos in deals):.1f}")
    print(f"faultless play scores {mean(len(faultless_pile(photos)) for photos in deals):.1f}")
    focuses = {skill.value: Focus([skill]) for skill in Skill} | {"adaptive": Focus()}
    print(f"luck alone can score up to {ceiling(SUMS_A_SKILL):.1%} on {SUMS_A_SKILL:,} sums")
    missed = False
    for photos, age in ((FULL, AgeBand.SEVEN), (SMALL, AgeBand.YOUNGEST)):
        print(f"{photos} photos at age {age.years}, with a target of at most {TARGET:.0%} on any skill")
        asked = {name: sums_of(focus, SUMS_A_SKILL // photos, photos, age) for name, focus in focuses.items()}
        for name, habit in HABITS.items():
            shares = {skill: share_right(habit, sums) for skill, sums in asked.items()}
            worst = max(shares, key=shares.__getitem__)
            print(f"  {name}: {mean(shares.values()):.1%} overall, {shares[worst]:.1%} on {worst}")
            missed |= shares[worst] > TARGET
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

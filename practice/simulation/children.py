"""Simulated children's answers.

Nothing here uses the learner model or a logistic curve. A child either remembers a fact or works it
out in steps, any of which can go wrong. Practice puts facts into memory, and time takes them out.
"""

from dataclasses import dataclass, field
from datetime import date
from random import Random

from practice.learning.facts import Fact, Op, Place


@dataclass(frozen=True)
class Ability:
    step_error: float  # the chance that one step of working goes wrong
    reach: int  # the largest total that the child has a method for
    multiplies: bool
    memorises: float  # the chance that one try puts a fact into memory
    careless: float  # the chance of a wrong tap, whatever the child knows


WEAK = Ability(step_error=0.13, reach=10, multiplies=False, memorises=0.04, careless=0.07)
MIDDLING = Ability(step_error=0.07, reach=20, multiplies=False, memorises=0.08, careless=0.05)
STRONG = Ability(step_error=0.035, reach=100, multiplies=True, memorises=0.15, careless=0.03)

WITHOUT_A_METHOD = 0.4  # multiplies the chance of working a fact out
KEPT_OVERNIGHT = 0.98


@dataclass
class SimulatedMind:
    """A child who learns and forgets."""

    ability: Ability
    rng: Random
    remembered: dict[Fact, date] = field(default_factory=dict)

    def answer(self, fact: Fact, day: date) -> int:
        last = self.remembered.pop(fact.plain, None)
        recalls = last is not None and self.rng.random() < KEPT_OVERNIGHT ** (day - last).days
        if recalls or self.rng.random() < self.ability.memorises:
            self.remembered[fact.plain] = day
        knows = recalls or self.rng.random() < self._works_out(fact)
        right = knows and self.rng.random() >= self.ability.careless
        return fact.answer if right else wrong_answer(fact, self.rng)

    def _works_out(self, fact: Fact) -> float:
        has_method = fact.whole <= self.ability.reach if fact.additive else self.ability.multiplies
        return (1 - self.ability.step_error) ** steps_in(fact) * (1 if has_method else WITHOUT_A_METHOD)


def wrong_answer(fact: Fact, rng: Random) -> int:
    """Most often one out; otherwise the other operation, a number from the question, or a near miss."""
    answer = fact.answer
    other = abs(fact.a - fact.b) if fact.op is Op.ADD else fact.a + fact.b
    far = 10 if answer > 20 else 2
    slips = (answer - 1, answer + 1, other, fact.a, fact.b, answer - far, answer + far)
    while True:
        given = rng.choices(slips, (20, 20, 15, 8, 8, 12, 12))[0]
        if given >= 0 and given != answer:
            return given


def steps_in(fact: Fact) -> int:
    small, large = fact.parts
    steps = 2 * (fact.unknown is not Place.RESULT) + (fact.op in (Op.SUB, Op.DIV))
    if not fact.additive:  # counting in jumps
        return steps + (1 if small == 1 or 10 in (small, large) else small + large // 3)
    if fact.whole > 20:  # tens, then ones
        return steps + small // 10 + min(small % 10, large % 10) + 3 * (small % 10 + large % 10 >= 10)
    return steps + (small if fact.op is Op.ADD else min(fact.b, small + 2))  # counting on or back

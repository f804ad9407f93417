"""The benchmarks' children: the product's simulated child, and one with fixed gaps."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from random import Random

from practice.learning.facts import Fact
from practice.learning.families import Family, family_of
from practice.simulation.children import MIDDLING, STRONG, WEAK, Ability, SimulatedMind, wrong_answer

__all__ = ["MIDDLING", "STRONG", "WEAK", "Ability", "PatchyChild", "SimulatedMind"]


@dataclass
class PatchyChild:
    """A child with fixed gaps: half right in the weak families, and 86% right elsewhere."""

    weak: Collection[Family]
    rng: Random

    def answer(self, fact: Fact, day: date) -> int:
        right = self.rng.random() < (0.5 if family_of(fact) in self.weak else 0.86)
        return fact.answer if right else wrong_answer(fact, self.rng)

"""What the games no longer ask of the learner model."""

from random import Random

from practice.learning.ages import AgeBand
from practice.learning.choosing import _choices, _step
from practice.learning.facts import Fact
from practice.learning.skills import Skill


def four_choices(fact: Fact, rng: Random) -> tuple[int, ...]:
    """The answer and three near misses, shuffled. They are evenly spaced, so none stands out."""
    answer, step = fact.answer, _step(fact, rng)
    rank = rng.randrange(4)
    if rank * step > answer:
        rank = 0  # any other way out of negative numbers would favour a middle one
    return _choices(answer, step, rank, rng)


def skills_for(age_band: AgeBand) -> tuple[Skill, ...]:
    """The skills that a child of this age is expected to have met."""
    return tuple(skill for skill in Skill if skill.age <= age_band.years)

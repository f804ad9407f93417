"""The skills and facts of each school year. Checks and reports both take them from here."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property

from practice.learning.facts import Fact
from practice.learning.skills import Skill, facts_of

# A missing number counts towards its plain fact, and sums within 100 are worked out, not remembered.
_NO_FACTS_TO_KNOW = (Skill.MISSING_NUMBERS, Skill.WITHIN_100)


class Naming(StrEnum):
    """Countries teach in different orders, so each naming has its own years."""

    ENGLAND = "england"
    US = "us"
    AGES = "ages"

    def year_of(self, skill: Skill) -> int | None:
        """0 is Reception or Kindergarten."""
        if self is Naming.US:
            return int(skill.common_core[0].replace("K", "0")) if skill.common_core else None
        return skill.english_year if self is Naming.ENGLAND else skill.age


@dataclass(frozen=True, order=True)
class SchoolYear:
    naming: Naming
    number: int

    @property
    def skills(self) -> list[Skill]:
        return [skill for skill in Skill if self.naming.year_of(skill) == self.number]

    @cached_property
    def parts(self) -> dict[Skill, dict[str, Fact]]:
        """Each skill's facts, by key. Skills overlap, and so do years: 2 × 3 is in two tables."""
        return {
            skill: {
                fact.key: fact
                for fact in facts_of(skill)
                if self.naming is not Naming.US or fact.whole <= 100  # where 3.OA.C.7 ends
            }
            for skill in self.skills
            if skill not in _NO_FACTS_TO_KNOW
        }

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(key for facts in self.parts.values() for key in facts)


@cache
def years_of(naming: Naming) -> tuple[SchoolYear, ...]:
    numbers = {number for skill in Skill if (number := naming.year_of(skill)) is not None}
    return tuple(SchoolYear(naming, number) for number in sorted(numbers))

"""Skills: the groups of facts that a teacher would name. They overlap."""

from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from practice.learning.facts import Fact, Op, Place
from practice.learning.families import CATALOGUE, FAMILIES_WITHIN_10


class Skill(StrEnum):
    """In teaching order."""

    BONDS_TO_5 = "bonds_to_5"
    ONE_AND_TWO = "one_and_two"
    DOUBLES = "doubles"
    ADD_WITHIN_10 = "add_within_10"
    SUBTRACT_WITHIN_10 = "subtract_within_10"
    PARTNERS_OF_TEN = "partners_of_ten"
    NEAR_DOUBLES = "near_doubles"
    MISSING_NUMBERS = "missing_numbers"
    TEENS = "teens"
    CROSSING_TEN = "crossing_ten"
    WHOLE_TENS = "whole_tens"
    WITHIN_100 = "within_100"
    TIMES_1 = "times_1"
    TIMES_2 = "times_2"
    TIMES_10 = "times_10"
    TIMES_5 = "times_5"
    TIMES_3 = "times_3"
    TIMES_4 = "times_4"
    TIMES_8 = "times_8"
    TIMES_6 = "times_6"
    TIMES_9 = "times_9"
    TIMES_7 = "times_7"
    TIMES_11 = "times_11"
    TIMES_12 = "times_12"

    @property
    def table(self) -> int | None:
        """Which times table this is, if it is one."""
        return int(self.removeprefix("times_")) if self.startswith("times_") else None

    @property
    def age(self) -> int:
        """The age band from which a child is expected to have met it."""
        return _TEACHING[self].age

    @property
    def builds_on(self) -> "tuple[Skill, ...]":
        return _TEACHING[self].builds_on

    @property
    def common_core(self) -> str | None:
        return _TEACHING[self].common_core

    @property
    def english_year(self) -> int | None:
        """The year in England's national curriculum. 0 is Reception."""
        return _TEACHING[self].english_year


class _Teaching(NamedTuple):
    age: int
    common_core: str | None
    english_year: int | None
    builds_on: tuple[Skill, ...] = ()


# Both curricula meet sums within 20 a year before they ask for them by heart. The later year is given.
_WITHIN_10 = (Skill.ADD_WITHIN_10, Skill.SUBTRACT_WITHIN_10)
_TEACHING = {
    Skill.BONDS_TO_5: _Teaching(5, "K.OA.A.5", 0),
    Skill.ONE_AND_TWO: _Teaching(6, "1.OA.C.5", 1, (Skill.BONDS_TO_5,)),
    Skill.DOUBLES: _Teaching(6, "1.OA.C.6", None, (Skill.ADD_WITHIN_10,)),
    Skill.ADD_WITHIN_10: _Teaching(6, "1.OA.C.6", 1, (Skill.BONDS_TO_5,)),
    Skill.SUBTRACT_WITHIN_10: _Teaching(6, "1.OA.C.6", 1, (Skill.BONDS_TO_5,)),
    Skill.PARTNERS_OF_TEN: _Teaching(6, "K.OA.A.4", 1, (Skill.BONDS_TO_5,)),
    Skill.NEAR_DOUBLES: _Teaching(7, "1.OA.C.6", None, (Skill.DOUBLES,)),
    Skill.MISSING_NUMBERS: _Teaching(7, "1.OA.D.8", 1, _WITHIN_10),
    Skill.TEENS: _Teaching(7, "2.OA.B.2", 2, _WITHIN_10),
    Skill.CROSSING_TEN: _Teaching(7, "2.OA.B.2", 2, _WITHIN_10),
    Skill.WHOLE_TENS: _Teaching(7, "1.NBT.C.4, C.6", 2, _WITHIN_10),
    Skill.WITHIN_100: _Teaching(8, "2.NBT.B.5", 2, (Skill.TEENS, Skill.WHOLE_TENS)),
    Skill.TIMES_1: _Teaching(8, "3.OA.C.7", None, (Skill.TIMES_2,)),
    Skill.TIMES_2: _Teaching(8, "3.OA.C.7", 2, (Skill.DOUBLES, Skill.TEENS)),
    Skill.TIMES_10: _Teaching(8, "3.OA.C.7", 2, (Skill.TIMES_2, Skill.WHOLE_TENS)),
    Skill.TIMES_5: _Teaching(8, "3.OA.C.7", 2, (Skill.TIMES_10,)),
    Skill.TIMES_3: _Teaching(9, "3.OA.C.7", 3, (Skill.TIMES_2, Skill.TIMES_5)),
    Skill.TIMES_4: _Teaching(9, "3.OA.C.7", 3, (Skill.TIMES_2, Skill.TIMES_5)),
    Skill.TIMES_8: _Teaching(9, "3.OA.C.7", 3, (Skill.TIMES_4,)),
    Skill.TIMES_6: _Teaching(9, "3.OA.C.7", 4, (Skill.TIMES_3,)),
    Skill.TIMES_9: _Teaching(9, "3.OA.C.7", 4, (Skill.TIMES_3,)),
    Skill.TIMES_7: _Teaching(9, "3.OA.C.7", 4, (Skill.TIMES_3, Skill.TIMES_4)),
    Skill.TIMES_11: _Teaching(9, None, 4, (Skill.TIMES_3, Skill.TIMES_10)),
    Skill.TIMES_12: _Teaching(9, None, 4, (Skill.TIMES_6, Skill.TIMES_11)),
}

_MOST_SPECIFIC_FIRST = (
    Skill.MISSING_NUMBERS,
    Skill.BONDS_TO_5,
    Skill.PARTNERS_OF_TEN,
    Skill.DOUBLES,
    Skill.NEAR_DOUBLES,
    Skill.ONE_AND_TWO,
    Skill.WHOLE_TENS,
    *Skill,
)


@lru_cache(maxsize=8192)
def skills_of(fact: Fact) -> tuple[Skill, ...]:
    """Every skill that the fact practises, in teaching order. Never empty."""
    small, large = fact.parts
    whole = fact.whole
    if not fact.additive:
        tables = {min(max(part, 1), 12) for part in (small, large)}
        return tuple(skill for skill in Skill if skill.table in tables)
    step = small if fact.op is Op.ADD else fact.b
    tens = whole >= 20 and small > 0 and small % 10 == large % 10 == 0
    fits = {
        Skill.BONDS_TO_5: whole <= 5,
        Skill.ONE_AND_TWO: whole <= 10 and step in (1, 2),
        Skill.DOUBLES: 0 < small == large <= 10,
        Skill.ADD_WITHIN_10: whole <= 10 and fact.op is Op.ADD,
        Skill.SUBTRACT_WITHIN_10: whole <= 10 and fact.op is Op.SUB,
        Skill.PARTNERS_OF_TEN: whole == 10,
        Skill.NEAR_DOUBLES: 0 < small == large - 1 < 10 and fact.op is Op.ADD,
        Skill.MISSING_NUMBERS: fact.unknown is not Place.RESULT,
        Skill.TEENS: 10 < whole <= 20 and large >= 10,
        Skill.CROSSING_TEN: whole > 10 and large < 10,
        Skill.WHOLE_TENS: tens,
        Skill.WITHIN_100: whole > 20 and not tens,
    }
    return tuple(skill for skill in Skill if fits.get(skill))


@lru_cache(maxsize=8192)
def main_skill(fact: Fact) -> Skill:
    """The most specific skill. For 7 × 2 or 14 ÷ 7 it is the table that is taught first."""
    return min(skills_of(fact), key=_MOST_SPECIFIC_FIRST.index)


@cache
def facts_of(skill: Skill) -> tuple[Fact, ...]:
    """The facts that are asked to practise a skill."""
    if skill is Skill.MISSING_NUMBERS:
        return tuple(
            Fact(fact.a, fact.op, fact.b, place)
            for family in FAMILIES_WITHIN_10
            for fact in family.facts
            for place in (Place.FIRST, Place.SECOND)
        )
    facts = (fact for fact in CATALOGUE if skill in skills_of(fact))
    # 14 ÷ 7 tells of the 2 times table, but a teacher who sets that table expects 14 ÷ 2.
    return tuple(fact for fact in facts if fact.op is not Op.DIV or fact.b == skill.table)

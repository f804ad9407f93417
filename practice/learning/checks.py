"""The facts that a check asks."""

from collections import Counter
from collections.abc import Sequence
from itertools import cycle
from random import Random

from practice.learning.ages import AgeBand
from practice.learning.facts import Fact, Op, Place
from practice.learning.families import Family, family_of
from practice.learning.focus import Focus
from practice.learning.skills import Skill, facts_of
from practice.learning.years import Naming, SchoolYear, years_of

USUAL_LENGTH = 25
YEARS = [year.number for year in years_of(Naming.ENGLAND)]

TABLES_LENGTH, TABLES_SECONDS, TABLES_PRACTICE = 25, 6, 3
# The fewest and the most questions that start with each number.
TABLE_BOUNDS = {
    **dict.fromkeys((2, 10), (0, 2)),
    **dict.fromkeys((3, 4, 5, 11), (1, 3)),
    **dict.fromkeys((6, 7, 8, 9, 12), (2, 4)),
}
FIRST_TABLES, FIRST_TABLES_BOUNDS = (2, 5, 10), (3, 7)
TABLES_FOCUS = Focus(f"times_{table}" for table in TABLE_BOUNDS)


def times_tables_paper(rng: Random) -> list[Fact]:
    """The 25 facts of one check in the style of England's Year 4 check, shuffled."""
    while True:
        # A second number may come once more or less often than a first.
        firsts, seconds = _numbers(rng, slack=0), _numbers(rng, slack=1)
        fewest, most = FIRST_TABLES_BOUNDS
        early = sum(first in FIRST_TABLES for first in firsts)
        pairs = list(zip(firsts, seconds, strict=True))
        if fewest <= early <= most and len(set(map(frozenset, pairs))) == TABLES_LENGTH:
            return [Fact(a, Op.MUL, b) for a, b in pairs]


def _numbers(rng: Random, slack: int) -> list[int]:
    least = Counter({table: max(0, low - slack) for table, (low, _) in TABLE_BOUNDS.items()})
    spare = Counter({table: high + slack for table, (_, high) in TABLE_BOUNDS.items()}) - least
    numbers = [*least.elements(), *rng.sample(list(spare.elements()), TABLES_LENGTH - least.total())]
    rng.shuffle(numbers)
    return numbers


def tables_practice(rng: Random) -> list[Fact]:
    """From the 1 times table, so that they give none of the check's facts away."""
    return [Fact(1, Op.MUL, b) for b in rng.sample(range(2, 13), TABLES_PRACTICE)]


def year_focus(year: int) -> Focus:
    return Focus(SchoolYear(Naming.ENGLAND, year).skills)


def placing_focus(age_band: AgeBand) -> Focus:
    """From the first sums to a year beyond the child's age, so that the check can move them either way."""
    ladder = (
        *(Skill.BONDS_TO_5, Skill.ADD_WITHIN_10, Skill.SUBTRACT_WITHIN_10, Skill.TEENS, Skill.CROSSING_TEN),
        *(Skill.WHOLE_TENS, Skill.WITHIN_100, Skill.TIMES_2, Skill.TIMES_5, Skill.TIMES_4, Skill.TIMES_7),
    )
    return Focus(skill for skill in ladder if skill.age <= age_band.years + 1)


def paper_for(focus: Focus, length: int, rng: Random) -> list[Fact]:
    """Every picked fact if there is room, and then an equal share of each skill.

    No fact comes twice, in either order, so a small focus gives a shorter paper.
    """
    chosen: dict[Fact, Fact] = {}
    families: Counter[Family] = Counter()

    def take(pool: Sequence[Fact]) -> bool:
        left = [fact for fact in pool if _either_order(fact) not in chosen]
        if not left or len(chosen) == length:
            return False
        # 7 - 3 gives 3 + 4 away, so a family comes again only when the others have all come.
        fact = min(left, key=lambda fact: (families[family_of(fact)], rng.random()))
        chosen[_either_order(fact)] = fact
        families[family_of(fact)] += 1
        return True

    while take(focus.picked):
        pass
    pools = [facts_of(skill) for skill in rng.sample(focus.skills, len(focus.skills))]
    idle = 0
    for pool in cycle(pools):
        idle = 0 if take(pool) else idle + 1
        if idle == len(pools):
            break
    return list(chosen.values())


def _either_order(fact: Fact) -> Fact:
    turns = fact.op in (Op.ADD, Op.MUL) and fact.unknown is Place.RESULT
    return family_of(fact).fact if turns else fact

"""What brings a lamb, what makes it grow up, which one is next, and what brings a gift.

Each fact family gives one lamb and grows it up once, so repeating what is known earns nothing.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from functools import cache

from practice.learning.families import FAMILIES, Family, family_of
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.readiness import open_skills
from practice.learning.records import Record
from practice.learning.skills import Skill, facts_of

STEPS = 3
ROUND_LENGTH = 4  # one question for each fact of a family
AIM = 0.85  # the forecast at which a new family suits a child best
WITHIN_REACH = 0.5
FACTS_TO_A_GIFT = 3
WELL_WORN = 8  # right first tries, after which a secure fact brings no more gifts


class SheepStage(IntEnum):
    AWAY = 0
    LAMB = 1
    GROWN = 2


Flock = Mapping[Family, SheepStage]


@dataclass(frozen=True)
class NextSheep:
    family: Family
    becomes: SheepStage
    steps: int  # taken so far, of STEPS


def earned(learner: Learner, flock: Flock, day: date) -> dict[Family, SheepStage]:
    """Each family that has reached a later stage than it has in the flock."""
    reached = dict.fromkeys(learner.secure_families(), SheepStage.GROWN)
    met = {family_of(fact) for fact in learner.practised()} - flock.keys() - reached.keys()
    reached |= {family: SheepStage.LAMB for family in sorted(met) if _steps(learner, family) == STEPS}
    # A first round of cards may hold only one sum. It is put right before the game goes on.
    if not (flock or reached) and learner.first_tries and (first := _to_meet(learner, flock, day)):
        return {first: SheepStage.LAMB}
    return {family: stage for family, stage in reached.items() if stage > flock.get(family, SheepStage.AWAY)}


def gift_day(learner: Learner) -> date | None:
    """The last day of practice, if it earned a gift: three different facts right that are still being learnt.

    A day has only one such gift, so playing on earns no second.
    """
    records = learner.practised().values()
    last = max((record.last_day for record in records), default=0)
    right = [record for record in records if record.last_day == last and record.run]
    learnt = sum(not record.secure or record.right <= WELL_WORN for record in right)
    return date.fromordinal(last) if learnt >= FACTS_TO_A_GIFT else None


def next_sheep(learner: Learner, flock: Flock, day: date) -> NextSheep | None:
    """A lamb that one round can grow up today, or else a new lamb, or else the lamb that is nearest."""
    lambs = [
        family for family, stage in flock.items() if stage is SheepStage.LAMB and learner.allows(family.fact)
    ]
    ripe = [family for family in lambs if _can_grow(learner, family, day)]
    if not ripe and (family := _to_meet(learner, flock, day)):
        return NextSheep(family, SheepStage.LAMB, _steps(learner, family))
    nearest = max(ripe or lambs, key=lambda family: _run(learner, family), default=None)
    return NextSheep(nearest, SheepStage.GROWN, growth(learner, nearest)) if nearest else None


def growth(learner: Learner, family: Family) -> int:
    """A lamb's steps towards growing up. No mistake takes one back, and the last is to be secure."""
    return min(STEPS - 1, *(max(record.right for record in way) for way in _ways(learner, family)))


def focus_for(family: Family) -> Focus:
    return Focus(facts=family.facts)


def family_in(focus: Focus) -> Family | None:
    """The family whose own round this is, if it is one."""
    family = family_of(focus.picked[0]) if focus.picked else None
    return family if family and focus == focus_for(family) else None


def _ways(learner: Learner, family: Family) -> tuple[list[Record], list[Record]]:
    """The records of its additions and of its subtractions, or multiplications and divisions."""
    ways: tuple[list[Record], list[Record]] = [], []
    for fact in family.facts:
        ways[fact.op is not family.op].append(learner.practice(fact))
    return ways


def _steps(learner: Learner, family: Family) -> int:
    """Right first tries, of which one way alone cannot give all."""
    return min(STEPS, sum(min(STEPS - 1, sum(one.right for one in way)) for way in _ways(learner, family)))


def _run(learner: Learner, family: Family) -> int:
    return sum(min(STEPS, max(record.run for record in way)) for way in _ways(learner, family))


def _can_grow(learner: Learner, family: Family, day: date) -> bool:
    def one_more_would_do(record: Record) -> bool:
        return record.after(True, 0, day.toordinal()).secure

    return all(any(map(one_more_would_do, way)) for way in _ways(learner, family))


def _to_meet(learner: Learner, flock: Flock, day: date) -> Family | None:
    """The nearest family of the open skills, or else the easiest other that the child can manage."""

    def varied(family: Family) -> bool:
        """A double has only two facts, which is too few for the first round to earn a gift as well."""
        return bool(flock) or family.small != family.large

    opened = {family for skill in open_skills(learner) for family in _families_of(skill)}
    away = [family for family in FAMILIES if family not in flock and learner.allows(family.fact)]

    @cache
    def chance(family: Family) -> float:
        return learner.forecast(family.facts[-1], day)

    if at_level := [family for family in away if family in opened and chance(family) >= WITHIN_REACH]:
        return max(at_level, key=lambda one: (_steps(learner, one), varied(one), -abs(chance(one) - AIM)))
    if learner.cap:  # having run out of small numbers is no reason to start multiplying
        away = [family for family in away if family.fact.additive or family in opened]
    easiest = max(away, key=chance, default=None)
    all_grown = all(stage is SheepStage.GROWN for one, stage in flock.items() if learner.allows(one.fact))
    return easiest if easiest and (all_grown or chance(easiest) >= WITHIN_REACH) else None


@cache
def _families_of(skill: Skill) -> frozenset[Family]:
    return frozenset(map(family_of, facts_of(skill)))

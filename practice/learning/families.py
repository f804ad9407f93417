"""Fact families, and the catalogue that they make up."""

from dataclasses import dataclass
from functools import lru_cache

from practice.learning.facts import Fact, Op


@dataclass(frozen=True, slots=True, order=True)
class Family:
    """The facts that share three numbers: 3 + 4, 4 + 3, 7 − 3 and 7 − 4."""

    op: Op  # ADD or MUL
    small: int
    large: int

    @property
    def fact(self) -> Fact:
        """The member that stands for the family."""
        return Fact(self.small, self.op, self.large)

    @property
    def whole(self) -> int:
        return self.fact.result

    @property
    def key(self) -> str:
        return self.fact.key

    @property
    def facts(self) -> tuple[Fact, ...]:
        return _members(self.op, self.small, self.large)

    @classmethod
    def parse(cls, key: str) -> "Family":
        return family_of(Fact.parse(key))


@lru_cache(maxsize=1024)
def _members(op: Op, small: int, large: int) -> tuple[Fact, ...]:
    first, inverse = Fact(small, op, large), Op.SUB if op is Op.ADD else Op.DIV
    back = [Fact(first.result, inverse, b) for b in (small, large) if b or inverse is Op.SUB]
    return tuple(dict.fromkeys([first, Fact(large, op, small), *back]))


@lru_cache(maxsize=8192)
def family_of(fact: Fact) -> Family:
    return Family(Op.ADD if fact.additive else Op.MUL, *fact.parts)


def _pairs(limit: int, step: int = 1) -> list[Family]:
    return [
        Family(Op.ADD, small, whole - small)
        for whole in range(2 * step, limit + 1, step)
        for small in range(step, whole // 2 + 1, step)
    ]


# There are 2,400 families between 20 and 100. They are worked out, not remembered, so a spread will do.
_WITHIN_100 = (
    *((2, 35), (3, 24), (4, 52), (5, 43), (6, 71), (7, 62), (4, 30), (8, 60)),  # ones
    *((4, 26), (7, 53), (5, 38), (6, 47), (7, 25), (8, 64), (9, 76), (3, 89)),  # ones, regrouping
    *((10, 27), (10, 63), (20, 34), (20, 58), (30, 45), (16, 40), (29, 50), (32, 60)),  # tens
    *((11, 23), (12, 36), (14, 55), (21, 47), (23, 64), (32, 45), (34, 52), (41, 43)),  # both
    *((15, 37), (18, 24), (19, 46), (25, 25), (27, 56), (28, 39), (36, 48), (25, 75)),  # both, regrouping
)

FAMILIES_WITHIN_10 = tuple(_pairs(10))
FAMILIES = (
    *_pairs(20),
    *(family for family in _pairs(100, 10) if family.whole > 20),
    *(Family(Op.ADD, small, large) for small, large in _WITHIN_100),
    *(Family(Op.MUL, small, large) for large in range(1, 13) for small in range(1, large + 1)),
)
CATALOGUE = tuple(fact for family in FAMILIES for fact in family.facts)

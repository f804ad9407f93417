"""An adult's cap on the numbers that one child is asked."""

from collections.abc import Sequence
from functools import lru_cache

from practice.learning.facts import Fact
from practice.learning.families import family_of
from practice.learning.focus import Focus

CAPS = (5, 10, 20, 100)
FEWEST_FAMILIES = 3  # of the 7 times table, a cap of 10 leaves only 1 × 7


def under(cap: int | None, facts: Sequence[Fact]) -> Sequence[Fact]:
    """The facts with no number above the cap, or none if it leaves too few to practise."""
    if cap is None:
        return facts
    kept = [fact for fact in facts if fact.whole <= cap]
    return kept if len(kept) == len(facts) or len(set(map(family_of, kept))) >= FEWEST_FAMILIES else ()


@lru_cache(maxsize=256)
def fits(focus: Focus, cap: int | None) -> bool:
    """Where it does not, the child is asked sums of their own level."""
    return bool(under(cap, focus.facts()))

"""First tries by kind of question, level and skill, packed into one integer.

Each count has 32 bits of its own, so adding two days' integers adds every count at once. That is what
lets a class's whole year be summed in milliseconds. A new skill or level needs a new `totals.VERSION`.
"""

from binascii import a2b_base64, b2a_base64
from collections.abc import Iterator, Sequence
from functools import lru_cache
from struct import Struct

from practice.learning.facts import Fact
from practice.learning.skills import Skill, skills_of
from practice.learning.tries import Kind
from practice.reports.figures import Tally
from practice.reports.levels import Level, level_of, middle_level

Topic = Skill | Level | None  # None is every answer

BITS = 32
# A topic has two counts for each kind: its right first tries, then all its first tries.
_KINDS = {kind: 2 * place for place, kind in enumerate(Kind)}
_WIDTH = 2 * len(_KINDS)
_LEVELS, _SKILLS = tuple(Level), tuple(Skill)
_TOPICS: dict[Topic, int] = {topic: _WIDTH * place for place, topic in enumerate((None, *Level, *Skill))}
_LAYOUT = Struct(f"<{_WIDTH * len(_TOPICS)}I")


@lru_cache(maxsize=8192)
def count_of(fact: Fact, kind: Kind, right: bool) -> int:
    """What one first try adds."""
    topics = (None, level_of(fact), *skills_of(fact))
    return sum((right + (1 << BITS)) << BITS * (_TOPICS[topic] + _KINDS[kind]) for topic in topics)


def to_text(packed: int) -> str:
    return b2a_base64(packed.to_bytes((packed.bit_length() + 7) // 8, "little"), newline=False).decode()


def from_text(stored: str) -> int:
    return int.from_bytes(a2b_base64(stored), "little")


def has_kind(packed: int, kind: Kind) -> bool:
    return bool(packed & ((1 << BITS) - 1) << BITS * (_KINDS[kind] + 1))


class Counts:
    """A packed integer, read for one kind of question or for all."""

    def __init__(self, packed: int, kind: Kind | None = None) -> None:
        self._counts = _LAYOUT.unpack(packed.to_bytes(_LAYOUT.size, "little"))
        self._first, self._width = (_KINDS[kind], 2) if kind else (0, _WIDTH)

    def tally(self, topic: Topic = None) -> Tally:
        first = _TOPICS[topic] + self._first
        counts = self._counts[first : first + self._width]
        return Tally(sum(counts[::2]), sum(counts[1::2]))

    def skills(self) -> dict[Skill, Tally]:
        """Those practised, in teaching order. Skills overlap, so one answer can count in several."""
        rights, tries = self._each(_SKILLS, 0), self._each(_SKILLS, 1)
        return {skill: Tally(right, n) for skill, right, n in zip(_SKILLS, rights, tries, strict=True) if n}

    def level(self) -> Level | None:
        return middle_level(dict(zip(_LEVELS, self._each(_LEVELS, 1), strict=True)))

    def _each(self, topics: Sequence[Topic], which: int) -> Iterator[int]:
        """For topics that lie side by side: their right first tries (0), or all their first tries (1)."""
        start = _TOPICS[topics[0]] + self._first + which
        end = _TOPICS[topics[-1]] + _WIDTH
        by_kind = [self._counts[first:end:_WIDTH] for first in range(start, start + self._width, 2)]
        return map(sum, zip(*by_kind, strict=True))

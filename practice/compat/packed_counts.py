"""In 0.1.0 a day's totals held their counts packed into one integer, 32 bits to a count."""

from binascii import a2b_base64, b2a_base64
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import date
from functools import cached_property, lru_cache
from struct import Struct
from typing import Any, NamedTuple

from practice.learning.facts import Fact
from practice.learning.skills import Skill, skills_of
from practice.learning.tries import Kind
from practice.models.people import Child
from practice.reports import days
from practice.reports.figures import Tally
from practice.reports.first_tries import EVERYTHING, Asked, Filter, FirstTries, Miss, _asked
from practice.reports.first_tries import DayRow as Row
from practice.reports.levels import Level, level_of, middle_level
from practice.reports.periods import Period
from practice.reports.troubles import hardest_skill

Topic = Skill | Level | None  # None is every answer

BITS = 32
# A topic has two counts for each kind: its right first tries, then all its first tries.
# This layout is older than checks, so it counts them as questions.
_KINDS = {Kind.QUESTION: 0, Kind.CHECK: 0, Kind.OWN: 2, Kind.PHOTO: 4}
_WIDTH = 6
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


def packed_from(tries: FirstTries) -> int:
    def total(words: list[str], right: bool) -> int:
        return sum(count_of(one.fact, one.kind, right) for one in map(_asked, words))

    return total(tries.asked, True) - total(tries.missed, True) + total(tries.missed, False)


class DayRow(NamedTuple):
    day: date
    secure: int
    counts: int
    hinted: int = 0
    asked: str = ""
    missed: str = ""
    times: str = ""

    @property
    def supported(self) -> str:
        return ""


class Sums(NamedTuple):
    rows: list[DayRow]
    days: int


def sums_of(children: Sequence[Child], parts: Sequence[Period]) -> dict[int, Sums]:
    if not parts:
        return {child.pk: Sums([], 0) for child in children}

    def summed(rows: list[Row]) -> Iterator[DayRow]:
        for part in parts:
            if own := days.within(rows, part):
                yield DayRow(part.first, own[-1].secure, packed_from(FirstTries.on(own)))

    found = days.rows_of(children, Period(parts[0].first, parts[-1].last))
    return {pk: Sums(list(summed(rows)), len(rows)) for pk, rows in found.items()}


class Digest:
    def __init__(self, rows: Sequence[Any], only: Filter = EVERYTHING) -> None:
        self.rows, self.only = rows, only
        self._tries = FirstTries.on(rows, only)

    @cached_property
    def packed(self) -> int:
        return (
            packed_from(self._tries)
            if self.only.op or self.only.skill
            else sum(row.counts for row in self.rows)
        )

    @cached_property
    def counts(self) -> Counts:
        return Counts(self.packed, self.only.kind)

    @property
    def skills(self) -> dict[Skill, Tally]:
        return self.counts.skills()

    @property
    def tally(self) -> Tally:
        return self.counts.tally()

    @property
    def misses(self) -> list[tuple[Miss, int]]:
        return self._tries.misses

    @property
    def times(self) -> list[int]:
        return days.times_in(self.rows)

    def facts_asked(self) -> list[str]:
        return [_asked(word).fact.plain.key for word in self._in_any_skill().asked]

    def facts_missed(self) -> list[str]:
        return [_asked(word).fact.plain.key for word in self._in_any_skill().missed]

    def _in_any_skill(self) -> FirstTries:
        return FirstTries.on(self.rows, Filter(self.only.op, None, self.only.kind))

    def by(self, key: Callable[[Asked], Hashable]) -> dict[Hashable, Tally]:
        tries, wrong = (
            Counter(map(key, map(_asked, words))) for words in (self._tries.asked, self._tries.missed)
        )
        return {group: Tally(total - wrong[group], total) for group, total in tries.items()}


def skill_needing_help(digest: Digest) -> Skill | None:
    return hardest_skill(digest.skills)

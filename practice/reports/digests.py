"""The words in a day's totals: how they are written, and how they are counted.

`asked` has a word for each first try, such as `Q9-2`: the kind of question, then the fact's key.
`missed` has one for each wrong first try, with the answer given: `Q9-2=6`, or `Q9-2=` for "show me".
`times` has the milliseconds of each right, unaided first try at one of the game's questions.
They serve what counts.py cannot: single facts, operations and the answers given.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from practice.learning.diagnosis import Mistake, diagnose
from practice.learning.facts import Fact, Op
from practice.learning.skills import Skill, skills_of
from practice.learning.tries import Help, Kind, Try
from practice.reports.counts import Counts, count_of
from practice.reports.figures import Tally

K = TypeVar("K", bound=Hashable)
LETTERS = {Kind.QUESTION: "Q", Kind.OWN: "O", Kind.PHOTO: "P"}
_KINDS = {letter: kind for kind, letter in LETTERS.items()}


def asked_word(one: Try) -> str:
    return f"{LETTERS[one.source.kind]}{one.fact.key} "


def missed_word(one: Try) -> str:
    return "" if one.right else f"{asked_word(one)[:-1]}={'' if one.given is None else one.given} "


def time_word(one: Try, thinking_ms: int | None) -> str:
    timed = one.right and one.source.kind is Kind.QUESTION and one.help is Help.NONE
    return f"{thinking_ms} " if timed and thinking_ms is not None else ""


class Question(NamedTuple):
    kind: Kind
    fact: Fact
    skills: tuple[Skill, ...]


class Miss(NamedTuple):
    question: Question
    given: int | None
    mistakes: tuple[Mistake, ...]


@lru_cache(maxsize=32768)
def _read(word: str) -> Question:
    fact = Fact.parse(word[1:])
    return Question(_KINDS[word[0]], fact, skills_of(fact))


@lru_cache(maxsize=32768)
def _read_miss(word: str) -> Miss:
    asked, _, said = word.partition("=")
    question, given = _read(asked), int(said) if said else None
    return Miss(question, given, diagnose(question.fact, given))


class DayRow(NamedTuple):
    day: date
    secure: int
    counts: int
    hinted: int = 0
    asked: str = ""
    missed: str = ""
    times: str = ""


@dataclass(frozen=True, slots=True)
class Filter:
    op: Op | None = None
    skill: Skill | None = None
    kind: Kind | None = None

    def __bool__(self) -> bool:
        return bool(self.op or self.skill or self.kind)

    def admits(self, question: Question) -> bool:
        return (
            (self.kind is None or self.kind is question.kind)
            and (self.op is None or self.op is question.fact.op)
            and (self.skill is None or self.skill in question.skills)
        )


EVERYTHING = Filter()


def narrowed(rows: Sequence[DayRow], only: Filter) -> Sequence[DayRow]:
    """With the counts of the filter's operation and skill alone, worked out again from the words."""
    if not (only.op or only.skill):
        return rows
    right, wrong = _counter(only, right=True), _counter(only, right=False)

    def total(count: Callable[[str], int], words: str) -> int:
        return sum(filter(None, map(count, words.split())))

    return [
        row._replace(counts=total(right, row.asked) - total(right, row.missed) + total(wrong, row.missed))
        for row in rows
    ]


@lru_cache(maxsize=8)
def _counter(only: Filter, *, right: bool) -> Callable[[str], int]:
    @lru_cache(maxsize=32768)
    def count(word: str) -> int:
        question = _read(word.partition("=")[0])
        return count_of(question.fact, question.kind, right) if only.admits(question) else 0

    return count


class Digest:
    """The first tries of some days, ready to be counted in any way."""

    def __init__(self, rows: Sequence[DayRow], only: Filter = EVERYTHING) -> None:
        self.rows = rows
        self.only = only

    @cached_property
    def packed(self) -> int:
        return sum(row.counts for row in narrowed(self.rows, self.only))

    @cached_property
    def counts(self) -> Counts:
        return Counts(self.packed, self.only.kind)

    @cached_property
    def skills(self) -> dict[Skill, Tally]:
        return self.counts.skills()

    @cached_property
    def tally(self) -> Tally:
        return self.counts.tally()

    @cached_property
    def misses(self) -> list[tuple[Miss, int]]:
        """Each distinct wrong first try, oldest first, with how often it was made."""
        words = Counter(self._missed.split())
        misses = list(zip(map(_read_miss, words), words.values(), strict=True))
        return [entry for entry in misses if self.only.admits(entry[0].question)] if self.only else misses

    @cached_property
    def times(self) -> list[int]:
        return list(map(int, "".join(row.times for row in self.rows).split()))

    @cached_property
    def _missed(self) -> str:
        return "".join(row.missed for row in self.rows)

    @cached_property
    def _asked(self) -> str:
        return "".join(row.asked for row in self.rows)

    @property
    def _letters(self) -> str:
        return LETTERS[self.only.kind] if self.only.kind else "".join(_KINDS)

    def facts_asked(self) -> list[str]:
        """For each first try, the key of its fact with the result unknown. Not narrowed by skill."""
        return self._plain_keys(self._asked)

    def facts_missed(self) -> list[str]:
        return self._plain_keys(self._missed)

    def _plain_keys(self, words: str) -> list[str]:
        return re.findall(f"[{self._letters}]([0-9]+[{self.only.op or '-+x/'}][0-9]+)", words)

    def by(self, key: Callable[[Question], K]) -> dict[K, Tally]:
        tries: dict[K, int] = defaultdict(int)
        wrong: dict[K, int] = defaultdict(int)
        filtered = bool(self.only)
        for word, times in Counter(self._asked.split()).items():
            question = _read(word)
            if not filtered or self.only.admits(question):
                tries[key(question)] += times
        for miss, times in self.misses:
            wrong[key(miss.question)] += times
        return {group: Tally(total - wrong[group], total) for group, total in tries.items()}

"""The words in a day's totals: how they are written, and how they are counted.

`asked` has a word for each first try, such as `Q9-2`: the kind of question, then the fact's key.
`missed` has one for each wrong first try, with the answer given: `Q9-2=6`, or `Q9-2=` for "show me".
`times` has the milliseconds of each right, unaided first try at one of the game's questions.
Splitting and counting words runs in C, so a class's year takes tens of milliseconds.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from practice.learning.facts import Fact, Op
from practice.learning.skills import Skill, skills_of
from practice.learning.tries import Help, Kind, Try
from practice.reports.figures import Tally
from practice.reports.levels import Level, level_of, middle_level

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
    level: Level
    plain: str  # the key of the fact with its result unknown


class Miss(NamedTuple):
    question: Question
    given: int | None
    times: int


@lru_cache(maxsize=32768)
def _read(word: str) -> Question:
    fact = Fact.parse(word[1:])
    return Question(_KINDS[word[0]], fact, skills_of(fact), level_of(fact), fact.plain.key)


class DayRow(NamedTuple):
    day: date
    first_tries: int
    right: int
    hinted: int
    secure: int
    asked: str
    missed: str
    times: str


@dataclass(frozen=True, slots=True)
class Filter:
    op: Op | None = None
    skill: Skill | None = None
    kind: Kind | None = None

    def __bool__(self) -> bool:
        return bool(self.op or self.skill or self.kind)

    def admits(self, question: Question) -> bool:
        return (
            self.op in (None, question.fact.op)
            and self.kind in (None, question.kind)
            and (self.skill is None or self.skill in question.skills)
        )


EVERYTHING = Filter()


class Digest:
    """The first tries of some days, ready to be counted in any way."""

    def __init__(self, rows: Sequence[DayRow], only: Filter = EVERYTHING) -> None:
        self.rows = rows
        self.only = only

    @cached_property
    def _missed(self) -> Counter[str]:
        return Counter("".join(row.missed for row in self.rows).split())

    @cached_property
    def counts(self) -> list[tuple[Question, int, int]]:
        """Each question, with its right first tries and all its first tries."""
        wrong: dict[str, int] = defaultdict(int)
        for word, times in self._missed.items():
            wrong[word.partition("=")[0]] += times
        asked = Counter("".join(row.asked for row in self.rows).split())
        counts = [(_read(word), tries - wrong.get(word, 0), tries) for word, tries in asked.items()]
        return [count for count in counts if self.only.admits(count[0])] if self.only else counts

    @cached_property
    def misses(self) -> list[Miss]:
        words = ((*word.split("="), times) for word, times in self._missed.items())
        misses = (Miss(_read(word), int(given) if given else None, times) for word, given, times in words)
        return [miss for miss in misses if self.only.admits(miss.question)]

    @cached_property
    def tally(self) -> Tally:
        if self.only.op or self.only.skill:
            return Tally(sum(count[1] for count in self.counts), sum(count[2] for count in self.counts))
        if self.only.kind:
            letter = LETTERS[self.only.kind]
            tries = sum(row.asked.count(letter) for row in self.rows)
            return Tally(tries - sum(row.missed.count(letter) for row in self.rows), tries)
        return Tally(sum(row.right for row in self.rows), sum(row.first_tries for row in self.rows))

    def by(self, key: Callable[[Question], K]) -> dict[K, Tally]:
        return _tallies((key(question), right, tries) for question, right, tries in self.counts)

    @cached_property
    def skills(self) -> dict[Skill, Tally]:
        """Skills overlap, so one answer can count in several."""
        groups = self.by(lambda question: question.skills).items()
        return _tallies((skill, tally.right, tally.tries) for skills, tally in groups for skill in skills)

    @property
    def level(self) -> Level | None:
        answers: Counter[Level] = Counter()
        for question, _, tries in self.counts:
            answers[question.level] += tries
        return middle_level(answers)

    @cached_property
    def times(self) -> list[int]:
        return list(map(int, "".join(row.times for row in self.rows).split()))


def _tallies(counts: Iterable[tuple[K, int, int]]) -> dict[K, Tally]:
    sums: dict[K, list[int]] = defaultdict(lambda: [0, 0])
    for key, right, tries in counts:
        pair = sums[key]
        pair[0] += right
        pair[1] += tries
    return {key: Tally(*pair) for key, pair in sums.items()}

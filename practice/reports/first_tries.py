"""A child's first tries, as a day's totals list them, and the ways of counting them.

A day has six lists, each stored as words with a space after each, so that an answer appends to them in SQL.
`asked` has a word for each first try, such as `Q9-2`: the kind of question, then the fact's key.
`missed` has one for each wrong first try, with the answer given: `Q9-2=6`, or `Q9-2=` for "show me".
In a check, `C9-2=` is a question that was passed, and `C9-2=t` one whose time ran out.
`times` has the milliseconds of each right, unaided first try at one of the game's questions,
and `timed` has the fact of each of those.
`turned` has `9-2` when that fact became secure, and `!9-2` when it stopped being so.
`supported` has those made with support, which are in no other list: `Q9-2`, or `Q9-2=` if not right.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property, lru_cache
from typing import NamedTuple, TypeVar

from practice.learning.diagnosis import Mistake, diagnose
from practice.learning.facts import Fact, Op
from practice.learning.skills import Skill, skills_of
from practice.learning.tries import Help, Kind, Source, Try
from practice.reports.figures import ENOUGH, Tally
from practice.reports.levels import Level, level_of, middle_level, placed_level

K = TypeVar("K", bound=Hashable)
LETTERS = {Kind.QUESTION: "Q", Kind.OWN: "O", Kind.PHOTO: "P", Kind.CHECK: "C"}
_OUT_OF_TIME = "t"
SLIPPED = "!"
_KINDS = {letter: kind for kind, letter in LETTERS.items()}
_NO_DIGITS = str.maketrans("", "", "0123456789")
# A class's year has 300,000 words but only a few thousand different ones, so each is read once.
_once_a_word = lru_cache(maxsize=32768)


def asked_word(one: Try) -> str:
    return f"{LETTERS[one.source.kind]}{one.fact.key} "


def missed_word(one: Try) -> str:
    if one.source is Source.TIMEOUT:  # half of a number is no mistake to diagnose
        return f"{asked_word(one)[:-1]}={_OUT_OF_TIME} "
    return "" if one.right else f"{asked_word(one)[:-1]}={'' if one.given is None else one.given} "


def supported_word(one: Try) -> str:
    return asked_word(one) if one.right else f"{asked_word(one)[:-1]}= "


def time_word(one: Try, thinking_ms: int | None) -> str:
    timed = one.right and one.source.kind is Kind.QUESTION and one.help is Help.NONE
    return f"{thinking_ms} " if timed and thinking_ms is not None else ""


def turned_words(turned: Iterable[tuple[str, bool]]) -> str:
    return "".join(f"{'' if secure else SLIPPED}{key} " for key, secure in turned)


class Asked(NamedTuple):
    kind: Kind
    fact: Fact
    skills: tuple[Skill, ...]


class Miss(NamedTuple):
    question: Asked
    given: int | None
    mistakes: tuple[Mistake, ...]
    timed_out: bool = False

    @property
    def shown(self) -> bool:
        return self.given is None and self.question.kind is not Kind.CHECK


@dataclass(frozen=True, slots=True, eq=False)
class Topic:
    """What reports group questions by. Each exists once, so counting them compares nothing."""

    kind: Kind
    op: Op
    level: Level
    skills: tuple[Skill, ...]


_the_topic = cache(Topic)


@_once_a_word
def _asked(word: str) -> Asked:
    fact = Fact.parse(word[1:].partition("=")[0])
    return Asked(_KINDS[word[0]], fact, skills_of(fact))


@_once_a_word
def _miss(word: str) -> Miss:
    asked, _, said = word.partition("=")
    question, given = _asked(asked), int(said) if said.isdigit() else None
    return Miss(question, given, diagnose(question.fact, given), said == _OUT_OF_TIME)


@_once_a_word
def _topic(word: str) -> Topic:
    kind, fact, skills = _asked(word)
    return _the_topic(kind, fact.op, level_of(fact), skills)


@_once_a_word
def _plain_key(word: str) -> str:
    return _asked(word).fact.plain.key


class DayRow(NamedTuple):
    day: date
    secure: int
    first_tries: int
    right: int = 0
    asked: str = ""
    missed: str = ""
    supported: str = ""
    hinted: int = 0
    times: str = ""
    turned: str = ""

    @property
    def answers(self) -> int:
        """First tries, with support or without."""
        return self.first_tries + self.supported.count(" ")


@dataclass(frozen=True, slots=True)
class Filter:
    op: Op | None = None
    skill: Skill | None = None
    kind: Kind | None = None

    def __bool__(self) -> bool:
        return bool(self.op or self.skill or self.kind)

    def admits(self, question: Asked) -> bool:
        return (
            (self.kind is None or self.kind is question.kind)
            and (self.op is None or self.op is question.fact.op)
            and (self.skill is None or self.skill in question.skills)
        )


EVERYTHING = Filter()


@lru_cache(maxsize=8)
def _admitting(only: Filter) -> Callable[[str], bool]:
    return _once_a_word(lambda word: only.admits(_asked(word)))


def tally_on(rows: Sequence[DayRow], only: Filter) -> Tally:
    """`FirstTries.on(rows, only).tally`, in a tenth of the time. Without its digits `Q9-2` is `Q-`."""
    if not only:
        return Tally(sum([row.right for row in rows]), sum([row.first_tries for row in rows]))
    if only.skill:
        return FirstTries.on(rows, only).tally
    start = (LETTERS[only.kind] if only.kind else "") + (only.op or "")
    asked = "".join([row.asked for row in rows]).translate(_NO_DIGITS).count(start)
    return Tally(asked - "".join([row.missed for row in rows]).translate(_NO_DIGITS).count(start), asked)


@dataclass(frozen=True)
class FirstTries:
    """Those of some days, oldest first."""

    asked: list[str]
    missed: list[str]
    with_support: Sequence[str] = ()

    @classmethod
    def on(cls, rows: Sequence[DayRow], only: Filter = EVERYTHING) -> "FirstTries":
        asked, missed = "".join([row.asked for row in rows]), "".join([row.missed for row in rows])
        supported = "".join([row.supported for row in rows])
        return cls(asked.split(), missed.split(), supported.split()).narrowed(only)

    def narrowed(self, only: Filter) -> "FirstTries":
        if not only:
            return self
        admits = _admitting(only)
        return FirstTries(
            *(list(filter(admits, own)) for own in (self.asked, self.missed, self.with_support))
        )

    @property
    def tally(self) -> Tally:
        return Tally(len(self.asked) - len(self.missed), len(self.asked))

    @property
    def supported(self) -> Tally:
        return Tally(sum("=" not in word for word in self.with_support), len(self.with_support))

    @cached_property
    def skills(self) -> dict[Skill, Tally]:
        """Those practised, in teaching order. Skills overlap, so one answer can count in several."""
        found = self._tallies(lambda topic: topic.skills)
        return {skill: found[skill] for skill in Skill if skill in found}

    @cached_property
    def level(self) -> Level | None:
        """A check asks everyone the same, so it only places a child who has hardly practised."""
        tallies = self.by(lambda one: (one.kind is Kind.CHECK, one.level))
        practised = {level: tally.tries for (in_check, level), tally in tallies.items() if not in_check}
        for level, tries in Counter(_topic(word).level for word in self.with_support).items():
            practised[level] = practised.get(level, 0) + tries
        checked = {level: tally for (in_check, level), tally in tallies.items() if in_check}
        if checked and sum(practised.values()) < ENOUGH:
            return placed_level(checked)
        return middle_level(practised)

    @cached_property
    def misses(self) -> list[tuple[Miss, int]]:
        """Each distinct wrong first try, oldest first, with how often it was made."""
        return [(_miss(word), times) for word, times in Counter(self.missed).items()]

    def misses_in(self, skill: Skill) -> list[tuple[Miss, int]]:
        return [entry for entry in self.misses if skill in entry[0].question.skills]

    def facts_asked(self) -> list[str]:
        """For each first try, the key of its fact with the result unknown."""
        return list(map(_plain_key, self.asked))

    def facts_missed(self) -> list[str]:
        return list(map(_plain_key, self.missed))

    def by(self, key: Callable[[Topic], K]) -> dict[K, Tally]:
        return self._tallies(lambda topic: [key(topic)])

    @cached_property
    def _topics(self) -> tuple[Counter[Topic], Counter[Topic]]:
        return Counter(map(_topic, self.asked)), Counter(map(_topic, self.missed))

    def _tallies(self, keys: Callable[[Topic], Iterable[K]]) -> dict[K, Tally]:
        tries: dict[K, int] = defaultdict(int)
        wrong: dict[K, int] = defaultdict(int)
        for totals, topics in zip((tries, wrong), self._topics, strict=True):
            for topic, times in topics.items():
                for key in keys(topic):
                    totals[key] += times
        return {key: Tally(total - wrong[key], total) for key, total in tries.items()}

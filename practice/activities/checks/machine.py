"""One child's way through a check: one try at each question, and one look at a timed one.

The browser times a question, because only it knows when the question was on screen. The server hands a
question out only when asked, and remembers that it did, so no page can start its clock again.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from practice.learning.choosing import answer_limit
from practice.learning.facts import Fact
from practice.learning.tries import Source, Try
from practice.playing.actions import Refusal
from practice.playing.formats import upgraded
from practice.playing.outcome import Entry, Outcome, Pupil
from practice.playing.question import Question, QuestionView, is_answer, question_view

FORMAT = 1


@dataclass(frozen=True, slots=True)
class LookAt:
    """A page asks for the question."""

    device: str  # a word that the browser made up for this question
    allowed_ms: int | None = None  # None: untimed
    used_ms: int | None = None  # by that browser's clock
    waited_ms: int = 0  # since the last look, by the server's


@dataclass(frozen=True, slots=True)
class Give:
    n: int | None  # None: nothing was typed
    timed_out: bool = False


@dataclass(frozen=True, slots=True)
class Seen:
    """The question in hand has been given out."""

    device: str
    allowed_ms: int | None
    used_ms: int = 0


@dataclass(frozen=True, slots=True)
class Check:
    facts: tuple[Fact, ...]  # in this child's order
    practice: int = 0  # how many of them come first and do not count
    given: tuple[Give, ...] = ()
    seen: Seen | None = None
    times: tuple[int | None, ...] = ()  # each time that was allowed for a question that counts
    interrupted: tuple[int, ...] = ()  # the timed questions that the child left or reloaded

    @property
    def finished(self) -> bool:
        return len(self.given) == len(self.facts)

    @property
    def number(self) -> int:
        """Of the question in hand. Those that count start at 1."""
        return len(self.given) - self.practice + 1

    @property
    def fact(self) -> Fact:
        return self.facts[len(self.given)]

    @property
    def length(self) -> int:
        return len(self.facts) - self.practice

    @property
    def tries(self) -> list[Try]:
        counted = zip(self.facts[self.practice :], self.given[self.practice :], strict=False)
        return [_try(number, fact, give) for number, (fact, give) in enumerate(counted, 1)]

    @property
    def limit(self) -> int:
        """One pad serves every question, so that it hints at no answer."""
        return max(map(answer_limit, self.facts))

    def after(self, entry: Entry) -> "Check":
        match entry:
            case ["look", device, allowed_ms, used_ms]:
                times = (*self.times, allowed_ms) if self.number > 0 else ()
                seen = Seen(device, allowed_ms, used_ms)
                return replace(self, seen=seen, times=tuple(dict.fromkeys(times)))
            case ["interrupted"]:
                return replace(self, interrupted=(*self.interrupted, self.number))
            case ["give", n, timed_out] if self.seen:
                return replace(self, given=(*self.given, Give(n, timed_out)), seen=None)
        raise ValueError(f"cannot enter {entry!r}")

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "facts": [fact.key for fact in self.facts],
            "practice": self.practice,
            "given": [[give.n, give.timed_out] for give in self.given],
            "seen": self.seen and [self.seen.device, self.seen.allowed_ms, self.seen.used_ms],
            "times": list(self.times),
            "interrupted": list(self.interrupted),
        }

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Check":
        data = upgraded(stored)
        return cls(
            tuple(map(Fact.parse, data["facts"])),
            data["practice"],
            tuple(Give(*give) for give in data["given"]),
            data["seen"] and Seen(*data["seen"]),
            tuple(data["times"]),
            tuple(data["interrupted"]),
        )


def _try(number: int, fact: Fact, give: Give) -> Try:
    """What is typed when time runs out is the answer, so a right one was in time."""
    too_late = give.timed_out and give.n != fact.answer
    return Try(number, 1, fact, give.n, Source.TIMEOUT if too_late else Source.CHECK)


def act(check: Check, place: int, action: object, pupils: Mapping[int, Pupil], rng: Random) -> Outcome[Check]:
    match action:
        case LookAt() if not check.finished:
            log = _looking(check, action)
        case Give(n, timed_out) if check.seen:
            if not (n is None or is_answer(n)) or (timed_out and check.seen.allowed_ms is None):
                return Outcome(check, Refusal.MALFORMED)
            log = [["give", n, timed_out]]
        case _:
            return Outcome(check, Refusal.WRONG_PHASE)
    then = replay(check, log)
    made = then.tries[-1:] if then.number > check.number > 0 else []
    return Outcome(then, log=log, tries=[(place, one) for one in made], round_ended=then.finished)


def _looking(check: Check, look: LookAt) -> list[Entry]:
    seen = check.seen
    if seen is None or seen.allowed_ms is None or look.allowed_ms is None:
        return [["look", look.device, look.allowed_ms, 0]]
    # Only the browser that had the question knows how long it has shown it.
    if look.device == seen.device and look.used_ms is not None:
        used = max(look.used_ms, seen.used_ms)
    else:
        used = seen.used_ms + max(0, look.waited_ms)
    is_news = used > 0 and check.number > 0 and check.number not in check.interrupted
    log: list[Entry] = [["interrupted"]] if is_news else []
    if used >= seen.allowed_ms:
        return [*log, ["give", None, True]]
    return [*log, ["look", look.device, seen.allowed_ms, used]]


def view(check: Check, place: int) -> QuestionView | None:
    """The question that has been given out, without its answer."""
    if check.seen is None:
        return None
    question = Question(check.number, check.fact, Source.CHECK)
    return replace(question_view(question), limit=check.limit)


def replay(check: Check, log: Iterable[Entry]) -> Check:
    for entry in log:
        check = check.after(entry)
    return check

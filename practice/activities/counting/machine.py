"""Counting sheep as a practice of its own: a short run of questions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from random import Random
from typing import Any

from practice.learning.choosing import next_fact
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.tries import Source, Try
from practice.playing.actions import Action, Answer, ShowMe
from practice.playing.question import Question, is_answer

FORMAT = 1
LENGTH = 10
# A mistake may come back within the run, but only after a few other facts.
GAP = 3

Entry = list[Any]


@dataclass(frozen=True, slots=True)
class Run:
    length: int
    asked: tuple[Fact, ...] = ()
    question: Question | None = None

    @property
    def jumped(self) -> int:
        return len(self.asked) - (self.question is not None)

    @property
    def finished(self) -> bool:
        return self.jumped == self.length

    def after(self, entry: Entry) -> tuple["Run", Try | None]:
        match entry:
            case ["ask", key]:
                asked = (*self.asked, Fact.parse(key))
                return Run(self.length, asked, Question(len(asked), asked[-1], Source.COUNTING)), None
            case ["answer", given] if self.question:
                question, made = self.question.answer(given)
            case ["show"] if self.question:
                question, made = self.question.show()
            case _:
                raise ValueError(f"cannot enter {entry!r}")
        return replace(self, question=None if made and made.right else question), made

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "length": self.length,
            "asked": [fact.key for fact in self.asked],
            "question": self.question and self.question.to_json(),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Run":
        if data.get("format") != FORMAT:
            raise ValueError(f"the run has format {data.get('format')!r}, not {FORMAT}")
        question = data["question"] and Question.from_json(data["question"])
        return cls(data["length"], tuple(map(Fact.parse, data["asked"])), question)


def read(run: Run, action: Action) -> Entry | None:
    """The log entry for an action, or None when it would change nothing."""
    match action:
        case Answer(given) if run.question and is_answer(given) and given not in run.question.wrong:
            return ["answer", given]
        case ShowMe() if run.question and not run.question.shown:
            return ["show"]
    return None


def next_entry(run: Run, learner: Learner, focus: Focus, day: date, rng: Random) -> Entry:
    missed = learner.recent_mistakes()
    avoid = [fact for fact in run.asked[:-GAP] if fact not in missed] + list(run.asked[-GAP:])
    return ["ask", next_fact(learner, focus, day, rng, avoid=avoid).key]


def replay(length: int, log: Iterable[Entry]) -> Run:
    run = Run(length)
    for entry in log:
        run, _ = run.after(entry)
    return run

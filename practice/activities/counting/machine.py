"""Counting sheep as a practice of its own: a short run of questions."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import Any

from practice.learning.choosing import next_fact
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.tries import Source, Try
from practice.playing.actions import Action, Answer, Refusal, ShowMe
from practice.playing.formats import upgraded
from practice.playing.outcome import Entry, Outcome, Pupil
from practice.playing.question import Question, QuestionView, is_answer, question_view

FORMAT = 1
LENGTH = 10
# A mistake may come back within the run, but only after a few other facts.
GAP = 3


@dataclass(frozen=True, slots=True)
class Run:
    length: int
    asked: tuple[Fact, ...] = ()
    question: Question | None = None
    focus: Focus = field(default_factory=Focus, compare=False)  # stored with the play's settings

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
                return replace(
                    self, asked=asked, question=Question(len(asked), asked[-1], Source.COUNTING)
                ), None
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
        data = upgraded(data)
        question = data["question"] and Question.from_json(data["question"])
        return cls(data["length"], tuple(map(Fact.parse, data["asked"])), question)


def act(run: Run, place: int, action: Action, pupils: Mapping[int, Pupil], rng: Random) -> Outcome[Run]:
    entry = read(run, action)
    if entry is None:
        return Outcome(run, Refusal.ALREADY_TRIED if run.question else Refusal.WRONG_PHASE)
    run, made = run.after(entry)
    outcome = Outcome(run, log=[entry], tries=[(place, made)] if made else [], round_ended=run.finished)
    if made and made.right and not run.finished:
        pupil = pupils[place]
        outcome.log.append(next_entry(run, pupil.learner.learn([made], pupil.day), run.focus, pupil.day, rng))
        outcome.state, _ = run.after(outcome.log[-1])
    return outcome


def view(run: Run, place: int) -> QuestionView | None:
    return question_view(run.question) if run.question else None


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

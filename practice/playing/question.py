"""One question, from its first try until it is answered rightly."""

from dataclasses import dataclass, replace
from typing import Any, TypeGuard

from practice.games.sheepless import Card
from practice.learning.choosing import answer_limit
from practice.learning.facts import Fact, Op, Place
from practice.learning.tries import Help, Source, Try

LARGEST_ANSWER = 9999


def is_answer(value: object) -> TypeGuard[int]:
    """Whether a child could have entered this."""
    return type(value) is int and 0 <= value <= LARGEST_ANSWER


@dataclass(frozen=True, slots=True)
class Question:
    number: int  # counts up through a play
    fact: Fact
    source: Source
    tries: int = 0
    wrong: tuple[int, ...] = ()  # the wrong answers given, the latest last
    shown: bool = False  # the picture has given the answer, which the child still taps
    help: Help = Help.NONE

    def answer(self, given: int) -> tuple["Question", Try | None]:
        """The question is over when the try is right. A wrong answer given before is no try."""
        if given in self.wrong:
            return self, None
        made = Try(self.number, self.tries + 1, self.fact, given, self.source, self.help)
        return replace(
            self, tries=made.number, wrong=self.wrong if made.right else (*self.wrong, given)
        ), made

    def show(self) -> tuple["Question", Try | None]:
        """Being shown before any answer is a wrong first try, so that help never raises accuracy."""
        made = None if self.tries else Try(self.number, 1, self.fact, None, self.source, Help.PICTURE)
        return replace(self, tries=self.tries or 1, shown=True, help=Help.PICTURE), made

    def to_json(self) -> list[Any]:
        return [
            self.number,
            self.fact.key,
            self.source.value,
            self.tries,
            list(self.wrong),
            self.shown,
            self.help.value,
        ]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Question":
        number, fact, source, tries, wrong, shown, help_ = data
        return cls(number, Fact.parse(fact), Source(source), tries, tuple(wrong), shown, Help(help_))


@dataclass(frozen=True, slots=True)
class QuestionView:
    """`a op b = result`, with None in the unknown place."""

    number: int
    source: Source
    a: int | None
    op: Op
    b: int | None
    result: int | None
    limit: int  # the largest answer to offer
    wrong: tuple[int, ...]  # the latest last
    shown: bool
    fact: Fact | None  # for the picture: only after a wrong answer or "Show me"
    asker: int | None = None  # the bot's seat
    cards: tuple[Card, ...] = ()  # face up beside the top: the asker's one, or the two of a lamb's sum
    position: int = 1  # question 2 ...
    total: int = 1  # ... of 5, in Counting sheep and the count


def question_view(question: Question) -> QuestionView:
    """The question without its answer."""
    fact = question.fact
    return QuestionView(
        number=question.number,
        source=question.source,
        a=None if fact.unknown is Place.FIRST else fact.a,
        op=fact.op,
        b=None if fact.unknown is Place.SECOND else fact.b,
        result=None if fact.unknown is Place.RESULT else fact.result,
        limit=answer_limit(fact),
        wrong=question.wrong,
        shown=question.shown,
        fact=fact if question.wrong or question.shown else None,
    )

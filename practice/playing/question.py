"""One question, from its first try until it is answered rightly."""

from dataclasses import dataclass, replace
from typing import Any, TypeGuard

from practice.learning.facts import Fact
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

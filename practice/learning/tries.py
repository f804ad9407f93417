"""A try: one answer to one question, before it is stored as an attempt."""

from dataclasses import dataclass
from enum import StrEnum

from practice.learning.facts import Fact


class Source(StrEnum):
    PLAYED = "played"
    LAMB = "lamb"
    ASKED = "asked"
    COUNT = "count"
    COUNTING = "counting"
    PHOTO = "photo"

    @property
    def kind(self) -> "Kind":
        if self in (Source.PLAYED, Source.LAMB):
            return Kind.OWN
        return Kind.PHOTO if self is Source.PHOTO else Kind.QUESTION


class Kind(StrEnum):
    """Own sums are chosen by the child and photos can be guessed, so reports keep them apart."""

    QUESTION = "question"
    OWN = "own"
    PHOTO = "photo"


class Help(StrEnum):
    """The most help that the child had before answering."""

    NONE = "none"
    NUDGE = "nudge"  # "there is a sum"
    CARD = "card"  # "start with this card"
    PICTURE = "picture"


@dataclass(frozen=True, slots=True)
class Try:
    question: int  # counts up through a play
    number: int  # 1 is the first try, the only one that accuracy counts
    fact: Fact
    given: int | None  # None when the child asked to be shown
    source: Source
    help: Help = Help.NONE
    choices: int = 0  # 0 for a free answer

    @property
    def right(self) -> bool:
        return self.given == self.fact.answer

    @property
    def first(self) -> bool:
        return self.number == 1

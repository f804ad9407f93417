"""A try: one answer to one question, before it is stored as an attempt."""

from dataclasses import dataclass, replace
from enum import StrEnum

from practice.learning.facts import Fact


class Source(StrEnum):
    PLAYED = "played"
    LAMB = "lamb"
    ASKED = "asked"
    COUNT = "count"
    COUNTING = "counting"
    PHOTO = "photo"
    CHECK = "check"
    TIMEOUT = "timeout"  # a check's question whose time ran out before its right answer was typed

    @property
    def kind(self) -> "Kind":
        if self in (Source.PLAYED, Source.LAMB):
            return Kind.OWN
        if self in (Source.CHECK, Source.TIMEOUT):
            return Kind.CHECK
        return Kind.PHOTO if self is Source.PHOTO else Kind.QUESTION


class Kind(StrEnum):
    """Reports keep them apart: a child chooses own sums, can guess at photos, and has no help in a check."""

    QUESTION = "question"
    OWN = "own"
    PHOTO = "photo"
    CHECK = "check"


class Help(StrEnum):
    """The most help that the child had before answering."""

    NONE = "none"
    NUDGE = "nudge"  # "there is a sum"
    CARD = "card"  # "start with this card"
    PICTURE = "picture"
    SUPPORT = "support"  # an adult has the picture shown with every question


@dataclass(frozen=True, slots=True)
class Try:
    question: int  # counts up through a play
    number: int  # 1 is the first try, the only one that accuracy counts
    fact: Fact
    given: int | None  # None when the child asked to be shown, or typed nothing in a check
    source: Source
    help: Help = Help.NONE
    choices: int = 0  # 0 for a free answer

    @property
    def right(self) -> bool:
        return self.given == self.fact.answer

    @property
    def first(self) -> bool:
        return self.number == 1

    @property
    def supported(self) -> bool:
        return self.help is Help.SUPPORT

    def with_picture(self) -> "Try":
        """As made at a seat that is always shown the picture. A check has none, nor has a sum being built."""
        built = self.source is Source.PLAYED and self.fact.additive
        return self if built or self.source.kind is Kind.CHECK else replace(self, help=Help.SUPPORT)

"""Sum photos: the sums of one hunt, and the answers given so far."""

from dataclasses import dataclass, replace
from datetime import date
from random import Random

from practice.games.echt_schaf import Refusal, Refused
from practice.learning.choosing import four_choices, pick_facts
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.tries import Help, Source, Try


@dataclass(frozen=True, slots=True)
class Sum:
    fact: Fact
    choices: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(map(str, (self.fact.key, *self.choices)))

    @classmethod
    def parse(cls, text: str) -> "Sum":
        """Reads `3+4 8 7 5 6`."""
        key, *choices = text.split()
        return cls(Fact.parse(key), tuple(map(int, choices)))


def choose_sums(learner: Learner, focus: Focus, day: date, rng: Random, n: int) -> tuple[Sum, ...]:
    return tuple(Sum(fact, four_choices(fact, rng)) for fact in pick_facts(learner, focus, day, rng, n))


@dataclass(frozen=True, slots=True)
class Darkroom:
    """The nth photo to be turned gets the nth sum, so no fact comes twice while fresh ones are left."""

    sums: tuple[Sum, ...] = ()  # none in a plain hunt
    developed: tuple[int, ...] = ()  # places
    tries: tuple[int, ...] = ()  # how many each developed photo took
    wrong: tuple[int, ...] = ()  # the wrong taps on the photo in hand

    def sum_on(self, place: int | None) -> Sum | None:
        if not self.sums or place is None or place in self.developed:
            return None
        return self.sums[len(self.developed)]

    def answer(self, place: int, given: int) -> tuple["Darkroom", Try]:
        asked = self.sum_on(place)
        if asked is None or given not in asked.choices or given in self.wrong:
            raise Refused(Refusal.NOT_A_CHOICE)
        # A fact that comes again, in any form, carries on its first question: it has one first try.
        same = [n for n, one in enumerate(self.sums) if one.fact.plain == asked.fact.plain]
        before = sum(self.tries[n] for n in same if n < len(self.tries)) + len(self.wrong)
        helped = Help.PICTURE if self.wrong else Help.NONE
        attempt = Try(same[0] + 1, before + 1, asked.fact, given, Source.PHOTO, helped, len(asked.choices))
        if not attempt.right:
            return replace(self, wrong=(*self.wrong, given)), attempt
        return Darkroom(self.sums, (*self.developed, place), (*self.tries, len(self.wrong) + 1)), attempt

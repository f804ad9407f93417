"""Sum photos: the sums of one hunt, and the answers given so far."""

from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from random import Random

from practice.learning.choosing import deal_choices, pick_facts
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.tries import Help, Source, Try


@dataclass(frozen=True, slots=True)
class PhotoSum:
    fact: Fact
    choices: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(map(str, (self.fact.key, *self.choices)))

    @staticmethod
    @lru_cache(10_000)  # every request of a race reads up to 360
    def parse(text: str) -> "PhotoSum":
        """Reads `3+4 8 7 5 6`."""
        key, *choices = text.split()
        return PhotoSum(Fact.parse(key), tuple(map(int, choices)))


def choose_sums(learner: Learner, focus: Focus, day: date, rng: Random, n: int) -> tuple[PhotoSum, ...]:
    facts = pick_facts(learner, focus, day, rng, n)
    return tuple(map(PhotoSum, facts, deal_choices(facts, rng)))


@dataclass(frozen=True, slots=True)
class SumPhotos:
    """The nth photo to be turned gets the nth sum, so no fact comes twice while fresh ones are left."""

    sums: tuple[PhotoSum, ...] = ()  # none in a plain hunt
    developed: tuple[int, ...] = ()  # places
    tries: tuple[int, ...] = ()  # how many each developed photo took
    wrong: tuple[int, ...] = ()  # the wrong taps on the photo in hand
    repeats_are_retries: bool = False  # see HuntSettings

    def sum_on(self, place: int | None) -> PhotoSum | None:
        if not self.sums or place is None or place in self.developed:
            return None
        return self.sums[len(self.developed)]

    def offers(self, place: int, given: int) -> bool:
        asked = self.sum_on(place)
        return asked is not None and given in asked.choices and given not in self.wrong

    def answer(self, place: int, given: int) -> tuple["SumPhotos", Try]:
        asked = self.sums[len(self.developed)]
        question, before = self._question(asked)
        helped = Help.PICTURE if self.wrong else Help.NONE
        attempt = Try(
            question,
            before + len(self.wrong) + 1,
            asked.fact,
            given,
            Source.PHOTO,
            helped,
            len(asked.choices),
        )
        if not attempt.right:
            return replace(self, wrong=(*self.wrong, given)), attempt
        developed, tries = (*self.developed, place), (*self.tries, len(self.wrong) + 1)
        return replace(self, developed=developed, tries=tries, wrong=()), attempt

    def uncounted_repeats(self) -> list[bool]:
        """For each photo stored as a retry of an earlier one, whether its first tap was right."""
        taps = (*self.tries, len(self.wrong) + 1) if self.wrong else self.tries
        facts = [one.fact.plain for one in self.sums]
        return [
            count == 1 for n, count in enumerate(taps) if self.repeats_are_retries and facts[n] in facts[:n]
        ]

    def _question(self, asked: PhotoSum) -> tuple[int, int]:
        """The question that the photo in hand asks, and how many tries earlier photos gave it."""
        if not self.repeats_are_retries:
            return len(self.developed) + 1, 0
        same = [n for n, one in enumerate(self.sums) if one.fact.plain == asked.fact.plain]
        return same[0] + 1, sum(self.tries[n] for n in same if n < len(self.tries))

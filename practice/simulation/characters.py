"""A simulated child with a character: how fast they improve, what they find hard, and how they play."""

from dataclasses import dataclass
from datetime import date
from random import Random

from practice.learning.choosing import answer_limit
from practice.learning.diagnosis import Mistake
from practice.learning.facts import Fact, Op, Place
from practice.learning.skills import Skill, skills_of
from practice.playing.actions import Action, Answer, ShowMe
from practice.playing.question import Question
from practice.simulation.children import Ability, SimulatedMind, steps_in, wrong_answer

TROUBLE = (
    0.65  # the share of answers in a child's hard skill that go wrong; a third of it in the shortest sums
)
HABIT = 0.5  # the share of wrong answers that a habit of miscounting explains
GIVES_UP = 0.06  # the share of unknown answers for which a child asks to be shown


@dataclass(frozen=True)
class Character:
    """Fluency runs from 0, a child who counts on fingers and often slips, to 1."""

    first: float  # fluency on the first day
    last: float  # and on the last
    habit: Mistake | None = None  # off by one, or the wrong operation
    trouble: Skill | None = None


class SimulatedPlayer:
    """Plays seat 0. Each choice comes with the milliseconds that the child took over it."""

    def __init__(self, character: Character, first_day: date, last_day: date, rng: Random) -> None:
        self.character, self.first_day, self.last_day, self.rng = character, first_day, last_day, rng
        self.day = first_day
        self.mind = SimulatedMind(self._ability(), rng)

    def wake(self, day: date) -> None:
        self.day = day
        self.mind.ability = self._ability()

    @property
    def fluency(self) -> float:
        grown = (self.day - self.first_day) / (self.last_day - self.first_day)
        return self.character.first + grown * (self.character.last - self.character.first)

    def reply(self, question: Question, limit: int | None = None) -> tuple[Action, int]:
        """After a mistake the picture has shown the way, so the next try is right."""
        fact = question.fact
        if question.tries:
            return Answer(fact.answer), self.about(4000)
        ms, given = self.thinking_ms(fact), self.answer(fact)
        if given != fact.answer and self.rng.random() < GIVES_UP:
            return ShowMe(), ms
        while given != fact.answer and given > (limit or answer_limit(fact)):
            given = wrong_answer(fact, self.rng)  # the first was not on the pad
        return Answer(given), ms

    def answer(self, fact: Fact) -> int:
        given = self.mind.answer(fact, self.day)
        hard = self.character.trouble in skills_of(fact)
        if hard and self.rng.random() < TROUBLE / (1 if steps_in(fact) > 2 else 3):
            given = wrong_answer(fact, self.rng)
        return given if given == fact.answer else self._by_habit(fact, given)

    def _by_habit(self, fact: Fact, otherwise: int) -> int:
        if self.character.habit is Mistake.WRONG_OPERATION:
            shown = {Place.FIRST: (fact.b, fact.result), Place.SECOND: (fact.a, fact.result)}
            added = sum(shown.get(fact.unknown, (fact.a, fact.b)))
            return added if added != fact.answer and added <= answer_limit(fact) else otherwise
        if self.character.habit is Mistake.OFF_BY_ONE and self.rng.random() < HABIT:
            # Counting the first number as a step ends one short going up, and one over going down.
            return fact.answer + 1 if fact.op is Op.SUB or not fact.answer else fact.answer - 1
        return otherwise

    def thinking_ms(self, fact: Fact) -> int:
        hard = self.character.trouble in skills_of(fact)
        steps = 1 if fact.plain in self.mind.remembered and not hard else steps_in(fact) + 3 * hard
        return self.about((2600 + 900 * steps) * (1.7 - 1.2 * self.fluency))

    def about(self, ms: float) -> int:
        return round(ms * self.rng.lognormvariate(0, 0.25))

    def _ability(self) -> Ability:
        lack = 1 - self.fluency
        return Ability(
            step_error=0.005 + 0.14 * lack**1.5,
            reach=100,
            multiplies=lack < 0.35,
            memorises=0.3 - 0.2 * lack,
            careless=0.015 + 0.22 * lack**2.5,
        )

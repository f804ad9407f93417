"""Simulated children at the table on each deck, and what happened in their games."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import timedelta
from random import Random

from benchmarks.children import MIDDLING, STRONG, WEAK, SimulatedMind
from benchmarks.players import Spotter, new_pupil
from practice.activities.sheepless.machine import Phase, StepKind, Table, TableSettings, seats_against
from practice.games.sheepless import Deck, win_share
from practice.learning.ages import AgeBand
from practice.learning.choosing import next_fact
from practice.learning.facts import Op
from practice.learning.families import Family, family_of
from practice.learning.focus import Focus
from practice.learning.readiness import ready_deck
from practice.learning.tries import Source, Try
from practice.playing.outcome import Outcome

# Who plays each deck. The 7s stand for the single-table decks.
DECKS = {
    Deck.FIVE: (WEAK, AgeBand.YOUNGEST),
    Deck.CLASSIC: (MIDDLING, AgeBand.SEVEN),
    Deck.TWENTY: (MIDDLING, AgeBand.EIGHT),
    Deck.TENS: (MIDDLING, AgeBand.EIGHT),
    Deck.TIMES: (STRONG, AgeBand.OLDEST),
    Deck.TIMES_7: (STRONG, AgeBand.OLDEST),
}
FIRST = 3  # a child's first games, which have targets of their own
WARM_UP = 5  # games of each child that come before the counted ones
COUNTED = 15
FACTS_A_DAY = 20  # of Counting sheep, on the way to the Times deck


@dataclass
class Tally:
    """What happened in some games."""

    wins: list[float] = field(default_factory=list)
    levels: list[float] = field(default_factory=list)
    first_tries: Counter[Source] = field(default_factory=Counter)
    asked: Counter[Op] = field(default_factory=Counter)
    rounds: int = 0
    turns: int = 0
    bot_sums: int = 0
    weak_bot_sums: int = 0

    @property
    def questions(self) -> int:
        """Those put to the child, and so not the sums that they chose to lay."""
        return sum(self.first_tries[source] for source in (Source.COUNTING, Source.ASKED, Source.COUNT))

    def follow(
        self, child: Spotter, settings: TableSettings, games: int, weak: Collection[Family] = ()
    ) -> None:
        for _ in range(games):
            for outcome in child.play(settings):
                self._add(outcome, weak)

    def _add(self, outcome: Outcome[Table], weak: Collection[Family]) -> None:
        first = [made for _, made in outcome.tries if made.first]
        self.first_tries.update(made.source for made in first)
        self.asked.update(made.fact.op for made in first if made.source is Source.ASKED)
        self.rounds += outcome.round_ended
        self.turns += sum(step.seat == 0 and step.kind is not StepKind.DEAL for step in outcome.steps)
        sums = [step.fact for step in outcome.steps if step.fact and step.seat != 0]
        self.bot_sums += len(sums)
        self.weak_bot_sums += sum(family_of(fact) in weak for fact in sums)
        if outcome.state.phase is Phase.GAME_OVER:
            self.wins.append(win_share(outcome.state.totals, 0))
            self.levels.append(outcome.state.level)


def newcomer(deck: Deck, spots: float, rng: Random) -> Spotter:
    """A child who has played no game. For the Times deck they count sheep until they would be dealt it."""
    ability, age = DECKS[deck]
    mind, pupil = SimulatedMind(ability, rng), new_pupil(age)
    learner, day = pupil.learner, pupil.day
    while deck is Deck.TIMES and ready_deck(learner) is not deck:
        if day - pupil.day > timedelta(days=365):
            raise RuntimeError("a year of Counting sheep did not lead to the Times deck")
        day += timedelta(days=1)
        for number in range(1, FACTS_A_DAY + 1):
            fact = next_fact(learner, Focus(), day, rng)
            learner = learner.learn([Try(number, 1, fact, mind.answer(fact, day), Source.COUNTING)], day)
    return Spotter(spots, mind.answer, replace(pupil, learner=learner, day=day), rng)


def played(
    deck: Deck, spots: float, bots: int, *, children: int, staying: int, seed: int
) -> tuple[Tally, Tally]:
    """The first games of all the children, and the counted games of those who stay."""
    focus = Focus(deck.makeup.skills) if deck.table else Focus()
    settings = TableSettings(seats_against(bots), deck=deck, focus=focus)
    first, later = Tally(), Tally()
    for number in range(children):
        child = newcomer(deck, spots, Random(f"{seed} {spots} {bots} {deck} {number}"))
        first.follow(child, settings, FIRST)
        if number < staying:
            Tally().follow(child, settings, WARM_UP - FIRST)
            later.follow(child, settings, COUNTED)
    return first, later

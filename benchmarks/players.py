"""Simulated players of Sheepless Nights, who act through the real table."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random

from practice.activities.sheepless.machine import Phase, Table, TableSettings, act, start
from practice.activities.sheepless.simulated import action_for
from practice.bots import Strength
from practice.games.sheepless import Move, Position, Sum, card_points, legal_moves
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact
from practice.learning.learner import Learner
from practice.playing.actions import Action, Answer, DrawCard, Proceed
from practice.playing.outcome import Outcome, Pupil

__all__ = ["FIRST_DAY", "Spotter", "action_for", "greedy_move", "new_pupil"]

FIRST_DAY = date(2026, 9, 1)


def new_pupil(age_band: AgeBand = AgeBand.SEVEN) -> Pupil:
    return Pupil(Learner.start(age_band), Strength(), FIRST_DAY)


def greedy_move(position: Position, rng: Random) -> Move:
    """Sheds the most points, with ties broken at random."""
    moves = legal_moves(position)
    rng.shuffle(moves)
    return max(moves, key=lambda move: sum(card_points(card, position.deck) for card in move.cards))


@dataclass
class Spotter:
    """A child in seat 0 who notices their sums on a share of turns, and picks any play that they see."""

    spots: float
    answer: Callable[[Fact, date], int]
    pupil: Pupil
    rng: Random

    def play(self, settings: TableSettings) -> Iterator[Outcome[Table]]:
        """One game, on a day of its own, with the child's record kept as the site keeps it."""
        self.pupil = replace(self.pupil, day=self.pupil.day + timedelta(days=1))
        outcome = start(settings, self.rng.getrandbits(62), {0: self.pupil}, self.rng)
        yield outcome
        while outcome.state.phase is not Phase.GAME_OVER:
            outcome = act(outcome.state, 0, self.action(outcome.state), {0: self.pupil}, self.rng)
            if outcome.refusal:
                raise RuntimeError(f"the table refused a legal action: {outcome.refusal}")
            if outcome.tries:
                learner = self.pupil.learner.learn([made for _, made in outcome.tries], self.pupil.day)
                self.pupil = replace(self.pupil, learner=learner)
            if outcome.strengths:
                self.pupil = replace(self.pupil, strength=outcome.strengths[0])
            yield outcome

    def action(self, table: Table) -> Action:
        if table.pending:
            question = table.pending.question
            return Answer(
                question.fact.answer if question.tries else self.answer(question.fact, self.pupil.day)
            )
        if table.phase is Phase.ROUND_OVER:
            return Proceed()
        plays = legal_moves(table.round.position(0))[:-1]
        if self.rng.random() >= self.spots:
            plays = [move for move in plays if not isinstance(move, Sum)]
        return action_for(self.rng.choice(plays), table) if plays else DrawCard()

"""A simulated child's plays, stored a round at a time.

Each play is opened by its own service and moved by the same pure flow as a real one, so it replays from its
log. Only the storing is batched: the attempts of one round share the time at which it ended.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from practice import registry
from practice.models.people import Child
from practice.models.plays import Play
from practice.playing.outcome import Outcome
from practice.services import moves
from practice.simulation.characters import SimulatedPlayer

WATCHING_MS = 2000  # between an answer and the next question, or for the bots' turns


class Sitting:
    """One child's time at the screen. Its clock runs on from play to play."""

    def __init__(self, child: Child, player: SimulatedPlayer, now: datetime) -> None:
        self.child, self.player, self.now, self.rng = child, player, now, player.rng
        player.wake(child.day_of(now))

    def play_on(self, play: Play, choose: Callable[[Any], tuple[object, int] | None]) -> Play:
        """`choose` gives the action for a state and the milliseconds that it took, or None to stop."""
        activity, pupil = registry.find(play.activity), moves.Pupils(play.seating, self.now)[0]
        batch, times = Outcome(activity.load(play)), []
        while chosen := choose(batch.state):
            outcome = activity.act(batch.state, 0, chosen[0], {0: pupil}, self.rng)
            if outcome.refusal:
                raise RuntimeError(f"{activity.key} refused {chosen[0]}: {outcome.refusal}")
            self.now += timedelta(milliseconds=chosen[1] + WATCHING_MS)
            if tries := [one for _, one in outcome.tries]:
                pupil = replace(pupil, learner=pupil.learner.learn(tries, pupil.day))
            pupil = replace(pupil, strength=outcome.strengths.get(0, pupil.strength))
            times += [chosen[1]] * len(tries)
            batch = replace(
                outcome,
                log=batch.log + outcome.log,
                tries=batch.tries + outcome.tries,
                missed=batch.missed + outcome.missed,
            )
            if batch.round_ended:
                moves.commit(play, batch, thinking_ms=times, now=self.now)
                batch, times = Outcome(batch.state), []
        if batch.log:
            moves.commit(play, batch, thinking_ms=times, now=self.now)
        return play

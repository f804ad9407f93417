"""A simulated child's plays, stored a round at a time.

Each play is opened by its own service and moved by the same pure flow as a real one, so it replays from its
log. Only the storing is batched: the attempts of one round share the time at which it ended.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from practice.activities.counting import machine, runs
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import SMALL
from practice.activities.echt_schaf.machine.state import receive
from practice.activities.sheepless import games
from practice.activities.sheepless import machine as flow
from practice.activities.sheepless.machine import Phase, Pupil, Table
from practice.bots import Strength
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.learning.tries import Try
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Play
from practice.services import attempts, plays, ratings
from practice.services.transactions import writing
from practice.simulation.characters import SimulatedPlayer

WATCHING_MS = 2000  # between an answer and the next question, or for the bots' turns


class Sitting:
    """One child's time at the screen. Its clock runs on from play to play."""

    def __init__(self, child: Child, player: SimulatedPlayer, now: datetime) -> None:
        self.child, self.player, self.now, self.rng = child, player, now, player.rng
        self.day = child.day_of(now)
        player.wake(self.day)
        self._entries: list[Any] = []
        self._tries: list[tuple[Try, int | None]] = []
        self._missed: list[Fact] = []

    def sheepless(self, rounds: int, assignment: Assignment | None) -> Play:
        child = self.child
        settings = games.settings_for(child, games.Choices(rounds=rounds))
        settings = replace(settings, focus=_focus_of(assignment))
        play = games.start(child, settings, assignment=assignment, rng=self.rng, now=self.now)
        table = Table.from_json(play.state)
        pupil = Pupil(ratings.learner_of(child), Strength.from_json(child.strength), self.day)
        while table.phase is not Phase.GAME_OVER:
            action, ms = self.player.at_table(table)
            outcome = flow.act(table, 0, action, {0: pupil}, self.rng)
            if outcome.refusal:
                raise RuntimeError(f"the table refused {action}: {outcome.refusal}")
            table, tries = outcome.table, [one for _, one in outcome.tries]
            self._note(outcome.log, tries, ms)
            self._missed += [fact for _, fact in outcome.missed]
            learner = pupil.learner.learn(tries, self.day) if tries else pupil.learner
            pupil = Pupil(learner, outcome.strengths.get(0, pupil.strength), self.day)
            if outcome.round_ended or table.phase is Phase.GAME_OVER:
                self._store(play, table.to_json(), finished=table.finished, rounds=int(outcome.round_ended))
        child.strength = pupil.strength.to_json()
        with writing():
            child.save(update_fields=["strength"])
        return play

    def counting(self, assignment: Assignment | None, stops_after: int | None) -> Play:
        focus = _focus_of(assignment)
        play = runs.start(self.child, focus=focus, assignment=assignment, rng=self.rng, now=self.now)
        run, learner = machine.Run.from_json(play.state), ratings.learner_of(self.child)
        while run.question and run.jumped != stops_after:
            action, ms = self.player.reply(run.question)
            if (entry := machine.read(run, action)) is None:
                raise RuntimeError(f"Counting sheep refused {action}")
            entries = [entry]
            run, made = run.after(entry)
            tries = [made] if made else []
            learner = learner.learn(tries, self.day)
            if not run.question and not run.finished:
                entries.append(machine.next_entry(run, learner, focus, self.day, self.rng))
                run, _ = run.after(entries[-1])
            self._note(entries, tries, ms)
        self._store(play, run.to_json(), finished=run.finished, rounds=int(run.finished))
        return play

    def hunt(self, *, sums: bool) -> Play:
        setup = hunts.setup_for(self.child, sums=sums, photos=SMALL if sums else None)
        play = hunts.open_hunt(self.child, setup, seed=self.rng.getrandbits(62), now=self.now)
        hunt, action, at = hunts.load(play), HuntAction(Do.BEGIN), 3000
        while not (step := receive(hunt, hunt.applied + 1, [action], at)).hunt.over:
            hunt = step.hunt
            self._entries += step.entries
            self._tries += [(one.attempt, one.claimed_ms) for one in step.answers]
            action, ms = self.player.in_hunt(hunt)
            at += ms
            if hunt.clock and hunt.clock.deadline and at >= hunt.clock.deadline:
                action, at = HuntAction(Do.STOP), hunt.clock.deadline
        self.now += timedelta(milliseconds=at)
        self._store(play, hunt.to_json(), finished=False, rounds=0)
        # The service takes the last action itself, and so works out the result.
        hunts.act(self.child, play, [action], now=self.now)
        return play

    def _note(self, entries: Sequence[Any], tries: Sequence[Try], ms: int) -> None:
        self._entries += entries
        self._tries += [(one, ms) for one in tries]
        self.now += timedelta(milliseconds=ms + WATCHING_MS)

    def _store(self, play: Play, state: Any, *, finished: bool, rounds: int) -> None:
        with writing():
            plays.advance(play, state=state, entries=self._entries, finished=finished, now=self.now)
            attempts.record(
                self.child, play, tries=self._tries, missed=self._missed, rounds=rounds, now=self.now
            )
        self._entries, self._tries, self._missed = [], [], []


def _focus_of(assignment: Assignment | None) -> Focus:
    return assignment.focus if assignment else Focus()

"""Setting assignments and playing them through the real services."""

from datetime import timedelta
from random import Random

from benchmarks.players import Spotter, new_pupil
from practice import registry
from practice.activities.counting.machine import Run
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.sheepless.machine import Table
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.models.assignments import Progress
from practice.playing.actions import Answer
from practice.services import assignments, goals, moves
from practice.services.assignments import Terms
from tests.cast import NOW

RIGHT = ("3+4", 7)
SECOND = timedelta(seconds=1)


def assign(owner, *, now=NOW, skills=(), facts=(), **terms):
    return assignments.create(owner, Terms(focus=Focus(skills, map(Fact.parse, facts)), **terms), now=now)


def progress_of(child, assignment):
    return Progress.objects.get(child=child, assignment=assignment)


def start(child, assignment, activity, *, now=NOW):
    return registry.find(activity).start_assigned(child, goals.begin(child, assignment, now=now), now=now)


def play_on(child, play, *, until=lambda: False):
    """Plays well, one move a second, to the end of the play or until told to stop."""
    seat = child.seats.get(play=play)
    seat.play = play
    spotter = Spotter(1, lambda fact, day: fact.answer, new_pupil(), Random(1))
    if play.activity == "hunt":
        for action in (Do.BEGIN, Do.TURN, Do.KEEP, Do.STOP):
            hunts.act(child, play, [HuntAction(action)], now=play.moved_at + SECOND)
    while not play.finished_at and not until():
        move = {"version": play.version, "rng": spotter.rng, "now": play.moved_at + SECOND}
        if play.activity == "counting":
            moves.act(seat, Answer(Run.from_json(play.state).question.fact.answer), **move)
        else:
            assert not moves.act(seat, spotter.action(Table.from_json(play.state)), **move).refusal
    return play

"""Setting checks and sitting them through the real services."""

from datetime import timedelta
from random import Random

from practice.activities.checks import papers
from practice.activities.checks.machine import Check, Give, LookAt
from practice.learning.facts import Fact
from practice.learning.focus import Focus
from practice.services import moves
from practice.services.assignments import Terms
from tests.assigning import start
from tests.cast import NOW


def set_check(classroom, *, skills=("add_within_10",), facts=(), length=5, seconds=None, now=NOW, **terms):
    terms = Terms("counting", Focus(skills, map(Fact.parse, facts)), **terms)
    return papers.create(classroom, terms, length=length, seconds=seconds, rng=Random(1), now=now)


def sit(child, check, marks, *, now=NOW):
    """A letter for each question that counts: r right, w wrong, t out of time, p passed."""
    play = start(child, check, "check", now=now)
    seat, state = play.seat_of(child), Check.from_json(play.state)
    allowed_ms = check.paper.seconds and check.paper.seconds * 1000
    for mark in "r" * max(0, 1 - state.number) + marks:
        right = state.fact.answer
        give = {"r": Give(right), "w": Give(right + 1), "t": Give(None, True), "p": Give(None)}[mark]
        for action in (LookAt("test", allowed_ms), give):
            outcome = moves.act(seat, action, version=play.version, now=play.moved_at + timedelta(seconds=1))
            assert not outcome.refusal
        state = outcome.state
    return play

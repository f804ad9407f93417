"""The guided hunt before a child's first."""

from datetime import datetime

from practice.activities.echt_schaf import HUNT, hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.lesson import LESSON
from practice.models.people import Child
from practice.models.plays import Play, Standing
from practice.services.lessons import leading_to, note_met
from practice.services.transactions import writing


def lead_in(child: Child, play: Play, *, now: datetime) -> Play:
    return play if HUNT in child.introduced else start_hunt(child, then=play, now=now)


def start_hunt(child: Child, *, then: Play | None, now: datetime) -> Play:
    """Unlike any other new hunt, it lets the one under way wait, with its clock stopped."""
    running = hunts.suspend_running(child, now=now)
    with writing():
        guided = hunts.open_hunt(child, LESSON, standing=Standing.GUIDED, now=now)
        hunts.act(child, guided, [HuntAction(Do.BEGIN)], now=now)
        return leading_to(then or running, guided)


def skip_hunt(child: Child, lesson: Play, *, now: datetime) -> None:
    hunts.act(child, lesson, [HuntAction(Do.STOP)], now=now)
    note_met(child, HUNT)

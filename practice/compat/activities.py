"""What named the activities, or belonged to one of them, before each had a package of its own."""

from contextlib import AbstractContextManager
from datetime import datetime
from random import Random
from typing import Any

from django.db import models

from practice import registry
from practice.activities.counting.machine import Run
from practice.learning.tries import Try
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Play, Seat
from practice.playing.actions import Refusal
from practice.playing.outcome import Outcome
from practice.services import moves
from practice.services.sample.playing import Sitting


class Activity(models.TextChoices):
    SHEEPLESS = "sheepless"
    HUNT = "hunt"
    PHOTOS = "photos"
    COUNTING = "counting"


NAMES = {key: registry.find(key).name for key in Activity}
ART = {key: registry.find(key).art for key in Activity}


def moving(child: Child) -> AbstractContextManager[None]:
    return moves.moving(child.pk)


def act_in_run(
    seat: Seat,
    action: object,
    *,
    version: int,
    claimed_ms: int | None = None,
    rng: Random | None = None,
    now: datetime,
) -> tuple[Run, Try | None]:
    outcome = moves.act(seat, action, version=version, claimed_ms=claimed_ms, rng=rng, now=now)
    return outcome.state, outcome.tries[-1][1] if outcome.tries else None


def act_in_game(
    seat: Seat,
    action: object,
    *,
    version: int,
    claimed_ms: int | None = None,
    rng: Random | None = None,
    now: datetime,
) -> Outcome[Any]:
    """A stale action was not counted as refused."""
    outcome = moves.act(seat, action, version=version, claimed_ms=claimed_ms, rng=rng, now=now)
    return Outcome(outcome.state) if outcome.refusal is Refusal.STALE else outcome


def simulate_run(sitting: Sitting, assignment: Assignment | None, stops_after: int | None) -> Play:
    return registry.find(Activity.COUNTING).simulate(sitting, assignment, stops_after)

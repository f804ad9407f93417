"""Counts a child's practice towards the assignment that a play was started for."""

from collections.abc import Sequence
from datetime import datetime

from practice.learning.tries import Try
from practice.models.people import Child
from practice.models.plays import Play


def credit(child: Child, play: Play, *, tries: Sequence[Try], rounds: int, now: datetime) -> None:
    """The caller holds the child's lock."""

"""Echt Schaf at one table: its rules with a clock, sum photos and each seat's numbered actions."""

from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.flow import act, catch_up, receive, replay, rewind, start
from practice.activities.echt_schaf.machine.seat_view import HuntView, view
from practice.activities.echt_schaf.machine.settings import HuntSettings, Together
from practice.activities.echt_schaf.machine.state import Hunt

__all__ = [
    "Do",
    "Hunt",
    "HuntAction",
    "HuntSettings",
    "HuntView",
    "Together",
    "act",
    "catch_up",
    "receive",
    "replay",
    "rewind",
    "start",
    "view",
]

"""One play of Sheepless Nights with its questions, as a pure state machine.

`start` and `act` each give an `Outcome` to store, `view` gives what a seat may see, and `replay` rebuilds
the table from its settings, seed and log.
"""

from practice.activities.sheepless.machine.decks import decks_for
from practice.activities.sheepless.machine.events import replay
from practice.activities.sheepless.machine.flow import act, start
from practice.activities.sheepless.machine.hints import HintKind
from practice.activities.sheepless.machine.seat_view import CountView, HintView, TableView, view
from practice.activities.sheepless.machine.settings import ROUNDS, TableSettings, seats_against
from practice.activities.sheepless.machine.state import Phase, Table
from practice.activities.sheepless.machine.steps import Step, StepKind

__all__ = [
    "ROUNDS",
    "CountView",
    "HintKind",
    "HintView",
    "Phase",
    "Step",
    "StepKind",
    "Table",
    "TableSettings",
    "TableView",
    "act",
    "decks_for",
    "replay",
    "seats_against",
    "start",
    "view",
]

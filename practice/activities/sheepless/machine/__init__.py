"""One play of Sheepless Nights with its questions, as a pure state machine.

`start` and `act` each give an `Outcome` to store, `view` gives what a seat may see, and `replay` rebuilds
the table from its settings, seed and log.
"""

from practice.activities.sheepless.machine.decks import decks_for
from practice.activities.sheepless.machine.events import replay
from practice.activities.sheepless.machine.flow import act, start
from practice.activities.sheepless.machine.hand_count import CountItem
from practice.activities.sheepless.machine.hints import HintKind
from practice.activities.sheepless.machine.laying import WrongSum
from practice.activities.sheepless.machine.seat_view import (
    CountView,
    HintView,
    RoundResult,
    SeatSummary,
    TableView,
    view,
)
from practice.activities.sheepless.machine.settings import ROUNDS, TableSettings, seats_against
from practice.activities.sheepless.machine.state import Phase, Table
from practice.activities.sheepless.machine.steps import Scene, Step, StepKind
from practice.playing.actions import Action, Answer, DrawCard, Hint, Lay, Proceed, Refusal, ShowMe, TakeBack
from practice.playing.outcome import Entry, Outcome, Pupil
from practice.playing.question import Question, QuestionView, is_answer, question_view

__all__ = [
    "ROUNDS",
    "Action",
    "Answer",
    "CountItem",
    "CountView",
    "DrawCard",
    "Entry",
    "Hint",
    "HintKind",
    "HintView",
    "Lay",
    "Outcome",
    "Phase",
    "Proceed",
    "Pupil",
    "Question",
    "QuestionView",
    "Refusal",
    "RoundResult",
    "Scene",
    "SeatSummary",
    "ShowMe",
    "Step",
    "StepKind",
    "Table",
    "TableSettings",
    "TableView",
    "TakeBack",
    "WrongSum",
    "act",
    "decks_for",
    "is_answer",
    "question_view",
    "replay",
    "seats_against",
    "start",
    "view",
]

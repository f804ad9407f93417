"""One play of Sheepless Nights with its questions, as a pure state machine.

`start` and `act` each give an `Outcome` to store, `view` gives what a seat may see, and `replay` rebuilds
the table from its settings, seed and log.
"""

from practice.table.actions import Action, Answer, Draw, Hint, Lay, Proceed, Refusal, ShowMe, TakeBack
from practice.table.count import CountItem
from practice.table.decks import decks_for
from practice.table.events import Entry, replay
from practice.table.flow import Outcome, act, start
from practice.table.hints import HintKind
from practice.table.laying import WrongSum
from practice.table.question import Question, is_answer
from practice.table.settings import ROUNDS, Pupil, Settings, seats_against
from practice.table.state import Phase, Table
from practice.table.steps import Scene, Step, StepKind
from practice.table.views import (
    CountView,
    HintView,
    Player,
    QuestionView,
    Result,
    TableView,
    question_view,
    view,
)

__all__ = [
    "ROUNDS",
    "Action",
    "Answer",
    "CountItem",
    "CountView",
    "Draw",
    "Entry",
    "Hint",
    "HintKind",
    "HintView",
    "Lay",
    "Outcome",
    "Phase",
    "Player",
    "Proceed",
    "Pupil",
    "Question",
    "QuestionView",
    "Refusal",
    "Result",
    "Scene",
    "Settings",
    "ShowMe",
    "Step",
    "StepKind",
    "Table",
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

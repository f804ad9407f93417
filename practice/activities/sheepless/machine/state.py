"""The stored state of one play. It holds every secret: pages get a `TableView` instead."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from practice.activities.sheepless.machine.hand_count import Count
from practice.activities.sheepless.machine.laying import WrongSum
from practice.activities.sheepless.machine.settings import TableSettings
from practice.activities.sheepless.machine.times_tables import is_known
from practice.games.sheepless import Deck, Ending, Move, Round, Special, parse_cards, parse_move, write_cards
from practice.learning.facts import Fact
from practice.learning.tries import Help
from practice.playing.formats import Stored, upgraded
from practice.playing.question import Question

FORMAT = 2
# The fields of a table that are stored as they are.
_PLAIN = ("seed", "number", "level", "questions", "counted")
_LISTS = ("misses", "asked", "to_jump", "numbers", "away", "ready", "stood_in", "room")
# Ten card turns make room for seven questions. Not all of it is used, so about six are asked.
ROOM_OF_A_TURN, ROOM_OF_A_QUESTION = 7, 10


class Phase(StrEnum):
    COUNTING = "counting"
    TURN = "turn"
    ASKED = "asked"
    LAMB = "lamb"  # the child names a number of their own sum: a lamb's value, or a whole product
    COUNT = "count"
    ROUND_OVER = "round_over"
    GAME_OVER = "game_over"
    WAITING = "waiting"  # only in a view: the table needs another seat


@dataclass(frozen=True, slots=True)
class Pending:
    """A question that stops the play until its child has answered it."""

    seat: int
    question: Question
    move: Move | None = None  # the sum that the right answer lets through


@dataclass(frozen=True, slots=True)
class Turn:
    """A child's present turn. All the sums tried in it are one question."""

    question: int = 0  # its number, once it has one
    tries: int = 0
    errors: tuple[WrongSum, ...] = ()
    wrong_sum: WrongSum | None = None  # the one whose picture is on the table
    help: Help = Help.NONE
    hint_step: int = 0
    hinted: Move | None = None
    stray: Move | None = None  # a product just named, whose cards came back for their last digit
    answered: bool = False  # such a product has ended the turn's question, so later sums are no tries


@dataclass(frozen=True, slots=True)
class Table:
    settings: TableSettings
    seed: int | str
    number: int  # of the round, from 1
    round: Round
    level: float  # the bots', this round
    phase: Phase
    misses: tuple[int, ...]  # for each seat, missed sums since it last laid one
    scores: tuple[tuple[int, ...], ...] = ()  # each counted round's points
    questions: int = 0  # opened so far, for all seats
    pending: Pending | None = None
    turn: Turn = Turn()
    asked: tuple[int, ...] = ()  # the children whom a bot has asked since their last turn
    to_jump: tuple[int, ...] = ()  # for each seat, this round's number of Counting sheep facts
    jumped: tuple[tuple[int, Fact], ...] = ()  # those opened so far, with their seats
    counts: tuple[Count, ...] = ()  # one for each child, once the round has ended
    counted: int = 0  # steps of the counts that have been opened
    tables: tuple[tuple[int, ...], ...] = ()  # on a Times deck, those that each seat may be asked
    numbers: tuple[int, ...] = ()  # for each seat, its last question's number
    also: tuple[Pending, ...] = ()  # the later seats' questions, while children count at the same time
    away: tuple[int, ...] = ()  # the people for whom a bot stands in
    ready: tuple[int, ...] = ()  # those who have gone on from the round's result
    stood_in: tuple[int, ...] = ()  # for each seat, this round's turns of a stand-in less its own
    room: tuple[int, ...] = ()  # for each seat, what its turns in this game have made, less its questions

    def spare_questions(self, seat: int) -> int:
        return max(0, round(self.room[seat] / ROOM_OF_A_QUESTION))

    def knows(self, seat: int, fact: Fact) -> bool:
        """Whether the seat may be asked the fact, hinted it, or marked as having missed it."""
        return fact.additive or is_known(fact, self.tables[seat], self.settings.focus)

    @property
    def finished(self) -> bool:
        """Every round has been played and counted, though the last result may still be on the table."""
        return len(self.scores) == self.settings.rounds

    @property
    def round_winners(self) -> tuple[int, ...]:
        """The seats with the fewest points, from the moment that the round ends."""
        points = self.round.points if self.round.ending else ()
        return tuple(seat for seat, own in enumerate(points) if own == min(points))

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(points[seat] for points in self.scores) for seat in range(len(self.settings.seats)))

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that can act."""
        if self.pending:
            return tuple(pending.seat for pending in self.open)
        if self.phase is Phase.TURN:
            return tuple(seat for seat in self.present if seat == self.round.turn)
        return tuple(
            seat for seat in self.present if self.phase is Phase.ROUND_OVER and seat not in self.ready
        )

    @property
    def present(self) -> tuple[int, ...]:
        """The people who play their own seats."""
        return tuple(seat for seat in self.settings.people if seat not in self.away)

    @property
    def open(self) -> tuple[Pending, ...]:
        return (self.pending, *self.also) if self.pending else ()

    def pending_for(self, seat: int) -> Pending | None:
        return next((pending for pending in self.open if pending.seat == seat), None)

    def with_pending(self, seat: int, pending: Pending | None) -> "Table":
        """The table with this in place of the seat's open question."""
        others = [one for one in self.open if one.seat != seat]
        asked = sorted(filter(None, [*others, pending]), key=lambda one: one.seat)
        return replace(self, pending=asked[0] if asked else None, also=tuple(asked[1:]))

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            **{name: getattr(self, name) for name in _PLAIN},
            **{name: list(getattr(self, name)) for name in _LISTS},
            "settings": self.settings.to_json(),
            "round": _write_round(self.round),
            "phase": self.phase.value,
            "scores": [list(points) for points in self.scores],
            "open": [[one.seat, one.question.to_json(), _write_move(one.move)] for one in self.open],
            "turn": _write_turn(self.turn),
            "jumped": [[seat, fact.key] for seat, fact in self.jumped],
            "counts": [[count.owner, *count.steps] for count in self.counts],
            "tables": [list(tables) for tables in self.tables],
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Table":
        data = upgraded(data, _from_format_1)
        settings = TableSettings.from_json(data["settings"])
        state = _read_round(data["round"], settings)
        opened = [
            Pending(seat, Question.from_json(question), _read_move(move, state.top))
            for seat, question, move in data["open"]
        ]
        plain: dict[str, Any] = {name: data[name] for name in _PLAIN}
        plain |= {name: tuple(data[name]) for name in _LISTS}
        return cls(
            **plain,
            settings=settings,
            round=state,
            phase=Phase(data["phase"]),
            scores=tuple(map(tuple, data["scores"])),
            pending=opened[0] if opened else None,
            turn=_read_turn(data["turn"], state.top),
            jumped=tuple((seat, Fact.parse(key)) for seat, key in data["jumped"]),
            counts=tuple(Count(owner, tuple(steps)) for owner, *steps in data["counts"]),
            tables=tuple(map(tuple, data["tables"])),
            also=tuple(opened[1:]),
        )


def _from_format_1(data: Stored) -> Stored:
    """It had one open question at most, and one run of question numbers."""
    seats = data["settings"]["seats"]
    return {
        "tables": [],
        **data,
        "open": [data["pending"]] if data["pending"] else [],
        "numbers": [0 if bot else data["questions"] for bot in seats],
        **dict.fromkeys(("away", "ready"), ()),
        **dict.fromkeys(("stood_in", "room"), (0,) * len(seats)),
    }


def _write_round(state: Round) -> dict[str, Any]:
    return {
        "deck": state.deck.value,
        "seed": state.seed,
        "hands": [write_cards(hand) for hand in state.hands],
        "stock": write_cards(state.stock),
        "sheep": list(state.sheep_pile),
        "specials": "".join(state.special_pile),
        "clock": [state.starter, state.night, state.turns, state.reshuffles],
        "threat": state.threat,
        "shepherd": state.shepherd,
        "ending": state.ending and state.ending.value,
    }


def _read_round(data: Mapping[str, Any], settings: TableSettings) -> Round:
    starter, night, turns, reshuffles = data["clock"]
    return Round(
        deck=Deck(data["deck"]),
        seed=data["seed"],
        hands=tuple(map(parse_cards, data["hands"])),
        stock=parse_cards(data["stock"]),
        sheep_pile=tuple(data["sheep"]),
        special_pile=tuple(map(Special, data["specials"])),
        starter=starter,
        night=night,
        turns=turns,
        threat=data["threat"],
        shepherd=data["shepherd"],
        reshuffles=reshuffles,
        ending=data["ending"] and Ending(data["ending"]),
        weight_only=settings.weight_only,
    )


def _write_turn(turn: Turn) -> list[Any] | None:
    if turn == Turn():
        return None
    return [
        turn.question,
        turn.tries,
        [[error.fact.key, error.given] for error in turn.errors],
        turn.wrong_sum and turn.errors.index(turn.wrong_sum),
        turn.help.value,
        turn.hint_step,
        _write_move(turn.hinted),
        *([_write_move(turn.stray)] if turn.answered else []),
    ]


def _read_turn(data: list[Any] | None, top: int) -> Turn:
    if data is None:
        return Turn()
    question, tries, stored_errors, shown, help_, hint_step, hinted, *answered = data
    errors = tuple(WrongSum(Fact.parse(key), given) for key, given in stored_errors)
    wrong_sum = None if shown is None else errors[shown]
    turn = Turn(question, tries, errors, wrong_sum, Help(help_), hint_step, _read_move(hinted, top))
    return replace(turn, stray=_read_move(answered[0], top), answered=True) if answered else turn


def _write_move(move: Move | None) -> str | None:
    return None if move is None else str(move)


def _read_move(text: str | None, top: int) -> Move | None:
    return None if text is None else parse_move(text, top)

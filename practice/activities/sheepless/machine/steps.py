"""What happened at the table, in public terms, for the browser to show one step at a time."""

from dataclasses import astuple, dataclass, replace
from enum import StrEnum
from typing import Any

from practice.bots import fact_of
from practice.games.sheepless import (
    BlackSheep,
    Card,
    Draw,
    Ending,
    Match,
    Move,
    Product,
    Round,
    Shepherd,
    Special,
    Sum,
    Wolf,
    parse_cards,
    write_cards,
)
from practice.learning.facts import Fact, Op, Place


class StepKind(StrEnum):
    DEAL = "deal"  # play begins; the seat is the one that starts
    MATCH = "match"
    SUM = "sum"
    ASK = "ask"  # a bot lays one card and keeps the other face down; a SUM follows the right answer
    WOLF = "wolf"
    SHEPHERD = "shepherd"
    BLACK_SHEEP = "black_sheep"
    DRAW = "draw"


@dataclass(frozen=True, slots=True)
class Scene:
    """The table as everyone sees it."""

    top: int
    special_top: Special | None
    sizes: tuple[int, ...]
    stock: int
    turns_left: int
    turn: int
    threat: int  # against the seat whose turn it is, as is the shepherd
    shepherd: bool


@dataclass(frozen=True, slots=True)
class Step:
    seat: int
    kind: StepKind
    after: Scene
    cards: tuple[Card, ...] = ()  # laid face up, in order
    fact: Fact | None = None  # of a SUM; with a lamb, its unknown is the lamb's place
    asked: bool = False  # this SUM turns over the result of an earlier ASK
    drawn: int = 0
    forced: bool = False  # drawn for a wolf
    threat: int = 0  # the cards that this wolf demands
    target: int | None = None  # the wolf's or the shepherd's victim, or the black sheep's receiver
    ending: Ending | None = None

    def to_json(self) -> list[Any]:
        shown = astuple(self.after), write_cards(self.cards), self.fact and self.fact.key
        plain = self.asked, self.drawn, self.forced, self.threat, self.target, self.ending
        return [self.seat, self.kind, *shown, *plain]

    @classmethod
    def from_json(cls, data: list[Any]) -> "Step":
        seat, kind, (top, special, sizes, *more), cards, fact, *plain, ending = data
        after = Scene(top, special and Special(special), tuple(sizes), *more)
        step = cls(seat, StepKind(kind), after, parse_cards(cards), fact and Fact.parse(fact), *plain)
        return replace(step, ending=ending and Ending(ending))


_KINDS = {
    Match: StepKind.MATCH,
    Sum: StepKind.SUM,
    Product: StepKind.SUM,
    Wolf: StepKind.WOLF,
    Shepherd: StepKind.SHEPHERD,
    BlackSheep: StepKind.BLACK_SHEEP,
    Draw: StepKind.DRAW,
}


def scene(state: Round, *, asking: bool = False) -> Scene:
    """While a bot asks, its two cards have left its hand but the top is still the old one."""
    sizes = list(state.sizes)
    if asking:
        sizes[state.turn] -= 2
    return Scene(
        top=state.top,
        special_top=state.special_top,
        sizes=tuple(sizes),
        stock=len(state.stock),
        turns_left=state.turns_left,
        turn=state.turn,
        threat=state.threat,
        shepherd=state.shepherd,
    )


def deal_step(state: Round) -> Step:
    return Step(state.turn, StepKind.DEAL, scene(state))


def ask_step(state: Round, move: Sum, fact: Fact | None = None) -> Step:
    return Step(state.turn, StepKind.ASK, scene(state, asking=True), cards=face_up(move, fact))


def face_up(move: Sum, asked: Fact | None) -> tuple[Card, ...]:
    """Of an asked sum's two cards, the one that does not give the answer away."""
    hides_first = asked and (asked.op is Op.DIV or asked.unknown is Place.SECOND)
    return move.cards[1:] if hides_first else move.cards[:1]


def move_step(before: Round, move: Move, after: Round, *, asked: bool = False) -> Step:
    seat = before.turn
    step = Step(seat, _KINDS[type(move)], scene(after), move.cards, ending=after.ending)
    match move:
        case Sum():
            return replace(step, fact=fact_of(move), asked=asked)
        case Draw():
            drawn = len(after.hands[seat]) - len(before.hands[seat])
            return replace(step, drawn=drawn, forced=before.threat > 0)
        case BlackSheep():
            return replace(step, target=(seat + move.seats_on) % len(before.hands))
        case Wolf() | Shepherd() if not after.ending:
            return replace(step, threat=after.threat, target=after.turn)
    return step

"""Reading the cards that a child has tapped as a move, a wrong sum or a refusal."""

from dataclasses import dataclass

from practice.bots import fact_of
from practice.games.sheepless import (
    BLACK_SHEEP,
    LAMB,
    SHEPHERD,
    WOLF,
    BlackSheep,
    Card,
    LambAs,
    Match,
    Move,
    Position,
    Product,
    Round,
    Shepherd,
    Special,
    Sum,
    Wolf,
    foul,
    holds,
    last_digit_sheep,
)
from practice.learning.facts import Fact, Op
from practice.playing.actions import Lay, Refusal


@dataclass(frozen=True, slots=True)
class WrongSum:
    fact: Fact
    given: int


def read_lay(lay: Lay, state: Round, totals: tuple[int, ...]) -> Move | WrongSum | Refusal:
    """What the seat to move means by these cards. `totals` are the game's points so far.

    Every move is legal but a product with a stray last digit, which is judged once the child has named it.
    """
    if not _well_formed(lay, state.deck.makeup.operations):
        return Refusal.MALFORMED
    position, cards = state.position(state.turn), tuple(lay.cards)
    if not cards:
        return Refusal.NO_CARDS
    if len(cards) > 2:
        return Refusal.TOO_MANY_CARDS
    if not holds(position.hand, cards):
        return Refusal.NOT_IN_HAND
    if position.threat and cards != (WOLF,):
        return Refusal.WOLF_MUST_BE_ANSWERED
    if position.shepherd and cards not in ((position.top,), (LAMB,)):
        return Refusal.SHEPHERD_ALLOWS_ONLY_MATCH

    sheep = [card for card in cards if isinstance(card, int)]
    meant: Move | WrongSum | Refusal
    if len(cards) == 1:
        meant = _alone(cards[0])
    elif position.deck.multiplies and sheep and len(sheep) + cards.count(LAMB) == 2:
        return _product(position.top, sheep)
    elif len(sheep) == 2:
        meant = _two_sheep(position, sheep[0], sheep[1], lay.sign)
    elif SHEPHERD in cards:
        meant = Refusal.SHEPHERD_GOES_ALONE
    elif not sheep:
        meant = Refusal.TWO_LAMBS if cards == (LAMB, LAMB) else Refusal.TWO_SPECIALS
    elif WOLF in cards:
        meant = Wolf(sheep[0])
    elif BLACK_SHEEP in cards:
        meant = _black_sheep(state, sheep[0], lay.target, totals)
    else:
        meant = _with_lamb(position, sheep[0], lay.sign, lamb_first=cards[0] is LAMB)
    if isinstance(meant, WrongSum | Refusal):
        return meant
    reason = foul(position, meant)
    return Refusal(reason.value) if reason else meant


def _well_formed(lay: Lay, operations: str) -> bool:
    return (
        isinstance(lay.cards, tuple | list)
        and all(type(card) in (int, Special) for card in lay.cards)
        and any(lay.sign is sign for sign in (None, *map(Op, operations)))
        and (lay.target is None or type(lay.target) is int)
    )


def _alone(card: Card) -> Move | Refusal:
    if card is BLACK_SHEEP:
        return Refusal.NEEDS_SECOND_CARD
    if card is WOLF:
        return Wolf()
    return Shepherd() if card is SHEPHERD else Match(card)


def _two_sheep(position: Position, second: int, given: int, sign: Op | None) -> Sum | WrongSum | Refusal:
    plus = given > max(position.top, second) if sign is None else sign is Op.ADD
    move = Sum(position.top, plus, second)
    if move.result not in position.deck.values:
        return Refusal.OUTSIDE_DECK
    return move if move.result == given else WrongSum(fact_of(move), given)


def _product(top: int, sheep: list[int]) -> Product:
    """The first sheep is the factor, unless the two make a product only the other way round."""
    if len(sheep) == 1:
        return Product(top, sheep[0], LambAs.RESULT)
    for factor, digit in (sheep, sheep[::-1]):
        if digit == last_digit_sheep(top * factor):
            return Product(top, factor)
    return Product(top, sheep[0], stray=sheep[1])


def _with_lamb(position: Position, sheep: int, sign: Op | None, *, lamb_first: bool) -> Sum | Refusal:
    top = position.top
    if not lamb_first:
        plus = top + sheep in position.deck.values if sign is None else sign is Op.ADD
        return Sum(top, plus, sheep, LambAs.RESULT)
    plus = sheep > top
    if sign is not None and plus != (sign is Op.ADD):
        return Refusal.NO_LAMB_FITS
    return Sum(top, plus, abs(sheep - top), LambAs.SECOND)


def _black_sheep(
    state: Round, sheep: int, target: int | None, totals: tuple[int, ...]
) -> BlackSheep | Refusal:
    seats = len(state.hands)
    fitting = [(state.turn + on) % seats for on in state.position(state.turn).black_sheep_targets(sheep)]
    if not fitting:
        return Refusal.NO_SEAT_HOLDS_THAT_MANY
    if target is None:
        # The danger is the game's leader, and then the next to play.
        target = min(fitting, key=lambda seat: totals[seat])
    if target not in fitting:
        return Refusal.WRONG_TARGET
    return BlackSheep(sheep, (target - state.turn) % seats)

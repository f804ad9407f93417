"""Which moves a position allows, and why it refuses the others."""

from dataclasses import dataclass
from enum import StrEnum

from practice.games.sheepless.cards import BLACK_SHEEP, LAMB, SHEPHERD, WOLF, Card, Deck, holds
from practice.games.sheepless.moves import BlackSheep, Draw, LambAs, Match, Move, Product, Shepherd, Sum, Wolf


@dataclass(frozen=True, slots=True)
class Position:
    """All that decides which moves a seat has."""

    top: int
    hand: tuple[Card, ...]
    others: tuple[int, ...]  # the other seats' hand sizes, in playing order
    threat: int = 0  # the cards that a wolf demands of this seat
    shepherd: bool = False
    deck: Deck = Deck.CLASSIC
    weight_only: bool = False  # the first edition's ruling on black sheep

    def black_sheep_targets(self, sheep: int) -> list[int]:
        """Who can be given a black sheep with this sheep, as seats on from this one."""
        sizes = self.deck.hand_sizes(sheep, weight_only=self.weight_only)
        return [seats_on for seats_on, size in enumerate(self.others, 1) if size in sizes]


class Foul(StrEnum):
    """Why the rules refuse a move."""

    ROUND_OVER = "round_over"
    NOT_IN_HAND = "not_in_hand"
    WOLF_MUST_BE_ANSWERED = "wolf_must_be_answered"
    SHEPHERD_ALLOWS_ONLY_MATCH = "shepherd_allows_only_match"
    NOT_A_MATCH = "not_a_match"
    NOT_ON_THE_TOP = "not_on_the_top"
    OUTSIDE_DECK = "outside_deck"
    WRONG_OPERATION = "wrong_operation"
    WRONG_LAST_DIGIT = "wrong_last_digit"
    NO_LAMB_FITS = "no_lamb_fits"
    WOLF_NEEDS_SHEEP = "wolf_needs_sheep"
    NO_SEAT_HOLDS_THAT_MANY = "no_seat_holds_that_many"


def legal_moves(position: Position) -> list[Move]:
    """Each legal move once, in a stable order that ends with the draw."""
    hand = position.hand
    if position.threat:
        return [Wolf(), Draw()] if WOLF in hand else [Draw()]
    moves: list[Move] = [Match(card) for card in (position.top, LAMB) if card in hand]
    if not position.shepherd:
        sheep = [card for card in dict.fromkeys(hand) if isinstance(card, int)]
        moves += _products(position, sheep) if position.deck.multiplies else _sums(position, sheep)
        if WOLF in hand:
            moves += [Wolf(value) for value in sheep]
        if SHEPHERD in hand:
            moves.append(Shepherd())
        if BLACK_SHEEP in hand:
            moves += [
                BlackSheep(value, seats_on)
                for value in sheep
                for seats_on in position.black_sheep_targets(value)
            ]
    moves.append(Draw())
    return moves


def _sums(position: Position, sheep: list[int]) -> list[Sum]:
    top, hand, values = position.top, position.hand, position.deck.values
    lamb = LAMB in hand
    sums = []
    for value in sheep:
        if lamb and value != top:
            sums.append(Sum(top, value > top, abs(value - top), LambAs.SECOND))
        for plus, result in ((False, abs(top - value)), (True, top + value)):
            if hand.count(result) > (result == value):
                sums.append(Sum(top, plus, value))
            if lamb and result in values:
                sums.append(Sum(top, plus, value, LambAs.RESULT))
    return sums


def _products(position: Position, sheep: list[int]) -> list[Sum]:
    lambs = (None, LambAs.RESULT) if LAMB in position.hand else (None,)
    products = (Product(position.top, factor, lamb) for factor in sheep for lamb in lambs)
    return [move for move in products if holds(position.hand, move.cards)]


def foul(position: Position, move: Move) -> Foul | None:
    """Why the move is not legal, or None if it is."""
    if isinstance(move, Draw):
        return None
    if position.threat and move != Wolf():
        return Foul.WOLF_MUST_BE_ANSWERED
    if position.shepherd and not isinstance(move, Match):
        return Foul.SHEPHERD_ALLOWS_ONLY_MATCH
    return _misfit(position, move) or (None if holds(position.hand, move.cards) else Foul.NOT_IN_HAND)


def _misfit(position: Position, move: Move) -> Foul | None:
    values = position.deck.values
    match move:
        case Match(card) if card not in (position.top, LAMB):
            return Foul.NOT_A_MATCH
        case Sum() if move.top != position.top:
            return Foul.NOT_ON_THE_TOP
        case Sum() if move.sign not in position.deck.makeup.operations:
            return Foul.WRONG_OPERATION
        case Product(lamb=LambAs.SECOND):
            return Foul.NO_LAMB_FITS
        case Product():
            return Foul.WRONG_LAST_DIGIT if move.stray else None
        case Sum(lamb=LambAs.SECOND) if move.second not in values or (
            not move.plus and move.second > move.top  # a lamb is never written first
        ):
            return Foul.NO_LAMB_FITS
        case Sum() if move.result not in values:
            return Foul.OUTSIDE_DECK
        case Wolf(None) if not position.threat:
            return Foul.WOLF_NEEDS_SHEEP
        case BlackSheep(sheep, seats_on) if seats_on not in position.black_sheep_targets(sheep):
            return Foul.NO_SEAT_HOLDS_THAT_MANY
    return None

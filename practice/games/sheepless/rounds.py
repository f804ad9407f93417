"""One round of Sheepless Nights: the deal, and what a move does.

A seat may see its own hand, the top of both piles, how many cards each seat and the deck hold, a wolf's
threat, the shepherd and the turns left. When the round has ended, every hand is open.
"""

from dataclasses import dataclass, replace
from enum import StrEnum

from practice.games.sheepless.cards import BLACK_SHEEP, Card, Deck, Special, in_order, without
from practice.games.sheepless.legality import Foul, Position, foul
from practice.games.sheepless.moves import BlackSheep, Draw, Move, Shepherd, Wolf, as_piled
from practice.games.sheepless.scoring import hand_points
from practice.games.shuffle import shuffled

SEATS = range(2, 7)
HAND_SIZE = 7
NIGHT = 20  # turns for each seat
SHORT_NIGHT = 10
LONG_NIGHT = 100


class Ending(StrEnum):
    OUT = "out"
    DAWN = "dawn"


class IllegalMove(ValueError):
    def __init__(self, reason: Foul) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Deal:
    """Cards fixed in advance. Whatever it leaves open is shuffled and dealt as usual."""

    hands: tuple[tuple[Card, ...], ...] = ()  # from seat 0; an empty hand is dealt as usual
    top: int | None = None
    stock: tuple[Card, ...] = ()  # the first cards to be drawn


@dataclass(frozen=True, slots=True)
class SeatView:
    """What one seat may see."""

    seat: int
    position: Position
    turns_left: int  # this seat's, with the present one
    turns_had: int = 0


@dataclass(frozen=True, slots=True)
class Round:
    deck: Deck
    seed: str
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]  # face down, drawn from the front
    sheep_pile: tuple[int, ...]  # the top is last
    special_pile: tuple[Special, ...] = ()
    starter: int = 0
    night: int = NIGHT
    turns: int = 0  # taken so far, by all seats together
    threat: int = 0
    shepherd: bool = False
    reshuffles: int = 0
    ending: Ending | None = None
    weight_only: bool = False  # the first edition's ruling on black sheep

    @property
    def top(self) -> int:
        return self.sheep_pile[-1]

    @property
    def special_top(self) -> Special | None:
        return self.special_pile[-1] if self.special_pile else None

    @property
    def turn(self) -> int:
        """The seat to move."""
        return (self.starter + self.turns) % len(self.hands)

    @property
    def sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    @property
    def turns_left(self) -> int:
        """Times round the table until dawn, with the present one."""
        return self.night - self.turns // len(self.hands)

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(hand_points(hand, self.deck) for hand in self.hands)

    def position(self, seat: int) -> Position:
        sizes, moving = self.sizes, seat == self.turn
        return Position(
            top=self.top,
            hand=self.hands[seat],
            others=sizes[seat + 1 :] + sizes[:seat],
            threat=self.threat if moving else 0,
            shepherd=self.shepherd and moving,
            deck=self.deck,
            weight_only=self.weight_only,
        )

    def view(self, seat: int) -> SeatView:
        seats = len(self.hands)
        has_moved = (seat - self.starter) % seats < self.turns % seats
        left = self.turns_left - has_moved
        return SeatView(seat, self.position(seat), left, self.night - left)


def is_out(hand: tuple[Card, ...]) -> bool:
    return all(card is BLACK_SHEEP for card in hand)


def deal(
    deck: Deck,
    seats: int,
    seed: int | str,
    *,
    starter: int = 0,
    night: int = NIGHT,
    fixed: Deal | None = None,
) -> Round:
    """A new round. Raises ValueError for a fixed deal that the deck cannot give."""
    if seats not in SEATS:
        raise ValueError(f"a table has 2 to 6 seats, not {seats}")
    fixed = fixed or Deal()
    if len(fixed.hands) > seats:
        raise ValueError(f"the deal has {len(fixed.hands)} hands for {seats} seats")
    named = [card for hand in fixed.hands for card in hand] + list(fixed.stock)
    try:
        rest = shuffled(
            without(deck.cards, named if fixed.top is None else [*named, fixed.top]), seed, "deal"
        )
    except ValueError:
        raise ValueError(f"the deal has cards that the {deck} deck does not") from None
    hands = list(fixed.hands) + [()] * (seats - len(fixed.hands))
    for seat, hand in enumerate(hands):
        if not hand:
            hand, rest = tuple(rest[:HAND_SIZE]), rest[HAND_SIZE:]
        if is_out(hand):
            raise ValueError(f"the deal leaves seat {seat} nothing to play")
        hands[seat] = in_order(hand)
    top = fixed.top
    if top is None:
        found = next(((place, card) for place, card in enumerate(rest) if isinstance(card, int)), None)
        if found is None:
            raise ValueError("the deal leaves no sheep to turn up")
        place, top = found
        rest = rest[place + 1 :] + rest[:place]  # specials passed over go under the deck
    return Round(deck, str(seed), tuple(hands), (*fixed.stock, *rest), (top,), starter=starter, night=night)


def apply(state: Round, move: Move) -> Round:
    """The round after the seat to move has made this move. Raises IllegalMove."""
    seat = state.turn
    reason = Foul.ROUND_OVER if state.ending else foul(state.position(seat), move)
    if reason:
        raise IllegalMove(reason)
    wanted = (state.threat or 1) if isinstance(move, Draw) else 0
    if wanted > len(state.stock):
        state = _reshuffled(state)

    hands = list(state.hands)
    laid = as_piled(move)
    hands[seat] = in_order(hands[seat] + state.stock[:wanted]) if wanted else without(hands[seat], laid)
    if isinstance(move, BlackSheep):
        receiver = (seat + move.seats_on) % len(hands)
        hands[receiver] = in_order((*hands[receiver], BLACK_SHEEP))
        laid = (move.sheep,)

    ending = None
    if is_out(hands[seat]):
        ending = Ending.OUT
    elif state.turns + 1 == state.night * len(hands):
        ending = Ending.DAWN
    threat = 0
    if isinstance(move, Wolf) and not ending:
        threat = state.threat if move.sheep is None else state.deck.weight(move.sheep)
    return replace(
        state,
        hands=tuple(hands),
        stock=state.stock[wanted:],
        sheep_pile=state.sheep_pile + tuple(card for card in laid if isinstance(card, int)),
        special_pile=state.special_pile + tuple(card for card in laid if isinstance(card, Special)),
        turns=state.turns + 1,
        threat=threat,
        shepherd=isinstance(move, Shepherd) and not ending,
        ending=ending,
    )


def _reshuffled(state: Round) -> Round:
    """Both piles but the top, shuffled, under what is left of the deck."""
    spare: tuple[Card, ...] = (*state.sheep_pile[:-1], *state.special_pile)
    if not spare:
        return state
    return replace(
        state,
        stock=(*state.stock, *shuffled(spare, state.seed, "reshuffle", state.reshuffles)),
        sheep_pile=(state.top,),
        special_pile=(),
        reshuffles=state.reshuffles + 1,
    )

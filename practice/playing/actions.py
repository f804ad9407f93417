"""What a player can do on a board, and why an activity may refuse an action."""

from dataclasses import dataclass
from enum import StrEnum

from practice.games.sheepless import Card
from practice.learning.facts import Op


@dataclass(frozen=True, slots=True)
class Lay:
    cards: tuple[Card, ...]  # in the order that they were tapped
    sign: Op | None = None  # None lets the table fill it in
    target: int | None = None  # the seat that should get a black sheep


@dataclass(frozen=True, slots=True)
class DrawCard:
    pass


@dataclass(frozen=True, slots=True)
class Answer:
    n: int


@dataclass(frozen=True, slots=True)
class ShowMe:
    pass


@dataclass(frozen=True, slots=True)
class Hint:
    pass


@dataclass(frozen=True, slots=True)
class TakeBack:
    """Leave a lamb's question, with the cards back in the hand."""


@dataclass(frozen=True, slots=True)
class Proceed:
    """Go on from a round's result to the next round, or to the end of the game."""


@dataclass(frozen=True, slots=True)
class Here:
    """The seat's owner is back, or is still there."""


@dataclass(frozen=True, slots=True)
class StandIn:
    """A bot plays these seats until their owners are back."""

    places: tuple[int, ...]


Action = Lay | DrawCard | Answer | ShowMe | Hint | TakeBack | Proceed | Here | StandIn


class Refusal(StrEnum):
    # Cards that do not make a move.
    NOT_A_MATCH = "not_a_match"  # one sheep that is not the top: it needs a second card
    NEEDS_SECOND_CARD = "needs_second_card"  # a black sheep alone
    WOLF_NEEDS_SHEEP = "wolf_needs_sheep"
    WOLF_MUST_BE_ANSWERED = "wolf_must_be_answered"
    SHEPHERD_ALLOWS_ONLY_MATCH = "shepherd_allows_only_match"
    SHEPHERD_GOES_ALONE = "shepherd_goes_alone"
    NO_SEAT_HOLDS_THAT_MANY = "no_seat_holds_that_many"
    WRONG_TARGET = "wrong_target"  # the chosen seat does not hold that many, but another does
    OUTSIDE_DECK = "outside_deck"  # no sheep of this deck has the sum's true result
    NO_LAMB_FITS = "no_lamb_fits"  # no value of a lamb gets from the top to that sheep with that sign
    TWO_LAMBS = "two_lambs"
    TWO_SPECIALS = "two_specials"
    NO_CARDS = "no_cards"
    TOO_MANY_CARDS = "too_many_cards"
    NOT_IN_HAND = "not_in_hand"
    # Nothing new.
    ALREADY_TRIED = "already_tried"
    ALREADY_SHOWN = "already_shown"  # "Show me" again, or a hint after the last one
    # Nothing that an up-to-date page sends.
    STALE = "stale"  # the play has moved on since the page was drawn
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_PHASE = "wrong_phase"
    MALFORMED = "malformed"
    OUT_OF_ORDER = "out_of_order"  # a numbered action, with the one before it missing
    NOT_BEGUN = "not_begun"
    ALREADY_BEGUN = "already_begun"
    NO_PHOTO_THERE = "no_photo_there"
    HAND_FULL = "hand_full"
    UNSEEN = "unseen"  # a keep or an answer, sent with the action that shows its photo
    SUM_WAITING = "sum_waiting"
    NOT_A_CHOICE = "not_a_choice"
    OFF_SCRIPT = "off_script"  # not the tap that a lesson asks for

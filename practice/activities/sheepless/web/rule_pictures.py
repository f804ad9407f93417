"""The rules as pictures, for the rules page and for a special card's first appearance."""

from dataclasses import dataclass, field

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from practice.activities.sheepless.machine import Phase, TableView
from practice.activities.sheepless.web.rivals import Mood
from practice.games.sheepless import (
    BLACK_SHEEP,
    LAMB,
    SHEPHERD,
    THREE_BLACK_SHEEP,
    WOLF,
    Card,
    Deck,
    Special,
    card_points,
)
from practice.learning.facts import Op
from practice.web.board import pieces
from practice.web.templatetags.art import art

GOLD = "gold"  # the lesson on a sheep's weight
INTRODUCED = (GOLD, *Special)  # what introduces itself at the table


@dataclass(frozen=True)
class RulePicture:
    key: str
    text: str
    pieces: list[SafeString]
    # To act it out: the cards that a child would tap, by the place of the piece that each becomes.
    tapped: dict[int, SafeString] = field(default_factory=dict)
    felt: Mood | None = None  # by the owl, when the first of them reaches him


def _examples(deck: Deck) -> tuple[int, ...]:
    """The sheep in a deck's pictures: two to add, two to take away, and one to go with a special card."""
    places = (8, 5, 15, 7, 7) if len(deck.values) > 10 else (3, 1, 5, 3, 3)
    return tuple(deck.values[place - 1] for place in places)


def lessons(deck: Deck = Deck.CLASSIC, *, weight_only: bool = False) -> list[RulePicture]:
    """The moves, and then the points."""
    return [*_moves(deck, weight_only), *_points(deck)]


def to_introduce(view: TableView, introduced: list[str]) -> RulePicture | None:
    """One thing that the child sees on their turn and has not met yet, but never on a game's first turn."""
    if view.phase is not Phase.TURN or (view.round == 1 and view.turns_left == view.night):
        return None
    seen = [
        has_gold(view.deck) and GOLD,  # the others speak of it
        (view.threat or view.shepherd) and view.special_top,
        *(card for card in (LAMB, WOLF, SHEPHERD, BLACK_SHEEP) if card in view.hand),
    ]
    if key := next((one for one in seen if one and one not in introduced), None):
        return next(one for one in lessons(view.deck, weight_only=view.weight_only) if one.key == key)
    return None


def has_gold(deck: Deck) -> bool:
    return deck.weight(deck.highest) != deck.highest


def goes_by_value_too(deck: Deck, weight_only: bool) -> bool:
    return len(deck.hand_sizes(deck.highest, weight_only=weight_only)) > 1


def _moves(deck: Deck, weight_only: bool) -> list[RulePicture]:
    def card(which: Card) -> SafeString:
        return pieces.card(which, deck)

    equals = pieces.sign("=")
    arrow, owl, fan = pieces.icon("i-next"), art("owl", "face owl"), pieces.fan
    a, sheep = _examples(deck)[0], _examples(deck)[-1]
    *sums, lamb = _products(deck) if deck.multiplies else _sums(deck)
    demand = fan(deck.weight(sheep))
    holds = demand
    if goes_by_value_too(deck, weight_only):
        holds = pieces.partial("board/pieces/either.html", one=fan(sheep), other=demand)
    return [
        RulePicture("match", _("Match the top sheep."), [card(a), equals, card(a)]),
        *sums,
        RulePicture("draw", _("No move? Take a card."), [pieces.icon("card-back"), arrow, fan(1)]),
        lamb,
        RulePicture(
            WOLF,
            _wolf_words(deck),
            [card(WOLF), card(sheep), arrow, owl, demand],
            {0: card(WOLF), 1: card(sheep)},
            Mood.SHOCKED,
        ),
        RulePicture(
            "reply",
            _("A wolf after you? Play your own wolf, and the next player takes the cards."),
            [card(WOLF), demand, card(WOLF), arrow, owl],
        ),
        RulePicture(
            SHEPHERD,
            _("After the shepherd, the next player may only match or draw."),
            [card(SHEPHERD), arrow, owl, card(a), equals, card(a)],
            {0: card(SHEPHERD)},
            Mood.SHOCKED,
        ),
        RulePicture(
            BLACK_SHEEP,
            _black_sheep_words(deck, weight_only),
            [card(BLACK_SHEEP), card(sheep), equals, holds, owl],
            {0: card(BLACK_SHEEP), 1: card(sheep)},
            Mood.SAD,
        ),
    ]


def _sums(deck: Deck) -> list[RulePicture]:
    """The last is the lamb's."""
    a, b, whole, part, _sheep = _examples(deck)
    lamb = pieces.partial("board/pieces/blank.html", look="lamb", value=part)

    def laid(first: int, op: Op, second: int | SafeString, result: int) -> list[SafeString]:
        middle = pieces.card(second, deck) if isinstance(second, int) else second
        return [
            pieces.card(first, deck),
            pieces.sign(op),
            middle,
            pieces.sign("="),
            pieces.card(result, deck),
        ]

    return [
        RulePicture("sum", _("Or lay two cards that make a sum."), laid(a, Op.ADD, b, a + b)),
        RulePicture("difference", _("Taking away works too."), laid(whole, Op.SUB, part, whole - part)),
        RulePicture(
            LAMB,
            _("The lucky lamb can be any number."),
            laid(whole - part, Op.ADD, lamb, whole),
            {2: pieces.card(LAMB, deck), 4: pieces.card(whole, deck)},
        ),
    ]


def _products(deck: Deck) -> list[RulePicture]:
    """The last is the lamb's."""

    def laid(top: int, factor: int, last_digit: Card) -> list[SafeString]:
        whole = pieces.product(top * factor, pieces.card(last_digit, deck))
        return [pieces.card(top, deck), times, pieces.card(factor, deck), pieces.sign("="), whole]

    times, four = pieces.sign(Op.MUL), pieces.card(4, deck)
    pile = pieces.partial("board/pieces/pile.html", under=pieces.card(3, deck), top=four)
    return [
        RulePicture(
            "sum", _("Or lay two cards: one to multiply by, and the last digit of the answer."), laid(3, 4, 2)
        ),
        RulePicture("zero", _("If the answer ends in 0, lay a 10."), laid(4, 5, 10)),
        RulePicture(
            "top",
            _("The sheep that you multiplied by goes on top."),
            [pieces.card(3, deck), times, four, pieces.icon("i-next"), pile],
        ),
        RulePicture(
            LAMB,
            _("The lucky lamb can be any last digit."),
            laid(3, 7, LAMB),
            {2: pieces.card(7, deck), 4: pieces.card(LAMB, deck)},
        ),
    ]


def _wolf_words(deck: Deck) -> str:
    if has_gold(deck):
        return _("A wolf and a sheep: the gold number says how many cards the next player takes.")
    return _("A wolf and a sheep: the next player takes that many cards.")


def _black_sheep_words(deck: Deck, weight_only: bool) -> str:
    if goes_by_value_too(deck, weight_only):
        return _(
            "Give the black sheep away. Your sheep's big or gold number must match someone's number of cards."
        )
    if has_gold(deck):
        return _("Give the black sheep away. Your sheep's gold number must match someone's number of cards.")
    return _("Give the black sheep away, with a sheep that matches someone's number of cards.")


def _points(deck: Deck) -> list[RulePicture]:
    def counts(key: str, text: str, points: int, *cards: Card) -> RulePicture:
        shown = [pieces.card(card, deck) for card in cards]
        return RulePicture(key, text % {"points": abs(points)}, [*shown, pieces.points(points)])

    sheep = _examples(deck)[-1]
    if has_gold(deck):
        key, text = GOLD, _("The gold number counts for points, wolves and black sheep.")
    else:
        key, text = "sheep", _("A sheep left in your hand counts its number.")
    return [
        RulePicture(
            "winning",
            _("Lose your cards before the sun comes up. The fewest points win."),
            [pieces.icon("sun"), pieces.fan(0), pieces.icon("i-next"), pieces.icon("crown")],
        ),
        counts(key, text, card_points(sheep, deck), sheep),
        counts(
            "pictures",
            _("A lamb, a wolf or a shepherd counts %(points)d points."),
            card_points(LAMB),
            LAMB,
            WOLF,
            SHEPHERD,
        ),
        counts("black", _("A black sheep counts %(points)d points."), card_points(BLACK_SHEEP), BLACK_SHEEP),
        counts(
            "all black",
            _("All three black sheep take %(points)d points off!"),
            THREE_BLACK_SHEEP,
            *[BLACK_SHEEP] * 3,
        ),
    ]

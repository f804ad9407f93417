"""What a move is worth, in points, to a bot that is paying attention.

The weights were fitted in play against a greedy bot; docs/bots.md has the method.
"""

from practice.games.sheepless import (
    BLACK_SHEEP,
    LAMB,
    SHEPHERD,
    WOLF,
    BlackSheep,
    Card,
    Move,
    SeatView,
    Shepherd,
    Wolf,
    hand_points,
    is_out,
    top_after,
    without,
)

GOING_OUT = 40.0
DRAWING = -8.0
PER_CARD_TAKEN = -1.0  # for a wolf
PER_CARD = -3.0  # so that high cards go first, and low ones stay to make sums with
PER_TOP_WEIGHT = 0.8  # a high top lets the next seat shed less
TWIN_SHED = 3.0  # two equal sheep fit fewer tops than two different ones
HINDRANCE = 6.0  # a shepherd or a black sheep
LAMB_KEPT = 24.0  # the last lamb makes a last sum with almost any sheep
SPARE_LAMB_KEPT = 9.0
WOLF_KEPT = 17.0  # a wolf is the only answer to a wolf, and stops a rival from going out
WOLF_KEPT_LATE = 7.0
PER_CARD_DEMANDED_LATE = 3.0
STRANDED_WOLF = -18.0  # with no sheep left to lay it with
READY_TO_GO_OUT = 13.0


def worth(view: SeatView, move: Move) -> float:
    position, deck = view.position, view.position.deck
    left = without(position.hand, move.cards)
    shed = hand_points(position.hand, deck) - hand_points(left, deck)
    if is_out(left):
        return shed + GOING_OUT
    if view.turns_left == 1:  # nothing is worth keeping, and the next seat may have no turn either
        return shed
    new_top = PER_TOP_WEIGHT * deck.weight(top_after(position.top, move))
    if not move.cards:
        return new_top + DRAWING + PER_CARD_TAKEN * position.threat
    return shed + new_top + _cards_spent(view, move, left) + _hand_left(left)


def _cards_spent(view: SeatView, move: Move, left: tuple[Card, ...]) -> float:
    position = view.position
    points = PER_CARD * len(move.cards)
    points += TWIN_SHED * sum(card in left for card in move.cards if isinstance(card, int))
    if LAMB in move.cards:
        points -= SPARE_LAMB_KEPT if LAMB in left else LAMB_KEPT
    if isinstance(move, Shepherd | BlackSheep):
        points += HINDRANCE
    if isinstance(move, Wolf):
        if min(position.others) > 2 and view.turns_left > 2:
            return points - WOLF_KEPT
        demanded = position.threat if move.sheep is None else position.deck.weight(move.sheep)
        points += PER_CARD_DEMANDED_LATE * demanded - WOLF_KEPT_LATE
    return points


def _hand_left(left: tuple[Card, ...]) -> float:
    playable = [card for card in left if card is not BLACK_SHEEP]
    specials = [card for card in playable if not isinstance(card, int)]
    sheep = len(playable) - len(specials)
    if WOLF in specials and not sheep:
        return STRANDED_WOLF
    ready = specials in ([LAMB], [WOLF]) if sheep == 1 else playable in ([LAMB], [SHEPHERD])
    return READY_TO_GO_OUT if ready else 0.0

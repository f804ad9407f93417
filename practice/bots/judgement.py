"""What a move is worth, in points, to a bot that is paying attention.

The weights were fitted in play against a greedy bot; docs/bots.md has the method.
"""

from practice.games.sheepless import LAMB, WOLF, Move, SeatView, Wolf, hand_points, is_out, without

GOING_OUT = 30.0
DRAWING = -13.0
LAMB_KEPT = 22.0  # a lamb makes a last sum with almost any sheep
WOLF_KEPT = 17.0  # a wolf is the only answer to a wolf, and stops a rival from going out
WOLF_KEPT_LATE = 7.0
PER_CARD_DEMANDED_LATE = 3.0
STRANDED_WOLF = -20.0  # with no sheep left to lay it with
TWIN_SHED = 4.0  # two equal sheep fit fewer tops than two different ones


def worth(view: SeatView, move: Move) -> float:
    position = view.position
    if not move.cards:
        return DRAWING
    left = without(position.hand, move.cards)
    points: float = hand_points(position.hand, position.deck) - hand_points(left, position.deck)
    if is_out(left):
        return points + GOING_OUT

    late = min(position.others) <= 2 or view.turns_left <= 2
    if isinstance(move, Wolf) and late:
        demanded = position.threat if move.sheep is None else position.deck.weight(move.sheep)
        points += PER_CARD_DEMANDED_LATE * demanded
    if view.turns_left == 1:  # nothing is worth keeping for later
        return points

    points += TWIN_SHED * sum(card in left for card in move.cards if isinstance(card, int))
    if WOLF in left and not any(isinstance(card, int) for card in left):
        points += STRANDED_WOLF
    if LAMB in move.cards:
        points -= LAMB_KEPT
    if isinstance(move, Wolf):
        points -= WOLF_KEPT_LATE if late else WOLF_KEPT
    return points

"""What a move is worth, in points, to a bot that is paying attention."""

from practice.games.sheepless import Move, SeatView, hand_points, is_out, without


def worth(view: SeatView, move: Move) -> float:
    position = view.position
    left = without(position.hand, move.cards)
    if not move.cards:
        return -6
    return 100 * is_out(left) + hand_points(position.hand, position.deck) - hand_points(left, position.deck)

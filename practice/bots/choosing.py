"""A bot's choice of move, from its own view and nothing else."""

from collections.abc import Collection
from random import Random

from practice.bots.judgement import worth
from practice.bots.tutoring import Need, most_needed
from practice.games.sheepless import Draw, Move, SeatView, Sum, Wolf, card_points, legal_moves

DOZY_SEES_SUMS = 0.5
WOLVES_FROM = 0.4  # below this level no wolf is played or passed to a child


def choose_move(
    view: SeatView, level: float, rng: Random, *, children: Collection[int] = (), need: Need | None = None
) -> Move:
    """The level is the chance that the bot pays attention this turn. It is kind to the `children` seats."""
    position = view.position
    moves = legal_moves(position)
    if level < WOLVES_FROM and (view.seat + 1) % (len(position.others) + 1) in children:
        moves = [move for move in moves if not isinstance(move, Wolf)]
    if len(moves) == 1:
        return Draw()

    rated: list[tuple[float, Move]]
    if rng.random() < level:
        rated = [(worth(view, move), move) for move in moves]
    elif rng.random() < DOZY_SEES_SUMS:
        rated = [
            (-sum(card_points(card, position.deck) for card in move.cards), move)
            for move in moves
            if isinstance(move, Sum)
        ]
    else:
        rated = []
    if not rated:
        return Draw()

    rng.shuffle(rated)  # so that ties fall at random
    _, choice = max(rated, key=lambda pair: pair[0])
    if need and isinstance(choice, Sum):
        return most_needed([(points, move) for points, move in rated if isinstance(move, Sum)], need)
    return choice

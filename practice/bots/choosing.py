"""A bot's choice of move, from its own view and nothing else."""

from collections.abc import Collection
from random import Random

from practice.bots.cast import Bot, Style
from practice.bots.judgement import worth
from practice.bots.tutoring import Need, most_needed
from practice.games.sheepless import (
    LAMB,
    Deck,
    Draw,
    Move,
    SeatView,
    Sum,
    Wolf,
    card_points,
    is_out,
    legal_moves,
    without,
)

DOZY_SEES_SUMS = 0.5
# A bot with a style looks for its favourite move first, and so sees other sums less often.
DOZY_SEES_FAVOURITE, DOZY_SEES_OTHER_SUMS = 0.65, 0.35
WOLVES_FROM = 0.4  # below this level no wolf is played or passed to a child ...
SMALL_WOLF = 2  # ... but by the bot who loves them, and then for this many cards at most
# On these decks a round could be over before a child is in it, so no bot goes out in its first turns.
TURNS_GRANTED = {Deck.FIVE: 8, Deck.TWENTY: 7}
# The points that an attentive bot gives up for its favourite move.
FONDNESS = {Style.SUMS: 2, Style.LAMBS: 0, Style.MATCHES: 10, Style.SHEPHERDS: 10, Style.WOLVES: 20}


def choose_move(
    view: SeatView,
    level: float,
    rng: Random,
    *,
    children: Collection[int] = (),
    need: Need | None = None,
    bot: Bot | None = None,
) -> Move:
    """The level is the chance that the bot pays attention this turn. It is kind to the `children` seats."""
    position, style = view.position, bot.style if bot else None
    moves = legal_moves(position)
    if level < WOLVES_FROM and (view.seat + 1) % (len(position.others) + 1) in children:
        most = SMALL_WOLF if style is Style.WOLVES and level else 0
        moves = [move for move in moves if not isinstance(move, Wolf) or _demand(view, move) <= most]
    if style is Style.LAMBS and view.turns_left > 1:
        moves = [move for move in moves if LAMB not in move.cards or _goes_out(view, move)]
    if children and view.turns_had < TURNS_GRANTED.get(position.deck, 0):
        moves = [move for move in moves if not (move.cards and _goes_out(view, move))]
    if len(moves) == 1:
        return Draw()
    favourites = [move for move in moves if style and Style.of(move) is style]

    rated: list[tuple[float, Move]]
    if rng.random() < level:
        fondness = FONDNESS[style] if style and view.turns_left > 1 else 0
        rated = [(worth(view, move) + fondness * (move in favourites), move) for move in moves]
    else:
        glance = rng.random()
        seen = favourites if glance < DOZY_SEES_FAVOURITE else []
        if not seen and glance < (DOZY_SEES_OTHER_SUMS if style else DOZY_SEES_SUMS):
            seen = [move for move in moves if isinstance(move, Sum)]
        rated = [(-sum(card_points(card, position.deck) for card in move.cards), move) for move in seen]
    if not rated:
        return Draw()

    rng.shuffle(rated)  # so that ties fall at random
    _, choice = max(rated, key=lambda pair: pair[0])
    if need and isinstance(choice, Sum):
        return most_needed([(points, move) for points, move in rated if isinstance(move, Sum)], need)
    return choice


def _demand(view: SeatView, wolf: Wolf) -> int:
    return view.position.threat if wolf.sheep is None else view.position.deck.weight(wolf.sheep)


def _goes_out(view: SeatView, move: Move) -> bool:
    return is_out(without(view.position.hand, move.cards))

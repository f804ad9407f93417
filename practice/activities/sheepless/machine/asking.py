"""How another seat's sum of two sheep is put to a child: which way round, and with which card face down."""

from dataclasses import replace
from random import Random

from practice.bots import fact_of
from practice.games.sheepless import Sum
from practice.learning.facts import Fact, Place
from practice.learning.focus import Focus
from practice.playing.outcome import Pupil

# Only about three pairs in five can make an addition, so this leaves half of the questions additions.
ADDITION_SHARE = 0.85
HIDDEN_SECOND_SHARE = 0.4  # of the sums that could be asked either way
WITHIN_REACH = 0.6  # the least forecast at which a second number is hidden


def laid_for_balance(move: Sum, focus: Focus, rng: Random) -> Sum:
    """On a 3, the cards 4 and 7 make 3 + 4 = 7 or 7 − 3 = 4. The focus decides, or else chance."""
    if move.top == move.second + move.result:
        return move  # the top is the whole, so both ways subtract
    small, large = sorted((move.second, move.result))
    ways = [Sum(move.top, True, small), Sum(move.top, False, large)]
    ways = [way for way in ways if focus.includes(fact_of(way))] or ways
    return ways[0 if rng.random() < ADDITION_SHARE else -1]


def ask_sum(move: Sum, pupil: Pupil, focus: Focus, rng: Random) -> Fact:
    """`3 + 4 = ?` or `3 + ? = 7`. The top is never hidden, since it lies face up on the pile."""
    plain = fact_of(move)
    if plain.a != move.top:
        return plain
    hidden = replace(plain, unknown=Place.SECOND)
    if focus.includes(hidden) and not focus.includes(plain):
        return hidden
    if rng.random() < HIDDEN_SECOND_SHARE and pupil.learner.forecast(hidden, pupil.day) >= WITHIN_REACH:
        return hidden
    return plain

"""What a child is asked: another seat's sum, and between rounds what their card turns left room for."""

from dataclasses import replace
from random import Random

from practice.activities.sheepless.machine.hand_count import MOST_STEPS, Count, plan_count
from practice.activities.sheepless.machine.state import Table
from practice.bots import Need, fact_of
from practice.games.sheepless import Sum
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact, Place
from practice.learning.focus import Focus
from practice.learning.readiness import number_range
from practice.learning.reviewing import facts_to_review
from practice.playing.outcome import Pupil

# Only about three pairs in five can make an addition, so this leaves half of the questions additions.
ADDITION_SHARE = 0.85
HIDDEN_SECOND_SHARE = 0.4  # of the sums that could be asked either way
WITHIN_REACH = 0.6  # the least forecast at which a second number is hidden
MOST_TO_REVIEW = 2
# Before every round of the first edition.
COUNTING_FACTS = {AgeBand.YOUNGEST: 3, AgeBand.SIX: 4}
MOST_COUNTING_FACTS = 5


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


def to_review(table: Table, seat: int, pupil: Pupil) -> list[Fact]:
    """What Counting sheep would ask before the next round."""
    settings = table.settings
    if settings.is_shared or table.number == settings.rounds or not table.spare_questions(seat):
        return []
    facts = facts_to_review(pupil.learner, settings.focus, pupil.day)
    return facts[: min(MOST_TO_REVIEW, table.spare_questions(seat))]


def count_for(table: Table, seat: int, pupil: Pupil, need: Need) -> Count:
    """It leaves room for the facts to review. A winner is never given a bot's hand."""
    bots = [other for other, bot in enumerate(table.settings.seats) if bot]
    most = MOST_STEPS
    if table.settings.cards_first:
        if not table.settings.is_shared:  # there children count at the same time, and count no sheep
            most = table.spare_questions(seat) - len(to_review(table, seat, pupil))
        if seat in table.round_winners:
            bots = []
    return plan_count(table.round, seat, bots, number_range(pupil.learner), need, most)

"""The questions that a child gets between rounds, out of the room that their card turns have left."""

from practice.activities.sheepless.machine.hand_count import MOST_STEPS, Count, plan_count
from practice.activities.sheepless.machine.state import Table
from practice.bots import Need
from practice.learning.ages import AgeBand
from practice.learning.facts import Fact
from practice.learning.readiness import number_range
from practice.learning.reviewing import facts_to_review
from practice.playing.outcome import Pupil

MOST_TO_REVIEW = 2
# Before every round of the first edition.
COUNTING_FACTS = {AgeBand.YOUNGEST: 3, AgeBand.SIX: 4}
MOST_COUNTING_FACTS = 5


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

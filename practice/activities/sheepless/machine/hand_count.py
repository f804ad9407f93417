"""The count: adding up a hand at the end of a round, as a running total."""

from collections.abc import Sequence
from dataclasses import dataclass

from practice.bots import Need
from practice.games.sheepless import BLACK_SHEEP, THREE_BLACK_SHEEP, Card, Deck, Round, card_points
from practice.learning.facts import Fact, Op

MOST_STEPS = 3


@dataclass(frozen=True, slots=True)
class CountItem:
    card: Card
    points: int
    total: int | None  # the running total; in a view, None from the pending step on
    copies: int = 1  # 3 for all three black sheep, which count together


@dataclass(frozen=True, slots=True)
class Count:
    """The hand that one child adds up."""

    owner: int
    steps: tuple[int, ...] = ()  # the items whose totals are asked

    def facts(self, state: Round) -> list[Fact]:
        """One for each step. No two are alike, since the total keeps growing."""
        items = count_items(state.hands[self.owner], state.deck)
        return [step_fact(items, step) for step in self.steps]


def count_items(hand: Sequence[Card], deck: Deck) -> list[CountItem]:
    """Small cards first, which keeps the most steps within a child's range."""
    all_three = hand.count(BLACK_SHEEP) == 3
    items, total = [], 0
    for card in hand:
        if not (all_three and card is BLACK_SHEEP):
            points = card_points(card, deck)
            total += points
            items.append(CountItem(card, points, total))
    if all_three:
        items.append(CountItem(BLACK_SHEEP, THREE_BLACK_SHEEP, total + THREE_BLACK_SHEEP, copies=3))
    return items


def step_fact(items: Sequence[CountItem], step: int) -> Fact:
    return Fact(sum(item.points for item in items[:step]), Op.ADD, items[step].points)


def plan_count(
    state: Round, seat: int, helpable: Sequence[int], limit: int, need: Need, most: int = MOST_STEPS
) -> Count:
    """The child's own hand or, if that has no step within `limit`, the helpable hand with the most."""
    owner, facts = seat, _askable(state, seat, limit)
    if not facts:
        for other in helpable:
            if len(theirs := _askable(state, other, limit)) > len(facts):
                owner, facts = other, theirs
    wanted = sorted(facts, key=lambda step: need(facts[step]), reverse=True)[: min(most, MOST_STEPS)]
    return Count(owner if wanted else seat, tuple(sorted(wanted)))


def _askable(state: Round, seat: int, limit: int) -> dict[int, Fact]:
    items = count_items(state.hands[seat], state.deck)
    facts = {}
    for step in range(1, len(items)):
        fact = step_fact(items, step)
        if fact.b < 0 or fact.result > limit:
            break
        facts[step] = fact
    return facts

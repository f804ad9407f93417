"""Following a hint gives the hinted sum."""

from random import Random

import pytest

from practice.activities.sheepless.machine import Phase, hints
from practice.activities.sheepless.machine.decks import MAIN_DECKS
from practice.bots import fact_of
from practice.games.sheepless import LAMB, Deck, LambAs, Sum, write_cards
from practice.playing.actions import Hint, Lay
from tests.activities.sheepless.machine.sitting import Sitting, lay


def sum_asked(sitting, cards):
    outcome = sitting.do(Lay(cards))
    assert outcome.refusal is None
    if sitting.table.phase is Phase.LAMB:
        outcome = sitting.answer()
    [(_, made)] = outcome.tries
    assert made.right
    return made.fact


@pytest.mark.parametrize("deck", (*MAIN_DECKS, Deck.TIMES_7))
def test_tapping_the_hinted_cards_in_either_order_gives_the_hinted_sum(deck, monkeypatch):
    rng, lambs = Random(deck), 0
    for seed in range(60):
        # Any sum may be the one that a child needs most.
        monkeypatch.setattr(
            "practice.activities.sheepless.machine.flow.move_to_hint",
            lambda at, *_: rng.choice(hints.sums_in_hand(at)),
        )
        top, *sheep = rng.sample([card for card in deck.cards if isinstance(card, int)], rng.randint(2, 6))
        sitting = Sitting(f"top={top} hands={write_cards([*sheep, LAMB])}", deck=deck, seed=seed)
        if not hints.sums_in_hand(sitting.table.round.position(0)):
            continue
        sitting.do(*[Hint()] * rng.choice((2, 3)))
        hinted, shown = sitting.table.turn.hinted, sitting.view().hint
        assert isinstance(hinted, Sum)
        assert (shown.lay.cards, shown.card) == (hinted.cards, hinted.cards[0])
        assert shown.fact in (None, fact_of(hinted))
        assert sum_asked(sitting, hinted.cards[:: rng.choice((1, -1))]) == fact_of(hinted)
        lambs += hinted.lamb is not None
    assert lambs > 10


@pytest.mark.parametrize(("sign", "asked"), [(None, "7-2"), ("+", "2+7")])
def test_a_sign_that_the_child_chooses_comes_before_the_hint(sign, asked, monkeypatch):
    difference = Sum(2, False, 7, LambAs.RESULT)
    monkeypatch.setattr("practice.activities.sheepless.machine.flow.move_to_hint", lambda *_: difference)
    sitting = Sitting("top=2 hands=7,L")
    sitting.do(Hint(), Hint(), Hint(), lay("7,L", sign))
    assert sitting.table.pending.question.fact.key == asked

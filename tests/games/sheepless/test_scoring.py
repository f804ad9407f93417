from collections import Counter

import pytest

from practice.games.sheepless import Deck, hand_points, parse_cards, places, win_share


@pytest.mark.parametrize(
    ("hand", "points"), [("7,W,B", 32), ("B,B", 30), ("B,B,B", -30), ("4,L,B,B,B", -16), ("S", 10), ("", 0)]
)
def test_a_hand_scores_its_cards(hand, points):
    assert hand_points(parse_cards(hand)) == points


def test_the_big_decks_score_by_weight():
    assert hand_points(parse_cards("1,4,5,20,W"), Deck.TWENTY) == 1 + 1 + 2 + 5 + 10
    assert hand_points(parse_cards("10,100"), Deck.TENS) == 11


@pytest.mark.parametrize(
    ("deck", "copies"),
    [
        (Deck.FIVE, [12, 11, 11, 11, 11]),
        (Deck.CLASSIC, [6, 6, 6, 6, 6, 6, 5, 5, 5, 5]),
        (Deck.TWENTY, [2, 3, 4, 5, 5, 5, 5, 5, 5, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1]),
        (Deck.TENS, [6, 6, 6, 6, 6, 6, 5, 5, 5, 5]),
    ],
)
def test_a_deck_has_56_sheep_and_16_specials(deck, copies):
    counts = Counter(deck.cards)
    assert [counts[value] for value in deck.values] == copies
    assert [counts[special] for special in "SWLB"] == [5, 5, 3, 3]
    assert counts.total() == 72


def test_a_tie_is_shared():
    assert places([4, 9, 4, -30]) == (2, 4, 2, 1)
    assert [win_share([4, 9, 4], seat) for seat in range(3)] == [0.5, 0, 0.5]

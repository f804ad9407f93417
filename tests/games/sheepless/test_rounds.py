from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from practice.games.sheepless import (
    BLACK_SHEEP,
    LAMB,
    SEATS,
    WOLF,
    Deck,
    Draw,
    Ending,
    Foul,
    IllegalMove,
    apply,
    deal,
    in_order,
    legal_moves,
    parse_deal,
    parse_move,
)
from tests.games.sheepless.playthrough import RECORD, playthrough


def dealt(text, deck=Deck.CLASSIC, **options):
    fixed = parse_deal(text)
    return deal(deck, max(2, len(fixed.hands)), 1, fixed=fixed, **options)


def after(state, *moves):
    for move in moves:
        state = apply(state, parse_move(move, state.top))
    return state


def all_cards(state):
    return Counter(sum(state.hands, state.stock + state.sheep_pile + state.special_pile))


def with_hidden_cards_swapped(state, seat, rng):
    """The same round to `seat`, with the other hands, the deck and the seed all changed."""
    hidden = [card for other, hand in enumerate(state.hands) if other != seat for card in hand]
    hidden += state.stock
    rng.shuffle(hidden)
    hands = tuple(
        hand if other == seat else in_order(hidden.pop() for _ in hand)
        for other, hand in enumerate(state.hands)
    )
    return replace(state, hands=hands, stock=tuple(hidden), seed="other")


@pytest.mark.parametrize(
    ("hand", "move", "top"),
    [
        ("6", "match 6", 6),
        ("L", "match L", 6),
        ("1,5", "6-1=5", 5),
        ("1,5", "6-5=1", 1),
        ("L,9", "6+L=9", 9),
        ("L,2", "6-2=L", 2),
        ("W,3", "wolf 3", 3),
        ("B,2", "black 2>1", 2),
        ("S", "shepherd", 6),
    ],
)
def test_the_last_sheep_laid_is_the_new_top(hand, move, top):
    state = after(dealt(f"top=6 hands={hand},10/4,4"), move)
    assert (state.top, state.hands[0], state.turn) == (top, (10,), 1)


def test_a_wolf_passes_on_until_someone_takes_the_cards_and_loses_the_turn():
    state = after(dealt("top=6 hands=W,4,1/W,1/2"), "wolf 4", "wolf")
    assert (state.turn, state.threat, state.special_top) == (2, 4, WOLF)
    state = after(state, "draw")
    assert (state.sizes, state.turn, state.threat) == ((1, 1, 5), 0, 0)


def test_with_two_seats_a_wolf_goes_back():
    assert after(dealt("top=6 hands=W,4,1/W,1"), "wolf 4", "wolf", "draw").sizes == (5, 1)


def test_a_wolf_demands_its_sheeps_weight():
    assert after(dealt("top=6 hands=W,17,1/1", Deck.TWENTY), "wolf 17").threat == 5


def test_a_wolf_laid_with_the_last_cards_takes_no_effect():
    state = after(dealt("top=6 hands=W,9/3"), "wolf 9")
    assert (state.ending, state.threat, state.points) == (Ending.OUT, 0, (0, 3))


def test_a_shepherd_lasts_one_turn_and_no_shepherd_follows_it():
    state = after(dealt("top=6 hands=S,1/S,L,2/1,5,3"), "shepherd")
    with pytest.raises(IllegalMove) as refused:
        after(state, "shepherd")
    assert refused.value.reason is Foul.SHEPHERD_ALLOWS_ONLY_MATCH
    assert after(state, "match L", "6-1=5").top == 5


def test_a_black_sheep_given_with_the_last_cards_scores_for_its_new_owner():
    state = after(dealt("top=6 hands=B,2/1/3,4"), "black 2>2")
    assert (state.ending, state.points, state.special_top) == (Ending.OUT, (0, 1, 22), None)


def test_the_third_black_sheep_turns_a_score_negative():
    assert after(dealt("top=6 hands=B,3/1,B,B"), "black 3>1").points == (0, -29)


def test_a_seat_with_only_black_sheep_is_out():
    state = after(dealt("top=6 hands=6,B/1"), "match 6")
    assert (state.ending, state.hands[0]) == (Ending.OUT, (BLACK_SHEEP,))
    with pytest.raises(IllegalMove, match="round_over"):
        apply(state, Draw())


def test_an_empty_deck_is_refilled_from_both_piles_but_the_top_and_the_rest_is_forgiven():
    state = after(replace(dealt("top=6 hands=W,9,1/2"), stock=(3,)), "wolf 9", "draw")
    assert (state.hands[1], state.stock) == ((2, 3, 6, WOLF), ())
    assert (state.sheep_pile, state.special_pile, state.reshuffles) == ((9,), (), 1)
    state = after(state, "draw")
    assert (state.sizes, state.reshuffles) == ((1, 4), 1)


def test_nothing_is_reshuffled_until_a_card_is_needed():
    state = after(replace(dealt("top=6 hands=6,1/2"), stock=(3,)), "match 6", "draw")
    assert (state.stock, state.reshuffles) == ((), 0)


@pytest.mark.parametrize("night", [20, 100])
def test_dawn_comes_when_every_seat_has_had_its_turns(night):
    state = after(deal(Deck.CLASSIC, 3, 1, starter=1, night=night), *["draw"] * (3 * night - 1))
    assert (state.ending, state.turn, state.turns_left) == (None, 0, 1)
    assert [state.view(seat).turns_left for seat in range(3)] == [1, 0, 0]
    state = after(state, "draw")
    assert (state.ending, state.turns_left) == (Ending.DAWN, 0)


def test_a_fixed_deal_gives_its_cards_and_deals_the_rest():
    state = dealt("top=6 hands=5,1/ stock=L,4")
    assert (state.hands[0], state.sizes, state.top, state.stock[:2]) == ((1, 5), (2, 7), 6, (LAMB, 4))
    assert all_cards(state) == Counter(Deck.CLASSIC.cards)


@pytest.mark.parametrize("text", ["hands=L,L,L,L", "top=11", "hands=B,B", "hands=1/1/1/1/1/1/2"])
def test_an_impossible_deal_is_an_error(text):
    with pytest.raises(ValueError, match=r"deal|seats"):
        dealt(text)


@pytest.mark.parametrize("deck", Deck)
@pytest.mark.parametrize("seats", SEATS)
def test_random_rounds_keep_72_cards_hide_secrets_end_and_replay(deck, seats):
    cards = Counter(deck.cards)
    for seed in range(5):
        rng, log = Random(seed), []
        state = first = deal(deck, seats, seed, starter=seed % seats)
        assert first.sizes == (7,) * seats
        while not state.ending:
            assert len(log) < 20 * seats
            seat = rng.randrange(seats)
            assert with_hidden_cards_swapped(state, seat, rng).view(seat) == state.view(seat)
            move = rng.choice(legal_moves(state.position(state.turn)))
            state = apply(state, move)
            log.append(str(move))
            assert all_cards(state) == cards
        assert after(deal(deck, seats, seed, starter=seed % seats), *log) == state


def test_seeded_rounds_still_go_as_recorded():
    assert playthrough() == RECORD.read_text(encoding="utf-8")

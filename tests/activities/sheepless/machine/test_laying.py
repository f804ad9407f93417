from dataclasses import replace

import pytest

from benchmarks.players import action_for
from practice.activities.sheepless.machine import TableSettings
from practice.activities.sheepless.machine.laying import WrongSum, read_lay
from practice.games.sheepless import Deck, legal_moves
from practice.learning.facts import Fact, Op
from practice.playing.actions import DrawCard, Lay, Proceed, Refusal
from tests.activities.sheepless.machine.sitting import Sitting, lay

STATE = Sitting("top=6 hands=1,2,3,3,4,5,6,7,9,L,L,W,S,B/1,1/2,2/8,8,8", seats=(None,) * 4).table.round


def read(cards, sign=None, target=None, state=STATE, totals=(0, 0, 0, 0)):
    return read_lay(lay(cards, sign, target), state, totals)


@pytest.mark.parametrize(
    ("cards", "sign", "move"),
    [
        ("6", None, "match 6"),
        ("L", None, "match L"),
        ("S", None, "shepherd"),
        ("1,5", None, "6-1=5"),
        ("5,1", None, "6-5=1"),
        ("1,7", None, "6+1=7"),
        ("7,1", None, "7-6=1"),
        ("3,3", None, "6-3=3"),
        ("1,7", "+", "6+1=7"),
        ("L,9", None, "6+L=9"),
        ("L,2", None, "6-L=2"),
        ("L,2", "-", "6-L=2"),
        ("4,L", None, "6+4=L"),
        ("4,L", "-", "6-4=L"),
        ("5,L", None, "6-5=L"),
        ("9,L", None, "9-6=L"),
        ("W,4", None, "wolf 4"),
        ("4,W", "+", "wolf 4"),
        ("B,3", None, "black 3>3"),
        ("3,B", None, "black 3>3"),
    ],
)
def test_tapped_cards_are_read_as_a_move(cards, sign, move):
    assert str(read(cards, sign)) == move


@pytest.mark.parametrize(
    ("cards", "sign", "fact", "given"),
    [("2,9", None, "6+2", 9), ("2,3", None, "6-2", 3), ("9,2", None, "9-6", 2), ("1,5", "+", "6+1", 5)],
)
def test_two_sheep_that_do_not_fit_are_a_wrong_sum(cards, sign, fact, given):
    assert read(cards, sign) == WrongSum(Fact.parse(fact), given)


@pytest.mark.parametrize(
    ("cards", "sign", "refusal"),
    [
        ("", None, Refusal.NO_CARDS),
        ("1,2,3", None, Refusal.TOO_MANY_CARDS),
        ("10", None, Refusal.NOT_IN_HAND),
        ("1,1", None, Refusal.NOT_IN_HAND),
        ("5", None, Refusal.NOT_A_MATCH),
        ("B", None, Refusal.NEEDS_SECOND_CARD),
        ("W", None, Refusal.WOLF_NEEDS_SHEEP),
        ("5,9", None, Refusal.OUTSIDE_DECK),
        ("6,1", None, Refusal.OUTSIDE_DECK),
        ("5,L", "+", Refusal.OUTSIDE_DECK),
        ("6,L", None, Refusal.OUTSIDE_DECK),
        ("L,6", None, Refusal.NO_LAMB_FITS),
        ("L,2", "+", Refusal.NO_LAMB_FITS),
        ("L,9", "-", Refusal.NO_LAMB_FITS),
        ("L,L", None, Refusal.TWO_LAMBS),
        ("W,L", None, Refusal.TWO_SPECIALS),
        ("3,S", None, Refusal.SHEPHERD_GOES_ALONE),
        ("B,9", None, Refusal.NO_SEAT_HOLDS_THAT_MANY),
        ("1,5", "x", Refusal.MALFORMED),
    ],
)
def test_other_cards_get_their_own_refusal(cards, sign, refusal):
    assert read(cards, sign) is refusal


@pytest.mark.parametrize(
    "action", [Lay("L"), Lay((True,)), Lay((6.0,)), Lay(None), Lay((6,), "+"), Lay((6,), Op.ADD, "1")]
)
def test_values_of_the_wrong_type_are_malformed(action):
    assert read_lay(action, STATE, (0,) * 4) is Refusal.MALFORMED


@pytest.mark.parametrize("cards", ["1,5", "2,3", "W,4", "S"])
def test_a_wolf_or_a_shepherd_refuses_a_sum_before_it_can_be_wrong(cards):
    assert read(cards, state=replace(STATE, threat=2)) is Refusal.WOLF_MUST_BE_ANSWERED
    assert read(cards, state=replace(STATE, shepherd=True)) is Refusal.SHEPHERD_ALLOWS_ONLY_MATCH


def test_a_black_sheep_goes_to_the_chosen_seat_or_else_to_the_leader():
    assert str(read("B,2", totals=(0, 20, 5, 0))) == "black 2>2"
    assert str(read("B,2", target=1, totals=(0, 20, 5, 0))) == "black 2>1"
    assert [read("B,2", target=seat) for seat in (0, 3, 9)] == [Refusal.WRONG_TARGET] * 3


@pytest.mark.parametrize("deck", Deck)
def test_every_legal_move_can_be_tapped_and_a_fitting_pair_needs_no_sign(deck):
    for seed in range(40):
        table = Sitting(deck=deck, seed=seed).table
        for move in legal_moves(table.round.position(0))[:-1]:
            assert read_lay(action_for(move, table), table.round, (0, 0)) == move
            if all(isinstance(card, int) for card in move.cards):
                assert read_lay(Lay(move.cards), table.round, (0, 0)) == move


def test_on_twenty_a_black_sheep_goes_by_the_value_too():
    sitting = Sitting("top=20 hands=7,8,B/1,2,2,3,3,3,4", deck=Deck.TWENTY)
    sitting.do(lay("B,7"))
    assert sitting.table.round.sizes == (1, 8)


def test_a_game_stored_without_an_edition_goes_by_weight_alone_to_its_end():
    stored = TableSettings().to_json()
    del stored["edition"]
    assert TableSettings.from_json(stored).to_json() == stored
    edition = TableSettings.from_json(stored).edition
    sitting = Sitting("top=20 hands=7,8,B/1,2,2,3,3,3,4", deck=Deck.TWENTY, edition=edition)
    assert sitting.do(lay("B,7")).refusal is Refusal.NO_SEAT_HOLDS_THAT_MANY
    while sitting.table.number == 1:
        sitting.do(Proceed() if sitting.table.scores else DrawCard())
    assert sitting.table.round.position(0).weight_only

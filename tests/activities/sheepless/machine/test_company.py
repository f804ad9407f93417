"""A table that several people share."""

import pytest

from practice.activities.sheepless.machine import Phase, StepKind
from practice.activities.sheepless.machine.company import concerns, counts_for
from practice.bots import Bot
from practice.games.sheepless import Deck
from practice.playing.actions import Answer, DrawCard, Here, Hint, Proceed, Refusal, ShowMe, StandIn
from tests.activities.sheepless.machine.sitting import Sitting, lay

THREE = (None, None, None)


def asking(deal, **settings):
    return Sitting(deal, just_play=False, **settings)


def test_a_childs_sum_is_their_own_try_and_then_the_next_childs_question():
    game = asking("top=6 hands=1,5,9/2,3/4,4", seats=THREE)
    laid = game.do(lay("1,5"))
    assert [(seat, made.question, made.source) for seat, made in laid.tries] == [(0, 1, "played")]
    assert (game.view(0).hand, game.view(0).laid, game.view(1).question.asker) == ((9,), (1, 5), 0)
    answered = game.answer()
    assert [(seat, made.question, made.source) for seat, made in answered.tries] == [(1, 1, "asked")]
    assert (game.view(2).top, game.table.waiting_for) == (5, (1,))


@pytest.mark.parametrize("action", [Answer(9), ShowMe()])
def test_a_question_and_its_wrong_answer_change_nobody_elses_view(action):
    game = asking("top=6 hands=1,5,9/2,3/4,4", seats=THREE)
    game.do(lay("1,5"))
    before = game.view(0), game.view(2)
    assert game.do(action, seat=1).tries
    assert (game.view(0), game.view(2)) == before
    assert [seen.question for seen in before] == [None, None]
    assert game.do(Answer(5), seat=2).refusal is Refusal.NOT_YOUR_TURN


@pytest.mark.parametrize("action", [Hint(), lay("1,9"), lay("L,9")])
def test_a_hint_a_wrong_sum_and_a_lambs_question_change_nobody_elses_view(action):
    game = asking("top=6 hands=1,5,9,L/2,3")
    before = game.view(1)
    assert game.do(action).log
    assert game.view(1) == before


def test_on_one_device_only_the_next_person_is_asked():
    game = asking("top=6 hands=1,5,9/2,3/4,4", seats=THREE, grown_ups=(1,), one_device=True)
    game.do(lay("1,5"))
    assert (game.table.phase, game.table.waiting_for) == (Phase.TURN, (1,))


@pytest.mark.parametrize(
    ("cards", "deck", "top"),
    [
        ("1,5", Deck.CLASSIC, 5),
        ("L,9", Deck.CLASSIC, 9),
        ("1,9", Deck.CLASSIC, 6),
        ("9,4", Deck.TIMES, 9),
        ("9,5", Deck.TIMES, 6),
    ],
)
def test_a_grown_up_is_asked_nothing_and_records_nothing(cards, deck, top):
    game = Sitting("top=6 hands=1,4,5,9,L/2,3", grown_ups=(0,), deck=deck)
    outcome = game.do(lay(cards))
    assert (outcome.refusal, outcome.tries, game.table.pending, game.view().top) == (None, [], None, top)
    assert bool(game.view().wrong_sum) == (top == 6)


def test_a_childs_product_is_named_and_then_asked_of_the_next_child():
    game = asking("top=2 hands=4,8,9/2,3", deck=Deck.TIMES)
    game.do(lay("4,8"))
    assert [(seat, made.given, made.source) for seat, made in game.answer().tries] == [(0, 8, "played")]
    assert (game.table.phase, game.table.waiting_for) == (Phase.ASKED, (1,))


def counting():
    game = asking("top=7 hands=7/1,2,3/1,1,4", seats=THREE, grown_ups=(0,))
    game.do(lay("7"))
    return game


def test_children_count_at_the_same_time_and_neither_outdates_the_others_page():
    game = counting()
    assert game.table.waiting_for == (1, 2)
    first = game.view(1)
    outcomes = [game.do(Answer(total), seat=2) for total in (2, 6)]
    assert (game.view(1).question, game.view(2).phase) == (first.question, Phase.WAITING)
    assert not any(concerns(outcome.log, 1) for outcome in outcomes)
    assert all(concerns(outcome.log, 2) for outcome in outcomes)
    assert game.do(Answer(3), Answer(6)).round_ended


def test_going_on_hurries_nobody():
    game = Sitting("top=7 hands=7/1", rounds=2)
    game.do(lay("7"), Proceed())
    assert (game.view(0).ready, game.view(1).phase, game.table.number) == (True, Phase.ROUND_OVER, 1)
    assert game.do(Proceed(), seat=0).refusal is Refusal.NOT_YOUR_TURN
    assert game.do(Proceed()).steps[0].kind is StepKind.DEAL


def test_after_the_last_round_each_sees_the_end_when_they_go_on():
    game = Sitting("top=7 hands=7/1", rounds=1)
    game.do(lay("7"), Proceed())
    assert (game.view(0).phase, game.view(1).phase) == (Phase.GAME_OVER, Phase.ROUND_OVER)


def test_on_one_device_one_tap_goes_on_for_all():
    game = Sitting("top=7 hands=7/1", rounds=2, one_device=True)
    game.do(lay("7"), Proceed())
    assert game.table.number == 2


def test_a_stand_in_plays_until_the_owner_is_back_and_records_nothing():
    game = asking("top=6 hands=1,5,9,9/10,10")
    outcome = game.do(StandIn((0,)), seat=1)
    assert (outcome.tries, outcome.missed, game.table.waiting_for) == ([], [], (1,))
    assert game.view(1).seats[0].away
    game.answer_all()
    game.do(Here(), seat=0)
    game.do(DrawCard())
    assert game.table.waiting_for == (0,)


def test_a_question_is_dropped_when_its_child_goes():
    game = asking("top=6 hands=1,5,9/10,10")
    game.do(lay("1,5"))
    outcome = game.do(StandIn((1,)), seat=0)
    assert (outcome.tries, outcome.steps[0].kind, game.table.waiting_for) == ([], StepKind.SUM, (0,))
    game = counting()
    assert game.do(StandIn((1, 2)), seat=0).round_ended


def test_a_table_that_everyone_has_left_waits():
    game = Sitting(seats=(None, None, Bot.OLLI))
    assert game.do(StandIn((0, 1)), seat=0).steps == []
    game.do(Here(), seat=1)
    assert game.table.waiting_for == (1,)


def test_a_round_that_a_stand_in_played_does_not_count_for_its_owner():
    game = Sitting("top=7 hands=7/1")
    outcome = game.do(StandIn((0,)), seat=1)
    assert (outcome.round_ended, outcome.sat_out) == (True, (0,))
    assert [counts_for(outcome.log, seat) for seat in (0, 1)] == [False, True]


def test_an_erased_child_gets_a_stand_in_at_once():
    game = asking("top=6 hands=1,5,9/10,10")
    del game.pupils[1]
    game.do(lay("1,5"))
    assert (game.table.away, game.table.waiting_for) == ((1,), (0,))


def test_a_shared_game_moves_nobodys_strength():
    assert Sitting("top=7 hands=7/1/2", seats=(None, None, Bot.OLLI), level=None).do(lay("7")).strengths == {}

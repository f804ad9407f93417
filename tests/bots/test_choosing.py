from collections import Counter
from random import Random

import pytest

from practice.bots import Bot, Pin, Style, choose_move
from practice.games.sheepless import (
    SEATS,
    Deck,
    SeatView,
    apply,
    deal,
    legal_moves,
    parse_move,
    parse_position,
)
from practice.learning.facts import Fact


def choices(position, level, turns_left=10, turns_had=10, **options):
    rng, seen = Random(1), SeatView(1, parse_position(position), turns_left, turns_had)
    return Counter(str(choose_move(seen, level, rng, **options)) for _ in range(200))


def needs(key):
    return lambda fact: float(fact == Fact.parse(key))


def test_a_dozing_bot_lays_its_cheapest_sum_half_the_time_and_overlooks_the_rest():
    made = choices("top=3 hand=1,2,3,7,10,S others=7", 0)
    assert made.keys() == {"3-1=2", "3-2=1", "draw"}
    assert 80 < made["draw"] < 120


@pytest.mark.parametrize("position", ["top=3 hand=9,W others=7", "top=3 hand=9,W others=7 wolf=5"])
def test_a_sleepy_bot_sends_no_wolf_to_a_child_but_may_to_a_bot(position):
    assert choices(position, Pin.SLEEPY.level, children=[0]).keys() == {"draw"}
    assert len(choices(position.replace("others=7", "others=7,7"), Pin.SLEEPY.level, children=[0])) == 2
    assert "draw" not in choices(position, 1, children=[0])


def test_the_top_bot_holds_wolves_and_lambs_back_until_its_last_turn():
    position = "top=3 hand=1,3,5,L,W others=7"
    assert choices(position, 1).keys() == {"match 3"}
    assert not {"match 3", "draw"} & choices(position, 1, turns_left=1).keys()


def test_the_top_bot_sets_its_wolf_on_a_rival_who_is_nearly_out():
    assert choices("top=3 hand=1,3,9,W others=1", 1).keys() == {"wolf 9"}


def test_the_top_bot_goes_out_when_it_can():
    assert choices("top=3 hand=3,L others=7", 1).keys() == {"3+3=L"}


def test_a_tutor_gives_up_a_few_points_for_the_needed_sum_but_not_many():
    assert choices("top=3 hand=1,2,5,7,8,10 others=7", 1).keys() == {"3+7=10"}
    assert choices("top=3 hand=1,2,5,7,8,10 others=7", 1, need=needs("3+5")).keys() == {"3+5=8"}
    assert "3-1=2" not in choices("top=3 hand=1,2,5,7,8,10 others=7", 1, need=needs("3-1"))


def test_a_dozing_bot_tutors_too():
    assert choices("top=3 hand=1,2,5 others=7", 0, need=needs("5-3")).keys() == {"5-3=2", "draw"}


@pytest.mark.parametrize("deck", Deck)
def test_bots_of_every_level_make_only_legal_moves(deck):
    rng = Random(1)
    for seats, pin in zip(SEATS, Pin, strict=True):
        state = deal(deck, seats, 1)
        while not state.ending:
            move = choose_move(state.view(state.turn), pin.level, rng, children=[0], need=lambda fact: fact.a)
            assert move in legal_moves(state.position(state.turn))
            state = apply(state, move)


@pytest.mark.parametrize("bot", [bot for bot in Bot if bot is not Bot.HAZEL])
def test_each_bot_plays_what_it_is_fond_of_far_more_often_than_the_others_do(bot):
    def favourites(player):
        made = choices("top=3 hand=3,4,7,9,S,W others=7", Pin.SLEEPY.level, bot=player)
        return sum(times for move, times in made.items() if Style.of(parse_move(move, 3)) is bot.style)

    assert favourites(bot) > 1.3 * max(favourites(other) for other in Bot if other is not bot)


def test_hazel_keeps_her_lamb_until_it_takes_her_out():
    assert choices("top=3 hand=2,9,L others=7", 0.5, bot=Bot.HAZEL).keys() == {"draw"}
    assert "draw" not in choices("top=3 hand=2,L others=7", 1, bot=Bot.HAZEL)


def test_a_sleepy_cosmo_sends_a_child_only_small_wolves_and_a_dozing_one_none():
    position, options = "top=3 hand=2,9,W others=7", {"children": [0], "bot": Bot.COSMO}
    assert choices(position, Pin.SLEEPY.level, **options).keys() == {"wolf 2", "draw"}
    assert choices(position, Pin.DOZING.level, **options).keys() == {"draw"}


def test_on_five_a_bot_lets_a_child_have_eight_turns():
    last_card = "top=3 hand=3 others=7"
    assert set(choices(f"{last_card} deck=five", 1, turns_had=7, children=[0])) == {"draw"}
    assert set(choices(f"{last_card} deck=five", 1, turns_had=8, children=[0])) == {"match 3"}
    assert set(choices(last_card, 1, turns_had=6, children=[0])) == {"match 3"}

import pytest

from practice.bots import Bot, Pin, Strength, sleepiness
from practice.games.sheepless import Deck


@pytest.mark.parametrize("bots", range(1, 6))
def test_the_level_rises_after_a_win_and_falls_after_a_loss(bots):
    now = Strength(0.5, 10)
    assert now.after_round([0] + [20] * bots, 0).level > 0.5 > now.after_round([20] + [0] * bots, 0).level


def test_the_level_stays_between_its_ends_and_never_stops_following():
    strength = Strength()
    for points, end in (([0, 9], 1), ([9, 0], 0), ([0, 9], 1)):
        for _ in range(40):
            strength = strength.after_round(points, 0)
        assert strength.level == end


def test_a_new_child_moves_the_level_most():
    assert Strength(0.5, 0).after_round([0, 9], 0).level > Strength(0.5, 50).after_round([0, 9], 0).level


def test_a_strength_is_stored_and_nothing_stored_is_a_new_child():
    strength = Strength().after_round([3, 9, 3], 2)
    assert Strength.from_json(strength.to_json()) == strength
    assert Strength.from_json({}) == Strength.from_json(None) == Strength()


def test_each_pin_has_its_own_face():
    assert [sleepiness(pin.level) for pin in Pin] == [4, 3, 2, 1, 0]


def test_the_bots_join_in_a_fixed_order():
    assert [f"{bot} {bot.given_name}" for bot in Bot] == [
        "owl Olli",
        "hedgehog Hazel",
        "duck Dotty",
        "cow Clover",
        "cat Cosmo",
    ]


def test_a_beginner_who_wins_every_other_round_against_five_bots_keeps_their_level():
    def after_a_win_and_a_loss(rounds):
        return Strength(0.5, rounds).after_round([0] + [9] * 5, 0).after_round([9] + [0] * 5, 0).level

    assert after_a_win_and_a_loss(10) < 0.53 < 0.57 < after_a_win_and_a_loss(12)


def test_bots_are_more_awake_on_five_but_can_still_doze():
    assert [Strength(level).on(Deck.FIVE) for level in (0, 0.25, 0.8)] == [0, 0.375, 1]
    assert Strength(0.25).on(Deck.CLASSIC) == 0.25

from datetime import date, timedelta
from random import Random

import pytest

from benchmarks.flock import HABITS, twelve_weeks
from practice.flock.earning import NextSheep, SheepStage, earned, family_in, focus_for, gift_day, next_sheep
from practice.learning.facts import Fact
from practice.learning.families import FAMILIES, Family
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.tries import Source, Try

MONDAY = date(2026, 3, 9)
TUESDAY = MONDAY + timedelta(days=1)
FIVE, ONE_LAMB = Family.parse("2+3"), {Family.parse("1+1"): SheepStage.LAMB}


def after(sums, day=MONDAY, learner=None):
    """First tries such as "2+3 5-2!", where ! marks a wrong one."""
    facts = [(Fact.parse(key.rstrip("!")), key.endswith("!")) for key in sums.split()]
    tries = [Try(1, 1, fact, fact.answer + wrong, Source.COUNTING) for fact, wrong in facts]
    return (learner or Learner.start("5")).learn(tries, day)


@pytest.mark.parametrize(
    ("sums", "comes"),
    [("2+3 3+2 5-2", True), ("2+3 5-2 5-3! 5-2", True), ("2+3 3+2 2+3 2+3", False), ("2+3 5-2 3+2!", False)],
)
def test_a_lamb_comes_for_three_right_first_tries_that_go_both_ways(sums, comes):
    assert earned(after(sums), ONE_LAMB, MONDAY) == ({FIVE: SheepStage.LAMB} if comes else {})


def test_the_first_lamb_comes_with_any_sum_and_the_second_does_not():
    assert earned(after(""), {}, MONDAY) == {}
    assert next_sheep(after(""), {}, MONDAY).steps == 0
    first = earned(after("2+3!"), {}, MONDAY)
    assert list(first.values()) == [SheepStage.LAMB]
    assert earned(after("2+3! 1+1! 4-1! " * 20), first, MONDAY) == {}


def test_a_lamb_grows_up_only_on_another_day_and_is_then_offered_first():
    flock, learner = {FIVE: SheepStage.LAMB}, after("2+3 5-2 " * 5)
    assert earned(learner, flock, MONDAY) == {}
    assert next_sheep(learner, flock, MONDAY).becomes is SheepStage.LAMB
    assert next_sheep(learner, flock, TUESDAY) == NextSheep(FIVE, SheepStage.GROWN, 2)
    assert earned(after("2+3 5-2", TUESDAY, learner), flock, TUESDAY) == {FIVE: SheepStage.GROWN}


def test_the_nearest_lamb_is_next_and_a_mistake_takes_no_step_back():
    for sums in ("2+3 5-2 1+2", "2+3 5-2 1+2 2+3!"):
        assert next_sheep(after(sums), ONE_LAMB, MONDAY) == NextSheep(FIVE, SheepStage.LAMB, 2)


def test_a_whole_flock_has_no_next_sheep():
    assert next_sheep(after("2+3"), dict.fromkeys(FAMILIES, SheepStage.GROWN), MONDAY) is None


def test_a_gift_takes_three_different_facts_that_are_still_being_learnt():
    assert gift_day(after("")) is gift_day(after("1+1 1+2 " * 9)) is gift_day(after("1+1 1+2 1+3!")) is None
    assert gift_day(after("1+1 1+2 1+3")) == MONDAY
    assert gift_day(after("1+1 1+2 1+3", TUESDAY, after("1+1 1+2 1+3 " * 9))) is None


def test_only_a_familys_own_facts_make_its_round():
    assert family_in(focus_for(FIVE)) == FIVE
    assert family_in(Focus()) is family_in(Focus(facts=FIVE.facts[:3])) is None


def test_the_weakest_simulated_child_earns_in_the_first_sitting_and_most_later_ones():
    sittings, _ = twelve_weeks("weakest, 5", HABITS["only Counting sheep"], Random(1))
    assert sittings[0] == (True, True)
    assert sum(anything for anything, _ in sittings) > len(sittings) / 2

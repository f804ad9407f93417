from collections import Counter
from random import Random

import pytest

from practice.learning.choosing import answer_limit, next_fact, pick_facts
from practice.learning.facts import Place
from practice.learning.focus import Focus
from practice.learning.learner import Learner
from practice.learning.skills import Skill, facts_of
from tests.learning.histories import DAY, after, attempt, day, drilled, fact

NEW = Learner.start("6")


def asked(learner, focus, times, on=DAY, **limits):
    rng = Random(1)
    return [next_fact(learner, focus, on, rng, **limits) for _ in range(times)]


def test_a_chosen_focus_holds_even_against_errors_and_limits():
    learner = after("2+1", "xx")
    for focus in (*(Focus([skill]) for skill in Skill), Focus(facts=[fact("7x8")])):
        facts = asked(learner, focus, 2, within=5, avoid=focus.facts()) + pick_facts(
            NEW, focus, DAY, Random(1), 3
        )
        assert all(map(focus.includes, facts))


def test_every_picked_fact_comes_up_however_hard():
    picked = {fact(key) for key in ("2-1", "7-3", "56/7")}
    assert set(asked(NEW, Focus(facts=picked), 60)) == picked


def test_limits_are_kept_when_they_can_be():
    avoid = facts_of(Skill.BONDS_TO_5)[:10]
    facts = asked(Learner.start("9"), Focus(), 30, within=5, avoid=avoid)
    assert all(f.whole <= 5 and f.plain not in avoid for f in facts)


def test_a_small_focus_does_not_ask_the_same_fact_twice_running():
    picked = [fact("7-3"), fact("9-4")]
    assert set(asked(NEW, Focus(facts=picked), 10, avoid=picked)) == {picked[0]}


def test_a_mistake_comes_back():
    assert asked(after("9-6", "x"), Focus(), 60).count(fact("9-6")) >= 10


def test_a_stale_fact_comes_back():
    focus, old = Focus([Skill.BONDS_TO_5]), fact("1+1")
    learner = after("1+1", "r r r").learn([attempt(f) for f in focus.facts() if f != old], day(60))
    assert asked(learner, focus, 200, on=day(60)).count(old) >= 22  # an even share would be 10


def test_two_errors_in_a_row_bring_an_easy_one():
    assert all(
        f.parts[0] == 1 or f.whole <= 6 for f in asked(after("8+5", "xx", Learner.start("8")), Focus(), 20)
    )


def test_a_faultless_five_year_old_reaches_the_times_tables():
    learner, rng = Learner.start("5"), Random(1)
    for _ in range(120):
        learner = learner.learn([attempt(next_fact(learner, Focus(), DAY, rng))], DAY)
    assert any(not f.additive for f in learner.records())


@pytest.mark.parametrize(
    "focus", [Focus([Skill.PARTNERS_OF_TEN]), Focus(facts=map(fact, ("5-3", "6-4", "9-7")))], ids=str
)
def test_sums_with_one_result_are_asked_as_missing_numbers(focus):
    for facts in (asked(NEW, focus, 30), pick_facts(NEW, focus, DAY, Random(1), 30)):
        assert all(f.unknown is not Place.RESULT for f in facts)
        assert max(Counter(f.answer for f in facts).values()) <= 10


def test_photos_repeat_only_when_the_focus_runs_out():
    assert len(set(pick_facts(Learner.start("5"), Focus(), DAY, Random(1), 60))) == 60
    learner = drilled(NEW, Skill.BONDS_TO_5, right=False)
    facts = pick_facts(learner, Focus([Skill.BONDS_TO_5]), DAY, Random(1), 60)
    assert set(facts[:20]) == set(facts_of(Skill.BONDS_TO_5))
    assert set(Counter(facts).values()) == {3}


@pytest.mark.parametrize(
    ("key", "limit"),
    [("2+3", 5), ("4+3", 10), ("9-8", 10), ("2+7:first", 10), ("13-12", 20), ("30-20", 100), ("12x12", 144)],
)
def test_the_pad_covers_every_number_in_the_fact(key, limit):
    assert answer_limit(fact(key)) == limit

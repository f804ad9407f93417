import json
from random import Random

import pytest

from practice.learning.facts import Fact, Op
from practice.learning.families import CATALOGUE, family_of
from practice.learning.learner import Learner
from practice.learning.records import Status
from practice.learning.skills import Skill
from practice.learning.tries import Help, Source, Try
from tests.learning.histories import DAY, after, attempt, day, drilled, fact

SUM = fact("3+4")


@pytest.mark.parametrize(
    ("marks", "status"),
    [
        ("", Status.UNSEEN),
        ("r", Status.LEARNING),
        ("r r", Status.NEARLY),
        ("rrrr", Status.NEARLY),
        ("rr r", Status.SECURE),
        ("x r rr", Status.SECURE),
        ("x rrr", Status.NEARLY),
        ("c c c", Status.NEARLY),
        ("rcc c", Status.NEARLY),
        ("c r c", Status.SECURE),
        ("rr rrrrcccccc", Status.SECURE),
        ("r r r x", Status.LEARNING),
    ],
)
def test_secure_needs_three_right_over_two_days_and_a_free_answer(marks, status):
    learner = after("3+4", marks)
    assert learner.status(SUM) is status
    assert learner.secure_count == (status is Status.SECURE)


def test_a_missing_number_counts_towards_its_plain_fact_only():
    learner = after("3+4:second", "r r r")
    assert learner.status(SUM) is Status.SECURE
    assert learner.status(fact("4+3")) is Status.UNSEEN


@pytest.mark.parametrize(("marks", "count"), [("xx", 0), ("rrr", 0), ("rxr", 1), ("r r r", 1)])
def test_a_fact_that_only_waits_for_another_day_is_not_held_against_the_child(marks, count):
    assert after("3+4", marks).asked_enough_count == count


def test_a_retry_changes_nothing():
    learner = after("3+4", "x")
    assert learner.learn([attempt(SUM, number=2)], DAY) == learner


def test_asking_to_be_shown_is_a_miss():
    learner = Learner.start("6").learn([Try(1, 1, SUM, None, Source.ASKED, Help.PICTURE)], DAY)
    assert (learner.errors_in_a_row, learner.recent_mistakes()) == (1, (SUM,))


def test_a_mistake_is_kept_until_it_is_put_right():
    learner = after("9-2", "x", after("3+4", "x"))
    assert learner.recent_mistakes() == (fact("9-2"), SUM)
    learner = after("3+4", "r", learner)
    assert (learner.errors_in_a_row, learner.recent_mistakes()) == (0, (fact("9-2"),))


def test_learning_leaves_the_old_learner_as_it_was():
    learner = after("3+4", "r")
    before = learner.forecast(SUM, DAY), learner.to_json()
    after("3+4", "xxx", learner)
    assert (learner.forecast(SUM, DAY), learner.to_json()) == before


def test_a_rebuild_in_batches_equals_saving_after_every_answer():
    rng = Random(1)
    facts = [*CATALOGUE[:60], fact("37+16"), fact("2+3:first"), fact("7x8")]
    stepwise = rebuilt = Learner.start("7")
    for number in range(6):
        tries = [
            attempt(rng.choice(facts), rng.random() < 0.8, choices=rng.choice((0, 4))) for _ in range(90)
        ]
        rebuilt = rebuilt.learn(tries, day(number))
        for one in tries:
            stepwise = Learner.from_json(json.loads(json.dumps(stepwise.learn([one], day(number)).to_json())))
    assert stepwise.to_json() == rebuilt.to_json()
    records = rebuilt.records().values()
    assert rebuilt.secure_count == sum(record.secure for record in records) > 0
    assert rebuilt.asked_enough_count == sum(record.asked_enough for record in records)


def test_facts_outside_the_catalogue_do_not_grow_the_state():
    strays = [Fact(a, Op.ADD, b) for a in range(101, 121) for b in range(21, 41)]
    learner = Learner.start("8").learn([attempt(stray, False) for stray in strays], DAY)
    assert len(json.dumps(learner.to_json())) < 600


def test_a_state_from_another_version_is_refused():
    with pytest.raises(ValueError, match="version"):
        Learner.from_json(Learner.start("6").to_json() | {"version": 0})


def test_forecasts_follow_difficulty_age_and_guessing():
    learner = Learner.start("6")
    chances = [learner.forecast(fact(key), DAY) for key in ("2+1", "3+4", "7-3", "8+5", "52-15")]
    assert chances == sorted(chances, reverse=True)
    assert Learner.start("9").forecast(SUM, DAY) > learner.forecast(SUM, DAY)
    assert learner.forecast(SUM, DAY, choices=4) > learner.forecast(SUM, DAY)


def test_a_right_choice_says_less_than_a_right_free_answer():
    assert after("8+5", "ccc").forecast(fact("8+5"), DAY) < after("8+5", "rrr").forecast(fact("8+5"), DAY)


def test_a_miss_tells_most_about_its_own_fact_and_then_its_family():
    learner = after("3+6", "xxx")
    chances = [learner.forecast(fact(key), DAY) for key in ("3+6", "6+3", "3+5")]
    assert chances == sorted(chances)


def test_a_child_who_improves_after_a_long_bad_spell_is_followed():
    learner = drilled(Learner.start("6"), Skill.BONDS_TO_5, right=False, times=30)
    assert learner.level(Skill.BONDS_TO_5) < 0.1
    assert drilled(learner, Skill.BONDS_TO_5, times=5).level(Skill.BONDS_TO_5) > 0.8


def test_time_lowers_the_forecast_and_raises_the_need():
    learner = after("3+4", "r r r")
    assert learner.forecast(SUM, day(90)) < learner.forecast(SUM, day(2))
    assert 0 < learner.need(SUM, day(2)) < learner.need(SUM, day(90)) < after("3+4", "xx").need(SUM, DAY) < 1


def test_a_family_joins_the_flock_when_secure_both_ways_and_stays():
    learner = after("3+4", "r r r")
    assert learner.secure_families() == ()
    learner = after("7-4", "r r r", learner)
    assert learner.secure_families() == (family_of(SUM),)
    assert after("3+4", "x", learner).secure_families() == (family_of(SUM),)


def test_only_what_was_missed_is_called_weak():
    learner = drilled(Learner.start("6"), Skill.ADD_WITHIN_10)
    assert (learner.weakest_facts(3), learner.weakest_families(3), learner.weakest_skill()) == ([], [], None)
    learner = after("13-5", "xrxxrxxrxx", after("3+4", "xr", learner))
    assert learner.weakest_facts(3) == [fact("13-5"), SUM]
    assert learner.weakest_families(1) == [family_of(fact("5+8"))]
    assert learner.weakest_skill() is Skill.CROSSING_TEN

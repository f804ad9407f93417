from datetime import timedelta
from random import Random

import pytest

from practice.learning.checks import YEARS, year_focus
from practice.learning.facts import Fact
from practice.learning.skills import Skill, facts_of
from practice.learning.years import Naming, SchoolYear, years_of
from practice.reports import days
from practice.reports.path import Known, growth_of, path_of, secured_in
from practice.reports.periods import Grain, Period
from practice.services import ratings
from tests.cast import NOW, answer


def learn(child, keys, *, ago):
    """Secure on the day `ago`."""
    for back in (2, 1, 0):
        answer(child, [(key, Fact.parse(key).answer) for key in keys], now=NOW - timedelta(ago + back))


def path(child, naming=Naming.ENGLAND):
    return path_of(ratings.learner_of(child), naming)


def test_each_years_size_is_fixed():
    sizes = {naming: {year.number: len(year.keys) for year in years_of(naming)} for naming in Naming}
    assert sizes == {
        "england": {0: 20, 1: 90, 2: 477, 3: 99, 4: 155},
        "us": {0: 38, 1: 198, 2: 290, 3: 251},
        "ages": {5: 20, 6: 100, 7: 386, 8: 128, 9: 224},
    }


@pytest.mark.parametrize(
    ("key", "england", "us", "age"),
    [
        *(("2+3", 0, 0, 5), ("9-4", 1, 1, 6), ("8+5", 2, 2, 7), ("70-30", 2, 1, 7), ("35/5", 2, 3, 8)),
        *(("4x6", 3, 3, 9), ("12x11", 4, None, 9), ("12x9", 4, None, 9), ("15+37", None, None, None)),
    ],
)
def test_a_fact_first_comes_in_the_year_that_its_curriculum_gives(key, england, us, age):
    found = [next((year.number for year in years_of(naming) if key in year.keys), None) for naming in Naming]
    assert found == [england, us, age]


@pytest.mark.parametrize("number", YEARS)
def test_a_years_check_can_ask_every_fact_on_that_years_path(number):
    keys = SchoolYear(Naming.ENGLAND, number).keys
    assert all(year_focus(number).includes(Fact.parse(key)) for key in keys)


def test_facts_are_secure_on_the_way_or_not_yet_asked(child):
    learn(child, ["2+3", "4+4", "9-4"], ago=0)
    answer(child, [("3+4:second", 4), ("9-2", 6), ("47+25", 72)])
    found = path(child)
    assert (found.current.year.number, found.current.known) == (1, Known(3, 2, 85))
    assert found.stretches[0].known == Known(1, 0, 19)
    assert found.ahead == (Skill.ONE_AND_TWO, [Fact.parse("9-2")])


def test_the_current_year_follows_what_is_asked_and_moves_on_when_it_is_all_secure(child):
    assert path(child).current.year.number == 0
    learn(child, [fact.key for fact in facts_of(Skill.BONDS_TO_5)], ago=40)
    assert path(child).current.year.number == 1
    answer(child, [("3x4", 12), ("4x8", 32), ("2+2", 4)])
    assert [path(child, naming).current.year.number for naming in Naming] == [3, 3, 9]


def test_a_fact_that_slips_and_is_won_back_is_no_gain(child):
    learn(child, ["3+4", "9-2", "5+5"], ago=10)
    answer(child, [("3+4", 1), ("9-2", 1)], now=NOW - timedelta(5))
    learn(child, ["3+4", "6+1", "6+2"], ago=0)
    week = Period.ending(NOW.date(), 7)
    assert [fact.key for fact in secured_in(days.rows_of([child], week)[child.pk])] == ["6+2", "6+1"]
    (growth,) = growth_of(
        days.turns_until(child, week.last), [path(child).current.year], week.split(Grain.DAY)
    )
    assert (growth.before, growth.steps, growth.gained) == (3, [3, 1, 1, 1, 1, 1, 4], 1)


def test_growth_is_what_the_path_showed_on_each_day_before_and_after_a_rebuild(child):
    rng, shown = Random(3), []
    facts = rng.sample([*facts_of(Skill.DOUBLES), *facts_of(Skill.TIMES_3)], 12)
    for ago in range(11, -1, -1):
        for _ in range(2):
            given = [(fact.key, fact.answer + (rng.random() < 0.2)) for fact in rng.choices(facts, k=9)]
            answer(child, given, now=NOW - timedelta(ago))
        shown.append([stretch.known.secure for stretch in path(child).stretches])
    steps = Period.ending(NOW.date(), 12).split(Grain.DAY)
    assert "!" in "".join(child.day_totals.values_list("turned", flat=True))
    for _ in range(2):
        growths = growth_of(days.turns_until(child, NOW.date()), years_of(Naming.ENGLAND), steps)
        assert [list(day) for day in zip(*(growth.steps for growth in growths), strict=True)] == shown
        ratings.rebuild(child)

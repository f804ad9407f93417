from collections import Counter
from random import Random

import pytest

from practice.learning.checks import YEARS, paper_for, times_tables_paper, year_focus
from practice.learning.facts import Fact, Op
from practice.learning.focus import Focus
from practice.learning.skills import Skill, skills_of


def test_every_times_tables_paper_keeps_the_bounds_and_any_fact_can_come():
    bounds = {(6, 7, 8, 9, 12): (2, 4), (3, 4, 5, 11): (1, 3), (2, 10): (0, 2)}
    seen, early = set(), set()
    for seed in range(200):
        paper = times_tables_paper(Random(seed))
        assert len(paper) == len({frozenset((fact.a, fact.b)) for fact in paper}) == 25
        firsts, seconds = Counter(fact.a for fact in paper), Counter(fact.b for fact in paper)
        for tables, (low, high) in bounds.items():
            assert all(low <= firsts[n] <= high and low - 1 <= seconds[n] <= high + 1 for n in tables)
        seen.update(paper)
        early.add(firsts[2] + firsts[5] + firsts[10])
    assert seen == {Fact(a, Op.MUL, b) for a in range(2, 13) for b in range(2, 13)}
    assert (min(early), max(early)) == (3, 7)


@pytest.mark.parametrize("year", YEARS)
def test_a_years_paper_covers_each_of_its_skills_and_nothing_else(year):
    focus = year_focus(year)
    paper = paper_for(focus, 15, Random(year))
    assert len(set(paper)) == 15
    assert all(map(focus.includes, paper))
    assert {skill for fact in paper for skill in skills_of(fact)} >= set(focus.skills)


def test_a_small_focus_gives_a_shorter_paper_and_no_sum_both_ways_round():
    paper = paper_for(Focus(facts=map(Fact.parse, ("3+4", "4+3", "7-3"))), 25, Random(0))
    assert sorted(fact.answer for fact in paper) == [4, 7]


def test_picked_facts_come_before_a_skills():
    picked = Fact.parse("7x8")
    assert picked in paper_for(Focus([Skill.DOUBLES], [picked]), 5, Random(0))

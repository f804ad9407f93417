import pytest

from practice.learning.facts import Fact, Op
from practice.learning.families import CATALOGUE, FAMILIES_WITHIN_10, Family, family_of
from practice.learning.focus import Focus
from practice.learning.skills import Skill, facts_of, main_skill, skills_of
from tests.learning.histories import fact


@pytest.mark.parametrize("key", ["", "3-4", "7/2", "1/0", "3+4:result", "3 + 4", "٣+4", "3+4\n"])
def test_a_malformed_fact_is_refused(key):
    with pytest.raises(ValueError, match=r"not a fact|no whole result"):
        fact(key)


def test_the_catalogue_holds_each_fact_to_20_and_each_table_once():
    assert len(set(CATALOGUE)) == len(CATALOGUE)
    assert sum(f.additive and f.whole <= 20 for f in CATALOGUE) == 2 * 190
    assert sum(not f.additive for f in CATALOGUE) == 2 * 144
    assert all(fact(f.key) == f for f in CATALOGUE)


def test_a_family_shares_three_numbers():
    family = family_of(fact("7-3:first"))
    assert {f.key for f in family.facts} == {"3+4", "4+3", "7-3", "7-4"}
    assert family.key == "3+4"
    assert Family.parse(family.key) == family
    assert {f.key for f in family_of(fact("36/6")).facts} == {"6x6", "36/6"}
    assert len(FAMILIES_WITHIN_10) == 25


@pytest.mark.parametrize(
    ("key", "slug"),
    [
        ("2+3", "bonds_to_5"),
        ("8-2", "one_and_two"),
        ("3+5", "add_within_10"),
        ("9-6", "subtract_within_10"),
        ("10-3", "partners_of_ten"),
        ("7+7", "doubles"),
        ("6+7", "near_doubles"),
        ("2+7:second", "missing_numbers"),
        ("17-4", "teens"),
        ("13-5", "crossing_ten"),
        ("70-30", "whole_tens"),
        ("37+15", "within_100"),
        ("7x2", "times_2"),
        ("84/7", "times_7"),
    ],
)
def test_the_main_skill_is_the_most_specific(key, slug):
    assert main_skill(fact(key)) == slug


def test_any_fact_has_a_skill():
    numbers = (*range(14), 20, 30, 47, 100, 250)
    for f in (Fact(a, op, b) for a in numbers for b in numbers for op in (Op.ADD, Op.MUL)):
        for member in family_of(f).facts:
            assert main_skill(member) in skills_of(member)


def test_each_skill_has_facts_that_belong_to_it():
    for skill in Skill:
        assert len(facts_of(skill)) >= 18
        assert all(skill in skills_of(f) for f in facts_of(skill))


def test_a_table_divides_by_its_own_number():
    assert {f.key for f in facts_of(Skill.TIMES_7) if f.op is Op.DIV} == {f"{7 * n}/7" for n in range(1, 13)}


def test_a_picked_fact_includes_its_turnaround_and_missing_numbers():
    focus = Focus(facts=[fact("3+4"), fact("9-2")])
    assert all(focus.includes(fact(key)) for key in ("3+4", "4+3", "4+3:first", "9-2:second"))
    assert not any(focus.includes(fact(key)) for key in ("7-3", "9-7", "3x4"))


def test_only_an_empty_focus_is_adaptive():
    assert Focus().is_adaptive
    assert Focus().includes(fact("37+15"))
    assert not Focus([Skill.DOUBLES]).is_adaptive


def test_a_focus_survives_storage_and_refuses_nonsense():
    focus = Focus([Skill.TIMES_7, Skill.DOUBLES], [fact("3+4")])
    assert Focus.from_json(focus.to_json()) == focus
    with pytest.raises(ValueError, match="juggling"):
        Focus.from_json({"skills": ["juggling"]})

import pytest
from django.urls import reverse

from practice.activities.counting import runs
from practice.learning.facts import Op
from practice.models.plays import Play
from tests.cast import client_for, make_child

MENU, START = reverse("counting:menu"), reverse("counting:start")


@pytest.mark.parametrize(
    ("age", "query", "simple"), [("5", "", True), ("5", "?all", False), ("9", "", False)]
)
def test_a_young_child_has_three_choices_and_a_way_to_the_rest(parent, age, query, simple):
    page = client_for(make_child(parent=parent, age_band=age)).get(MENU + query).text
    assert (page.count("<button") == 3, 'value="times_7"' not in page) == (simple, simple)


@pytest.mark.parametrize(("age", "largest"), [("5", 5), ("6", 10)])
def test_taking_away_stays_within_what_the_child_can_manage(parent, age, largest):
    client_for(make_child(parent=parent, age_band=age)).post(START, {"sign": "-"})
    facts = runs.focus_of(Play.objects.get()).facts()
    assert ({fact.op for fact in facts}, max(fact.whole for fact in facts)) == ({Op.SUB}, largest)


def test_an_unknown_sign_is_refused(child):
    assert client_for(child).post(START, {"sign": "x"}).status_code == 400

import re
from datetime import timedelta

import pytest
from django.template import Context, Template
from django.utils import timezone

from practice.learning.facts import Fact
from practice.learning.skills import Skill, facts_of
from practice.models.assignments import Assignment
from practice.reports.child import NextStep
from practice.reports.figures import Tally
from practice.web.reports.home_tips import tip_for
from tests.cast import NOW, answer, client_for, make_child
from tests.web.reports.pages import read, url, words_in

RIGHT, WRONG = ("3+4", 7), ("3+4", 6)


def test_a_handful_of_answers_gives_a_count_and_no_percentage(parent, child):
    answer(child, [RIGHT] * 7 + [WRONG] * 2)
    text = read(client_for(parent), url("child", child))
    assert "Mia got 7 of 9 right first time. That is too few answers to say more." in text
    assert "78%" not in text


def test_a_day_without_answers_is_a_gap_in_the_chart_and_its_table(parent, child):
    answer(child, [RIGHT] * 9 + [WRONG], now=NOW - timedelta(2))
    answer(child, [WRONG] * 10)
    response = client_for(parent).get(url("child", child))
    table = "10 March 0 of 10 (0%) 0% to 28% 9 March No answers 8 March 9 of 10 (90%) 60% to 98%"
    assert table in words_in(response.text)
    chart = response.context["sheet"].accuracy
    assert (len(chart.dots), len(chart.gaps), chart.line.count("M")) == (2, 1, 2)


def test_the_summary_claims_improvement_with_its_evidence(parent, child):
    for ago, right in ((9, 15), (8, 15), (1, 23), (0, 23)):
        answer(child, [WRONG] * (25 - right) + [RIGHT] * right, now=NOW - timedelta(ago))
    text = read(client_for(parent), url("child", child))
    assert (
        "Mia is getting better: on the same kinds of question, right first time rose from 60% to 92%." in text
    )
    assert "50 of the game’s questions (1 March to 2 March) with 50 (9 March to 10 March)" in text


def test_empty_pages_say_what_to_do(parent, child):
    client = client_for(parent)
    assert "Start with a round" in read(client, url("child", child))
    assert "Start with a round" in read(client, url("plays", child))
    assert "nothing to print" in read(client, url("cards", child))
    answer(child, [RIGHT], now=NOW - timedelta(200))
    assert "The last answer was on 22 August 2025. Show all time" in read(client, url("child", child))
    assert "1 of 1 right" in read(client, url("child", child) + "?period=all")


def test_chosen_dates_include_both_ends(parent, child):
    for ago in range(4):
        answer(child, [RIGHT] * (ago + 1), now=NOW - timedelta(ago))
    assert "Mia got 5 of 5" in read(
        client_for(parent), url("child", child) + "?start=2026-03-08&end=2026-03-09"
    )


def test_bad_query_values_get_a_message_and_the_usual_figures(teacher, classroom, child):
    answer(child, [RIGHT, WRONG])
    client = client_for(teacher)
    for query in (
        *("period=ever", "by=%00", "op=%25", "skill=juggling", "kind=1", "sort=--name", "start=2026-02-30"),
        *("start=0001-01-01", "end=0001-01-01", "start=9999-12-31", "start=2026-03-09&end=2026-03-01"),
        "start=2000-01-01&by=day",
    ):
        for page in (url("child", child), url("classroom", classroom)):
            response = client.get(f"{page}?{query}")
            assert len(response.context["choice"].problems) == 1, query
            assert "got 1 of 2 right" in words_in(response.text), query


def test_a_square_opens_that_facts_attempts(parent, child):
    answer(child, [RIGHT, ("3+4:second", 5), ("4+3", 7), ("3+4", None)])
    answer(child, [("3+4", 99)], standing="excluded")
    client = client_for(parent)
    link = re.search(
        r'href="([^"]+)" aria-label="3 \+ 4 = 7: Learning"', client.get(url("child", child)).text
    )
    text = read(client, link[1] + "&page=99999999999999999999")
    assert "Mia got 1 of 3 right first time" in text
    assert "3 + ? = 7 Counting sheep 5, not right" in text
    assert "Asked to be shown" in text
    assert "99" not in text
    for bad in ("", "1/0", "3-4", "%00", "99999+1"):
        assert client.get(f"{url('fact', child)}?fact={bad}").status_code == 404


def test_leaving_a_play_out_changes_the_report_and_putting_it_back_restores_it(parent, child):
    answer(child, [RIGHT, WRONG])
    helped, client = answer(child, [RIGHT] * 3), client_for(parent)
    standing = url("standing", child, helped)
    assert client.get(standing).status_code == 405
    assert client.post(standing, {"counts": "perhaps"}).status_code == 400
    assert "Put it back" in client.post(standing, {"counts": "no"}, follow=True).text
    text = read(client, url("child", child))
    assert "Mia got 1 of 2" in text
    assert "Left out" in text
    client.post(standing, {"counts": "yes"})
    assert "Mia got 4 of 5" in read(client, url("child", child))


def test_only_a_childs_own_adults_see_or_change_anything(
    parent, other_parent, other_teacher, child, classmate
):
    play = answer(child, [RIGHT])
    pages = [url(name, child) for name in ("child", "plays", "cards", "child_attempts")]
    pages += [url("fact", child) + "?fact=1-1", url("play", child, play)]
    for who, status in ((parent, 200), (other_parent, 404), (other_teacher, 404), (child, 302)):
        client = client_for(who)
        assert {client.get(page).status_code for page in pages} == {status}
    outsider = client_for(other_parent)
    for named in (child, classmate):
        assert outsider.post(url("standing", named, play), {"counts": "no"}).status_code == 404
    guest = make_child("", parent=parent, kind="guest")
    assert client_for(parent).get(url("child", guest)).status_code == 404


def test_sample_figures_are_marked_and_names_stay_text(parent):
    child = make_child("<i>Al", parent=parent, kind="sample")
    play, client = answer(child, [WRONG] * 10), client_for(parent)
    for page in (*(url(name, child) for name in ("child", "plays", "cards")), url("play", child, play)):
        html = client.get(page).text
        assert "Sample figures" in html
        assert "<i>" not in html


def test_the_card_tag_of_0_1_0_draws_the_weeks_card(child):
    answer(child, [RIGHT] * 7 + [WRONG] * 3, now=timezone.now())
    html = Template("{% load child_reports %}{% child_card child %}").render(Context({"child": child}))
    assert "Right first time 7 of 10 (70%)" in words_in(html)
    assert url("child", child) in html


def test_a_strong_child_has_an_activity_but_nothing_is_called_hard(parent, child):
    answer(child, [WRONG] * 2 + [RIGHT] * 22)
    text = read(client_for(parent), url("child", child))
    assert "no skill stands out as hard" in text
    assert "Try this at home" in text
    assert "Assign this" not in text


def test_one_click_sets_the_next_step_for_this_child_alone(parent, teacher, classroom, child, classmate):
    answer(child, [("8+5", 12)] * 10)
    for adult, owner, chosen in ((parent, child, []), (teacher, classroom, [child])):
        client = client_for(adult)
        html = client.get(url("child", child)).text
        action, form = re.search(r'action="([^"]+)">((?:(?!<form).)*)Assign this', html, re.DOTALL).groups()
        client.post(action, dict(re.findall(r'name="(\w+)" value="([^"]+)"', form)))
        assignment = Assignment.objects.latest("pk")
        assert (assignment.owner, list(assignment.chosen.all())) == (owner, chosen)
        assert list(assignment.focus.skills) == [Skill.CROSSING_TEN]


def test_a_few_times_facts_are_listed_until_they_fill_a_sixth_of_the_grid(parent, child):
    facts = [(f"{a}x{b}", a * b) for a in (2, 3) for b in range(1, 13)]
    client = client_for(parent)
    for answers, grids in ((facts[:-1], 0), (facts[-1:], 1)):
        answer(child, answers)
        html = client.get(url("child", child)).text
        assert html.count('<table class="facts') == grids
        assert 'aria-label="3 × 11 = 33: Learning"' in html


def test_charts_keep_decimal_points_in_german(parent, child):
    for ago in range(3):
        answer(child, [RIGHT], now=NOW - timedelta(ago))
    html = client_for(parent).get(url("child", child), headers={"accept-language": "de"}).text
    assert 'cx="16.67%"' in html


@pytest.mark.parametrize("skill", Skill)
def test_every_skill_has_an_activity_whose_numbers_make_sense(skill):
    for fact in facts_of(skill)[::3]:
        activity = tip_for(NextStep(skill, [fact], Tally()), "Mia")
        text = " ".join(activity.steps)
        assert activity.fact.parts == fact.parts
        assert "Mia" in text
        assert not re.search(r"%|None|-\d|\b0\b", text) or fact.result == 0
        assert str(fact.whole) in text


def test_a_fact_that_cannot_be_acted_out_gives_way_to_one_that_can():
    step = NextStep(Skill.BONDS_TO_5, [Fact.parse("5+0"), Fact.parse("2+3")], Tally())
    assert tip_for(step, "Mia").fact.key == "3+2:second"

"""The teacher's side of a check."""

import csv
import io
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from practice.activities.checks import papers
from practice.learning import readiness
from practice.learning.ages import AgeBand
from practice.learning.checks import placing_focus
from practice.models.assignments import Assignment, Paper
from practice.models.classes import Membership
from practice.reports import checks, recent_levels
from practice.services import classes, groups, ratings, standings
from practice.services.assignments import Terms
from tests.assigning import start
from tests.cast import client_for, make_child
from tests.checking import set_check, sit


@pytest.fixture
def browser(teacher):
    return client_for(teacher)


@pytest.fixture
def now():
    return timezone.now()


def sent(**changes):
    today = timezone.now().date()
    return {"who": "everyone", "aim": "2", "length": 25, "opens_on": today, "due_on": today} | changes


def rows_in(reply):
    return list(csv.reader(io.StringIO(reply.getvalue().decode("utf-8-sig"))))


def url(name, row):
    return reverse(name, args=[row.public_id])


def test_a_years_check_is_untimed_unless_the_teacher_says_so(browser, classroom):
    browser.post(url("checks:new", classroom), sent())
    browser.post(url("checks:new", classroom), sent(aim="chosen", skills="doubles", length=8, seconds=10))
    found = [(one.title, len(one.paper.keys), one.paper.seconds) for one in Assignment.objects.order_by("pk")]
    assert found == [("Check: Year 2", 25, None), ("", 8, 10)]


@pytest.mark.parametrize(
    "wrong",
    [{"aim": "chosen"}, {"aim": "9"}, {"length": 0}, {"length": 51}, {"seconds": 1}, {"who": "chosen"}],
)
def test_a_bad_form_sets_nothing_and_says_so(browser, classroom, wrong):
    assert "Nothing was saved" in browser.post(url("checks:new", classroom), sent(**wrong)).text
    assert not Paper.objects.exists()


def test_the_times_tables_check_is_one_click_and_says_that_it_is_not_official(browser, classroom):
    for _ in range(2):
        page = browser.post(url("checks:times_tables", classroom), follow=True)
    assert "is not the official one" in page.text
    assert (Assignment.objects.get().paper.seconds, len(Paper.objects.get().keys)) == (6, 25)


def test_the_ordinary_form_neither_offers_a_check_nor_changes_one(browser, classroom, now):
    check = set_check(classroom, now=now)
    assert 'value="check"' not in browser.get(url("assignments:new_for_class", classroom)).text
    terms = sent(aim="chosen", skills="doubles", activity="check", goal="rounds", rounds=1)
    browser.post(url("assignments:new_for_class", classroom), terms)
    for action in ("edit", "copy"):
        reply = browser.post(url(f"assignments:{action}", check), terms | {"activity": "counting"})
        assert reply.url == url(f"checks:{action}", check)
    assert Assignment.objects.get().activity == "check"


def test_an_edit_keeps_the_paper(browser, classroom, now):
    check = set_check(classroom, now=now)
    browser.post(url("checks:edit", check), sent(title="Autumn"))
    after = Assignment.objects.get()
    assert (after.title, after.paper, after.focus, after.activity) == (
        "Autumn",
        check.paper,
        check.focus,
        "check",
    )


def test_extra_time_changes_only_the_children_who_were_changed(browser, classroom, child, classmate):
    page = browser.get(url("checks:extra_time", classroom))
    shown = page.text.split('name="shown" value="')[1].split('"')[0]
    type(child).objects.filter(pk=classmate.pk).update(extra_time=100)
    browser.post(
        url("checks:extra_time", classroom), {"shown": shown, child.public_id: 25, classmate.public_id: 0}
    )
    assert dict(type(child).objects.values_list("name", "extra_time")) == {"Mia": 25, "Ben": 100}


def test_time_outs_stand_apart_from_wrong_answers_everywhere(browser, classroom, child, now):
    check = set_check(classroom, seconds=6, now=now)
    play = sit(child, check, "rrwtt", now=now - timedelta(minutes=1))
    assert rows_in(browser.get(url("checks:results_csv", check)))[1][3:9] == ["5", "2", "1", "2", "0", "6"]
    report = browser.get(url("reports:child", child)).text
    assert "time ran out on 2 questions" in report
    assert "asked to be shown" not in report
    assert (
        browser.get(reverse("reports:play", args=[child.public_id, play.public_id])).text.count("Out of time")
        == 2
    )
    answers = rows_in(browser.get(url("reports:child_attempts", child)))[1:]
    assert [row[4:6] for row in answers] == [["Checks", "Check"]] * 3 + [["Checks", "Check, out of time"]] * 2


def test_before_and_after_compares_only_children_who_finished_both(browser, teacher, classroom, now):
    marks = {"Ada": ("rwwww", "rrrrw"), "Bo": ("rrrww", "rrwww"), "Cy": ("wwwww", "rr"), "Di": ("", "rrrrr")}
    first = set_check(classroom, now=now)
    browser.post(url("checks:copy", first), sent())
    second = Assignment.objects.latest("pk")
    children = {name: make_child(name, classroom=classroom) for name in marks}
    for name, both in marks.items():
        for check, own in zip((first, second), both, strict=True):
            sit(children[name], check, own, now=now)

    for check in (first, second):
        rows = rows_in(browser.get(url("checks:compare_csv", check)))[1:]
        assert [(row[0], *row[3:6]) for row in rows] == [("Ada", "1", "4", "3"), ("Bo", "3", "2", "-1")]
    assert browser.get(url("checks:compare", second)).context["table"].missing == ["Cy", "Di"]
    change = checks.gains_of([classroom])[classroom.pk].change
    assert (change.children, change.before, change.after, change.verdict) == (2, 40, 60, "unclear")
    assert [one.gain for one in checks.of_child(children["Ada"], seen_by=teacher)] == [3, None]

    classes.take_out([children["Ada"].memberships.get()], now=timezone.now())
    assert len(rows_in(browser.get(url("checks:compare_csv", second)))) == 3
    children["Bo"].delete()
    assert checks.gains_of([classroom])[classroom.pk].change.children == 1


def test_a_sitting_that_is_left_out_can_be_taken_again_and_is_marked(browser, classroom, child, now):
    check = set_check(classroom, now=now)
    standings.set_counted(sit(child, check, "rrrrr", now=now), counts=False)
    assert checks.scores_in([check]) == {check.pk: {}}
    sit(child, check, "rrwww", now=now)
    assert checks.scores_in([check])[check.pk][child.pk].right == 2
    assert "Took it again" in browser.get(check.get_absolute_url()).text


def test_another_class_gets_the_same_facts_and_no_comparison(browser, teacher, classroom, now):
    check = set_check(classroom, now=now)
    other = classes.create(teacher, name="Oak", age_band="6", time_zone="UTC", now=now)
    browser.post(f"{url('checks:copy', check)}?to={other.public_id}", sent())
    copy = other.assignments.get()
    assert (copy.paper.keys, checks.repeats_of(copy)) == (check.paper.keys, [copy])
    other.delete()
    assert Paper.objects.get() == check.paper


def test_a_starting_check_places_new_children_apart(classroom, now):
    focus = placing_focus(AgeBand.SEVEN)
    check = papers.create(classroom, Terms("counting", focus), length=25, now=now)
    weak, strong = (make_child(name, classroom=classroom, age_band="7") for name in ("Wim", "Sol"))
    order = start(weak, check, "check", now=now).settings["facts"]
    small = {fact.key for fact in check.paper.facts if fact.additive and fact.whole <= 5}
    sit(weak, check, "".join("r" if key in small else "p" for key in order), now=now - timedelta(minutes=1))
    sit(strong, check, "r" * 25, now=now - timedelta(minutes=1))
    levels = recent_levels.of([weak, strong])
    assert (levels[weak.pk].level, levels[strong.pk].level) == (10, 144)
    ranges = [
        readiness.number_range(ratings.learner_of(type(one).objects.get(pk=one.pk))) for one in (weak, strong)
    ]
    assert ranges[0] <= 10 < 20 <= ranges[1]


def test_the_pages_take_no_more_queries_for_more_children(browser, classroom, now):
    first = set_check(classroom, now=now)
    second = papers.repeat(first, Terms(), now=now)

    def queries_with(*names):
        for child in (make_child(name, classroom=classroom) for name in names):
            sit(child, first, "rrwww", now=now)
            sit(child, second, "rrrww", now=now)
        with CaptureQueriesContext(connection) as queries:
            for page in ("assignments:detail", "checks:compare"):
                assert browser.get(url(page, second)).status_code == 200
        return len(queries)

    assert queries_with("Ada") >= queries_with("Bo", "Cy")


def test_a_groups_results_download_and_compare_that_group_alone(browser, classroom, child, classmate, now):
    groups.put_by_name(classroom, {child.memberships.get(): "Owls"}, now=now)
    check, owls = set_check(classroom, now=now), f"?group={classroom.groups.get().public_id}"
    papers.repeat(check, Terms(), now=now)
    page = browser.get(check.get_absolute_url() + owls).text
    assert all(url(name, check) + owls in page for name in ("checks:results_csv", "checks:compare"))
    assert [row[0] for row in rows_in(browser.get(url("checks:results_csv", check) + owls))[1:]] == ["Mia"]


@pytest.mark.parametrize(("aim", "places"), [("placing", True), ("2", False)])
def test_only_a_check_that_starts_low_says_where_to_start(browser, classroom, child, aim, places):
    page = browser.post(url("checks:new", classroom), sent(aim=aim), follow=True).text
    assert "The check is set." in page
    assert ("Start at" in page) == places


def test_a_first_check_that_was_taken_late_shows_its_day(browser, classroom, child, now):
    earlier = now - timedelta(30)
    Membership.objects.update(joined_at=earlier)
    first = set_check(classroom, now=earlier, due_on=earlier.date())
    sit(child, first, "rrwww", now=now - timedelta(2))
    sit(child, papers.repeat(first, Terms(), now=now), "rrrww", now=now)
    assert "Took the first on" in browser.get(url("checks:compare", first)).text

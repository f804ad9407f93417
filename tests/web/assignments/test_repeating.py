"""Groups and weeks on the assignment's form and pages."""

from datetime import UTC, date, datetime

import pytest
from django.urls import reverse

from practice.models.assignments import Assignment
from practice.services import groups
from tests.assigning import RIGHT, assign
from tests.cast import answer, client_for
from tests.web.open_form import OpenForm

MONDAY = datetime(2026, 1, 5, 9, tzinfo=UTC)
FORM = {"who": "everyone", "aim": "adaptive", "activity": "counting", "goal": "days", "days": 3, "per_day": 2}
FORM |= {"opens_on": "2026-01-05", "due_on": "2026-01-12", "repeats": "on", "until": "2026-02-01"}


@pytest.fixture(autouse=True)
def _on_a_monday(time_machine):
    time_machine.move_to(MONDAY)


@pytest.fixture
def owls(classroom, child, classmate):
    groups.put_by_name(classroom, {child.memberships.get(): "Owls"}, now=MONDAY)
    return classroom.groups.get()


def url(route, row):
    return reverse(route, args=[row.public_id])


def test_a_parent_plans_weeks_and_the_child_earns_a_star_a_day(parent, child, time_machine):
    home = client_for(parent)
    home.post(
        url("assignments:new_for_child", child), FORM | {"opens_on": "2026-01-06", "skip": "2026-01-13"}
    )
    first, *later = child.home_assignments.order_by("opens_on")
    assert [week.stage for week in (first, *later)] == ["planned", "skipped", "planned", "planned"]
    assert (
        home.get(url("assignments:new_for_child", child)).text.count("3 days with 2 right answers each") == 1
    )

    time_machine.move_to(MONDAY.replace(day=6))
    tablet = client_for(child)
    assert "Days done: 0 of 3" in tablet.get(reverse("child:home")).text
    play = tablet.post(url("assignments:start", first), follow=True).context["play"]
    assert play.settings["length"] == 2
    answer(child, [RIGHT, RIGHT], assignment=first, now=MONDAY.replace(day=6))
    assert "Days done: 1 of 3" in tablet.post(url("assignments:start", first), follow=True).text
    assert first.public_id not in tablet.get(reverse("child:home")).text
    assert tablet.post(url("assignments:start", later[1])).status_code == 404
    assert not later[1].progress.exists()


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"until": ""}, "Choose a day after it opens."),
        ({"until": "9999-12-31"}, "for a year at most"),
        ({"until": "2026-01-11", "skip": "2026-01-05"}, "Every week is skipped."),
        ({"due_on": "2026-01-06"}, "not that many days"),
        ({"activity": "hunt"}, "its goal is a number of rounds"),
    ],
)
def test_a_plan_that_cannot_be_kept_is_refused(teacher, classroom, change, complaint):
    assert (
        complaint in client_for(teacher).post(url("assignments:new_for_class", classroom), FORM | change).text
    )
    assert not Assignment.objects.exists()


def test_an_edit_reaches_later_weeks_only_if_asked_and_a_copy_has_the_same_weeks(teacher, classroom):
    desk = client_for(teacher)
    desk.post(url("assignments:new_for_class", classroom), FORM | {"skip": "2026-01-19"})
    series = Assignment.objects.order_by("opens_on")
    OpenForm(teacher, "assignments:edit", series[0]).save(title="One")
    OpenForm(teacher, "assignments:edit", series[1]).save(days=2, following="on")
    assert list(series.values_list("title", "target")) == [("One", 3), ("", 2), ("", 2), ("", 2)]
    offered = desk.get(url("assignments:copy", series[0])).context["form"].initial
    assert (offered["repeats"], offered["until"], offered["skip"]) == (True, date(2026, 2, 1), ["2026-01-19"])


def test_a_group_that_is_gone_never_becomes_the_whole_class(teacher, classroom, owls):
    desk, work = client_for(teacher), assign(classroom, group=owls, now=MONDAY)
    new = url("assignments:new_for_class", classroom)
    assert desk.get(new, {"group": owls.public_id}).context["form"]["who"].value() == owls.public_id
    groups.delete(owls, now=MONDAY)
    reply = desk.post(new, FORM | {"who": owls.public_id})
    assert "That group has been deleted." in reply.text
    assert 'value="everyone" checked' not in reply.text
    for page in (desk.get(new, {"group": owls.public_id}), desk.get(url("assignments:copy", work))):
        assert page.context["form"]["who"].value() == "chosen"
    OpenForm(teacher, "assignments:edit", work).save(title="Still theirs")
    assert list(Assignment.objects.values_list("group", "whole_class")) == [(owls.pk, False)]


def test_a_groups_name_is_on_no_page_that_children_see(teacher, parent, classroom, child, owls):
    work = assign(classroom, group=owls, title="Monday cards", now=MONDAY)
    desk, tablet = client_for(teacher), client_for(child, in_class=True)
    assert "Owls" in desk.get(url("assignments:for_class", classroom)).text
    for page in (
        desk.get(url("classes:detail", classroom)),
        tablet.get(reverse("child:home")),
        client_for(parent).get(reverse("family:home")),
    ):
        assert work.title in page.text
        assert "Owls" not in page.text

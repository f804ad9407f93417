import re
from datetime import timedelta

import pytest
from django.urls import reverse

from practice.activities.echt_schaf import hunts, lessons
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.lesson import LESSON
from practice.models.hunts import HuntResult
from practice.models.plays import Play, Standing
from practice.reports import hunts as reports
from tests.assigning import assign, progress_of
from tests.cast import NOW, client_for
from tests.hunting import begun, keep


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(NOW, tick=False)
    return time_machine


@pytest.fixture
def newcomer(child):
    child.introduced = ["sheepless"]
    child.save()
    return child


def lesson():
    return Play.objects.filter(seats__standing=Standing.GUIDED).latest("pk")


def follow(child, play):
    return [hunts.act(child, play, [action], now=NOW) for action in LESSON.script[1:]]


@pytest.mark.parametrize("chosen", [{}, {"sums": "adaptive"}, {"length": 2}])
def test_a_new_child_gets_the_lesson_once_and_their_hunt_waits(newcomer, chosen):
    client = client_for(newcomer)
    assert client.post(reverse("hunt:start"), chosen).url == lesson().get_absolute_url()
    follow(newcomer, lesson())
    waiting = Play.objects.get(seats__standing=Standing.COUNTED)
    assert f'href="{waiting.get_absolute_url()}"' in client.get(lesson().get_absolute_url()).text
    assert (waiting.version, waiting.finished_at) == (0, None)
    client.post(reverse("hunt:start"), chosen)
    assert Play.objects.filter(seats__standing=Standing.GUIDED).count() == 1


def test_the_lesson_reaches_no_assignment_best_or_report(newcomer, classroom, parent):
    assignment = assign(classroom, activity="hunt", goal="rounds", target=1)
    reply = client_for(newcomer).post(reverse("assignments:start", args=[assignment.public_id]))
    assert reply.url == lesson().get_absolute_url()
    assert reports.running_hunt(newcomer, now=NOW) is None
    assert [len(row) for row in follow(newcomer, lesson())[-1].rows] == [3]
    assert progress_of(newcomer, assignment).count == 0
    assert (list(reports.results(now=NOW)), reports.bests(newcomer, now=NOW)) == ([], [])
    assert not newcomer.day_totals.exists()
    report = client_for(parent).get(reverse("reports:child", args=[newcomer.public_id]))
    assert lesson().public_id not in report.text


def test_the_lesson_shows_one_slip_of_each_kind_and_two_good_photos(child):
    prompts = [view.prompt for view in follow(child, lessons.start_hunt(child, then=None, now=NOW))[:-1]]
    assert [(p.action.do, p.same_sheep, p.same_colour) for p in prompts if p.last_kept] == [
        (Do.BACK, True, False),
        (Do.BACK, False, True),
        (Do.KEEP, False, False),
        (Do.KEEP, False, False),
    ]


def test_the_lesson_refuses_any_action_but_the_next(child):
    play = lessons.start_hunt(child, then=None, now=NOW)
    assert hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW).refused == "off_script"
    assert hunts.look(child, play, now=NOW).prompt.action == LESSON.script[1]


def test_a_real_hunt_never_shows_the_last_photo_kept(child):
    play = begun(child)
    keep(child, play, [0])
    hunts.act(child, play, [HuntAction(Do.TURN, 1)], now=NOW)
    page = client_for(child).get(play.get_absolute_url())
    assert set(re.findall("es-(shaun|timmy)", page.text)) == {"timmy"}


def test_a_guest_is_only_offered_the_lesson(client, db):
    page = client.post(reverse("hunt:start"), follow=True)
    waiting = Play.objects.get(seats__standing=Standing.COUNTED)
    assert "Show me how" in page.text
    client.post(reverse("hunt:start_guided"), {"then": waiting.public_id})
    assert "Show me how" in client.get(waiting.get_absolute_url()).text
    again = client.post(reverse("hunt:start_guided"), {"then": lesson().public_id}, follow=True)
    assert again.context["then"] == waiting
    assert client.post(reverse("hunt:skip", args=[lesson().public_id])).url == waiting.get_absolute_url()
    assert "Show me how" not in client.get(waiting.get_absolute_url()).text


@pytest.mark.parametrize("from_the_hunt", [True, False])
def test_a_running_hunt_waits_for_the_lesson_with_its_clock_stopped(child, clock, from_the_hunt):
    play, client = begun(child), client_for(child)
    assert play.get_absolute_url() in client.get(reverse("hunt:rules"), {"from": play.public_id}).text
    clock.shift(timedelta(seconds=20))
    client.post(reverse("hunt:start_guided"), {"then": play.public_id if from_the_hunt else ""})
    clock.shift(timedelta(minutes=10))
    page = client.post(reverse("hunt:skip", args=[lesson().public_id]), follow=True)
    assert (page.context["play"], page.context["state"]["left"]) == (play, 70_000)
    assert 'aria-label="Carry on"' in page.text


def test_a_lesson_with_no_hunt_of_the_childs_own_to_lead_to_starts_one(child, classmate):
    theirs = begun(classmate)
    page = client_for(child).post(reverse("hunt:start_guided"), {"then": theirs.public_id}, follow=True)
    assert theirs.public_id not in page.text
    skipped = client_for(child).post(reverse("hunt:skip", args=[lesson().public_id]))
    assert skipped.url == child.hunts.get(closed=False).play.get_absolute_url()
    assert not HuntResult.objects.get(play=theirs).closed


def test_only_a_lesson_can_be_skipped(child):
    play = begun(child)
    assert client_for(child).post(reverse("hunt:skip", args=[play.public_id])).status_code == 404
    assert not hunts.look(child, play, now=NOW).over


@pytest.mark.parametrize("chosen", [{}, {"length": 2}])
def test_a_lesson_that_was_left_half_way_comes_again(newcomer, chosen):
    client = client_for(newcomer)
    client.post(reverse("hunt:start"), chosen, follow=True)
    hunts.act(newcomer, lesson(), [LESSON.script[1]], now=NOW)
    left = lesson()
    assert client.post(reverse("hunt:start"), chosen, follow=True).context["view"].prompt
    client.get(left.get_absolute_url())
    newcomer.refresh_from_db()
    assert "hunt" not in newcomer.introduced


def test_the_lessons_last_tap_marks_it_as_met(newcomer):
    play = lessons.start_hunt(newcomer, then=None, now=NOW)
    for action in LESSON.script[1:-1]:
        hunts.act(newcomer, play, [action], now=NOW)
    last = {"first": len(LESSON.script), "actions": [{"do": "stop"}]}
    client_for(newcomer).post(reverse("hunt:actions", args=[play.public_id]), last, "application/json")
    newcomer.refresh_from_db()
    assert "hunt" in newcomer.introduced

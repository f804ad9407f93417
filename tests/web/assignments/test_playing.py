from datetime import timedelta

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.models.assignments import Goal
from practice.models.plays import Play
from practice.services import assignments
from practice.services.assignments import Terms
from tests.assigning import RIGHT, assign, progress_of
from tests.cast import NOW, answer, client_for

HOME = reverse("child:home")


@pytest.fixture
def client(time_machine, child):
    time_machine.move_to(NOW, tick=False)
    return client_for(child)


def url(name, assignment):
    return reverse(f"assignments:{name}", args=[assignment.public_id])


def goal_markup(play):
    return render_to_string("assignments/goal_of_play.html", {"seat": play.seating[0]})


@pytest.mark.parametrize("activity", ["sheepless", "counting", "photos"])
def test_the_button_starts_a_play_with_the_focus_and_then_resumes_it(client, classroom, activity):
    assignment = assign(classroom, activity=activity, skills=["doubles"])
    first, again = client.post(url("start", assignment)), client.post(url("start", assignment))
    play = assignment.seats.get().play
    assert first.url == again.url == play.get_absolute_url()
    assert (play.activity, play.settings["focus"]["skills"]) == (activity, ["doubles"])


def test_an_assigned_round_of_cards_is_a_whole_game_with_a_short_night(client, classroom):
    assignment = assign(classroom, goal=Goal.ROUNDS, target=1)
    page = client.post(url("start", assignment), follow=True).text
    assert "10 turns left until dawn" in page and "Round 1 of 1" in page


@pytest.mark.parametrize("activity", ["sheepless", "photos"])
def test_a_second_tap_on_the_button_does_not_lose_the_lesson(client, child, classroom, activity):
    child.introduced = []
    child.save()
    assignment = assign(classroom, activity=activity)
    opened = {client.post(url("start", assignment)).url for _ in range(2)}
    assert opened == {play.get_absolute_url() for play in Play.objects.filter(seats__standing="guided")}
    assert assignment.seats.count() == 1


@pytest.mark.parametrize(
    ("terms", "offered"),
    [
        ({"goal": Goal.ROUNDS}, ["sheepless", "counting", "photos", "hunt"]),
        ({}, ["sheepless", "counting", "photos"]),
        ({"goal": Goal.ROUNDS, "skills": ["times_12"]}, ["counting", "photos"]),
    ],
)
def test_the_childs_choice_is_among_activities_that_can_meet_the_goal(client, classroom, terms, offered):
    assignment = assign(classroom, activity="", **terms)
    assert client.post(url("start", assignment), follow=True).context["offered"] == offered
    for activity in ("", "\0", "chess", "sheepless", "counting", "photos", "hunt"):
        client.post(url("start", assignment), {"activity": activity})
    assert list(assignment.seats.order_by("pk").values_list("play__activity", flat=True)) == offered


def test_a_button_on_an_old_page_leads_home_and_starts_nothing(client, classroom, child, classmate):
    closed, early, taken_off = (
        assign(classroom),
        assign(classroom, now=NOW + timedelta(days=1)),
        assign(classroom),
    )
    assignments.close(closed, now=NOW)
    answer(child, [RIGHT], assignment=taken_off)
    assignments.change(taken_off, Terms(children=[classmate]), now=NOW)
    assert [client.post(url("start", one)).url for one in (closed, early, taken_off)] == [HOME] * 3
    assert Play.objects.count() == 1


def test_an_assignment_that_was_just_deleted_leads_home(client, classroom):
    assignment = assign(classroom)
    play = client.post(url("start", assignment)).url
    assignments.delete(assignment)
    assert client.post(url("start", assignment)).url == HOME
    assert [client.get(url(page, assignment)).url for page in ("choose", "celebrate")] == [HOME] * 2
    assert client.get(play).status_code == 200


def test_a_child_taken_off_an_assignment_before_starting_is_sent_on_home(client, classroom, classmate):
    assignment = assign(classroom)
    assignments.change(assignment, Terms(children=[classmate]), now=NOW)
    assert client.post(url("start", assignment))["Refresh"] == f"0; url={HOME}"


def test_a_classmates_assignment_is_not_found(client, classroom, classmate):
    theirs = assign(classroom, children=[classmate])
    assert client.post(url("start", theirs)).status_code == 404
    assert client.get(url("celebrate", theirs)).status_code == 404


def test_the_goal_leads_to_the_celebration_once(client, classroom, child):
    assignment = assign(classroom, target=2)
    play = answer(child, [RIGHT], assignment=assignment)
    assert 'aria-label="1 of 2 done"' in goal_markup(play) and "data-goal-met" not in goal_markup(play)
    assert client.get(url("celebrate", assignment)).url == HOME
    answer(child, [RIGHT], assignment=assignment)
    assert f'data-goal-met="{url("celebrate", assignment)}"' in goal_markup(play)
    page = client.post(url("start", assignment), follow=True)
    assert "You did it!" in page.text and "data-send-after" not in page.text
    assert (goal_markup(play), client.post(url("start", assignment)).url) == ("", HOME)


def test_free_play_has_no_goal_and_asks_the_database_nothing(child, django_assert_num_queries):
    play = answer(child, [RIGHT])
    with django_assert_num_queries(0):
        assert goal_markup(play) == ""


def test_an_abandoned_hunt_that_met_the_goal_is_celebrated_on_return(client, classroom, child, time_machine):
    assignment = assign(classroom, activity="hunt", goal=Goal.ROUNDS, target=1)
    client.post(url("start", assignment))
    play = assignment.seats.get().play
    for action in (Do.BEGIN, Do.TURN, Do.KEEP):
        hunts.act(child, play, [HuntAction(action)], now=NOW)
    time_machine.shift(timedelta(hours=1))
    assert client.post(url("start", assignment)).url == url("celebrate", assignment)
    assert progress_of(child, assignment).done_at < NOW + timedelta(minutes=2)

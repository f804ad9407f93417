"""Every later release must open release 0.1.0's database. Neither the file nor these figures may change."""

from datetime import UTC, date, datetime
from random import Random
from types import SimpleNamespace

import pytest
from django.urls import reverse

from benchmarks.http_player import Player
from practice.activities.echt_schaf.hunts import load, look
from practice.activities.echt_schaf.machine import replay
from practice.activities.sheepless import machine
from practice.models.assignments import Assignment
from practice.models.classes import Classroom
from practice.models.people import Adult, Child
from practice.models.plays import Play
from practice.reports import assignments, days, hunts
from practice.reports import child as child_report
from practice.reports import classroom as class_report
from practice.reports.periods import Grain, Period
from practice.services import ratings
from practice.services.plays import log_of
from sheepnights.settings import PASSWORD_HASHERS
from tests.cast import client_for
from tests.mail_server import send_due
from tests.site.histories import assert_whole

WEEK = Period(date(2026, 3, 2), date(2026, 3, 8))
THEN = datetime(2026, 3, 6, 9, 1, tzinfo=UTC)


@pytest.fixture(autouse=True)
def upgraded(upgrade, time_machine):
    time_machine.move_to(THEN)
    upgrade("0.1.0")


def named(name):
    return Child.objects.get(name=name)


def by_day(name):
    child = named(name)
    report = child_report.report_on(child, ratings.learner_of(child), WEEK, Grain.DAY)
    return {
        step.period.first.day: (step.tally.right, step.tally.tries) for step in report.steps if step.tally
    }


def resumed(name, activity):
    client = client_for(named(name))

    def reply(response):
        return SimpleNamespace(status=response.status_code, text=response.text)

    device = SimpleNamespace(
        get=lambda path: reply(client.get(path)),
        post=lambda path, fields, headers: reply(client.post(path, fields, headers=headers)),
    )
    player = Player(device, Random(1), slips=0)
    player.open(Play.objects.get(activity=activity, finished_at=None).get_absolute_url())
    return player


@pytest.mark.parametrize("rebuilt", [False, True])
def test_its_reports_give_the_same_figures(rebuilt):
    if rebuilt:
        for child in Child.objects.all():
            ratings.rebuild(child)
    assert by_day("Mia") == {2: (6, 10), 3: (8, 10), 5: (9, 10), 6: (0, 1)}
    assert by_day("Tom") == {3: (10, 10)}
    assert by_day("Ben") == {3: (5, 6), 6: (1, 1)}
    assert by_day("Zoë") == {}

    pupils = class_report.children_in(Classroom.objects.get(name="Maple class"))
    learners = {child: ratings.learner_of(child) for child in pupils}
    report = class_report.ClassFigures(learners, days.spans_of(pupils), WEEK, Grain.DAY)
    assert (report.tally.right, report.tally.tries, report.tally.percent) == (29, 38, 76)
    results = assignments.of_assignment(Assignment.objects.get(title="Ten sheep")).children
    assert {one.child.name: (one.status, one.count) for one in results} == {
        "Mia": ("done", 10),
        "Ben": ("in_progress", 6),
        "Zoë": ("not_started", 0),
    }
    assert [(result.day.day, result.kept) for result in hunts.results(now=THEN)] == [(4, 2)]


def test_its_adults_sign_in_and_open_their_pages(client, settings):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    client.post(
        reverse("accounts:sign_in"), {"email": "parent@example.com", "password": "wool-and-moonlight"}
    )
    mia = named("Mia")
    assert "Tom" in client.get(reverse("family:home")).text
    assert "74%" in client.get(reverse("reports:child", args=[mia.public_id])).text  # 23 of 31
    for play in Play.objects.filter(seats__child=mia):
        assert client.get(reverse("reports:play", args=[mia.public_id, play.public_id])).status_code == 200
    teacher = client_for(Adult.objects.get(email="teacher@example.com"))
    assert "Zoë" in teacher.get(reverse("reports:classroom", args=[Classroom.objects.get().public_id])).text


def test_its_adults_can_still_reset_a_password(client, smtp):
    client.post(reverse("accounts:forgotten"), {"email": "parent@example.com"})
    send_due()
    assert [mail["To"] for mail in smtp.received()] == ["parent@example.com"]


def test_its_game_of_sheepless_nights_plays_to_the_end():
    player = resumed("Mia", "sheepless")
    assert player.board.version == 2
    assert 'data-card="W"' in player.board.html.partition('class="hand"')[2]
    for _ in range(500):
        if not player.finished:
            player.move()
    assert player.finished
    assert_whole(named("Mia"))


def test_its_game_of_sheepless_nights_replays_to_what_was_stored():
    play = Play.objects.get(activity="sheepless")
    stored = machine.Table.from_json(play.state)
    assert play.state["format"] == 1
    assert machine.replay(stored.settings, play.seed, log_of(play)) == stored


def test_its_hunt_carries_on_with_the_photo_in_hand():
    ben, play = named("Ben"), Play.objects.get(activity="photos")
    client, view = client_for(ben), look(ben, play, now=THEN)
    assert (view.gone, view.up, view.applied, view.over) == ((0,), 1, 5, False)
    assert client.get(play.get_absolute_url()).status_code == 200
    steps = (
        {"do": "answer", "place": 1, "given": view.sum.fact.answer, "ms": 900},
        {"do": "keep", "place": 1},
        {"do": "stop"},
    )
    for number, action in enumerate(steps, 6):
        batch = {"first": number, "actions": [action]}
        reply = client.post(reverse("hunt:actions", args=[play.public_id]), batch, "application/json").json()
    assert (reply["over"], reply["gone"]) == (True, [0, 1])
    assert by_day("Ben")[6] == (2, 2)
    for played in Play.objects.filter(hunt__isnull=False):
        stored = load(played)
        assert replay(stored.settings, played.seed, log_of(played)) == stored


def test_its_half_done_assignment_can_be_finished():
    player = resumed("Ben", "counting")
    for _ in range(4):
        player.move()
    assert by_day("Ben") == {3: (5, 6), 6: (5, 5)}
    assert named("Ben").progress.get().done_at is not None

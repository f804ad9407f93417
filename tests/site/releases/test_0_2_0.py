"""Every later release must open release 0.2.0's database. Neither the file nor these figures may change."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from django.test import Client
from django.urls import reverse

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine import Do, HuntAction
from practice.activities.echt_schaf.machine import replay as replay_hunt
from practice.activities.sheepless import machine
from practice.models.assignments import Assignment, Stage
from practice.models.attempts import Attempt
from practice.models.classes import Classroom
from practice.models.flock import Gift, OwnSheep
from practice.models.people import Adult, Child
from practice.models.plays import Play
from practice.reports import assignments, checks, groups
from practice.services import weekly_mails, weeks
from practice.services.plays import log_of
from sheepnights.settings import PASSWORD_HASHERS
from tests import assigning, checking, racing
from tests.cast import client_for
from tests.mail_server import send_due
from tests.site.histories import assert_file_whole, assert_whole
from tests.site.releases import SECRET_KEY
from tests.site.releases.sheepless import move_at
from tests.site.releases.test_0_1_0 import by_day, named

THEN = datetime(2026, 3, 6, 9, 0, 10, tzinfo=UTC)


@pytest.fixture(autouse=True)
def upgraded(upgrade, time_machine, settings):
    settings.SECRET_KEY = SECRET_KEY
    time_machine.move_to(THEN)
    upgrade("0.2.0")


def as_released(query):
    """Rows of the file itself, which no migration has touched."""
    path = Path(__file__).with_name("0.2.0.sqlite3")
    with closing(sqlite3.connect(f"file:{path}?immutable=1", uri=True)) as stored:
        rows = stored.execute(query).fetchall()
    assert rows
    return rows


def assert_pages_open(play):
    for seat in play.seating:
        if seat.child and not (seat.table and seat.table.one_device):
            client = client_for(seat.child, in_class=bool(seat.table))
            assert client.get(play.get_absolute_url()).status_code == 200


def test_it_opens_whole():
    for model, columns in (
        (Attempt, ("child_id", "play_id", "a", "b", "given")),
        (OwnSheep, ("child_id", "family_key", "look", "stage")),
        (Gift, ("child_id", "thing", "colour", "worn_by_id")),
    ):
        before = as_released(f"SELECT {', '.join(columns)} FROM {model._meta.db_table} ORDER BY id")
        assert list(model.objects.order_by("pk").values_list(*columns)) == before
    figures = {
        child.name: {day: tally for day, tally in by_day(child.name).items() if day < 6}
        for child in Child.objects.all()
    }
    assert figures == {
        "Mia": {2: (6, 10), 3: (8, 10), 5: (9, 10)},
        "Tom": {3: (10, 10)},  # on the 4th he had support
        "Ben": {3: (5, 6), 5: (2, 5)},
        "Zoë": {5: (1, 5)},
        "Ada": {},
    }
    tom = named("Tom")
    assert (tom.number_cap, tom.always_picture, tom.no_timers) == (10, True, True)
    assert tom.attempts.filter(day=date(2026, 3, 4), try_number=1).count() == 10
    placed = groups.by_child(Classroom.objects.get())
    assert [placed[named(name).pk].name for name in ("Ben", "Zoë", "Ada")] == ["Owls", "Owls", "Larks"]
    assert client_for(named("Mia")).get(reverse("flock:meadow")).status_code == 200
    for child in Child.objects.all():
        assert_whole(child)
    assert_file_whole()


def test_its_adults_keep_their_passwords_and_their_rights(client, settings):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS
    client.post(
        reverse("accounts:sign_in"), {"email": "reader@example.com", "password": "wool-and-moonlight"}
    )
    key = Classroom.objects.get().public_id
    assert "Zoë" in client.get(reverse("reports:classroom", args=[key])).text
    cards = reverse("classes:cards", args=[key])
    teacher = client_for(Adult.objects.get(email="teacher@example.com"))
    assert (client.get(cards).status_code, teacher.get(cards).status_code) == (404, 200)


def test_its_devices_stay_signed_in_and_its_printed_codes_work():
    players = set()
    for (key,) in as_released("SELECT session_key FROM django_session"):
        device = Client()
        device.cookies["sessionid"] = key
        players.add(device.get("/home/").wsgi_request.actor.child.name)
    assert players == {"Tom", "Zoë"}

    ((code,),) = as_released("SELECT code FROM practice_classroom")
    assert "Ada" in Client().get(f"/c/{code}").text
    bens = "child_id = (SELECT id FROM practice_child WHERE name = 'Ben')"
    ((card,),) = as_released(f"SELECT card_token FROM practice_membership WHERE {bens}")
    assert "Ben" in Client().post("/card/", {"token": card}, follow=True).text
    ((letter,),) = as_released("SELECT token FROM practice_invitation")
    parent = client_for(Adult.objects.get(email="parent@example.com"))
    assert "Ben" in parent.post("/invite/", {"token": letter}, follow=True).text


@pytest.mark.parametrize(
    "which",
    [{"seats__shared": False}, {"seats__table__one_device": False}, {"seats__table__one_device": True}],
    ids=["alone", "own devices", "one device"],
)
def test_its_games_of_sheepless_nights_play_to_the_end(which):
    play = Play.objects.filter(activity="sheepless", finished_at=None, **which).distinct().get()
    assert_pages_open(play)
    while not play.finished_at:
        play = move_at(play)
    assert_pages_open(play)
    table = machine.Table.from_json(play.state)
    assert machine.replay(table.settings, play.seed, log_of(play)) == table
    for child in Child.objects.filter(seats__play=play):
        assert_whole(child)


def test_its_race_and_its_hunt_carry_on():
    race, alone = (Play.objects.get(activity="photos", seats__child=named(name)) for name in ("Ada", "Ben"))
    assert_pages_open(race)
    racing.collect(race, 1, (3, 4), now=THEN)
    racing.stop_all(race, now=THEN)
    assert dict(race.hunts.values_list("child__name", "kept")) == {"Zoë": 2, "Ada": 3}

    ben = named("Ben")
    in_hand = hunts.look(ben, alone, now=THEN).sum
    for action in (
        HuntAction(Do.ANSWER, 1, in_hand.fact.answer),
        HuntAction(Do.KEEP, 1),
        HuntAction(Do.STOP),
    ):
        hunts.act(ben, alone, [action], now=THEN)
    assert alone.hunts.get().kept == 2
    for play in Play.objects.filter(pk__in=[race.pk, alone.pk]):
        assert play.finished_at
        assert_pages_open(play)
        assert replay_hunt(hunts.load(play).settings, play.seed, log_of(play)) == hunts.load(play)


def test_its_check_and_its_half_done_assignment_can_be_finished():
    before, after = (Assignment.objects.get(title=title) for title in ("Before", "After"))
    zoe, ben = named("Zoë"), named("Ben")
    assert_pages_open(begun := Play.objects.get(activity="check", finished_at=None))
    assert checking.sit(zoe, after, "rrr", now=THEN) == begun
    pairs = checks.compare(before, after, checks.scores_in([before, after])).pairs
    assert [[score.right for score in pairs[child.pk]] for child in (ben, zoe)] == [[2, 4], [1, 4]]

    assigning.play_on(ben, Play.objects.get(activity="counting", finished_at=None))
    assert ben.progress.get(assignment__title="Ten sheep").done_at


def test_its_repeat_sets_the_next_week_and_its_weekly_mail_goes_out(smtp, time_machine):
    time_machine.move_to(monday := THEN + timedelta(days=3))
    assert weeks.set_all_current(monday) == 1
    plan = Assignment.objects.filter(title="Every week").order_by("opens_on")
    assert [week.stage for week in plan] == [Stage.SET, Stage.SET, Stage.PLANNED]
    assert {one.child.name for one in assignments.of_assignment(plan[1]).children} == {"Ben", "Zoë"}

    assert [weekly_mails.queue_due(monday) for _ in range(2)] == [1, 0]
    send_due()
    (mail,) = smtp.received()
    assert mail["To"] == "parent@example.com"
    assert "Mia" in mail.get_body("plain").get_content()

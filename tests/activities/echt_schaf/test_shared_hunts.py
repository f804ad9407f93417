from datetime import timedelta

import pytest
from django.urls import reverse

from practice.activities.echt_schaf import hunts, lessons, machine, shared_hunts
from practice.activities.echt_schaf.machine import Do, HuntAction
from practice.activities.echt_schaf.report import outcome_of
from practice.learning.focus import Focus
from practice.learning.skills import Skill
from practice.models.assignments import Goal
from practice.models.plays import Play
from practice.reports import hunts as reports
from practice.reports.hunts import series_of
from practice.reports.periods import Period
from practice.services import classes, goals, plays, privacy, seat_copies
from tests.assigning import assign
from tests.cast import NOW, client_for, make_child
from tests.hunting import faultless_places, finished
from tests.racing import GO, collect, get_ready, open_shared, stop_all, tap
from tests.together import one_device_for

LATER = GO + timedelta(minutes=10)


@pytest.fixture
def mia(classroom, time_machine):
    time_machine.move_to(GO, tick=False)
    return make_child("Mia", classroom=classroom, age_band="8")


@pytest.fixture
def ben(classroom):
    return make_child("Ben", classroom=classroom, age_band="6", avatar="bear")


def show(client, play, query=""):
    return client.get(play.get_absolute_url() + query).context


def post(client, name, play, **form):
    return client.post(reverse(f"hunt:{name}", args=[play.public_id]), form)


def test_each_child_answers_their_own_sums_for_their_own_goal_and_a_grown_up_none(mia, ben, classroom):
    doubles = assign(classroom, activity="photos", skills=[Skill.DOUBLES], children=[mia], target=5)
    goals.begin(mia, doubles, now=NOW)
    play = get_ready(
        open_shared([mia, ben, None], classroom=classroom, activity="photos", assignments=[doubles])
    )
    collect(play, 0, [0, 1, 2])
    collect(play, 1, [3, 4], wrong_first=True)
    collect(play, 2, [5])
    stop_all(play)
    assert [Focus([Skill.DOUBLES]).includes(one.as_try().fact) for one in mia.attempts.all()] == [True] * 3
    tries = ben.attempts.order_by("number").values_list("question", "right")
    assert list(tries) == [(1, False), (1, True), (2, False), (2, True)]
    assert mia.progress.get().count == 3
    assert set(play.hunts.values_list("child", "kept", "closed")) == {(mia.pk, 3, True), (ben.pk, 2, True)}
    hunt = hunts.load(play)
    assert machine.replay(hunt.settings, play.seed, plays.log_of(play)) == hunt
    assert sum(map(len, outcome_of(play, ben, now=GO).rows)) == 2


def test_a_race_that_everyone_left_is_a_round_for_each_child_who_kept_something(mia, ben, classroom):
    work = assign(classroom, activity="hunt", goal=Goal.ROUNDS, target=1)
    begun = [goals.begin(child, work, now=NOW) for child in (mia, ben)]
    play = get_ready(open_shared([mia, ben], classroom=classroom, assignments=[work, work]))
    collect(play, 1, [0])
    assert hunts.close_expired(now=LATER) >= 1
    credited = [(one.count, one.done_at) for one in work.progress.order_by("pk")]
    for progress in begun:
        goals.recount(progress.child, work.pk)
    assert [(one.count, one.done_at) for one in work.progress.order_by("pk")] == credited
    assert credited == [(0, None), (1, Play.objects.get().finished_at)]


def test_two_requests_that_read_one_table_give_the_photo_to_the_first(mia, ben, classroom):
    get_ready(open_shared([mia, ben], classroom=classroom))
    copies = [Play.objects.get(), Play.objects.get()]
    views = [
        hunts.act(who, copy, [HuntAction(Do.TURN, 7)], now=GO)
        for who, copy in zip((mia, ben), copies, strict=True)
    ]
    assert [(view.up, view.miss) for view in views] == [(7, None), (None, (7, 0))]


def test_an_erased_player_frees_their_photo_and_holds_nobody_up(mia, ben, classroom):
    play = get_ready(open_shared([mia, ben], classroom=classroom))
    collect(play, 0, [1])
    tap(play, 0, Do.TURN, 7)
    privacy.erase_child(mia)
    assert "Mia" not in client_for(ben).get(play.get_absolute_url()).text
    collect(play, 1, [7])
    assert tap(play, 1, Do.STOP).over
    assert [(one.face.name, one.wins) for one in show(client_for(ben), play)["scorers"]] == [("Ben", True)]


def test_a_lesson_or_a_hunt_of_ones_own_does_not_stop_the_others(mia, ben, classroom):
    play = get_ready(open_shared([mia, ben], classroom=classroom))
    lessons.start_hunt(mia, then=None, now=GO)
    assert not tap(play, 1, Do.TURN, 0).race.racers[0].stopped
    hunts.start(mia, sums=False, now=GO)
    seen = tap(play, 1, Do.KEEP, 0, now=GO + timedelta(seconds=5))
    assert ([one.stopped for one in seen.race.racers], seen.race.left) == ([True, False], 294_200)


def test_a_race_sets_no_best_and_has_a_series_of_its_own(mia, ben, classroom):
    mia.hunt_seconds = 300
    solo = hunts.start(mia, sums=False, now=NOW)
    tap(solo, 0, Do.BEGIN)
    collect(solo, 0, [0])
    stop_all(solo)
    play = get_ready(open_shared([mia, ben], classroom=classroom))
    collect(play, 0, faultless_places(play, 5))
    stop_all(play)
    assert [best.longest_run for best in reports.bests(mia, now=GO)] == [1]
    series = series_of(mia, Period(NOW.date(), NOW.date()), now=GO)
    assert {(one.raced, one.best) for one in series} == {(False, 1), (True, 5)}


def test_the_shows_run_youngest_first_and_a_tie_is_shared(mia, ben, classroom):
    play = get_ready(open_shared([None, mia, ben], classroom=classroom))
    collect(play, 1, [0])
    collect(play, 2, [1])
    stop_all(play)
    shown = show(client_for(mia), play)
    assert [one.face.name for one in shown["scorers"]] == ["Ben", "Mia", "Grown-up"]
    assert shown["verdict"] == "Ben and Mia have the longest row!"


def test_no_page_or_reply_holds_a_face_that_its_player_has_not_turned(mia, ben, classroom):
    play = get_ready(open_shared([mia, ben], classroom=classroom))
    client = client_for(mia)

    def received():
        urls = [reverse(f"hunt:{name}", args=[play.public_id]) for name in ("play", "race", "actions")]
        second = {"first": 2, "actions": [{"do": "turn", "place": 7}]}
        return client.post(urls[2], second, "application/json").text + "".join(
            client.get(url).text for url in urls[:2]
        )

    collect(play, 1, [1])
    tap(play, 1, Do.TURN, 7)
    assert "#es-" not in received()
    tap(play, 1, Do.STOP)
    assert "#es-" not in received()
    tap(play, 0, Do.TURN, 7)
    assert "#es-" in received()


def test_a_tournament_of_races_opens_each_once_and_adds_up_everyones_scores(mia, ben, classroom):
    ida = make_child("Ida", classroom=classroom, age_band="9")
    first = get_ready(open_shared([ida, mia, ben, None], classroom=classroom, tournament=2))
    devices = [client_for(mia), client_for(ben)]
    assert post(devices[0], "next_together", first).url == first.get_absolute_url()  # it is not over
    collect(first, 1, faultless_places(first, 3))
    stop_all(first)
    ended = first.finished_at, first.version
    classes.take_out([ida.memberships.get()], now=GO)
    (url,) = {post(device, "next_together", first).url for device in devices * 2}
    first.refresh_from_db()
    assert (first.finished_at, first.version - 1) == ended
    assert show(devices[1], first)["is_called"]

    second = get_ready(Play.objects.exclude(pk=first.pk).get(), now=GO)
    assert (second.get_absolute_url(), [seat.child for seat in second.seating]) == (url, [mia, ben, None])
    collect(second, 1, faultless_places(second, 2), now=GO + timedelta(seconds=4))
    stop_all(second, now=GO + timedelta(seconds=4))
    shown = show(devices[1], second)
    assert [(one.score, one.total) for one in shown["scorers"]] == [(2, 2), (0, 3), (0, 0)]
    assert shown["verdict"] == "Mia wins the tournament!"
    assert outcome_of(second, mia, now=LATER).sheet.scores == (3, 0)
    assert shared_hunts.carry_on(second, now=LATER) is None
    assert reports.waiting_tournament(mia, now=LATER) is None
    assert devices[0].get(mia.tournaments.get().get_absolute_url()).status_code == 404


def test_on_one_device_players_take_turns_each_with_their_own_time(mia, ben, classroom):
    ben.hunt_timer, ben.hunt_photos = "off", 16
    play = open_shared([mia, ben, None], classroom=classroom, one_device=True, activity="photos")
    device, url = one_device_for(play.seating), reverse("hunt:actions", args=[play.public_id])
    turns = []
    for place in range(3):
        page = show(device, play, f"?seat={place}")
        turns.append((page["me"].name, page["view"].seconds, page["view"].places, page["with_sums"]))
        begin = {"first": 1, "actions": [{"do": "begin"}]}
        assert device.post(f"{url}?seat={place}", begin, "application/json").json()["begun"]
        if place:  # a page that is still open from the turn before
            stale = {"first": 6, "actions": [{"do": "stop"}]}
            assert device.post(f"{url}?seat={place - 1}", stale, "application/json").json()["over"]
        collect(play, place, [0])
        tap(play, place, Do.STOP)
        finished(mia, 1, now=NOW)  # a hunt of her own in between takes nobody's turn
        after = show(device, play, f"?seat={place}")
        assert [one.played for one in after["scorers"]] == [n <= place for n in range(3)]
    assert turns == [("Mia", 180, 16, True), ("Ben", None, 16, True), ("Grown-up", 90, 16, False)]
    assert after["verdict"] == "Mia, Ben and Grown-up have the longest row!"


def test_one_device_goes_on_without_a_child_who_has_left_and_skips_nobody_else(mia, ben, classroom):
    play = open_shared([mia, ben, None], classroom=classroom, one_device=True)
    device = one_device_for(play.seating)
    post(device, "pass_turn", play, seat=0)
    assert show(device, play)["me"].name == "Mia"
    tap(play, 0, Do.STOP)
    classes.take_out([ben.memberships.get()], now=GO)
    assert not show(device, play, "?seat=1")["next_is_here"]
    for _ in range(2):
        post(device, "pass_turn", play, seat=1)
    assert show(device, play)["next_up"].face.name == "Grown-up"


def test_a_copy_of_one_seat_keeps_that_childs_result_and_leaves_the_other(mia, ben, classroom):
    play = get_ready(open_shared([mia, ben], classroom=classroom))
    collect(play, 1, [0, 1])
    stop_all(play)
    twin = make_child("Ben")
    seat_copies.copy(play.seat_of(ben), to=twin, assignment_id=None)
    copy = twin.seats.get().play
    assert (sum(map(len, outcome_of(copy, twin, now=GO).rows)), copy.hunts.count(), play.hunts.count()) == (
        2,
        1,
        2,
    )


@pytest.mark.parametrize(("players", "tournament"), [(1, 0), (7, 0), (2, 6), (2, "3")])
def test_impossible_terms_are_refused(mia, classroom, players, tournament):
    with pytest.raises(ValueError, match=r"players|tournament"):
        open_shared([mia, *[None] * (players - 1)], classroom=classroom, tournament=tournament)
    assert not Play.objects.exists()

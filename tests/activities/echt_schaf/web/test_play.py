import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse
from hypothesis import example, given, settings
from hypothesis import strategies as st

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine import replay
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.learning.focus import Focus
from practice.models.attempts import Attempt
from practice.models.hunts import HuntResult
from practice.models.plays import Move, Play
from practice.services import assignments, plays
from tests.cast import NOW, answer, client_for
from tests.hunting import begun, finished, keep

SUMS = {"with_sums": True, "sums": (PhotoSum.parse("58+29 88 87 85 86"),) * 16}


@pytest.fixture(autouse=True)
def clock(time_machine):
    time_machine.move_to(NOW, tick=False)
    return time_machine


def post(client, play, body, content_type="application/json"):
    body = body if isinstance(body, bytes) else json.dumps(body)
    return client.generic("POST", reverse("hunt:actions", args=[play.public_id]), body, content_type)


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Play, Move, HuntResult, Attempt)]


def without_tokens(page):
    return re.sub(r"[A-Za-z0-9]{64}", "", page.text)


def test_the_page_is_the_same_whatever_lies_face_down_or_in_the_pile(child):
    play, client = begun(child), client_for(child)
    keep(child, play, [4, 2, 9])
    before = client.get(play.get_absolute_url())
    Play.objects.update(
        seed=5,
        settings=play.settings | {"deal": play.settings["deal"][::-1]},
        state=play.state | {"kept": [9, 2, 4]},
    )
    assert without_tokens(client.get(play.get_absolute_url())) == without_tokens(before)
    assert not re.search("shaun|timmy|shirley|mama", before.text, re.IGNORECASE)


def test_a_turn_is_one_small_reply_with_one_face(child):
    reply = post(client_for(child), begun(child), {"first": 2, "actions": [{"do": "turn", "place": 1}]})
    assert reply.json()["hand"]["say"] == "Timmy on green"
    assert len(reply.content) < 500


def test_an_undeveloped_photo_shows_no_face_and_no_solution_until_a_wrong_tap(child):
    play, client = begun(child, setup=SUMS), client_for(child)
    hand = post(client, play, {"first": 2, "actions": [{"do": "turn", "place": 0}]}).json()["hand"]
    assert hand.pop("choices") == [88, 87, 85, 86]
    assert not re.search("87|shaun|\\bred", str(hand), re.IGNORECASE)
    wrong = post(client, play, {"first": 3, "actions": [{"do": "answer", "place": 0, "given": 88, "ms": 1}]})
    assert "58 + 29 = 87" in wrong.json()["hand"]["why"]
    assert "shaun" not in wrong.text.lower()


def test_a_reload_gives_no_extra_time_and_closes_an_expired_hunt(child, clock):
    play, client = begun(child), client_for(child)
    keep(child, play, range(2))
    clock.shift(timedelta(seconds=30))
    assert client.get(play.get_absolute_url()).context["state"]["left"] == 60_000
    clock.shift(timedelta(seconds=62))
    assert "2 in a row!" in client.get(play.get_absolute_url()).text


@pytest.mark.parametrize(
    ("setup", "has_bar"), [({}, True), ({"timer_shown": False}, False), ({"seconds": None}, False)]
)
def test_the_timer_shows_unless_it_is_hidden_or_off(child, setup, has_bar):
    page = client_for(child).get(begun(child, setup=setup).get_absolute_url())
    assert ("<progress" in page.text) is has_bar


def test_a_batch_with_one_action_out_of_turn_changes_nothing_and_gets_the_table(child):
    play = begun(child)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW)
    before = stored()
    reply = post(client_for(child), play, {"first": 3, "actions": [{"do": "keep", "place": 0}] * 2})
    assert (reply.status_code, reply.json()["refused"], reply.json()["hand"]["place"]) == (
        409,
        "not_in_hand",
        0,
    )
    assert stored() == before


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)
number = st.sampled_from([0, 1, 16, 85, 87, -1, 2**31, 2**70, True, 1.0, "0", None])
action = st.fixed_dictionaries(
    {"do": st.sampled_from(["begin", "turn", "keep", "back", "answer", "\0", [], 1])},
    optional={"place": number, "given": number, "ms": number},
)
sound = st.fixed_dictionaries(
    {"do": st.just("answer"), "place": st.just(0), "given": number, "ms": st.just(5)}
)
batch = st.fixed_dictionaries(
    {"first": st.just(3) | number, "actions": st.lists(sound | action | junk, max_size=3)}
)


def test_a_malformed_post_changes_nothing(child):
    play, client = begun(child, setup=SUMS), client_for(child)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW)
    statuses = set()

    @settings(max_examples=80)
    @given(batch | junk | st.binary(max_size=20))
    @example(b"[" * 7_000)
    @example(b'{"first": ' + b"9" * 5_000 + b', "actions": []}')
    @example({"first": 3, "actions": [{"do": "stop"}] * 51})
    @example({"first": 3, "actions": [{"do": "answer", "place": 0, "given": 85, "ms": 1}, {"do": "begin"}]})
    def check(body):
        before = stored()
        status = post(client, play, body).status_code
        statuses.add(status)
        assert status == 200 or stored() == before

    check()
    assert statuses == {200, 400, 409}


def test_a_form_post_is_malformed(child):
    reply = client_for(child).post(reverse("hunt:actions", args=[begun(child).public_id]), {"first": 2})
    assert reply.status_code == 400


@pytest.mark.parametrize(("route", "method"), [("play", "get"), ("actions", "post"), ("again", "post")])
def test_a_hunt_belongs_to_its_child(child, classmate, parent, client, route, method):
    url = reverse(f"hunt:{route}", args=[begun(child).public_id])
    other_activity = reverse(f"hunt:{route}", args=[answer(child, []).public_id])
    before = stored()
    assert getattr(client_for(classmate), method)(url).status_code == 404
    assert getattr(client_for(child), method)(other_activity).status_code == 404
    assert getattr(client_for(parent), method)(url).url == getattr(client, method)(url).url == "/"
    assert getattr(client_for(child), "post" if method == "get" else "get")(url).status_code == 405
    assert stored() == before


def test_play_again_keeps_the_table_and_the_focus_and_deals_afresh(child):
    focus = Focus(["times_7"])
    last = finished(child, 0, setup={"with_sums": True, "focus": focus})
    reply = client_for(child).post(reverse("hunt:again", args=[last.public_id]))
    new = Play.objects.latest("pk")
    setup = HuntSettings.from_json(new.settings)
    assert reply.url == new.get_absolute_url() != last.get_absolute_url()
    assert (setup.photos, setup.with_sums, setup.focus, setup.deal) == (16, True, focus, ())


def test_an_assigned_hunt_shows_its_goal_and_carries_on_towards_it(child, classroom):
    terms = assignments.Terms(activity="photos", focus=Focus(["within_100"]), target=5)
    assignment, client = assignments.create(classroom, terms, now=NOW), client_for(child)
    onward = reverse("assignments:start", args=[assignment.public_id])
    play = begun(child, setup=SUMS, assignment=assignment)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW)
    reply = post(client, play, {"first": 3, "actions": [{"do": "answer", "place": 0, "given": 87, "ms": 1}]})
    assert "1 of 5" in reply.json()["goal"]
    post(client, play, {"first": 4, "actions": [{"do": "stop"}]})
    assert onward in client.get(play.get_absolute_url()).text

    client.post(onward, {"activity": play.activity})
    new = Play.objects.exclude(pk=play.pk).get()
    assert (new.seat_of(child).assignment, HuntSettings.from_json(new.settings).focus) == (
        assignment,
        terms.focus,
    )
    assignments.close(assignment, now=NOW)
    assert onward not in client.get(play.get_absolute_url()).text


def post_late(child, play, left, first, *actions):
    url = reverse("hunt:actions", args=[play.public_id], query={"left": left})
    return client_for(child).post(url, {"first": first, "actions": actions}, "application/json")


def test_a_keep_that_waited_for_the_connection_counts_and_costs_no_time(child, clock):
    play = begun(child)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW)
    clock.shift(timedelta(minutes=10))
    assert hunts.close_abandoned(now=NOW + timedelta(minutes=10)) == 0
    state = post_late(child, play, 88_000, 3, {"do": "keep", "place": 0}).json()
    assert (state["over"], state["gone"], state["left"]) == (False, [0], 88_000)
    play.refresh_from_db()
    assert replay(hunts.load(play).settings, play.seed, plays.log_of(play)) == hunts.load(play)
    assert hunts.close_abandoned(now=NOW + timedelta(hours=2)) == 1


def test_an_answer_that_waited_for_the_connection_keeps_its_thinking_time(child, clock):
    play = begun(child, setup=SUMS)
    hunts.act(child, play, [HuntAction(Do.TURN, 0)], now=NOW)
    clock.shift(timedelta(minutes=10))
    post_late(child, play, 86_000, 3, {"do": "answer", "place": 0, "given": 87, "ms": 4_000})
    assert Attempt.objects.get().thinking_ms == 4_000


@pytest.mark.parametrize("left", ["", "-1", "soon", "1.5", "9" * 5_000], ids=lambda text: text[:5])
def test_a_time_that_is_no_number_changes_nothing(child, left):
    play = begun(child)
    before = stored()
    assert post_late(child, play, left, 2, {"do": "stop"}).status_code == 400
    assert stored() == before

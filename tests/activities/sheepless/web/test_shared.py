"""The table's page where people share it."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.activities.sheepless.machine import Table
from practice.models.plays import Play
from tests.activities.sheepless.sharing import deal_to
from tests.cast import client_for
from tests.together import one_device_for, seats_for

CARDS = "top=6 hands=1,5,9/2,2,10/3,4"


def send(client, play, place, action, **values):
    play.refresh_from_db()
    sent = {"action": action, "place": place, "version": play.version} | values
    return client.post(reverse("sheepless:follow", args=[play.public_id]), sent)


def since(client, play, place, version, **more):
    return client.get(
        reverse("sheepless:follow", args=[play.public_id]), {"place": place, "version": version} | more
    )


def hand_in(reply):
    """Every card of a hand that the reply's last board holds."""
    board = reply.text.rpartition('id="board"')[2]
    return re.findall(r'class="stack[^>]*>\s*<[^>]*data-card="(\w+)"', board)


def frames_in(reply):
    return re.findall(r'data-frame="(\w+)"', reply.text)


def table_of(play):
    play.refresh_from_db()
    return Table.from_json(play.state)


@pytest.fixture
def apart(child, classmate, classroom, parent):
    play = deal_to(seats_for([child, classmate, parent], classroom=classroom), CARDS, now=timezone.now())
    return play, client_for(child, in_class=True), client_for(classmate, in_class=True), client_for(parent)


def test_each_sees_their_own_hand_and_the_same_frames(apart):
    play, *devices = apart
    assert [hand_in(one.get(play.get_absolute_url())) for one in devices] == [
        ["1", "5", "9"],
        ["2", "10"],
        ["3", "4"],
    ]
    moved = send(devices[0], play, 0, "draw")
    seen = since(devices[2], play, 2, 0)
    assert frames_in(moved) == frames_in(seen) == ["draw"]
    assert "Mia takes 1 card." in seen.text
    assert frames_in(send(devices[0], play, 0, "draw", version=0)) == ["draw"]  # its first reply was lost
    assert table_of(play).round.turns == 1


def test_nobody_acts_for_another_seat_or_through_the_solo_route(apart):
    play, mia, ben, _ = apart
    send(ben, play, 0, "draw")
    solo = mia.post(reverse("sheepless:move", args=[play.public_id]), {"action": "draw", "version": 0})
    assert (solo.status_code, table_of(play).round.turns) == (404, 0)
    assert send(mia, play, "first", "draw").status_code == 400


def test_a_page_that_is_thinking_is_left_alone_until_its_own_part_changes(apart):
    play, mia, ben, _ = apart
    send(ben, play, 1, "here")
    assert since(mia, play, 0, 0, acting=1).status_code == 204
    send(mia, play, 0, "draw", version=0)
    assert frames_in(since(mia, play, 0, 0, acting=1)) == ["draw"]


def test_a_bot_stands_in_after_a_minute_and_not_before(apart):
    play, mia, ben, _ = apart
    for seconds, away in ((55, ()), (61, (0,))):
        Play.objects.filter(pk=play.pk).update(moved_at=timezone.now() - timedelta(seconds=seconds))
        send(mia, play, 0, "nudge")
        assert table_of(play).away == ()
        send(ben, play, 1, "nudge")
        assert table_of(play).away == away
    assert 'data-do="here"' in mia.get(play.get_absolute_url()).text
    send(mia, play, 0, "here")
    assert table_of(play).away == ()


def test_the_host_leaving_ends_nothing(apart):
    play, mia, _, _ = apart
    send(mia, play, 0, "leave")
    assert table_of(play).waiting_for == (1,)


@pytest.fixture
def one_device(child, classmate, classroom):
    def dealt(**settings):
        seats = seats_for([child, classmate, None], classroom=classroom, one_device=True)
        return deal_to(seats, CARDS, now=timezone.now(), **settings), one_device_for(seats)

    return dealt


def test_one_device_holds_no_hand_until_its_owner_lifts_the_curtain(one_device):
    play, device = one_device()
    assert hand_in(device.get(play.get_absolute_url())) == []
    assert hand_in(send(device, play, 0, "look")) == ["1", "5", "9"]
    handed = send(device, play, 0, "lay", cards="1,5")
    assert (hand_in(handed), 'class="pad' in handed.text, 'data-place="1"' in handed.text) == (
        [],
        False,
        True,
    )
    assert hand_in(send(device, play, 2, "look")) == []
    assert 'class="pad' in send(device, play, 1, "look").text


def test_open_hands_need_no_curtain_for_a_turn(one_device):
    play, device = one_device(open_hands=True)
    handed = send(device, play, 0, "draw")
    assert (hand_in(handed), "open-hands" in handed.text) == (["2", "10"], True)


def test_one_device_never_times_out_but_lets_go_of_a_child_who_has_left(one_device, classmate):
    play, device = one_device()
    Play.objects.filter(pk=play.pk).update(moved_at=timezone.now() - timedelta(hours=1))
    send(device, play, 2, "nudge")
    assert table_of(play).away == ()
    classmate.memberships.update(left_at=timezone.now())
    assert 'class="awaited"' in send(device, play, 0, "draw").text
    send(device, play, 0, "nudge")
    assert (table_of(play).away, table_of(play).waiting_for) == ((1,), (2,))

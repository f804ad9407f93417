"""Which seats a browser holds, and when it stops."""

import pytest
from django.http import Http404
from django.urls import reverse

from practice.services import accounts, privacy
from practice.web.faces import face_at
from practice.web.held_seats import held_seats
from tests.cast import NOW, answer, client_for, make_child
from tests.together import one_device_for, play_of, seats_for


def request_of(client):
    return client.get(reverse("privacy:notice")).wsgi_request


def places(client, play):
    """The stream must agree."""
    streams = client.get(reverse("changes:of_play", args=[play.public_id])).status_code == 200
    try:
        held = [seat.place for seat in held_seats(request_of(client), play.public_id)]
    except Http404:
        held = []
    assert streams == bool(held)
    return held


def test_a_solo_play_takes_one_query_and_a_shared_one_two(
    child, classmate, classroom, django_assert_num_queries
):
    solo, shared = answer(child, []), play_of(seats_for([classmate, None, child], classroom=classroom))
    request = request_of(client_for(child, in_class=True))
    with django_assert_num_queries(1):
        assert [(seat.child, seat.play) for seat in held_seats(request, solo.public_id)] == [(child, solo)]
    with django_assert_num_queries(2):
        [seat] = held_seats(request, shared.public_id)
        assert [face_at(seat.play, place).name for place in range(4)] == ["Ben", "Grown-up", "Mia", "Someone"]
    with pytest.raises(Http404):
        held_seats(request, shared.public_id, "hunt")


def test_on_their_own_devices_each_holds_their_own_seat(child, classmate, parent, other_parent, teacher):
    play = play_of(seats_for([parent, child], parent=parent))
    held = [places(client_for(who), play) for who in (parent, child, classmate, other_parent, teacher)]
    assert held == [[0], [1], [], [], []]


def test_a_child_who_left_the_class_does_not_hold_their_seat_from_home(child, classmate, classroom):
    play, at_home = play_of(seats_for([child, classmate], classroom=classroom)), client_for(child)
    assert places(at_home, play) == [0]
    child.memberships.update(left_at=NOW)
    assert (places(at_home, play), places(client_for(classmate), play)) == ([], [1])


def test_one_device_holds_every_seat_and_outlasts_its_host(child, classmate, classroom):
    seats = seats_for([child, None, classmate], classroom=classroom, one_device=True)
    play, tablet = play_of(seats), one_device_for(seats)
    assert (places(tablet, play), places(client_for(child), play)) == ([0, 1, 2], [])
    privacy.erase_child(child)
    assert places(tablet, play) == [1, 2]
    classmate.memberships.update(left_at=NOW)
    assert places(tablet, play) == []


@pytest.mark.parametrize("by_parent", [True, False])
def test_signing_a_device_out_ends_its_party(child, parent, by_parent):
    seats = seats_for([child, make_child("Leo", parent=parent)], parent=parent, one_device=True)
    play, tablet = play_of(seats), one_device_for(seats)
    assert places(tablet, play) == [0, 1]
    accounts.end_devices(parent) if by_parent else tablet.post(reverse("signin:switch"))
    assert places(tablet, play) == []

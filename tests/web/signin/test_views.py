from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice.models.classes import Classroom, Membership
from practice.models.people import Child
from practice.services import classes, signin
from tests.cast import NOW, client_for


@pytest.fixture
def mia(child):
    return child.memberships.get()


def names(classroom):
    return f"/c/{classroom.code}"


def tap(device, membership, pictures=None):
    url = reverse("signin:pictures", args=[membership.classroom.code, membership.public_id])
    return device.post(url, {"picture": pictures or membership.picture_list})


def scan(device, membership):
    return device.post("/card/", {"token": membership.card_token})


def actor(device):
    return device.get("/c/").wsgi_request.actor


def test_the_link_shows_first_names_and_no_secrets(client, mia):
    Child.objects.update(family_name="Keller")
    page = client.get(names(mia.classroom)).text
    assert "Mia" in page
    assert not any(secret in page for secret in ("Keller", mia.card_token, "pic-"))


def test_a_typed_code_opens_the_class_and_a_wrong_one_is_kept(client, classroom):
    assert client.post("/c/", {"code": f" {classroom.spaced_code.lower()} "}).url == names(classroom)
    page = client.post("/c/", {"code": "WRONG"}).text
    assert "No class has that code" in page
    assert 'value="WRONG"' in page


def test_only_the_right_pictures_in_order_sign_in(client, mia):
    assert tap(client, mia, mia.picture_list[::-1]).status_code == 200
    assert actor(client).child is None
    assert tap(client, mia).url == reverse("child:home")
    assert (actor(client).child, actor(client).classroom) == (mia.child, mia.classroom)


def test_a_locked_child_is_sent_to_the_teacher_who_unlocks_them(client, mia, teacher):
    replies = [tap(client, mia, ["apple"]) for _ in range(5)]
    assert "Ask your teacher" in replies[-1].text
    assert tap(client, mia).status_code == 429
    desk = client_for(teacher)
    assert "is locked out" in desk.get(reverse("classes:arrivals", args=[mia.classroom.public_id])).text
    desk.post(reverse("classes:unlock", args=[mia.public_id]))
    assert tap(client, mia).status_code == 302


def test_another_classes_code_does_not_reach_the_child(client, mia):
    mia.classroom = Classroom.objects.create(name="Oak", age_band="6")
    assert tap(client, mia).status_code == 404


def test_a_cards_only_class_shows_no_names_and_takes_no_pictures(client, mia):
    classes.change_settings(mia.classroom, {"cards_only": True})
    page = client.get(names(mia.classroom)).text
    assert "Mia" not in page
    assert mia.public_id not in page
    reply = tap(client, mia)
    assert (reply.status_code, "Mia" in reply.text) == (404, False)
    scan(client, mia)
    assert actor(client).child == mia.child


@pytest.mark.parametrize(
    ("way_in", "change", "still_works"),
    [
        (tap, lambda row: signin.replace_code(row.classroom), False),
        (tap, signin.reset_pictures, False),
        (tap, signin.replace_card, False),
        (tap, lambda row: classes.change_settings(row.classroom, {"cards_only": True}), False),
        (tap, lambda row: classes.take_out([row], now=NOW), False),
        (tap, lambda row: signin.replace_cards(row.classroom), False),
        (scan, signin.replace_card, False),
        (scan, lambda row: signin.replace_cards(row.classroom), False),
        (scan, lambda row: classes.archive(row.classroom, now=NOW), False),
        (scan, lambda row: classes.take_out([row], now=NOW), False),
        (scan, lambda row: signin.replace_code(row.classroom), True),
        (scan, signin.reset_pictures, True),
    ],
)
def test_replacing_a_way_in_stops_it_at_once_even_for_whoever_is_signed_in(mia, way_in, change, still_works):
    early, late = Client(), Client()
    way_in(early, mia)
    assert actor(early).child == mia.child
    change(Membership.objects.get())
    way_in(late, mia)
    assert [actor(device).child is not None for device in (early, late)] == [still_works] * 2


def test_a_dead_card_does_not_leave_its_holder_playing_as_the_last_child(client, mia):
    tap(client, mia)
    assert client.post("/card/", {"token": "x" * 22}).status_code == 404
    assert actor(client).child is None


def test_switching_player_goes_to_the_names_until_the_device_forgets(client, mia):
    scan(client, mia)
    assert client.post("/switch/").url == names(mia.classroom)
    assert actor(client).child is None
    client.post(reverse("signin:forget"))
    assert client.post("/switch/").url == "/"


def test_signing_in_again_on_any_tablet_resumes_the_same_hand(client, mia):
    tap(client, mia)
    table = client.post(reverse("sheepless:start")).url
    client.post("/switch/")
    assert client.get(table).url == "/"
    other = Client()
    scan(other, mia)
    assert other.post(reverse("sheepless:start")).url == table


def test_a_device_does_not_learn_the_new_code(client, classroom):
    client.get(names(classroom))
    signin.replace_code(classroom)
    assert client.post("/switch/").url == "/"


def test_a_card_scanned_at_home_leaves_it_a_family_device(mia, parent):
    device = client_for(parent)
    device.post(reverse("family:hand_over"))
    scan(device, mia)
    assert device.post("/switch/").url == reverse("child:players")


def test_opening_the_names_signs_the_last_child_out(client, mia):
    tap(client, mia)
    client.get(names(mia.classroom))
    assert actor(client).child is None


def test_a_teacher_can_look_at_the_link_and_then_hand_the_device_over(classroom, teacher):
    device = client_for(teacher)
    assert "class" not in device.get(names(classroom)).cookies
    assert actor(device).adult == teacher
    device.post(names(classroom), follow=True)
    assert actor(device).adult is None
    assert device.cookies["class"].value == classroom.code


def test_the_server_ends_a_sitting_that_has_gone_quiet(client, mia, time_machine):
    time_machine.move_to(timezone.now())
    tap(client, mia)
    for _ in range(3):
        time_machine.shift(timedelta(minutes=4, seconds=59))
        assert actor(client).child == mia.child
    time_machine.shift(timedelta(minutes=6, seconds=1))
    client.post(reverse("signin:stay"))
    assert actor(client).child is None


def test_a_sitting_is_not_written_to_on_every_request(client, mia):
    tap(client, mia)
    assert not client.get("/c/").wsgi_request.session.modified


def test_the_names_are_in_the_classes_language(client, classroom):
    classes.change_settings(classroom, {"language": "de"})
    assert '<html lang="de">' in client.get(names(classroom)).text

from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse

from practice.models.people import Adult
from practice.models.throttles import Throttle
from practice.services import throttles
from tests.cast import NOW, PASSWORD, client_for

SIGN_UP, SIGN_IN, ACCOUNT = "/sign-up/", "/sign-in/", "/account/"


def sign_in(client, email="parent@example.com", password=PASSWORD, url=SIGN_IN):
    return client.post(url, {"email": email, "password": password})


def signed_in(client):
    return client.get(ACCOUNT).status_code == 200


@pytest.mark.parametrize(("role", "page"), [("parent", "family:home"), ("teacher", "classes:list")])
def test_signing_up_lands_on_the_page_for_the_role(client, db, role, page):
    reply = client.post(SIGN_UP, {"role": role, "email": " Ada@Example.COM ", "password": PASSWORD})
    assert reply.url == reverse(page)
    assert Adult.objects.get().email == "ada@example.com"
    assert signed_in(client)


def test_an_address_has_one_account_in_any_letter_case(client, parent):
    reply = client.post(SIGN_UP, {"email": "PARENT@example.com", "password": "another-good-one"})
    assert "already an account" in reply.text
    assert Adult.objects.count() == 1
    assert not signed_in(client)


@pytest.mark.parametrize("password", ["short", "password123", "1234509876123", "ada@example.com"])
def test_a_weak_password_is_refused(client, db, password):
    reply = client.post(SIGN_UP, {"email": "ada@example.com", "password": password})
    assert list(reply.context["form"].errors) == ["password"]
    assert not Adult.objects.exists()


def test_sign_ups_are_limited_by_network_before_any_password_is_hashed(client, db, monkeypatch):
    def sign_up(email, address):
        client.logout()
        return client.post(SIGN_UP, {"email": email, "password": PASSWORD}, REMOTE_ADDR=address)

    with time_machine.travel(NOW, tick=False) as clock:
        assert sign_up("a@example.com", "2001:db8::1").status_code == 302
        Throttle.objects.update(count=499)
        assert sign_up("b@example.com", "2001:db8::2").status_code == 302
        with monkeypatch.context() as patch:
            patch.setattr(Adult, "set_password", lambda *_: pytest.fail("hashed"))
            refused = sign_up("c@example.com", "2001:db8::3")
        assert refused.status_code == 429
        assert "Try again in 60 minutes" in refused.text
        assert 'value="c@example.com"' in refused.text
        assert sign_up("c@example.com", "198.51.100.7").status_code == 302
        clock.shift(timedelta(hours=1))
        assert sign_up("d@example.com", "2001:db8::3").status_code == 302


def test_closed_sign_up_makes_no_account(client, db, settings):
    settings.SIGN_UP_OPEN = False
    assert client.post(SIGN_UP, {"email": "ada@example.com", "password": PASSWORD}).status_code == 403
    assert not Adult.objects.exists()
    assert SIGN_UP not in client.get(SIGN_IN).text


def test_signing_in_ignores_the_letter_case_of_the_address(client, parent):
    assert sign_in(client, "Parent@EXAMPLE.com").url == reverse("family:home")
    assert signed_in(client)


def test_a_teacher_with_no_children_lands_on_their_classes(client, classroom):
    assert sign_in(client, "teacher@example.com").url == reverse("classes:list")


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [("/account/", "/account/"), ("//example.org/", "/family/"), ("https://example.org", "/family/")],
)
def test_signing_in_returns_only_to_a_page_of_this_site(client, parent, wanted, reached):
    assert sign_in(client, url=f"{SIGN_IN}?next={wanted}").url == reached


def test_signing_in_on_a_childs_device_ends_the_childs_turn(child):
    device = client_for(child)
    sign_in(device)
    assert device.get(ACCOUNT).wsgi_request.actor.child is None
    assert signed_in(device)


def test_signing_out_needs_a_post(parent):
    client = client_for(parent)
    assert client.get("/sign-out/").status_code == 405
    client.post("/sign-out/")
    assert not signed_in(client)


def test_ten_wrong_passwords_lock_one_account_for_a_quarter_of_an_hour(client, parent, other_parent):
    with time_machine.travel(NOW, tick=False) as clock:
        for _ in range(10):
            assert "do not match" in sign_in(client, "PARENT@example.com", "wrong").text
        assert "Try again in 15 minutes" in sign_in(client).text
        assert not signed_in(client)
        assert sign_in(client, other_parent.email).status_code == 302
        clock.shift(timedelta(minutes=15))
        assert sign_in(client).status_code == 302


def test_an_unknown_address_is_locked_alike_and_never_stored(client, db):
    for _ in range(10):
        sign_in(client, "nobody@example.com")
    assert "Too many" in sign_in(client, "nobody@example.com").text
    assert "nobody" not in Throttle.objects.get().key


def test_the_right_password_forgives_earlier_mistakes(client, parent):
    sign_in(client, password="wrong")
    sign_in(client)
    assert not Throttle.objects.exists()


def test_only_spent_throttles_are_cleared(db):
    throttles.spend(throttles.PASSWORDS, "a@example.com", now=NOW)
    throttles.spend(throttles.RESET_MAILS, "a@example.com", now=NOW)
    assert throttles.clear_spent(NOW + timedelta(minutes=20)) == 1
    assert Throttle.objects.get().ends_at == NOW + timedelta(hours=1)

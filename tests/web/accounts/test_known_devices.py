from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from practice.services import accounts
from practice.web.accounts.known_devices import COOKIE
from tests.cast import PASSWORD, client_for
from tests.web.accounts.test_signing_in import ACCOUNT, sign_in


def guess(client, times=10):
    return {sign_in(client, password="wrong").status_code for _ in range(times)}


def used_before(email="parent@example.com", client=None):
    client = client or Client()
    sign_in(client, email)
    client.post("/sign-out/")
    return client


def test_guesses_from_elsewhere_do_not_lock_the_owners_device(client, parent, other_parent):
    own = used_before(other_parent.email, used_before())
    assert guess(client) == {200}
    assert sign_in(client).status_code == 429
    assert sign_in(own).status_code == 302
    assert sign_in(client).status_code == 429


def test_a_device_that_was_signed_in_without_a_mark_gets_one(client, parent):
    own = client_for(parent)
    own.post("/sign-out/")
    guess(client)
    assert sign_in(own).status_code == 302


def test_guesses_from_elsewhere_do_not_keep_the_owner_from_changing_the_password(client, parent):
    guess(client)
    change = {"form": "password", "password": PASSWORD, "new_password": "counting-quiet-lambs"}
    assert client_for(parent).post(ACCOUNT, change).status_code == 302


def test_a_known_device_has_ten_tries_of_its_own_until_the_password_is_reset(parent):
    at_school, at_home = used_before(), used_before()
    assert guess(at_school) == {200}
    assert sign_in(at_school).status_code == 429
    assert sign_in(at_home).status_code == 302
    assert sign_in(at_school, password=accounts.set_random_password(parent)).status_code == 302


def test_many_known_devices_do_not_give_endless_tries(parent):
    devices = [used_before() for _ in range(6)]
    assert [guess(device) for device in devices] == [{200}] * 5 + [{429}]


@pytest.mark.parametrize("cookie", [None, "junk", "é" * 32, f"{'0' * 32}.{'0' * 32}"])
def test_another_accounts_mark_or_a_made_up_one_opens_nothing(client, parent, other_parent, cookie):
    device = used_before(other_parent.email)
    if cookie:
        device.cookies[COOKIE] = cookie
    guess(client)
    assert sign_in(device).status_code == 429


def test_a_lock_from_a_clock_a_year_ahead_is_over(client, parent):
    with time_machine.travel(timezone.now() + timedelta(days=365)):
        guess(client)
    assert sign_in(client).status_code == 302

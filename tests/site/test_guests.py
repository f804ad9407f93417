from datetime import timedelta

import pytest
from django.test import Client

from practice.models.people import Child
from practice.models.throttles import Throttle
from practice.services import guests
from practice.services.throttles import Throttled
from tests.cast import NOW, client_for


@pytest.fixture(autouse=True)
def two_an_hour(db, settings):
    settings.GUESTS_AN_HOUR = 2


def test_past_the_limit_no_guest_is_made_and_those_already_in_play_on(child):
    devices = [Client(), Client(), Client()]
    assert [device.post("/sheepless/start/").status_code for device in devices] == [302, 302, 429]
    assert Child.objects.filter(kind=Child.Kind.GUEST).count() == 2
    for device in (devices[0], client_for(child), Client(REMOTE_ADDR="198.51.100.7")):
        assert device.post("/sheepless/new/", {"rounds": 1, "bots": 1}).status_code == 302
    assert "198.51" not in str(list(Throttle.objects.values()))


@pytest.mark.parametrize(
    "addresses",
    [
        ("2001:db8::1", "2001:db8::2", "2001:db8::f:3"),
        ("198.51.100.7", "::ffff:198.51.100.7", "198.51.100.7"),
    ],
)
def test_one_subscribers_addresses_share_a_limit_for_an_hour(addresses):
    for address in addresses[:2]:
        guests.admit(address, now=NOW)
    with pytest.raises(Throttled):
        guests.admit(addresses[2], now=NOW + timedelta(minutes=59))
    assert guests.admit(addresses[2], now=NOW + timedelta(hours=1)).is_guest

from ipaddress import IPv4Address

import pytest

from practice.web import network
from practice.web.addresses import Reach, printed_url, reach


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.4", "wlan0": "192.168.1.20"}
    monkeypatch.setattr(network, "_interfaces", lambda: [(n, IPv4Address(a)) for n, a in found.items()])
    return found


def test_real_networks_come_before_virtual_ones():
    assert network.network_addresses() == ["192.168.1.20", "172.17.0.1"]


@pytest.mark.parametrize(
    ("public", "host", "printed", "works"),
    [
        ("https://sheep.example.org", "localhost:8000", "https://sheep.example.org", Reach.ANYWHERE),
        ("http://10.0.0.5:8000", "localhost:8000", "http://10.0.0.5:8000", Reach.THIS_NETWORK),
        ("http://localhost:8000", "localhost:8000", "http://192.168.1.20:8000", Reach.THIS_NETWORK),
        ("", "127.0.0.1:8123", "http://192.168.1.20:8123", Reach.THIS_NETWORK),
        ("", "[::1]", "http://192.168.1.20", Reach.THIS_NETWORK),
        ("", "0.0.0.0:8000", "http://192.168.1.20:8000", Reach.THIS_NETWORK),
        ("", "10.1.2.3:8000", "http://10.1.2.3:8000", Reach.THIS_NETWORK),
    ],
)
def test_a_printed_address_is_never_localhost(rf, settings, public, host, printed, works):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = public, ["*"]
    request = rf.get("/", headers={"host": host})
    assert (printed_url(request, "/c/X"), reach(request)) == (f"{printed}/c/X", works)


def test_a_server_that_answers_only_its_own_computer_says_so(rf, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    assert reach(rf.get("/", headers={"host": "localhost"})) is Reach.NOWHERE


def test_with_no_network_the_computers_name_is_printed(rf, interfaces, monkeypatch):
    interfaces.clear()
    monkeypatch.setattr("socket.gethostname", lambda: "room-4")
    assert printed_url(rf.get("/", headers={"host": "localhost:8000"}), "/") == "http://room-4.local:8000/"

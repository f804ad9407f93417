import ifaddr
import pytest
from django.urls import reverse

from practice.web import network
from practice.web.addresses import Reach, printed_url, reach
from tests.cast import client_for, make_child


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.4", "wlan0": "192.168.1.20"}

    def adapters():
        return [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    return found


def test_real_networks_come_before_virtual_ones():
    assert network.network_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_windows_adapters_are_told_apart_by_their_descriptions(interfaces):
    interfaces.clear()
    interfaces["Hyper-V Virtual Ethernet Adapter"] = "172.28.0.1"
    interfaces["VirtualBox Host-Only Ethernet Adapter"] = "192.168.56.1"
    interfaces["TAP-Windows Adapter V9"] = "10.8.0.6"
    interfaces["Realtek PCIe GbE Family Controller"] = ("fe80::1", 0, 7)
    interfaces["Intel(R) Wi-Fi 6 AX201 160MHz"] = "192.168.1.20"
    assert network.network_addresses() == ["192.168.1.20", "172.28.0.1", "192.168.56.1", "10.8.0.6"]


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


@pytest.mark.parametrize(("allowed", "origin"), [("localhost", "localhost"), ("*", "192.168.1.20")])
def test_a_parents_link_works_and_comes_with_no_flags(settings, parent, child, allowed, origin):
    settings.ALLOWED_HOSTS = [allowed]
    sent = {"children": child.public_id}
    page = (
        client_for(parent)
        .post(reverse("family:invite_parent"), sent, follow=True, HTTP_HOST="localhost")
        .text
    )
    assert f'value="http://{origin}{reverse("family:invite")}#' in page
    assert (
        ("192.168" in page)
        == ('class="qr"' in page)
        == ("only be accepted here" not in page)
        == (allowed == "*")
    )
    assert "--host" not in page
    assert "SHEEPNIGHTS_" not in page


def test_letters_from_a_server_on_one_computer_hold_no_network_address(settings, teacher, classroom):
    settings.ALLOWED_HOSTS = ["localhost"]
    pupil = make_child("Noor", classroom=classroom)
    letters = reverse("family:letters", args=[classroom.public_id])
    page = (
        client_for(teacher).post(letters, {"for": pupil.public_id}, follow=True, HTTP_HOST="localhost").text
    )
    assert f"localhost{reverse('family:invite')}" in page
    assert "192.168" not in page
    assert "--host 0.0.0.0" in page

"""An iPad's Home Screen icon starts with no cookies, at the address that the page's manifest gave."""

import re

import pytest
from django.test import Client
from django.urls import reverse

from practice.models.classes import Classroom
from tests.cast import client_for


def start_url(device, url):
    link = re.search(r'<link rel="manifest" href="([^"]+)"([^>]*)>', device.get(url, follow=True).text)
    return (device if "use-credentials" in link[2] else Client()).get(link[1]).json()["start_url"]


def launch(icon, start):
    url, _, token = start.partition("#")
    page = icon.get(url, follow=True)
    return icon.post(url, {"token": token}, follow=True) if "data-posts-token" in page.text else page


@pytest.fixture
def family_start(parent, child):
    device = client_for(parent)
    device.post(reverse("family:hand_over"))
    start = start_url(device, "/")
    device.post(reverse("child:players"), {"player": child.guardianships.get().public_id})
    assert start_url(device, reverse("counting:menu")) == start
    return start


def test_a_familys_icon_opens_on_its_players_and_no_adults_page(family_start, classmate):
    icon = Client()
    page = launch(icon, family_start)
    assert (page.request["PATH_INFO"], "Mia" in page.text, "Ben" in page.text) == ("/players/", True, False)
    assert icon.get(reverse("family:home")).url.startswith(reverse("accounts:sign_in"))


def test_an_icon_signs_nobody_out(family_start, teacher, classroom):
    assert launch(client_for(teacher), family_start).request["PATH_INFO"] == reverse("classes:list")


def test_signing_out_the_handed_over_devices_ends_a_familys_icon(family_start, parent):
    parent.device_round += 1
    parent.save()
    assert launch(Client(), family_start).request["PATH_INFO"] == "/"


@pytest.mark.parametrize("token", ["", "{pk}", "{pk}.", "{pk}.abc", "\0.a", "9" * 40 + ".a", "٣.é"])
def test_a_damaged_address_opens_the_front_page(parent, child, token):
    start = reverse("child:icon") + "#" + token.format(pk=parent.pk)
    assert launch(Client(), start).request["PATH_INFO"] == "/"


def test_a_classs_icon_opens_on_its_names_whoever_added_it(teacher, classroom, child):
    names, device = reverse("signin:names", args=[classroom.code]), Client()
    device.post(reverse("signin:card"), {"token": child.memberships.get().card_token})
    for start in (start_url(client_for(teacher), names), start_url(device, reverse("child:home"))):
        assert launch(Client(), start).request["PATH_INFO"] == names


def test_after_the_code_is_replaced_an_icon_asks_for_the_new_one_once(classroom):
    icon, start = Client(), start_url(Client(), reverse("signin:names", args=[classroom.code]))
    launch(icon, start)
    code = Classroom.objects.create(name="Spare", age_band="6").code
    Classroom.objects.filter(name="Spare").delete()
    Classroom.objects.update(code=code)
    assert launch(icon, start).request["PATH_INFO"] == reverse("signin:code")
    icon.post(reverse("signin:code"), {"code": code}, follow=True)
    assert launch(icon, start).request["PATH_INFO"] == reverse("signin:names", args=[code])

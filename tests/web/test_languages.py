"""Which language a page is in, and what must and must not change with it."""

import csv
import re
from datetime import timedelta

import pytest
import time_machine
from django.conf import settings
from django.test import Client
from django.urls import reverse

from practice.bots import Bot
from practice.models.people import Adult, Guardianship
from practice.services import children
from practice.web.family.forms import zone_choices
from tests.cast import NOW, answer, client_for
from tests.web.routes import ROUTES
from tests.web.school import FAMILY_NAME, NAME, School, send
from tests.wording import Page, has_words
from tools import catalogues

SUMS = [("3+4", 7), ("9-2", 6), ("8+5", 13), ("3x4", 12), ("12/3", 5), ("6+1", 7)] * 2


def read(client, name, *args, browser=""):
    return client.get(reverse(name, args=args), headers={"accept-language": browser}, follow=True).text


def language_of(html):
    return re.search(r'<html lang="(\w+)', html)[1]


def choose(who, language):
    who.language = language
    who.save()


@pytest.mark.parametrize(
    ("browser", "language"), [("de-AT,en;q=0.5", "de"), ("fr,nl;q=0.8", "nl"), ("fr", "en")]
)
def test_a_guest_follows_the_browser(guest, browser, language):
    assert language_of(read(Client(), "child:front", browser=browser)) == language
    assert language_of(read(client_for(guest), "child:home", browser=browser)) == language


def test_a_refusal_before_any_view_follows_the_browser_and_says_so(client, db):
    reply = client.post("/", "x" * 300_000, "text/plain", headers={"accept-language": "nl"})
    assert (reply.status_code, language_of(reply.text), reply["Content-Language"]) == (413, "nl", "nl")
    assert reply["Cache-Control"] == "no-store"


def test_an_adults_choice_comes_before_the_browser(parent):
    choose(parent, "de")
    assert "Ihr Konto" in read(client_for(parent), "accounts:settings", browser="nl")


def test_a_child_has_their_own_language_or_else_that_of_their_class(child, classroom):
    choose(classroom, "nl")
    device = client_for(child, in_class=True)
    assert language_of(read(device, "child:home", browser="en")) == "nl"
    choose(child, "de")
    assert language_of(read(device, "child:home", browser="en")) == "de"


def test_a_familys_device_has_the_language_of_the_parent_who_handed_it_over(parent, other_parent):
    choose(parent, "nl")
    child = children.add(parent, name="Mia", avatar="fox", age_band="6", time_zone="UTC", now=NOW)
    Guardianship.objects.create(adult=other_parent, child=child)
    choose(other_parent, "de")
    for adult in (parent, other_parent):
        device = client_for(adult)
        device.post(reverse("family:hand_over"))
        assert language_of(read(device, "child:players", browser="en")) == adult.language
        device.post(reverse("child:players"), {"player": adult.guardianships.get().public_id})
        assert language_of(read(device, "child:home", browser="en")) == adult.language
    choose(child, "en")
    assert language_of(read(device, "child:home", browser="de")) == "en"


@pytest.mark.parametrize(
    ("chosen", "browser", "written"),
    [
        ("", "", "10 March 2026, 3 p.m."),
        ("", "en-GB,en-US;q=0.9", "10 March 2026, 3 p.m."),
        ("", "en-US,en;q=0.9", "March 10, 2026, 3 p.m."),
        ("en", "en-US,en;q=0.9", "March 10, 2026, 3 p.m."),
        ("en", "de-DE,de;q=0.9,en-US;q=0.8", "10 March 2026, 3 p.m."),
        ("de", "en-US", "10. März 2026 15:00"),
        ("", "nl-BE", "10 maart 2026 15:00"),
    ],
)
def test_dates_follow_the_reader(parent, child, chosen, browser, written):
    choose(parent, chosen)
    answer(child, SUMS[:1])
    assert written in read(client_for(parent), "reports:plays", child.public_id, browser=browser)


@pytest.mark.parametrize(
    ("language", "share", "seconds", "sums"),
    [
        ("en", "67%", "3.0 s", ("3 × 4", "12 ÷ 3")),
        ("de", "67 %", "3,0 s", ("3 · 4", "12 : 3")),
        ("nl", "67%", "3,0 s", ("3 × 4", "12 : 3")),
    ],
)
@time_machine.travel(NOW, tick=False)
def test_figures_and_signs_are_written_as_the_reader_writes_them(
    parent, child, language, share, seconds, sums
):
    play, device = answer(child, SUMS), client_for(parent)
    report = Page(read(device, "reports:child", child.public_id, browser=language)).texts
    assert share in report
    text = " ".join(
        Page(read(device, "reports:play", child.public_id, play.public_id, browser=language)).texts
    )
    assert all(part in text for part in (seconds, *sums))


def numbers_for_programs(reply):
    if reply.text.startswith("\N{BYTE ORDER MARK}"):
        heads, *lines = reply.text.splitlines()
        rows = csv.reader(lines, delimiter=max(",;", key=heads.count))  # each language has its own
        return [cell for row in rows for cell in row if re.fullmatch(r"[\d.,:\s-]+", cell)]
    found = ((*where, re.findall(r"\d+(?:[.,]\d+)*", value)) for *where, value in Page(reply.text).attributes)
    return [
        attribute for attribute in found if attribute[-1] and attribute[1] not in ("data-token", "hx-vals")
    ]


# What people typed or were given, and what no language changes.
NAMES = (NAME, FAMILY_NAME, "Maple", "Kestrels", "Ben", "Ida", "Pip", *(bot.given_name for bot in Bot))
NOT_OURS = re.compile("|".join((*NAMES, *dict(settings.LANGUAGES).values(), r"\S*[@/]\S*", r"\b[A-Z\d.]+\b")))


@time_machine.travel(NOW, tick=False)
def test_on_every_page_german_changes_all_the_words_and_none_of_the_numbers_that_programs_read(db):
    school = School()
    Adult.objects.update(naming="england")  # or each language would measure against its own school years
    for days in (0, 1, 3, 9):
        answer(school.mia, SUMS[: 12 - days], now=NOW - timedelta(days))
    devices = {role: school.device(role) for role in ("teacher", "parent", "child", "head teacher")}
    german_words = {
        word
        for message in catalogues.read("de")
        for text in catalogues.forms(message.string)
        for word in re.findall(r"\w+", text)
    }
    zones = {label for _zone, label in zone_choices()}
    unchanged, decimals = {}, 0
    for route in ROUTES.values():
        role = next((role for role in devices if role in route.who["GET"]), None)
        if role is None or route.name == "privacy:export":
            continue
        asks = route.filled("GET", school.ids) if route.name.endswith(("fact", "summary", "attempts")) else {}
        english, german = (
            send(devices[role], "GET", route.url(school.ids), asks, headers={"accept-language": language})
            for language in ("en", "de")
        )
        numbers = numbers_for_programs(english)
        assert numbers_for_programs(german) == numbers, route.name
        decimals += len(re.findall(r"\d\.\d", str(numbers)))
        if english.text.startswith(("{", "retry:")) or route.name == "week:stop":
            continue  # those are for scripts, and that page is in its mail's language
        for text in set(Page(english.text).texts) & set(Page(german.text).texts) - zones:
            if set(filter(has_words, re.findall(r"\w+", NOT_OURS.sub("", text)))) - german_words:
                unchanged[text] = route.name
    assert decimals > 100, "the charts should be among these pages"
    assert not unchanged, f"these stay English: {unchanged}"

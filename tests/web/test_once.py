"""An adult's form that is sent twice acts once, and both sendings are told that it worked."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.test import Client
from django.urls import resolve, reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from practice.models.people import Adult, Child
from practice.models.submissions import Submission
from practice.services import children, submissions
from practice.web import once
from tests.cast import PASSWORD, client_for
from tests.web.routes import ADULTS, ANYONE, NEW_CHILD, ROUTES
from tests.web.school import WRITE, School

ADD_CHILD, SIGN_UP = reverse("family:add_child"), reverse("accounts:sign_up")
# Open to anyone, yet a child's: they start a play, or are a way in that a child may try again.
CHILDRENS = re.compile(r"\w+:start\w*|child:\w+|signin:(?!names)\w+")
# A parent sits at a table as a child does. tests/web/together sends these twice.
AT_A_TABLE = {f"together:{name}" for name in ("sit", "leave", "start", "again")} | {"sheepless:follow"}


def browser_of(adult=None):
    browser = Client(enforce_csrf_checks=True)
    if adult:
        browser.cookies = client_for(adult).cookies
    return browser


def twin_of(browser):
    """The same browser, had it dropped the next reply."""
    twin = browser_of()
    twin.cookies = deepcopy(browser.cookies)
    return twin


def token_on(browser, url):
    found = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(url).text)
    return {"csrfmiddlewaretoken": found[1]}


def cookies_of(reply):
    return {name: cookie.value for name, cookie in reply.cookies.items()}


def test_every_adults_form_in_the_route_table_acts_once(db):
    school, devices, faults, written, acted = School(), {}, [], [], 0

    def note(execute, sql, *rest):
        written.extend(set(WRITE.findall(sql)[:1]) - {"submission"})
        return execute(sql, *rest)

    for route in ROUTES.values():
        allowed = route.who["POST"]
        if not allowed & ADULTS or (allowed == ANYONE and CHILDRENS.fullmatch(route.name)):
            continue
        if route.name in AT_A_TABLE:
            continue
        url = route.url(school.ids)
        if not getattr(resolve(url).func, "acts_once", False):
            faults.append(f"{route.name} needs for_adult, form_page or acts_once")
        role = "anonymous" if route.name == "accounts:sign_up" else min(allowed & ADULTS, key=len)
        if role not in devices:
            devices[role] = school.device(role)
        device, before = devices[role], devices[role].cookies
        form = route.filled("POST", school.ids) | {"csrfmiddlewaretoken": get_random_string(64)}
        replies, writes = [], []
        with transaction.atomic(), connection.execute_wrapper(note):
            for _ in range(2):
                device.cookies = deepcopy(before)
                replies.append(device.post(url, form))
                writes.append(set(written))
                written.clear()
            transaction.set_rollback(True)
        device.cookies = before
        first, second = replies
        acted += bool(writes[0])
        if writes[1] - {"throttle"}:
            faults.append(f"{route.name} wrote to {writes[1]} the second time")
        if (first.status_code, first.get("Location")) != (second.status_code, second.get("Location")):
            faults.append(f"{route.name} gave {first}, and then {second}")
        if first.status_code == 302 and cookies_of(first) != cookies_of(second):
            faults.append(f"{route.name} lost a sign-in or a message")
    assert not faults, "\n".join(faults)
    assert acted > 25


def test_the_message_is_shown_again_when_a_dropped_page_has_used_it_up(parent):
    browser = browser_of(parent)
    form = NEW_CHILD | token_on(browser, ADD_CHILD)
    for _ in range(2):
        assert browser.post(ADD_CHILD, form, follow=True).text.count("Noor is ready to play.") == 1
    assert Child.objects.count() == 1


@pytest.mark.parametrize("took_the_cookies", [False, True])
def test_signing_up_twice_signs_in(db, took_the_cookies):
    browser = browser_of()
    form = {"email": "new@example.com", "password": PASSWORD} | token_on(browser, SIGN_UP)
    again = browser if took_the_cookies else twin_of(browser)
    browser.post(SIGN_UP, form)
    assert again.post(SIGN_UP, form, follow=True).redirect_chain == [(reverse("family:home"), 302)]
    assert Adult.objects.count() == 1
    assert PASSWORD not in str(list(Submission.objects.values()))


def test_handing_over_twice_ends_at_the_players_and_gives_no_other_browser_the_device(parent, child):
    browser, url = browser_of(parent), reverse("family:hand_over")
    form = token_on(browser, reverse("family:home"))
    twin, stranger = twin_of(browser), browser_of()
    browser.post(url, form)
    assert "Mia" in twin.post(url, form, follow=True).text
    assert stranger.post(url, form).status_code == 403


def test_the_same_values_from_a_new_page_or_from_a_program_act_again(parent):
    browser = browser_of(parent)
    pages = [token_on(browser, ADD_CHILD) for _ in range(2)]
    secret = browser.cookies["csrftoken"].value
    for token in (*pages, *[{"csrfmiddlewaretoken": secret}] * 2):
        browser.post(ADD_CHILD, NEW_CHILD | token)
    for _ in range(2):
        browser.post(ADD_CHILD, NEW_CHILD, headers={"X-CSRFToken": secret})
    assert Child.objects.count() == 6


def test_a_form_acts_again_after_another_from_its_page(teacher, classroom):
    browser = browser_of(teacher)
    token = token_on(browser, reverse("classes:list"))
    for action in ("archive", "restore", "archive"):
        browser.post(reverse(f"classes:{action}", args=[classroom.public_id]), token)
    classroom.refresh_from_db()
    assert classroom.archived_at


def test_a_form_that_failed_can_be_sent_again(parent, monkeypatch):
    browser = browser_of(parent)
    form = NEW_CHILD | token_on(browser, ADD_CHILD)
    with monkeypatch.context() as patch:
        patch.setattr(children, "MOST_IN_A_FAMILY", 0)
        assert browser.post(ADD_CHILD, form).status_code == 200
    assert browser.post(ADD_CHILD, form).status_code == 302
    assert Child.objects.count() == 1


def test_a_sending_waits_for_the_one_before_and_outlives_a_stopped_process(parent, monkeypatch):
    monkeypatch.setattr(once, "PATIENCE_SECONDS", 0)
    browser, now = browser_of(parent), timezone.now()
    form = NEW_CHILD | token_on(browser, ADD_CHILD)
    browser.post(ADD_CHILD, form)
    Submission.objects.update(reply=None)
    Child.objects.all().delete()
    assert "still being saved" in browser.post(ADD_CHILD, form).text
    Submission.objects.update(sent_at=now - submissions.ABANDONED)
    assert browser.post(ADD_CHILD, form).status_code == 302
    assert Child.objects.count() == 1
    assert submissions.clear_spent(now + submissions.ABANDONED) == 0
    assert submissions.clear_spent(now + submissions.KEPT + timedelta(minutes=5)) == 1


def test_sendings_at_one_moment_make_one_child(transactional_db, parent):
    browser, together = browser_of(parent), threading.Barrier(4)
    form = NEW_CHILD | token_on(browser, ADD_CHILD)

    def send(twin):
        together.wait()
        try:
            return twin.post(ADD_CHILD, form, follow=True).text
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        pages = list(pool.map(send, [twin_of(browser) for _ in range(4)]))
    assert all("Noor is ready to play." in page for page in pages)
    assert Child.objects.count() == 1

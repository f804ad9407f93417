"""Every route against every role. The table is tests/web/routes.py."""

import re
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.urls import URLResolver, get_resolver, resolve, reverse
from django.utils import timezone

from practice.services import classes
from tests.web.routes import ADULTS, ANYONE, CHILDREN, READER, ROUTES
from tests.web.school import FAMILY_NAME, NAME, School, send

KNOW_HER = {"child", "teacher", "parent", "handed over", "head teacher"}


def names_in(resolver, prefix=""):
    for entry in resolver.url_patterns:
        if isinstance(entry, URLResolver):
            yield from names_in(entry, f"{prefix}{entry.namespace}:" if entry.namespace else prefix)
        else:
            yield f"{prefix}{entry.name}"


def test_the_table_holds_every_route():
    assert sorted(names_in(get_resolver())) == sorted(ROUTES), "give each route a row in tests/web/routes.py"


def refusal_for(role, allowed):
    """An outsider of the right kind gets 404. Anyone else is sent to where that kind signs in."""
    if not allowed:
        return 405, ""
    if allowed <= ADULTS and role not in ADULTS:
        return 302, reverse("accounts:sign_in")
    if allowed <= CHILDREN and role not in CHILDREN:
        return 302, reverse("child:front")
    return 404, ""


def faults_of(route, method, role, reply):
    allowed, outcome = route.who[method], (reply.status, reply.location.partition("?")[0])
    if role not in allowed:
        if outcome != (expected := refusal_for(role, allowed)):
            yield f"should be refused with {expected}"
        if reply.written:
            yield f"was refused but wrote to {reply.written}"
    elif reply.status >= 400:
        yield "should be accepted"
    elif method not in route.writes and reply.written:
        yield f"should only read, but wrote to {reply.written}"
    elif route.arguments and allowed != ANYONE:
        # The request that others are refused must be one that works.
        if method in route.writes and not reply.written:
            yield "should have changed something"
        if method == "GET" and reply.status != 200:
            yield "should show a page"
    sees_the_class = "code" in route.arguments or (role == "classmate" and route.name.startswith("together:"))
    if role not in allowed & KNOW_HER and (
        FAMILY_NAME in reply.text or (NAME in reply.text and not sees_the_class)
    ):
        yield "shows her name"


@pytest.mark.parametrize("role", sorted(ANYONE))
def test_a_role_gets_what_the_table_allows_and_nothing_else(db, role):
    school = School()
    device, faults = school.device(role), []
    for route in ROUTES.values():
        for method in ("GET", "POST"):
            reply = send(device, method, route.url(school.ids), route.filled(method, school.ids))
            said = f"{method} {route.name} gave {reply.status} {reply.location}"
            faults += [f"{said}: {fault}" for fault in faults_of(route, method, role, reply)]
    assert not faults, "\n".join(faults)


def test_the_table_lets_a_reader_post_only_what_any_stranger_may_and_their_own_leaving():
    special = [route.name for route in ROUTES.values() if route.who["POST"] & ADULTS not in (set(), ADULTS)]
    assert [name for name in special if ROUTES[name].who["POST"] >= READER] == ["classes:reading"]


def ways_on(text):
    """The method and the address of each link and form. A blank address is the page's own."""
    yield from (("GET", url) for url in re.findall(r'(?:<a [^>]*href|hx-get)="([^"]*)"', text))
    for tag, inside in re.findall(r"(<form\b[^>]*>)(.*?)</form>", text, re.DOTALL):
        method = "POST" if 'method="post"' in tag else "GET"
        urls = (re.findall(r' action="([^"]*)"', tag) or [""]) + re.findall(r'formaction="([^"]*)"', inside)
        yield from ((method, url) for url in urls)


@pytest.mark.parametrize("archived", [False, True])
def test_a_reader_is_shown_no_secret_and_nothing_that_they_cannot_use(db, archived):
    school = School()
    if archived:
        classes.archive(school.room, now=timezone.now())
    room, place, ids = school.room, school.membership, school.ids
    secrets = [room.code, room.spaced_code, place.card_token, ids["letter"], "parent@example.com"]
    secrets += [f"pic-{picture}" for picture in place.picture_list if picture != "key"]  # also an icon
    (role,) = READER
    device, faults, followed = school.device(role), [], 0
    for route in ROUTES.values():
        if role not in route.who["GET"] or route.who["GET"] == ANYONE:
            continue
        text = send(device, "GET", route.url(ids), route.filled("GET", ids)).text
        faults += [f"{route.name} shows {secret}" for secret in secrets if secret in text]
        for method, url in ways_on(text):
            path, followed = urlsplit(unescape(url)).path or route.url(ids), followed + 1
            if role not in ROUTES[resolve(path).view_name].who[method]:
                faults.append(f"{route.name} offers {method} {resolve(path).view_name}")
    assert not faults, "hide these under `not classroom.read_only`:\n" + "\n".join(sorted(set(faults)))
    assert followed > 300

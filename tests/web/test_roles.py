"""Every route against every role. The table is tests/web/routes.py."""

import pytest
from django.urls import URLResolver, get_resolver, reverse

from tests.web.routes import ADULTS, ANYONE, CHILDREN, ROUTES
from tests.web.school import FAMILY_NAME, NAME, School, send

KNOW_HER = {"child", "teacher", "parent", "handed over"}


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

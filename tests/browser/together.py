"""Several real browsers at one table, on real servers, and the things that go wrong for them."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from practice import registry
from practice.models.plays import Play

LOBBY = "/together/"


def address_of(server):
    """A cookie for localhost goes to every port, so a page from `open_page` is signed in on any server."""
    return f"http://localhost:{server.port}"


def sit_down(pages, activity="sheepless", *, servers=(), **choices):
    """The first opens a table, the others join it, and all arrive in its play, which this returns.

    The pages are dealt out to `servers` in turn. `choices` are the values of the host's radio buttons.
    """
    host = pages[0]
    for place, page in enumerate(pages):
        page.goto((address_of(servers[place % len(servers)]) if servers else "") + LOBBY)
        if page is host:
            page.get_by_role("button", name=str(registry.find(activity).name), exact=True).click()
        else:
            page.locator("button.table-row").click()
        expect(page.locator(".round-table")).to_be_visible()
    expect(host.locator(".stool:not(.free)")).to_have_count(len(pages))
    for name, value in choices.items():
        host.locator(f'label:has([name={name}][value="{value}"])').click()
    with host.expect_navigation():
        host.locator("#go").click()
    play = Play.objects.latest("pk")
    for page in pages:
        page.wait_for_url(f"**{play.get_absolute_url()}")
    return play


def cut_the_stream(page):
    """As a proxy does that never passes an event on. Call it before the play's page loads."""
    page.route(
        "**/changes/",
        lambda route: route.abort() if route.request.resource_type == "eventsource" else route.continue_(),
    )


def reported_answers(page, child, play):
    """Each sum and the answer given, as an adult's browser shows them in the child's report on the play."""
    page.goto(reverse("reports:play", args=[child.public_id, play.public_id]))
    rows = page.eval_on_selector_all(
        ".attempts tbody tr",
        "rows => rows.map(row => [row.querySelector('a').innerText, row.cells[1].innerText])",
    )
    return [(re.sub(r"\s", "", question), int(re.search(r"\d+", given)[0])) for question, given in rows]

"""static/js/changes.js in a real browser, against a real server."""

import pytest
from django.db.models import F
from playwright.sync_api import expect

from practice.models.plays import Play
from tests.site.conftest import data, device, seated, serve, shared, stack  # noqa: F401

WATCH = """async (url) => {
  const { watchPlay } = await import("/static/js/changes.js");
  const body = document.body.dataset;
  body.shown = 0;
  watchPlay(url, {
    shown: () => Number(body.shown),
    onChange: (version) => (body.shown = version),
    onGone: () => (body.shown = "gone"),
  });
}"""


@pytest.mark.long
def test_a_page_hears_of_changes_by_the_stream_and_polls_when_that_is_cut(open_page, serve, seated, child):  # noqa: F811
    server, page, asked = serve(), open_page(child), []
    seated(server, child)
    play = Play.objects.get()
    url = f"/plays/{play.public_id}/changes/"

    def change_shows(version):
        Play.objects.update(version=F("version") + 1)
        expect(page.locator("body")).to_have_attribute("data-shown", str(version))

    page.on("request", lambda request: request.url.endswith(url) and asked.append(request.resource_type))
    page.goto(f"http://localhost:{server.port}/privacy/")
    page.evaluate(WATCH, url)
    change_shows(1)
    change_shows(2)
    asked.clear()
    change_shows(3)
    assert asked == []

    page.route(
        f"**{url}",
        lambda route: route.abort() if route.request.resource_type == "eventsource" else route.continue_(),
    )
    assert server.stop() == 0
    server.start()
    change_shows(4)
    assert "fetch" in asked
    play.delete()
    expect(page.locator("body")).to_have_attribute("data-shown", "gone")

"""A real Chromium or Chrome, found on this computer. None is ever downloaded."""

import os
import shutil
from random import Random

import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from practice.services import plays
from tests.browser.fingers import AFTER_SCRIPTS, UNHURRIED
from tests.browser.screens import TABLET
from tests.cast import client_for

BROWSERS = (
    "chromium-headless-shell",  # the same engine without the window, and a third quicker
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            "browser tests need Chromium or Chrome on PATH"
        )
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=found, args=["--disable-gpu", "--disable-quic"])
        yield launched
        launched.close()


@pytest.fixture
def open_page(browser, live_server, transactional_db):
    """Opens a device of its own, signed in as `who`. A script error, a CSP report or a 500 fails the test.

    With `real_taps`, the time between taps is the real time, and the page may ignore a hasty one.
    """
    contexts, faults = [], []

    def opened(who=None, *, in_class=False, real_taps=False, **options):
        defaults = {"viewport": TABLET, "reduced_motion": "reduce", "locale": "en-GB"}
        context = browser.new_context(base_url=live_server.url, **defaults | options)
        contexts.append(context)
        context.add_init_script(AFTER_SCRIPTS)
        if not real_taps:
            context.add_init_script(UNHURRIED)
        if who:
            name = settings.SESSION_COOKIE_NAME
            key = client_for(who, in_class=in_class).cookies[name].value
            context.add_cookies([{"name": name, "value": key, "url": live_server.url}])
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        context.on("response", lambda reply: reply.status == 500 and faults.append(reply.url))
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def same_luck(monkeypatch):
    """The server's deals, bots and questions are the same each run. Some rounds ask next to nothing."""
    monkeypatch.setattr(plays, "new_seed", lambda: 2)
    seed = Random.seed
    monkeypatch.setattr(Random, "seed", lambda self, a=None: seed(self, 2 if a is None else a))


@pytest.fixture
def page(open_page):
    return open_page()

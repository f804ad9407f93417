"""One phone for all the hunts, since a fresh browser context costs more than most of them."""

import pytest

from tests.browser.fingers import AFTER_SCRIPTS, UNHURRIED
from tests.browser.screens import PHONE
from tests.cast import client_for

HEAR_CUES = "window.cues = []; document.addEventListener('cue', ({detail}) => cues.push(detail))"


@pytest.fixture(scope="package")
def phone(browser, live_server):
    page = browser.new_page(base_url=live_server.url, locale="en-GB", viewport=PHONE, has_touch=True)
    page.add_init_script(HEAR_CUES)
    page.add_init_script(AFTER_SCRIPTS)
    page.add_init_script(UNHURRIED)
    page.clock.install()
    yield page
    page.close()


@pytest.fixture
def open_page(phone, live_server, transactional_db):
    """Hands the phone to `who`. A script error, a CSP report or a 500 fails the test."""
    faults = []
    watchers = {
        "pageerror": lambda error: faults.append(error),
        "console": lambda line: "Content Security" in line.text and faults.append(line.text),
        "response": lambda reply: reply.status == 500 and faults.append(reply.url),
    }

    def handed(who=None, *, reduced_motion="reduce"):
        phone.set_viewport_size(PHONE)
        phone.emulate_media(reduced_motion=reduced_motion)
        for name, cookie in (client_for(who).cookies if who else {}).items():
            phone.context.add_cookies([{"name": name, "value": cookie.value, "url": live_server.url}])
        return phone

    for event, watcher in watchers.items():
        phone.on(event, watcher)
    yield handed
    phone.unroute_all()
    phone.goto("about:blank")
    phone.context.clear_cookies()
    for event, watcher in watchers.items():
        phone.remove_listener(event, watcher)
    assert faults == []

"""Real WebKit, the engine of Safari, through WebDriver. Run these with `make test-webkit`."""

import os
import shutil
import subprocess
import warnings
from pathlib import Path

import pytest
from selenium import webdriver

from tests.browser.screens import TABLET
from tests.webkit.tab import Tab


@pytest.fixture(scope="session")
def display():
    """A screen of the tests' own, so that no window opens."""
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("WebKit tests need webkit2gtk-driver and xvfb")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        yield ":" + screen.stdout.readline().strip()
        screen.terminate()


@pytest.fixture
def open_tab(display, live_server, transactional_db, tmp_path):
    """Opens a device of its own, signed in as `who`."""
    drivers = []

    def opened(who=None, *, in_class=False, size=TABLET):
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        environment = {"DISPLAY": display, "HOME": str(tmp_path), "LANG": "en_GB.UTF-8", "NO_AT_BRIDGE": "1"}
        environment["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # there is no graphics card
        service = webdriver.WebKitGTKService(env=environment | {"PATH": os.environ["PATH"]})
        with warnings.catch_warnings():  # Selenium's WebKitGTK class calls its own deprecated argument
            warnings.filterwarnings("ignore", "setting remote_server_addr", DeprecationWarning)
            drivers.append(webdriver.WebKitGTK(options=options, service=service))
        tab = Tab(drivers[-1], live_server.url)
        tab.resize(size)
        if who:
            tab.sign_in(who, in_class=in_class)
        return tab

    yield opened
    for driver in drivers:
        driver.quit()

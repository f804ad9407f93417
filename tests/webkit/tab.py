"""A WebKit page, driven by CSS selectors. Every step waits for what it needs."""

from django.conf import settings
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.fingers import UNHURRIED
from tests.browser.screens import MISFITS
from tests.cast import client_for

PATIENCE_SECONDS = 30
BOXES = "return [...document.querySelectorAll(arguments[0])].map((e) => e.getBoundingClientRect().toJSON())"


class Tab:
    def __init__(self, driver, site):
        self.driver, self.site = driver, site

    def sign_in(self, who, *, in_class=False):
        self.goto("/healthz")  # a cookie can be set only for the page that is open
        name = settings.SESSION_COOKIE_NAME
        key = client_for(who, in_class=in_class).cookies[name].value
        self.driver.add_cookie({"name": name, "value": key})

    def goto(self, path):
        self.driver.get(self.site + path)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what=""):
        """Waits for a true value. A page that is being replaced raises errors on the way."""
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.05, ignored_exceptions=[WebDriverException])
        return wait.until(lambda _: condition(), what)

    def find(self, selector):
        """The first match that is on show, once the page has loaded."""

        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            loaded = self.run("return document.readyState") == "complete"
            return loaded and next((one for one in found if one.is_displayed()), None)

        return self.until(shown, f"nothing shows for {selector}")

    def has(self, selector):
        return self.run("return Boolean(document.querySelector(arguments[0]))", selector)

    def gone(self, selector):
        self.until(lambda: not self.has(selector), f"{selector} stays")

    def text(self, selector="body"):
        return self.find(selector).get_property("innerText").strip()

    def boxes(self, selector):
        self.find(selector)
        return self.run(BOXES, selector)

    def tap(self, selector):
        """A real click, which fails if something covers its target."""

        def tapped():
            target = self.find(selector)
            self.run(UNHURRIED)
            target.click()
            return True

        self.until(tapped, f"{selector} takes no tap")

    def resize(self, size):
        """Sets the size of the page, which is the window's less its toolbar."""
        wanted = [size["width"], size["height"]]

        def fitted():
            width, height = inner = self.run("return [innerWidth, innerHeight]")
            if inner != wanted:
                window = self.driver.get_window_size()
                self.driver.set_window_size(
                    window["width"] + wanted[0] - width, window["height"] + wanted[1] - height
                )
            return inner == wanted

        self.until(fitted, f"the page cannot be {size}")

    def assert_fits(self):
        """No scrolling, and every control on screen."""
        assert self.run(f"return ({MISFITS})()") == []

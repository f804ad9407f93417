"""How fast a test's finger is."""

import time

# A page ignores a tap that comes hard on the last one, or on a control that has only just appeared. This
# stamps each touch a minute later than the one before, so that a test need not really wait. It can be run
# before a page loads or after.
UNHURRIED = """Object.defineProperty(MouseEvent.prototype, "timeStamp", {configurable: true, get() {
  sessionStorage.minutes = Number(sessionStorage.minutes ?? 0) + 1;
  return performance.now() + sessionStorage.minutes * 60000;
}})"""

# A page's buttons show before its scripts have run, and a test is quick enough to tap one in between. This
# makes its click wait. It must be run before a page loads.
AFTER_SCRIPTS = """{
  const untouchable = new CSSStyleSheet();
  untouchable.replaceSync("* {pointer-events: none !important}");
  document.adoptedStyleSheets = [untouchable];
  addEventListener("DOMContentLoaded", () => { document.adoptedStyleSheets = []; });
}"""

QUIET, LOOK = 0.65, 0.45  # a little over what static/js/taps.js asks for


class Finger:
    """Taps in real time, for `open_page(real_taps=True)`.

    Each tap carries the time at which it was made, so a busy machine can deliver it late and change nothing.
    """

    def __init__(self, page, *, latency_ms=0):
        self.page, self.last = page, 0.0
        self.session = page.context.new_cdp_session(page)
        self.session.send("Network.enable")
        speeds = {"downloadThroughput": -1, "uploadThroughput": -1}
        self.session.send(
            "Network.emulateNetworkConditions", {"offline": False, "latency": latency_ms} | speeds
        )

    def look(self):
        """Takes in a screen that has just changed."""
        self.page.wait_for_load_state("domcontentloaded")
        time.sleep(max(LOOK, self.last + QUIET - time.time()))

    def tap(self, target, *, again_after=None):
        spot = self.middle_of(target)
        self.tap_at(spot, time.time(), again_after=again_after)

    def middle_of(self, target):
        box = self.page.locator(target).bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def tap_at(self, spot, at, *, again_after=None):
        time.sleep(max(0, at - time.time()))
        self.last = at
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": at}
            self.session.send("Input.dispatchMouseEvent", event | spot)
        if again_after:
            self.tap_at(spot, at + again_after)

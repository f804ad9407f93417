"""How fast a test's finger is."""

# A page ignores a tap that comes hard on the last one, or on a control that has only just appeared. This
# stamps each touch a minute later than the one before, so that a test need not really wait. It can be run
# before a page loads or after.
UNHURRIED = """Object.defineProperty(MouseEvent.prototype, "timeStamp", {configurable: true, get() {
  sessionStorage.minutes = Number(sessionStorage.minutes ?? 0) + 1;
  return performance.now() + sessionStorage.minutes * 60000;
}})"""

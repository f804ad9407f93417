"""The screens that a child must be able to play on, and what every page must satisfy."""

from axe_playwright_python.sync_playwright import Axe

TABLET = {"width": 1024, "height": 768}
LAPTOP = {"width": 1366, "height": 657}
PHONE = {"width": 390, "height": 660}
SIDEWAYS = {"width": 740, "height": 340}
ZOOMED = {"width": 512, "height": 384}  # the tablet at 200%
SIZES = (TABLET, LAPTOP, PHONE)
ALL_SIZES = (*SIZES, SIDEWAYS, ZOOMED)

MISFITS = """async () => {
  // A script that lays things out hears of a new size only in the next frame.
  await new Promise((done) => new ResizeObserver(done).observe(document.documentElement));
  const root = document.documentElement, found = [];
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
    found.push(`scrolls: ${root.scrollWidth}x${root.scrollHeight}`);
  for (const control of document.querySelectorAll("a, button")) {
    if (!control.checkVisibility({visibilityProperty: true})) continue;
    if (control.closest(".sr, [data-scrolls]")) continue;
    const box = control.getBoundingClientRect();
    if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
      found.push(`off screen: ${control.outerHTML.slice(0, 120)}`);
  }
  return found;
}"""


def assert_fits(page, sizes=SIZES):
    """No scrolling, and every control on screen, at each size."""
    page.wait_for_load_state()
    before = page.viewport_size
    for size in sizes:
        page.set_viewport_size(size)
        assert page.evaluate(MISFITS) == [], size
    page.set_viewport_size(before)


UNREADABLE = """() => [...document.querySelectorAll(".play *")].filter((part) => {
  const hasText = [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  if (!hasText || part.closest(".sr, svg") || !part.checkVisibility()) return false;
  const spills = part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 4;
  const cut = part.matches("bdi") && part.clientWidth && spills;
  return cut || parseFloat(getComputedStyle(part).fontSize) < 12;
}).map((part) => part.outerHTML)"""


def assert_readable(page, sizes=ALL_SIZES):
    """No name is cut short, and no text is under 12 px."""
    before = page.viewport_size
    for size in sizes:
        page.set_viewport_size(size)
        assert page.evaluate(UNREADABLE) == [], size
    page.set_viewport_size(before)


def assert_accessible(page):
    page.wait_for_load_state()
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()

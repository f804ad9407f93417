"""Outside the games, a child's screens cut no name and have no text under 12 px."""

from datetime import timedelta

from practice.models.people import Child
from practice.rosters import read_pasted
from practice.services import roster
from tests.assigning import assign
from tests.browser.screens import ALL_SIZES, assert_fits
from tests.cast import NOW, answer

ILLEGIBLE = """() => [...document.querySelectorAll("main *")].filter((part) => {
  const words = [...part.childNodes].some((node) => node.nodeType == Node.TEXT_NODE && node.data.trim());
  if (!words || !part.checkVisibility() || part.closest(".sr")) return false;
  const cut = part.matches("bdi") && part.clientWidth && part.scrollWidth > part.clientWidth + 1;
  return cut || parseFloat(getComputedStyle(part).fontSize) < 12;
}).map((part) => part.outerHTML)"""


def assert_legible(page):
    for size in ALL_SIZES:
        page.set_viewport_size(size)
        assert_fits(page, [size])
        assert page.evaluate(ILLEGIBLE) == [], (page.url, size)


def test_long_names_are_whole_from_the_way_in_to_the_menus(open_page, parent, classroom, child):
    Child.objects.update(name="Maximiliane-Sophie")
    roster.add(classroom, read_pasted("\n".join(["Christopher Oberhuber"] * 34)).entries, now=NOW)
    doubles = [known for n in range(1, 11) for known in ((f"{n}+{n}", 2 * n), (f"{2 * n}-{n}", n))]
    for day in range(3):
        answer(child, doubles, now=NOW + timedelta(days=day))
    page = open_page(parent)
    page.goto("/family/")
    page.locator("form[action$='hand-over/'] button").click()
    page.wait_for_url("**/players/")
    assert_legible(page)
    page.locator(".players button").click()
    page.wait_for_url("**/home/")
    assert page.locator(".head-count").text_content().strip() == "10 sheep"
    assert_legible(page)
    assign(classroom, title="Doubles and halves for Friday")
    names = f"/c/{classroom.code}"
    for url in (
        "/home/",
        "/meadow/",
        "/counting/",
        "/counting/?all",
        names,
        f"{names}/{child.memberships.get().public_id}/",
    ):
        page.goto(url)
        assert_legible(page)

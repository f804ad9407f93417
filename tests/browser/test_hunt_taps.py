"""The tap rule in a hunt. The page's clock moves only when told, so the gaps are exact on any machine."""

import pytest
from playwright.sync_api import expect

from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.models.attempts import Attempt
from tests.browser.hunt.player import face, open_hunt, photo

SUMS = {"with_sums": True, "sums": (PhotoSum.parse("3+4 8 7 5 6"),) * 16}
AIM = """() => {
  const box = document.querySelector(".answers > :nth-child(2)").getBoundingClientRect();
  return [box.x + box.width / 2, box.bottom - 8];
}"""
UNDER = "([x, y]) => document.elementFromPoint(x, y).closest('button').className"


@pytest.fixture
def page(open_page, child):
    page = open_page(child, real_taps=True)
    page.clock.install(time=1_000)
    return page


def start(page, child, **setup):
    open_hunt(page, child, seconds=None, **setup)
    page.clock.pause_at(2_000)


def test_a_double_tap_on_an_answer_does_not_keep_the_photo_and_a_deliberate_tap_does(page, child):
    start(page, child, **SUMS)
    for place, second_tap in enumerate((150, 450, 590, None)):
        photo(page, place).click()
        expect(page.locator(".answers")).to_be_visible()
        page.clock.run_for(600)
        spot = page.evaluate(AIM)
        page.mouse.click(*spot)
        face(page).wait_for()
        assert "keep" in page.evaluate(UNDER, spot)
        if second_tap:
            page.clock.run_for(second_tap)
            page.mouse.click(*spot)
        assert page.locator(".kept b").inner_text() == str(place)
        page.clock.run_for(600)
        with page.expect_response("**/actions/"):
            page.mouse.click(*spot)
        expect(page.locator(".kept b")).to_have_text(str(place + 1))
        page.clock.run_for(200)
    assert list(Attempt.objects.values_list("given", flat=True)) == [7] * 4


def test_a_plain_hunt_takes_every_tap_of_the_quickest_child(page, child):
    start(page, child)
    for place in range(6):
        photo(page, place).click()
        face(page).wait_for()
        page.clock.run_for(100)
        page.locator(".keep").click()
        assert page.locator(".kept b").inner_text() == str(place + 1)
        page.clock.run_for(100)

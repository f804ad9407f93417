import re
from math import dist

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.games.echt_schaf import deal
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.models.plays import Play
from practice.services import goals
from tests.assigning import assign
from tests.browser.hunt.player import count_down, face, keep, open_hunt, photo, stop, verdict
from tests.browser.screens import ALL_SIZES, PHONE, SIDEWAYS, ZOOMED, assert_accessible, assert_fits
from tests.games.echt_schaf.piles import WITH_MISTAKES
from tests.hunting import begun, faultless_places

# The smallest photo's width, and how many have a corner under something else.
CROWDING = """async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const photos = [...document.querySelectorAll(".field > button")];
  const covered = photos.filter((photo) => [0, 1, 2, 3].some((corner) => {
    const {x, y, width, height} = photo.getBoundingClientRect(), reach = photo.offsetWidth * 0.6;
    const angle = (parseFloat(photo.style.rotate) || 0) + (corner + 0.5) * Math.PI / 2;
    const top = document.elementFromPoint(
      x + width / 2 + reach * Math.cos(angle), y + height / 2 + reach * Math.sin(angle));
    return !photo.contains(top);
  }));
  return [Math.min(...photos.map((photo) => photo.offsetWidth)), covered.length];
}"""
# Where each photo lies, as shares of the field's width and height.
SHARES = """() => [...document.querySelectorAll(".field > button")]
  .map(({style}) => [parseFloat(style.left) / 100, parseFloat(style.top) / 100])"""


def reading_order(page):
    """Of a table of four rows of four."""
    shares = page.evaluate(SHARES)
    return sorted(range(16), key=lambda place: (int(shares[place][1] * 4), shares[place][0]))


def faultless_steps(left, last=None):
    """How far to go before each keep, nearest first. After a keep, the next photo has the focus."""
    if not left:
        return []
    for steps in sorted(range(1 - len(left), len(left)), key=abs)[: len(left)]:
        one, *rest = left[steps:] + left[:steps]
        fits = last is None or (one.sheep != last.sheep and one.colour != last.colour)
        if fits and (onward := faultless_steps(rest, one)) is not None:
            return [steps, *onward]
    return None


@pytest.mark.long
def test_a_guest_plays_a_faultless_hunt_by_keyboard(open_page):
    page = open_page()
    page.goto("/hunt/")
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)
    page.get_by_label("16 photos").check()
    page.get_by_label("Play a photo hunt").click()
    expect(page.get_by_label("Start", exact=True)).to_be_focused()
    assert_accessible(page)
    count_down(page)
    photos = hunts.load(Play.objects.get()).hunters[0].photos
    for steps in faultless_steps([photos[place] for place in reading_order(page)]):
        for _ in range(abs(steps)):
            page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
        page.keyboard.press("Enter")
        face(page).wait_for()
        page.keyboard.press("k")
    assert verdict(page) == "16 in a row!"
    expect(page.get_by_text("New best!")).to_be_visible()


@pytest.mark.long
def test_a_hunt_with_mistakes_breaks_into_rows_and_scores_the_longest(open_page, child):
    page = open_page(child)
    open_hunt(page, child, WITH_MISTAKES)
    photo(page, 16).click()
    expect(page.get_by_role("status")).to_have_text("Timmy's Mama on green")
    assert_accessible(page)
    page.get_by_role("button", name="Put back").click()
    keep(page, range(16))
    assert not re.search("shaun|timmy|shirley|mama", page.content(), re.IGNORECASE)
    keep(page, [16])
    expect(page.locator(".photo.hung").first).to_be_visible()
    expect(page.locator(".photo").last).to_be_hidden()
    assert verdict(page) == "6 in a row!"
    expect(page.locator(".length b")).to_have_text(["3", "6", "3", "5"])
    expect(page.locator(".why")).to_have_text(["", "same sheep", "same colour", "same sheep same colour"])
    expect(page.locator(".best .photo")).to_have_count(6)
    assert (
        page.locator(".best .photo").evaluate_all("all => new Set(all.map(one => one.offsetTop)).size") == 1
    )
    assert_fits(page, ALL_SIZES)
    assert_accessible(page)


def test_a_hunt_that_times_out_is_scored_without_the_photo_in_hand(open_page, child):
    page = open_page(child)
    open_hunt(page, child, seconds=90)
    keep(page, range(2))
    photo(page, 2).click()
    face(page).wait_for()
    page.clock.fast_forward(90_000)
    expect(page.locator("#verdict")).to_be_visible()
    expect(page.locator("#verdict")).to_have_text("2 in a row!")
    assert HuntResult.objects.get().kept == 2


@pytest.mark.long
def test_a_tournament_is_resumed_between_hunts_and_added_up(open_page, child):
    Child.objects.update(hunt_photos=16)
    page = open_page(child)

    def hunt(score):
        count_down(page)
        keep(page, faultless_places(Play.objects.latest("pk"), score))
        stop(page)
        assert verdict(page) == f"{score} in a row!"

    page.goto("/hunt/")
    page.get_by_label("Tournament of 2 hunts").click()
    hunt(3)
    assert_fits(page, [PHONE, SIDEWAYS, ZOOMED])
    page.get_by_label("Choose another hunt").click()
    page.get_by_label("Carry on with my tournament").click()
    page.get_by_label("Next hunt").click()
    hunt(2)
    page.get_by_label("See my trophy").click()
    expect(page.get_by_role("heading", name="5 points altogether!")).to_be_visible()
    expect(page.locator(".sheet b")).to_have_text(["3", "2", "5"])
    assert_fits(page, [PHONE, SIDEWAYS, ZOOMED])
    assert_accessible(page)


@pytest.mark.long
def test_sum_photos_explain_a_wrong_tap_and_record_sums_apart_from_the_run(open_page, child):
    page = open_page(child)
    page.goto("/hunt/")
    page.get_by_label("16 photos").tap()
    page.get_by_role("button", name="Choose the sums").tap()
    assert_accessible(page)
    page.get_by_label("7 times table").tap()
    count_down(page)
    play = Play.objects.get()
    sums = hunts.load(play).settings.sums

    def tap_answer(number):
        page.get_by_role("button", name=str(number), exact=True).tap()

    for asked, place in zip(sums, faultless_places(play, 2), strict=False):
        photo(page, place).tap()
        expect(page.locator(".in-hand")).to_have_text(asked.fact.written())
        if asked is sums[0]:
            tap_answer(next(n for n in asked.choices if n != asked.fact.answer))
            expect(page.locator(".timer.paused")).to_be_visible()
            expect(page.locator(".why-wrong figure")).to_be_visible()
            assert_fits(page, [PHONE, SIDEWAYS, ZOOMED])
            assert_accessible(page)
        tap_answer(asked.fact.answer)
        page.locator(".keep").tap()
    cues = [one for one in page.evaluate("cues") if one.get("sound")]
    assert [one["say"] for one in cues[:4]] == ["3", "2", "1", "Echt Schaf!"]
    assert [one["sound"] for one in cues[4:11]] == ["flip", "card", "tap", "wrong", "tap", "right", "card"]
    assert cues[5]["say"] == sums[0].fact.written()
    stop(page)
    assert verdict(page) == "2 in a row!"
    stored = child.attempts.order_by("number").values_list("question", "try_number", "right")
    assert list(stored) == [(1, 1, False), (1, 2, True), (2, 1, True)]


def test_a_goal_met_in_mid_hunt_turns_the_shows_button_into_a_gift(open_page, child, classroom):
    now = timezone.now()
    assignment = assign(classroom, now=now, activity="photos", skills=["add_within_10"], target=1)
    goals.begin(child, assignment, now=now)
    setup = {"seconds": 900, "with_sums": True, "sums": (PhotoSum.parse("3+4 8 7 5 6"),) * 16}
    page = open_page(child)
    page.goto(begun(child, setup=setup, assignment=assignment, now=now).get_absolute_url())
    photo(page, 0).click()
    expect(page.locator(".goal:not([data-goal-met])")).to_be_visible()
    page.get_by_role("button", name="7", exact=True).click()
    expect(page.locator("[data-goal-met]")).to_be_visible()
    page.locator(".keep").click()
    assert_fits(page, [PHONE, SIDEWAYS, ZOOMED])
    stop(page)
    assert verdict(page) == "1 in a row!"
    expect(page.locator(".onward svg:visible use")).to_have_attribute("href", re.compile("#gift$"))
    page.get_by_role("button", name="Carry on").click()
    expect(page.get_by_role("heading", name="You did it!")).to_be_visible()


def test_sixty_photos_fit_every_screen_without_overlapping_or_straying(open_page, child):
    page = open_page(child)
    open_hunt(page, child, deal(60, 1))
    photo(page, 0).click()
    face(page).wait_for()
    page.keyboard.press("ArrowDown")
    assert page.locator(":focus").bounding_box()["y"] > photo(page, 0).bounding_box()["y"] + 25
    upright = page.evaluate(SHARES)
    for size in ALL_SIZES:
        page.set_viewport_size(size)
        smallest, covered = page.evaluate(CROWDING)
        least = 24 if size is ZOOMED else 40  # zoom draws each pixel twice as large
        assert (smallest >= least, covered) == (True, 0), size
        assert_fits(page, [size])
        assert max(map(dist, upright, page.evaluate(SHARES))) < 0.4, "a photo left its part of the field"

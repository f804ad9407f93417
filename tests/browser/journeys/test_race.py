"""Three browsers race at once on real servers, and each child's report must say what their browser did."""

# ruff: noqa: F811

import pytest
from django.db import connection
from django.utils import timezone
from playwright.sync_api import expect

from tests.browser.hunt import racer
from tests.browser.hunt.player import face, photo, stop
from tests.browser.screens import ALL_SIZES, PHONE, assert_accessible, assert_fits, assert_readable
from tests.browser.together import cut_the_stream, reported_answers, sit_down
from tests.cast import make_child
from tests.racing import open_shared
from tests.site.conftest import data, serve, shared, stack  # noqa: F401
from tests.together import one_device_for


@pytest.fixture
def children(transactional_db, classroom):
    people = (("Mia", "fox", "8"), ("Ben", "bear", "6"), ("Ida", "frog", "7"))
    return [
        make_child(name, classroom=classroom, avatar=animal, age_band=age) for name, animal, age in people
    ]


def assert_reports_agree(pages, children, play, adults_page):
    scores = [racer.shown_scores(page) for page in pages]
    assert scores[0] == scores[1] == scores[2]
    assert [name for name, _ in scores[0]] == ["Ben", "Ida", "Mia"]
    for page, child in zip(pages, children, strict=True):
        answers, kept = racer.did(page)
        assert reported_answers(adults_page, child, play) == answers != []
        photos = adults_page.locator(".hunt-outcome .photo")
        assert photos.evaluate_all("all => all.map(one => one.getAttribute('aria-label'))") == kept != []
        expect(adults_page.locator(".hunt-outcome h2")).to_have_text(
            f"Longest run: {dict(scores[0])[child.name]}"
        )
    assert sum(len(racer.did(page)[1]) for page in pages) == 60


@pytest.mark.parametrize("way", ["one server", "the stream cut", "two servers"])
def test_a_race_goes_through_a_reload_a_dropped_connection_and_a_restart(
    way, open_page, serve, children, teacher
):
    if way == "two servers" and connection.vendor == "sqlite":
        pytest.skip("two servers need PostgreSQL")
    servers = [serve() for _ in range(2 if way == "two servers" else 1)]
    pages = [open_page(child) for child in children]
    for page in pages if way == "the stream cut" else []:
        cut_the_stream(page)
    play = sit_down(pages, "photos", servers=servers)
    racer.get_ready(pages)

    racer.set_off(pages, 2)
    racer.wait_for(pages)
    for page in pages:  # with nobody tapping, every page comes to show the same table
        expect(page.locator(".racers b")).to_have_text(["2"] * 3)
    pages[0].reload()
    expect(pages[0].locator(".kept b")).to_have_text("2")

    pages[1].context.set_offline(True)
    racer.set_off(pages, 3)
    expect(pages[1].locator(".offline")).to_be_visible()
    racer.wait_for(pages[::2])
    pages[1].context.set_offline(False)
    racer.wait_for(pages)

    racer.set_off(pages)
    servers[0].kill()
    servers[0].start()
    assert_reports_agree(pages, children, play, open_page(teacher))


def test_racers_see_each_others_photos_lift_and_vanish_and_who_was_quicker(open_page, serve, children):
    mia, ben = pages = [open_page(child, viewport=PHONE) for child in children[:2]]
    sit_down(pages, "hunt", servers=[serve()], tournament=2)
    assert_accessible(mia)
    assert_fits(mia, ALL_SIZES)
    racer.get_ready(pages)

    photo(mia, 3).click()
    expect(photo(ben, 3).locator(".avatar")).to_be_visible()
    mia.locator(".keep").click()
    expect(photo(ben, 3)).to_be_hidden()
    photo(ben, 4).click()
    expect(face(ben)).to_be_visible()
    ben.route("**/race/", lambda route: route.abort())  # so that his page has not heard of her next tap
    photo(mia, 5).click()
    expect(face(mia)).to_be_visible()
    ben.evaluate(
        "document.querySelector('.keep').click(); document.querySelectorAll('.field > button')[5].click()"
    )
    expect(ben.locator(".news")).to_have_text("Mia was quicker!")
    expect(mia.locator(".racers b")).to_have_text(["1", "1"])
    ben.unroute_all()
    assert_accessible(ben)
    assert_fits(ben, ALL_SIZES)
    expect(mia.locator(".news")).to_have_text("That photo went back. Pick another!")
    expect(ben.locator(".field .avatar")).to_have_count(0)

    stop(mia)
    expect(mia.locator(".watching")).to_be_visible()
    stop(ben)
    assert racer.shown_scores(mia) == racer.shown_scores(ben) == [("Ben", 1), ("Mia", 1)]
    assert_accessible(mia)
    assert_fits(mia, ALL_SIZES)
    assert_readable(mia)
    mia.get_by_label("Next hunt").click()
    expect(ben.locator(".called")).to_be_visible()
    ben.get_by_label("Next hunt").click()
    for page in pages:
        expect(page.get_by_text("Hunt 2 of 2")).to_be_visible()
    assert mia.url == ben.url


def test_a_child_and_a_grown_up_take_turns_through_a_tournament(page, live_server, children, classroom):
    play = open_shared(
        [children[0], None], classroom=classroom, one_device=True, tournament=2, now=timezone.now()
    )
    cookies = one_device_for(play.seating).cookies
    page.context.add_cookies(
        [{"name": name, "value": one.value, "url": live_server.url} for name, one in cookies.items()]
    )
    page.goto(play.get_absolute_url())
    for name, photos, then in (
        ("Mia", 1, "Grown-up, it"),
        ("Grown-up", 1, "Next hunt"),
        ("Mia", 1, "Grown-up, it"),
        ("Grown-up", 0, ""),
    ):
        expect(page.locator(".whose-turn")).to_have_text(f"{name}, it is your turn!")
        racer.get_ready([page])
        if photos:
            photo(page, 0).click()
            expect(face(page)).to_be_visible()
            page.locator(".keep").click()
        stop(page)
        page.locator(".skip:focus, .score:focus").wait_for()
        page.keyboard.press("Enter")
        if then:
            page.get_by_label(then).click()
    expect(page.locator("#verdict")).to_have_text("Mia wins the tournament!")
    assert_accessible(page)

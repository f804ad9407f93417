"""Three browsers play Sheepless Nights on real servers. Each report must say what a browser did."""

# ruff: noqa: F811

import pytest
from django.db import connection
from playwright.sync_api import expect

from tests.browser import table_player as player
from tests.browser.together import cut_the_stream, reported_answers, sit_down
from tests.cast import make_child
from tests.site.conftest import data, serve, shared, stack  # noqa: F401


@pytest.fixture
def children(transactional_db, classroom):
    people = (("Mia", "fox", "8"), ("Ben", "bear", "6"), ("Ida", "frog", "7"))
    return [
        make_child(name, classroom=classroom, avatar=animal, age_band=age) for name, animal, age in people
    ]


def until_it_has_a_move(page, pages):
    """The others play until this page is awaited, and then all rest."""
    others = [other for other in pages if other is not page]
    player.set_off(others)
    page.locator(player.HAS_A_MOVE).first.wait_for(state="attached")
    player.stop(others)


def assert_reports_agree(pages, children, play, adults_page):
    player.finish(pages)
    sheets = [page.locator(".sheet td").all_text_contents() for page in pages]
    assert sheets[0] == sheets[1] == sheets[2] != []
    for place, (page, child) in enumerate(zip(pages, children, strict=True)):
        assert reported_answers(adults_page, child, play) == player.answers(page, place) != []
        for other in set(children) - {child}:
            expect(adults_page.locator(".company")).to_contain_text(other.name)


@pytest.mark.parametrize("way", ["one server", "the stream cut", "two servers"])
def test_a_game_goes_through_a_reload_a_dropped_connection_and_a_restart(
    way, open_page, serve, children, teacher
):
    if way == "two servers" and connection.vendor == "sqlite":
        pytest.skip("two servers need PostgreSQL")
    servers = [serve() for _ in range(2 if way == "two servers" else 1)]
    mia, ben, ida = pages = [open_page(child) for child in children]
    for page in pages if way == "the stream cut" else []:
        cut_the_stream(page)
    play = sit_down(pages, servers=servers, rounds=1 if way == "the stream cut" else 2, deck="classic")

    until_it_has_a_move(ben, pages)
    shown = ben.get_attribute("#board", "data-say")
    ben.reload()
    expect(ben.locator("#board")).to_have_attribute("data-say", shown)

    ben.context.set_offline(True)  # he moves without a connection
    player.set_off([ben], 1)
    expect(ben.locator("#trouble")).to_be_visible()
    ida.context.set_offline(True)  # and she does not hear of it
    ben.context.set_offline(False)
    player.stop([ben])
    ida.context.set_offline(False)

    until_it_has_a_move(mia, pages)
    servers[0].kill()
    player.set_off(pages)
    expect(mia.locator("#trouble")).to_be_visible()
    servers[0].start()
    assert_reports_agree(pages, children, play, open_page(teacher))


def test_the_times_deck_with_a_bot_and_then_again_with_the_same_people(open_page, serve, children, teacher):
    pages = [open_page(child) for child in children]
    play = sit_down(pages, servers=[serve()], rounds=1, deck="times", bots=1)
    player.set_off(pages)
    assert_reports_agree(pages, children, play, open_page(teacher))
    assert any("×" in sum_ for place, page in enumerate(pages) for sum_, _ in player.answers(page, place))
    for page in pages:
        page.get_by_role("button", name="Play again").click()
    for page in pages:
        expect(page.locator("#board:not([data-phase=game_over]) .seat")).to_have_count(4)
    assert len({page.url for page in pages}) == 1

"""Shared tables, with motion on."""

from django.utils import timezone

from practice.models.plays import Play
from tests.browser import table_player as player
from tests.browser.hunt import racer
from tests.racing import open_shared


def test_two_classmates_find_each_other_and_finish_a_game(open_tab, child, classmate):
    mia, ben = tabs = [open_tab(who, in_class=True) for who in (child, classmate)]
    for tab, button in ((mia, ".new-table button"), (ben, "button.table-row")):
        tab.goto("/together/")
        tab.assert_fits()
        tab.tap(button)
        tab.find(".round-table")
        tab.assert_fits()
    mia.tap('label:has([name=rounds][value="1"])')
    mia.tap("#go")
    for tab in tabs:
        tab.find("#board")
        tab.assert_fits()
    for tab in tabs:
        tab.run(f"({player.PLAY})(10000)")
    while not all(tab.has(player.GAME_OVER) for tab in tabs):
        version = Play.objects.get().version
        mia.until(lambda: (play := Play.objects.get()).version > version or play.finished_at)  # noqa: B023
    for tab, who in zip(tabs, (child, classmate), strict=True):
        given = [answer for _, _, answer in tab.run("return JSON.parse(sessionStorage.did).answers")]
        assert list(who.attempts.order_by("pk").values_list("given", flat=True)) == given
        tab.assert_fits()


def test_two_racers_see_each_others_piles_grow(open_tab, child, classmate, classroom):
    play = open_shared([child, classmate], classroom=classroom, now=timezone.now())
    tabs = [open_tab(who, in_class=True) for who in (child, classmate)]
    for tab in tabs:
        tab.goto(play.get_absolute_url())
        tab.tap(".ready .btn-go:enabled")
    for tab in tabs:
        tab.find(".field:not([inert])")
        tab.assert_fits()
        tab.run(f"({racer.RACE})(2)")
    piles = "return [...document.querySelectorAll('.racers b')].map((count) => count.textContent)"
    for tab in tabs:
        tab.until(lambda tab=tab: tab.run(piles) == ["2", "2"])

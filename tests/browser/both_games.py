"""A short play of each game, from the home page to its result, for any browser.

`tab` has the methods of tests/webkit/tab.py's `Tab` that these use.
"""

from practice.activities.echt_schaf import hunts
from practice.models.plays import Play
from tests.browser.table import deal
from tests.hunting import faultless_places

FINGER = 44


def assert_big_enough(tab, selector):
    """A size in a unit that the browser lacks comes out as nothing."""
    assert min(min(box["width"], box["height"]) for box in tab.boxes(selector)) >= FINGER, selector


def play_sheepless_nights(tab, child):
    """`child` must not have met the lamb, so that it introduces itself."""
    deal(child, "top=2 hands=2,9,L/9,9,9", bots=1)
    tab.goto("/home/")
    assert_big_enough(tab, ".tile .art svg:not([class])")
    tab.assert_fits()
    tab.tap(".sheepless .tile")
    tab.tap('.stack:has([data-card="2"])')
    tab.tap("[data-lay]")
    tab.tap("dialog[open] .btn-go")
    tab.gone("dialog.lesson")
    assert_big_enough(tab, ".hand .card")
    tab.assert_fits()
    for selector in ('.stack:has([data-card="L"])', '.stack:has([data-card="9"])', "[data-lay]"):
        tab.tap(selector)
    tab.tap('#board:not([aria-busy]) [data-n="6"]')
    tab.tap('#board:not([aria-busy]):has([data-n="6"]:disabled) [data-n="7"]')
    tab.find("#board[data-phase$=_over]")
    assert [str(attempt) for attempt in child.attempts.order_by("number")] == ["2 + 6 = 9", "2 + 7 = 9"]


def play_echt_schaf(tab, child):
    tab.goto("/home/")
    tab.tap(".hunt .tile")
    tab.tap("button[value=adaptive]")
    tab.tap(".ready .btn-go:enabled")
    tab.find(".field:not([inert])")
    assert_big_enough(tab, ".field > button")
    tab.assert_fits()
    play = Play.objects.latest("pk")
    for place in faultless_places(play, 2):
        tab.tap(f".field > :nth-child({place + 1})")
        tab.find(".answers:not([hidden])")
        choices = tab.run("return [...document.querySelectorAll('.answers button')].map((b) => b.innerText)")
        play.refresh_from_db()
        right = hunts.load(play).hunters[0].waiting_sum.fact.answer
        tab.tap(f".answers > :nth-child({choices.index(str(right)) + 1})")
        tab.tap(".hold:has(.answers[hidden]) .keep")
        tab.gone(".in-hand [role=img]")
    tab.tap(".stop")
    assert tab.text("#verdict") == "2 in a row!"
    assert child.attempts.filter(play=play).count() == 2

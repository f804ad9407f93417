"""Both games as a five-year-old plays them: with motion, a slow network and double taps.

Whatever the finger does, what is stored is exactly what the player meant.
"""

import time
from random import Random

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.bots import Pin
from practice.models.plays import Play
from tests.browser.fingers import QUIET, Finger
from tests.browser.hunt.player import face
from tests.browser.table import Board, deal
from tests.cast import make_child
from tests.games.echt_schaf.piles import FAULTLESS
from tests.hunting import begun

SEED = 1
# The time at which the bots can be skipped, or 0 if their moves are already over.
SKIPPABLE = """(from) => document.querySelector("#board[aria-busy]")
  ? !document.getElementById("skip").hidden && Date.now() > from * 1000 && {at: Date.now() / 1000}
  : {at: 0}"""

pytestmark = pytest.mark.usefixtures("same_luck")


class Fidget:
    """Means each tap once, and taps most of them twice."""

    def __init__(self, open_page, child):
        self.page = open_page(child, real_taps=True, reduced_motion="no-preference")
        self.finger, self.rng = Finger(self.page, latency_ms=150), Random(SEED)
        self.child, self.meant = child, []

    def tap(self, target):
        twice = self.rng.random() < 0.8
        self.finger.tap(target, again_after=twice and self.rng.uniform(0.08, 0.5))

    def answer(self, key, given, *, right):
        self.meant.append((given, right))
        self.tap(key)

    def look_at(self, shown):
        self.page.locator(shown).wait_for()
        self.finger.look()

    def stored(self):
        return list(self.child.attempts.order_by("number").values_list("given", "right"))


def test_sheepless_nights_stores_what_the_player_meant(open_page, parent):
    child = make_child(parent=parent, age_band="5", introduced=["sheepless"])
    game = deal(child, "top=6 hands=1,2,3,3,W,S/2,5", bots=1, just_play=False, level=Pin.WIDE_AWAKE)
    player = Fidget(open_page, child)
    page, finger = player.page, player.finger

    def look_at_next_board(*, hurry=False):
        if hurry and (at := page.wait_for_function(SKIPPABLE, arg=finger.last + QUIET).json_value()["at"]):
            finger.tap_at(hand, at, again_after=0.5)
        page.wait_for_selector("#board:not([aria-busy])")
        finger.look()

    def answer_questions():
        while page.locator(".pad").count():
            given = board.right_answer
            player.answer(f'[data-n="{given}"]', given, right=True)
            look_at_next_board(hurry=True)

    page.goto("/")
    player.look_at(".sheepless .tile")
    player.tap(".sheepless .tile")
    board = Board(page)
    finger.look()
    hand = finger.middle_of(".hand")

    threes = '.stack:has([data-card="3"])'
    finger.tap(threes, again_after=0.45)
    assert page.get_attribute(".building", "data-picked") == "1"
    finger.look()
    finger.tap(threes)
    player.answer("[data-lay]", 3, right=True)
    look_at_next_board(hurry=True)  # the bot's sum is asked on a pad that takes the place of the hand
    assert board.phase == "asked"
    slip = abs(board.right_answer - 1)
    player.answer(f'[data-n="{slip}"]', slip, right=False)
    look_at_next_board()
    answer_questions()
    finger.tap("[data-do=proceed]", again_after=0.45)
    player.look_at(".podium")

    assert player.stored() == player.meant
    assert {attempt.source for attempt in child.attempts.all()} == {"played", "asked"}
    assert list(Play.objects.all()) == [game]

    Board(page, deal(child, "top=6 hands=1,6,W/9,9,9", bots=1))
    finger.look()
    finger.tap('.stack:has([data-card="6"])')
    finger.look()
    finger.tap("[data-lay]")
    player.look_at("dialog[open]")
    finger.tap("dialog[open] .btn-go", again_after=0.45)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.get_attribute(".building", "data-picked") == "0"


def test_sum_photos_store_what_the_player_meant(open_page, child):
    sums = ("3+4 8 7 5 6", "9-2 6 5 8 7", "2+2 4 3 5 6", "5+1 7 4 6 5")
    setup = {"seconds": 900, "with_sums": True, "sums": tuple(map(PhotoSum.parse, sums))}
    play = begun(child, FAULTLESS[:4], setup=setup, now=timezone.now())
    player = Fidget(open_page, child)
    page, kept = player.page, []
    page.goto(play.get_absolute_url())
    player.look_at(".field button:focus")
    for place, (right, keeps) in enumerate([(7, False), (7, True), (4, True), (6, False)]):
        player.tap(f".field > button >> nth={place}")
        player.look_at(".answers")
        if place == 1:
            player.answer('.answers :text-is("8")', 8, right=False)
            player.look_at(".why-wrong")
        spot = player.finger.middle_of(f'.answers :text-is("{right}")')
        player.finger.tap_at(spot, time.time())
        player.meant.append((right, True))
        page.locator(".choice").wait_for()
        player.finger.tap_at(spot, player.finger.last + 0.45)  # by now Keep or Put back is there
        player.finger.look()
        expect(face(page)).to_be_visible()
        player.tap(".keep" if keeps else ".back")
        kept += [place] * keeps
    player.tap(".stop")
    page.locator("main.show").wait_for()

    assert player.stored() == player.meant
    play.refresh_from_db()
    assert list(hunts.look(child, play, now=timezone.now()).gone) == kept

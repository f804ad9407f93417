"""How long a child watches the bots, on a clock that counts the page's waits without sitting them out."""

from random import Random

from django.utils import timezone

from practice.activities.sheepless import games
from practice.activities.sheepless.machine import Table, TableSettings, seats_against
from practice.bots import Pin
from practice.games.sheepless import Deck
from practice.services import moves
from tests.browser.table import Board
from tests.cast import make_child

CLOCK = """{
  const real = setTimeout, waits = [];
  let now = 0;
  window.watched = 0;
  function ring() {
    const { at, done } = waits.sort((a, b) => a.at - b.at).shift();
    if (document.querySelector("#board .seat.turn:not(.me)")) watched += at - now;
    now = at;
    done();
  }
  window.setTimeout = (done, ms) => {
    if (document.getElementById("skip")?.hidden !== false) return real(done, ms);
    waits.push({ at: now + ms, done });
    real(ring);
  };
}"""


class Watcher(Board):
    def settle(self):
        self.page.wait_for_selector("#board:not([aria-busy])")


def seconds_watched(open_page, child, monkeypatch, bots):
    """For the whole round, and for each move of a bot."""
    rng = Random(1)
    monkeypatch.setattr(moves, "Random", lambda: rng)
    settings = TableSettings(seats_against(bots), 1, Deck.CLASSIC, Pin.SLEEPY, tutoring=False)
    page = open_page(child, reduced_motion="no-preference")
    page.add_init_script(CLOCK)
    play = games.start(child, settings, rng=rng, now=timezone.now())
    board = Watcher(page, play)
    while board.phase != "round_over":
        board.play_well()
    play.refresh_from_db()
    seconds, turns = page.evaluate("watched") / 1000, Table.from_json(play.state).round.turns
    return seconds, seconds / (turns * bots / (bots + 1))


def test_a_bots_move_takes_under_a_second_unless_an_adult_slows_it(open_page, parent, monkeypatch):
    usual, slow = (
        seconds_watched(open_page, make_child(parent=parent, slow_bots=slowed), monkeypatch, 5)
        for slowed in (False, True)
    )
    print(
        "A round against five bots: {:.0f} s, {:.2f} s a move. Slowed: {:.0f} s, {:.2f} s.".format(
            *usual, *slow
        )
    )
    assert 0.4 < usual[1] < 1
    assert slow[1] > 2 * usual[1]

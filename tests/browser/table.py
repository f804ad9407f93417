"""Playing the board as a child does: by what is on the screen."""

import re

from django.utils import timezone
from playwright.sync_api import expect

from practice.activities.sheepless import games
from practice.activities.sheepless.machine import TableSettings, seats_against
from practice.games.sheepless import Deck

# Escape skips the frames, so that a test waits for nothing but the server.
SETTLE = """async () => {
  while (document.querySelector("#board[aria-busy]")) {
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Escape", bubbles: true}));
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}"""
SIGNS = {"plus": "+", "minus": "-", "times": "*", "divided by": "//"}


def deal(child, cards, *, bots=2, deck=Deck.CLASSIC, rounds=1, just_play=True, **settings):
    chosen = TableSettings(seats_against(bots), rounds, deck, deal=cards, just_play=just_play, **settings)
    return games.start(child, chosen, now=timezone.now())


class Board:
    def __init__(self, page, play=None):
        self.page = page
        if play:
            page.goto(play.get_absolute_url())
        expect(page.locator("#board")).to_be_visible()
        page.wait_for_load_state()

    @property
    def phase(self):
        return self.page.get_attribute("#board", "data-phase")

    @property
    def top(self):
        return int(self.page.get_attribute(".top .card", "data-card"))

    @property
    def hand(self):
        read = "stacks => stacks.flatMap(s => Array(+s.dataset.count).fill(s.firstElementChild.dataset.card))"
        return [
            int(card) if card.isdigit() else card for card in self.page.eval_on_selector_all(".stack", read)
        ]

    @property
    def right_answer(self):
        """Worked out from the sum on the strip, with no help from the product."""
        read = "parts => parts.map(p => p.matches('.sign') ? p.ariaLabel : p.querySelector('b').textContent)"
        a, sign, b, _, result = self.page.eval_on_selector_all(".asking .sum > *", read)
        written = f"{a} {SIGNS[sign]} {b} == {result}"
        assert re.fullmatch(r"[-+*/= ?\d]+", written)
        exact = written.replace("//", "/")
        return next(
            n for n in range(sign == "divided by" and b == "?", 200) if eval(exact.replace("?", str(n)))
        )

    def tap(self, selector):
        """A real click on the middle of a button, which also shows that nothing covers it."""
        box = self.page.locator(f"#board {selector}").bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def send(self, selector):
        self.tap(selector)
        self.settle()

    def settle(self):
        self.page.evaluate(SETTLE)

    def meet_new_cards(self):
        for card in self.page.eval_on_selector_all(
            "dialog.lesson", "all => all.map(one => one.dataset.card)"
        ):
            dialog = self.page.locator(f'dialog[data-card="{card}"]')
            dialog.get_by_role("button", name="Got it").click()
            expect(dialog).to_have_count(0)

    def pick(self, *cards):
        for card in cards:
            self.tap(f'.stack:has([data-card="{card}"])')

    def lay(self, *cards):
        self.pick(*cards)
        self.send("[data-lay]")

    def draw(self):
        self.send(".deck")

    def answer(self, n):
        if not self.page.locator(".pad.typed").count():
            return self.send(f'[data-n="{n}"]')
        for digit in str(n):
            self.tap(f'[data-n="{digit}"]')
        return self.send("[data-enter]")

    def sums(self):
        """Each pair in the hand that makes a sum with the top."""
        top, sheep = self.top, [card for card in self.hand if isinstance(card, int)]
        pairs = [(a, b) for i, a in enumerate(sheep) for j, b in enumerate(sheep) if i != j]
        if self.page.locator(".place.last-digit").count():
            return [(a, b) for a, b in pairs if top * a % 10 == b % 10]
        return [(a, b) for a, b in pairs if b in (top + a, abs(top - a))]

    @property
    def is_free_turn(self):
        return self.phase == "turn" and not self.page.get_attribute(".building", "data-rule")

    def play_well(self):
        """One sensible action, whatever the phase."""
        if self.page.locator(".pad").count():
            self.answer(self.right_answer)
        elif self.phase == "round_over":
            self.send("[data-do=proceed]")
        elif self.is_free_turn and (sums := self.sums()):
            self.lay(*sums[0])
        elif self.top in self.hand and self.page.get_attribute(".building", "data-rule") != "threat":
            self.lay(self.top)
        else:
            self.draw()

"""Checks in a real browser."""

import re

from playwright.sync_api import expect

from practice.learning.facts import Fact, Op

SIGNS = {"plus": Op.ADD, "minus": Op.SUB, "times": Op.MUL, "divided by": Op.DIV}


def phase(page, name):
    expect(page.locator("#board")).to_have_attribute("data-phase", name)
    page.wait_for_load_state("domcontentloaded")  # the keys do nothing until the scripts have run


def right_answer(page):
    """Worked out from the question as it is spoken."""
    phase(page, "asking")
    a, sign, b = re.fullmatch(
        r"What is (\d+) (\D+) (\d+)\?", page.get_attribute(".asking", "aria-label")
    ).groups()
    return Fact(int(a), SIGNS[sign], int(b)).answer


def sit(page, marks):
    page.click("[data-go]")
    answer(page, marks)


def answer(page, marks):
    """On a page whose clock is installed. The letters are those of `tests.checking.sit`."""
    for mark in marks:
        right = right_answer(page)
        if mark == "t":
            page.clock.fast_forward(int(page.get_attribute("#board", "data-allowed")))
        elif mark == "p":
            page.click("[data-pass]")
        else:
            page.keyboard.type(str(right if mark == "r" else int(right == 0)))
            page.keyboard.press("Enter")
        phase(page, "resting")
        page.clock.fast_forward(3000)
        expect(page.locator("#board")).not_to_have_attribute("data-phase", "resting")


def before_and_after(page):
    """The comparison's rows as text, by their headings."""
    rows = page.locator("#check-pairs :is(tbody, tfoot) tr").all()
    cells = [[" ".join(text.split()) for text in row.locator("th, td").all_inner_texts()] for row in rows]
    return {name: figures for name, *figures in cells}

"""A maths lead's half-term: a check, six weeks for three groups, and the check again.

Everything is done on the pages. The expected tables were worked out from `DIARY` and the two checks' marks,
with none of the site's code. London's clocks go forward on Sunday 29 March 2026.
"""

import csv
from datetime import UTC, datetime
from pathlib import Path

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from practice.models.classes import Classroom
from practice.models.people import Child
from tests.browser import checking
from tests.browser.screens import assert_accessible
from tests.browser.table import Board
from tests.cast import ALL_MET, client_for

GROUPS = {"Acorns": ["Ada", "Ben"], "Birches": ["Cai", "Dev"], "Cedars": ["Eva", "Fin", "Gus"]}
PLANS = {  # a skill and a goal
    "Acorns": ("bonds_to_5", {"days": 3, "per_day": 1}),
    "Birches": ("add_within_10", {"answers": 3}),
    "Cedars": ("subtract_within_10", {"answers": 2}),
}
# r is right, w is wrong and t is out of time. Gus gives up half way through the repeat.
SITTINGS = {
    "Ada": ("rwwtt", "rrrwt"),
    "Ben": ("rrwwt", "rrrww"),
    "Cai": ("rrrww", "rrrrr"),
    "Dev": ("rrrtt", "rrrrt"),
    "Eva": ("rrrrw", "rrrrr"),
    "Fin": ("rrrww", "rrrrw"),
    "Gus": ("rrrrr", "rr"),
    "Hal": ("", "rrrrr"),
}
BEFORE, AFTER = ({name: both[n] for name, both in SITTINGS.items() if both[n]} for n in (0, 1))
# By day and time in UTC. r is right first time, and w at the second try. A < picks last week's practice.
DIARY = {
    "03-09 10:00": {"Ada": "r", "Ben": "r", "Cai": "rrr", "Dev": "rwr", "Eva": "rr", "Fin": "w"},
    "03-11 10:00": {"Ada": "w", "Ben": "r"},
    "03-13 10:00": {"Ada": "r"},
    "03-17 10:00": {"Cai": "www", "Eva": "rw", "Fin": "<r", "Gus": "rr"},
    "03-27 10:00": {"Ada": "r"},
    "03-28 23:30": {"Ada": "r"},  # still Saturday
    "03-29 22:30": {"Ada": "r", "Cai": "rrr"},  # the last half hour of Sunday
    "03-29 23:30": {"Dev": "<rrw", "Eva": "rr"},  # already Monday
    # Hal joins Birches on 31 March, and Dev moves to Cedars.
    "04-01 09:00": {"Dev": "rw", "Hal": "rrr"},
    "04-14 09:00": {"Cai": "rrr", "Gus": "r", "Hal": "wrr"},
    "04-21 09:00": {"Ben": "w", "Dev": "rr", "Fin": "rr", "Hal": "www"},
}

# Right first time out of asked, after its status. A dash is not started, and a dot had nothing set.
STATUSES = {"D": "Done", "L": "Done late", "P": "In progress", "S": "Done, but struggled", "-": "Not started"}
WEEKS = ["03-02", "03-09", "03-16", "03-23", "03-30", "04-13", "04-20", "04-27"]
MARKBOOK = {  # those weeks; finished out of set; and right first time
    "Ada": "S1/5  D2/3  -     D3/3  -     -     -     D3/5   4/8   56%  9/16",
    "Ben": "S2/5  P2/2  -     -     -     -     P0/1  D3/5   2/8   54%  7/13",
    "Cai": "D3/5  D3/3  S0/3  D3/3  -     D3/3  -     D5/5   6/8   77%  17/22",
    "Dev": "D3/5  D2/3  -     L2/3  D1/2  -     D2/2  D4/5   6/8   70%  14/20",
    "Eva": "D4/5  D2/2  D1/2  -     D2/2  -     -     D5/5   5/8   88%  14/16",
    "Fin": "D3/5  L1/2  -     -     -     -     D2/2  D4/5   4/8   71%  10/14",
    "Gus": "D5/5  -     D2/2  -     -     P1/1  -     P2/2   2/8   100% 10/10",
    "Hal": ".     .     .     .     D3/3  D2/3  S0/3  D5/5   4/4   71%  10/14",
}
FOOT = ["7/7", "5/7", "3/7", "3/7", "3/8", "2/8", "3/8", "7/8", "33/60", "73% 91/125"]
COMPARISON = {
    "Ada": ["1 of 5 2 out of time", "3 of 5 1 out of time", "+2"],
    "Ben": ["2 of 5 1 out of time", "3 of 5", "+1"],
    "Cai": ["3 of 5", "5 of 5", "+2"],
    "Dev": ["3 of 5 2 out of time", "4 of 5 1 out of time", "+1"],
    "Eva": ["4 of 5", "5 of 5", "+1"],
    "Fin": ["3 of 5", "4 of 5", "+1"],
    "All who finished both": ["53%", "80%", "+27 percentage points"],  # 16 and 24 of 30
}


class HalfTerm:
    """The teacher's desk and the class's tablet. Each signs in afresh, as the days go by."""

    def __init__(self, desk, tablet, teacher, classroom, time_machine):
        self.desk, self.tablet, self.teacher, self.classroom = desk, tablet, teacher, classroom
        self.time_machine = time_machine

    def at(self, moment):
        self.time_machine.move_to(datetime.fromisoformat(f"2026-{moment}").replace(tzinfo=UTC))

    def sign_in(self, page, who):
        name = settings.SESSION_COOKIE_NAME
        key = client_for(who, in_class=True).cookies[name].value
        page.context.add_cookies([{"name": name, "value": key, "domain": "localhost", "path": "/"}])

    def open(self, tab):
        self.sign_in(self.desk, self.teacher)
        self.desk.goto(reverse("classes:detail", args=[self.classroom.public_id]))
        self.follow(tab)

    def follow(self, name):
        with self.desk.expect_event("load"):
            self.desk.get_by_role("link", name=name, exact=True).first.click()

    def press(self, name):
        with self.desk.expect_event("load"):
            self.desk.get_by_role("button", name=name, exact=True).first.click()
        expect(self.desk.locator(".mishap, .errorlist, .message.error")).to_have_count(0)

    def enrol(self, names):
        self.open("Children")
        self.follow("Add children")
        self.desk.locator("[name=names]").fill("\n".join(names))
        self.desk.get_by_role("button", name="Preview").click()
        self.desk.wait_for_function(
            "() => document.querySelector('.confirm') && !document.querySelector('.htmx-request')"
        )
        self.press("Add to the class")
        Child.objects.update(introduced=ALL_MET)

    def place(self, name, group):
        self.desk.get_by_role("radiogroup", name=name).get_by_label(group).check()

    def home_of(self, name):
        self.tablet.goto("about:blank")  # or the last child's celebration might sign this one out
        self.sign_in(self.tablet, Child.objects.get(name=name))
        self.tablet.goto(reverse("child:home"))
        assert not any(group in self.tablet.content() for group in GROUPS)

    def sit(self, sittings):
        for name, marks in sittings.items():
            self.home_of(name)
            self.tablet.click(".due-first")
            self.tablet.wait_for_url("**/check/*/")
            checking.sit(self.tablet, marks)
            if len(marks) == 5:
                expect(self.tablet.locator("#verdict")).to_have_text(f"You got {marks.count('r')} right!")
                self.tablet.get_by_role("link", name="Done").click()
                expect(self.tablet.get_by_role("heading", name="You did it!")).to_be_visible()

    def practise(self, first, last):
        for moment in (moment for moment in DIARY if first <= moment[:5] <= last):
            self.at(moment)
            for name, marks in DIARY[moment].items():
                self.home_of(name)
                self.tablet.click(".due-next" if marks[0] == "<" else ".due-first")
                self.answer(marks.lstrip("<"))

    def answer(self, marks):
        board = Board(self.tablet)
        for mark in marks:
            board.settle()
            right = board.right_answer
            for n in [int(right == 0), right] if mark == "w" else [right]:
                board.settle()
                with self.tablet.expect_response("**/move/"):
                    board.tap(f'[data-n="{n}"]')
        # A goal that is met is celebrated when its child next comes home.
        self.tablet.goto(reverse("child:home"))
        if self.tablet.locator(".due-first .due-art :is(.goal-star, [href$=gift])").count():
            self.tablet.click(".due-first")
            expect(self.tablet.get_by_role("heading", name="You did it!")).to_be_visible()

    def download(self, control):
        with self.desk.expect_download() as saved:
            control.click()
        return list(csv.reader(Path(saved.value.path()).read_text("utf-8-sig").splitlines()))


@pytest.fixture
def term(open_page, teacher, classroom, time_machine):
    Classroom.objects.update(time_zone="Europe/London")
    term = HalfTerm(open_page(), open_page(), teacher, classroom, time_machine)
    term.tablet.clock.install()
    return term


def the_groups_are_made(term):
    term.enrol(BEFORE)
    term.open("Groups")
    for field, (group, names) in zip(term.desk.get_by_label("New group").all(), GROUPS.items(), strict=False):
        field.fill(group)
        for name in names:
            term.place(name, group)
    assert_accessible(term.desk)
    term.press("Save")


def the_check_is_set(term):
    term.open("Assignments")
    term.follow("New check")
    term.desk.check("[name=aim][value=chosen]")
    term.desk.check("[name=skills][value=add_within_10]")
    term.desk.get_by_label("Number of questions").fill("5")
    term.desk.get_by_label("Seconds for each question").fill("60")
    term.press("Set the check")
    return term.desk.url


def three_forms_plan_the_weeks(term):
    desk = term.desk
    for place, (skill, goal) in enumerate(PLANS.values()):
        term.open("Groups")
        with desk.expect_event("load"):
            desk.get_by_role("link", name="Assign", exact=True).nth(place).click()
        desk.check("[name=aim][value=chosen]")
        desk.check(f"[name=skills][value={skill}]")
        desk.check("[name=activity][value=counting]")
        for name, number in goal.items():
            desk.fill(f"[name={name}]", str(number))
        desk.get_by_label("Opens on").fill("2026-03-09")
        desk.get_by_label("Repeat every week").check()
        desk.get_by_label("Until").fill("2026-04-26")
        desk.get_by_label("6 Apr").check()
        if not place:
            assert_accessible(desk)
        term.press("Assign")
        expect(desk.locator(".week-list li")).to_have_count(7)
    assert_accessible(desk)


def rows_of(table):
    read = (
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim().replace(/\\s+/g, ' ')))"
    )
    return {name: cells for name, *cells in table.locator("tbody tr, tfoot tr").evaluate_all(read)}


def as_shown(line):
    *marks, finished, percent, right = line.split()
    cells = ["" if mark == "." else f"{STATUSES[mark[0]]} {mark[1:] or '–'}" for mark in marks]
    cells[0], cells[-1] = (cell and f"Check: {cell}" for cell in (cells[0], cells[-1]))
    return [*cells, finished, f"{percent} {right}"]


def the_markbook_is_right(term):
    desk = term.desk
    term.open("Markbook")
    shown = {name: as_shown(line) for name, line in MARKBOOK.items()}
    assert rows_of(desk.locator(".markbook")) == shown | {"Finished": FOOT}
    assert_accessible(desk)

    heads, *rows = term.download(desk.get_by_role("button", name="Export these weeks"))
    assert [row[0] for row in rows] == list(MARKBOOK)
    for row in (dict(zip(heads, row, strict=True)) for row in rows):
        *marks, finished, _, right = MARKBOOK[row["Given name"]].split()
        assert f"{row['Finished']}/{row['Assignments']}" == finished
        assert f"{row['Right first time']}/{row['First tries']}" == right
        for week, mark in zip(WEEKS, marks, strict=True):
            cells = [row[f"2026-{week}: {head}"] for head in ("Result", "Right first time", "First tries")]
            assert cells == (
                ["", "", ""] if mark == "." else [STATUSES[mark[0]], *(mark[1:] or "0/0").split("/")]
            )

    term.follow("Cedars")
    assert list(rows_of(desk.locator(".markbook"))) == ["Dev", "Eva", "Fin", "Gus", "Finished"]


def the_comparison_is_right(term):
    desk = term.desk
    term.follow("Before and after")
    assert checking.before_and_after(desk) == COMPARISON
    expect(desk.locator(".check-change")).to_contain_text("That rise is more than chance")  # 2 in 64
    expect(desk.get_by_text("have not finished both")).to_contain_text("Gus, Hal")
    assert_accessible(desk)
    _, *rows = term.download(desk.get_by_role("link", name="Download for a spreadsheet"))
    scores = {name: [BEFORE[name].count("r"), AFTER[name].count("r")] for name in list(COMPARISON)[:-1]}
    assert {row[0]: [int(row[3]), int(row[4])] for row in rows} == scores

    term.follow("Acorns")
    assert checking.before_and_after(desk)["All who finished both"] == ["30%", "60%", "+30 percentage points"]
    expect(desk.locator(".check-change")).to_contain_text("at least six children")


def the_newcomer_gets_what_he_missed(term):
    term.open("Markbook")
    struggles = term.desk.locator(".struggles li")
    expect(struggles.locator("a")).to_have_text(["Hal"])
    hal = Child.objects.get(name="Hal")
    missed = {one.as_try().fact for one in hal.attempts.filter(right=False, at__date__gte="2026-04-20")}
    term.press("Assign this")
    (extra,) = term.classroom.assignments.filter(chosen=hal)
    assert {frozenset((one.a, one.b)) for one in extra.focus.picked} == {
        frozenset((one.a, one.b)) for one in missed
    }


def test_the_markbook_and_the_comparison_equal_what_the_children_did(term):
    term.at("03-02 08:00")
    the_groups_are_made(term)
    check = the_check_is_set(term)
    three_forms_plan_the_weeks(term)
    term.sit(BEFORE)
    term.practise("03-09", "03-29")

    term.at("03-31 08:00")
    term.enrol(["Hal"])
    term.open("Groups")
    expect(term.desk.get_by_text("1 child is in no group")).to_be_visible()
    term.place("Hal", "Birches")
    term.place("Dev", "Cedars")
    term.press("Save")
    term.practise("04-01", "04-21")

    term.at("04-27 08:00")
    term.open("Assignments")
    term.desk.goto(check)
    term.follow("Repeat this check")
    term.press("Set the check")
    term.sit(AFTER)
    term.desk.reload()
    the_comparison_is_right(term)
    the_markbook_is_right(term)
    the_newcomer_gets_what_he_missed(term)

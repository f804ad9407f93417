"""Two teachers and a family go through a school year, and double-click every button."""

import threading
from datetime import UTC, datetime

import pytest
from django.core.signals import request_started
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from practice.models.assignments import Assignment
from practice.models.classes import Classroom, Teaching
from practice.models.families import Invitation
from practice.models.people import Adult, Child
from tests.assigning import RIGHT
from tests.cast import PASSWORD, answer

WRONG = ("9-2", 6)
PATIENCE = 20  # seconds


class SlowSite:
    """Holds a click's post back until the second click's has come, so that the two really race."""

    def __init__(self):
        self.first, self.second = threading.Event(), threading.Event()

    def hold(self, environ, **_):
        if environ["REQUEST_METHOD"] != "POST" or environ.get("HTTP_SEC_FETCH_MODE") != "navigate":
            return
        if self.first.is_set():
            self.second.set()
        else:
            self.first.set()
            self.second.wait(PATIENCE)

    def double_click(self, page, name):
        button = page.get_by_role("button", name=name, exact=True).first
        button.hover()
        self.first.clear()
        self.second.clear()
        with page.expect_event("load"):
            for arrived in (self.first, self.second):
                page.mouse.down()
                page.mouse.up()
                assert arrived.wait(PATIENCE), f"{name} sent nothing"


@pytest.fixture
def site():
    slow = SlowSite()
    slow.first.set()
    request_started.connect(slow.hold)
    yield slow
    request_started.disconnect(slow.hold)


class Grownup:
    def __init__(self, page, site, email):
        self.page, self.site, self.email = page, site, email

    def open(self, route, *rows):
        self.page.goto(reverse(route, args=[row.public_id for row in rows]))

    def field(self, label):
        return self.page.get_by_label(label, exact=True)

    def press(self, name, *, told=None):
        self.site.double_click(self.page, name)
        expect(self.page.locator(".mishap, .errorlist, .message.error")).to_have_count(0)
        if told:
            expect(self.page.get_by_text(told)).to_have_count(1)

    def enter(self, route, button):
        self.open(route)
        self.field("Email address").fill(self.email)
        self.field("Password").fill(PASSWORD)
        self.press(button)
        expect(self.page.get_by_role("button", name="Sign out")).to_be_visible()

    def sign_up(self):
        self.enter("accounts:sign_up", "Create account")

    def sign_in(self):
        self.enter("accounts:sign_in", "Sign in")

    def take_up(self, code):
        self.open("family:invite")
        self.page.locator("[name=token]").fill(code)
        self.press(self.page.locator("main form button").inner_text())

    def results_of(self, assignment):
        self.open("assignments:detail", assignment)
        rows = self.page.locator(".assignment-children li").all()
        return {
            row.locator("bdi").inner_text(): row.locator(".assignment-status").inner_text()
            + (", left" if "Has left the class" in row.inner_text() else "")
            for row in rows
        }


def pupil(name):
    return Child.objects.get(name=name)


def plays(name, answers, assignment=None):
    answer(pupil(name), answers, assignment=assignment, now=timezone.now())


def set_practice(teacher, room, title):
    teacher.open("assignments:new_for_class", room)
    teacher.page.locator("[name=answers]").fill("2")
    teacher.field("Name (optional)").fill(title)
    teacher.press("Assign", told="The assignment is set.")
    return Assignment.objects.get(title=title)


def the_class_is_set_up(ada, bo):
    ada.sign_up()
    ada.open("classes:list")
    ada.field("Class name").fill("Owls")
    ada.press("Create class")
    ada.page.locator("[name=names]").fill("Mia Keller\nBen Okafor\nZofia Kowalska")
    ada.page.get_by_role("button", name="Preview").dblclick()
    ada.page.wait_for_function(
        "() => document.querySelector('.confirm') && !document.querySelector('.htmx-request')"
    )
    ada.press("Add to the class", told="Added 3 children.")
    owls = Classroom.objects.get()
    ada.open("classes:settings", owls)
    ada.press("Invite a co-teacher")
    assert Invitation.objects.count() == 1
    bo.sign_up()
    bo.take_up(ada.page.locator(".code").inner_text())
    bo.press("Accept", told="You have accepted the invitation.")

    for teacher in (ada, bo):
        teacher.open("classes:settings", owls)
    bo.field("Cards only").check()
    bo.press("Save", told="Saved.")
    ada.field("Sounds").uncheck()
    ada.press("Save", told="Saved.")
    expect(ada.field("Cards only")).to_be_checked()
    return owls


def the_family_joins(parent, teacher, owls):
    parent.sign_up()
    parent.open("family:add_child")
    parent.field("First name or nickname").fill("Mimi")
    parent.page.locator("[name=age_band]").first.check()
    parent.press("Add child", told="Mimi is ready to play.")
    plays("Mimi", [RIGHT, WRONG, RIGHT])
    teacher.open("family:class_links", owls)
    teacher.press("Letter Mia Keller")
    parent.take_up(teacher.page.locator(".letter .code").inner_text())
    parent.field("Yes, this is Mimi").check()
    parent.press("Continue")
    parent.press("Join the records", told="is now linked to your family.")
    parent.press("Hand over to play")
    expect(parent.page.get_by_role("button", name="Mimi")).to_be_visible()


def plans_change(ada, bo, owls, autumn):
    ada.open("assignments:edit", autumn)
    bo.open("assignments:detail", autumn)
    bo.press("Close", told="The assignment is closed.")
    ada.field("Name (optional)").fill("Autumn sums")
    ada.press("Save", told="The assignment is saved.")
    expect(ada.page.get_by_role("button", name="Reopen")).to_be_visible()

    spring = set_practice(ada, owls, "Spring")
    bo.open("assignments:delete", set_practice(bo, owls, "A mistake"))
    bo.press("Delete assignment", told="The assignment is deleted.")
    plays("Mia", [RIGHT, RIGHT], spring)
    plays("Zofia", [WRONG, RIGHT], spring)
    ada.open("classes:children", owls)
    for name in ("Zofia Kowalska", "Ben Okafor"):
        ada.page.get_by_role("checkbox", name=name).check()
    ada.press("Take out of the class", told="Took 2 children out of the class.")
    ada.press("Put back", told="Ben is back in the class.")
    bo.open("classes:settings", owls)
    bo.field("Time zone").select_option("Pacific/Auckland")
    bo.press("Save", told="Saved.")
    return spring


def test_a_year_of_double_clicks_loses_and_doubles_nothing(open_page, site, time_machine):
    ada, bo, parent = (
        Grownup(open_page(timezone_id="UTC"), site, f"{name}@example.com") for name in ("ada", "bo", "parent")
    )

    def on(year, month, day, *back):
        time_machine.move_to(datetime(year, month, day, 15, tzinfo=UTC))
        for adult in back:
            adult.sign_in()

    on(2025, 9, 1)
    owls = the_class_is_set_up(ada, bo)
    autumn = set_practice(bo, owls, "Autumn")
    the_family_joins(parent, ada, owls)
    on(2025, 9, 8)  # the due date, and already the next day in Auckland
    plays("Mia", [RIGHT, RIGHT], autumn)

    on(2026, 2, 2, ada, bo)
    spring = plans_change(ada, bo, owls, autumn)

    on(2026, 7, 17, ada, bo, parent)
    ada.open("classes:move_up", owls)
    ada.field("Class name").fill("Foxes")
    ada.press("Move everyone up", told="The children have moved up.")
    foxes = Classroom.objects.get(archived_at=None)
    ada.open("classes:remove_teacher", foxes, foxes.teachings.get(adult__email=bo.email))
    ada.press("Remove", told="That teacher can no longer see this class.")
    plays("Mia", [WRONG] * 4)

    assert bo.results_of(autumn) == {"Ben": "Not started", "Mia": "Done", "Zofia": "Not started, left"}
    assert bo.results_of(spring) == {"Ben": "Not started", "Mia": "Done", "Zofia": "In progress, left"}
    for adult, score in ((bo, "6 of 7"), (ada, "6 of 11"), (parent, "6 of 11")):
        adult.page.goto(reverse("reports:child", args=[pupil("Mia").public_id]) + "?period=all")
        expect(adult.page.locator("main")).to_contain_text(score)
    bo.page.goto(reverse("reports:classroom", args=[owls.public_id]) + "?period=all")
    expect(bo.page.locator("main")).to_contain_text("6 of 7")
    bo.press("Sign out")

    assert (Adult.objects.count(), Classroom.objects.count(), Teaching.objects.count()) == (3, 2, 3)
    assert sorted(Child.objects.values_list("name", flat=True)) == ["Ben", "Mia", "Zofia"]
    assert sorted(foxes.memberships.values_list("child__name", flat=True)) == ["Ben", "Mia"]
    assert sorted(Assignment.objects.values_list("title", flat=True)) == ["Autumn sums", "Spring"]
    assert (foxes.cards_only, foxes.sound, foxes.time_zone) == (True, False, "Pacific/Auckland")

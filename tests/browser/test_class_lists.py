from playwright.sync_api import expect

from practice.rosters import read_pasted
from practice.services import roster
from tests.browser.screens import assert_accessible
from tests.cast import NOW


def preview(page, names):
    page.get_by_label("Paste or type the names").fill(names)
    page.get_by_role("button", name="Preview").click()


def test_a_teacher_corrects_a_second_list(open_page, teacher, classroom):
    roster.add(classroom, read_pasted("Mia\nMia K.\nBen Roth\nDev Rao").entries, now=NOW)
    page = open_page(teacher, viewport={"width": 320, "height": 660})
    page.goto(f"/classes/{classroom.public_id}/children/add/")
    preview(page, "Mia Keller\nMia Lange\nBen Roth\nCleo Lang\nIfe School")
    expect(page.get_by_label("Who is Mia Keller?").locator(":checked")).to_have_text("Same child as Mia K.")
    page.get_by_label("Who is Mia Lange?").select_option(label="This is someone new")
    page.get_by_label("Take out of the class").check()
    page.get_by_label("Add as a child").check()
    expect(page.get_by_role("heading", name="1 child will be added")).to_be_hidden()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert_accessible(page)
    page.get_by_role("button", name="Add to the class").click()
    expect(page.get_by_text("Added 3 children.")).to_be_visible()
    names = sorted(row.child.full_name for row in classroom.memberships.filter(left_at=None))
    assert names == ["Ben Roth", "Cleo Lang", "Ife School", "Mia", "Mia K.", "Mia Lange"]


def test_a_slow_preview_is_dropped_when_the_list_changes(open_page, teacher, classroom):
    page = open_page(teacher)
    page.goto(f"/classes/{classroom.public_id}/children/add/")
    held = []
    page.route("**/add/", lambda route: held.append(route), times=1)
    with page.expect_request("**/add/"):
        preview(page, "Old Name")
    with page.expect_event("requestfailed"):
        page.get_by_label("Paste or type the names").fill("Mia Keller")
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".lines b")).to_have_text(["Mia"])

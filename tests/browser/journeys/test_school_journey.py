"""A teacher sets a class up, a child finishes an assignment, and a parent sees exactly what they did."""

from django.utils import timezone
from playwright.sync_api import expect

from practice.web.assignments.playing import CELEBRATION_SECONDS
from tests.browser.screens import assert_fits
from tests.browser.table import Board
from tests.browser.test_first_game import Pupil
from tests.cast import PASSWORD

CLASS_LIST = "Surname;First name\nKeller;Mia\nOkafor;Ben\nKowalska;Zofia\n"


def zone_at_noon():
    """So that the child's day cannot end during the test."""
    return f"Etc/GMT{timezone.now().hour - 12:+d}"


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    page.wait_for_load_state()


def follow(page, name, **options):
    page.get_by_role("link", name=name, **options).first.click()
    page.wait_for_load_state()


def create_account(page, email):
    page.get_by_label("Email address").fill(email)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create account")


def set_the_class_up(desk):
    desk.goto("/")
    follow(desk, "sign up")
    desk.get_by_label("A teacher").check()
    create_account(desk, "teacher@example.com")
    desk.get_by_label("Class name").fill("Owls")
    press(desk, "Create class")
    upload = {"name": "owls.csv", "mimeType": "text/csv", "buffer": CLASS_LIST.encode()}
    desk.get_by_label("Or choose a file").set_input_files(upload)
    press(desk, "Add to the class")
    follow(desk, "Set practice")
    desk.locator(".setter-send button").click()
    expect(desk.get_by_text("The assignment is set.")).to_be_visible()


def way_in(desk, name):
    """The class's link and the pictures on a child's card."""
    follow(desk, "Open on the tablets")
    link = desk.get_attribute(".class-link", "href")
    follow(desk, "Sign-in cards")
    drawn = desk.locator(".card", has_text=name).locator(".three-pictures use").all()
    return link, [picture.get_attribute("href").partition("#pic-")[2] for picture in drawn]


def do_the_assignment(tablet, link, pictures):
    tablet.clock.install()
    tablet.goto(link)
    follow(tablet, "Mia", exact=True)
    for picture in pictures:
        tablet.locator(f"button[value={picture}]").click()
    press(tablet, "Your practice")
    press(tablet, "Skip the lesson")
    expect(tablet.locator(".goal")).to_be_visible()
    tablet.wait_for_load_state()
    pupil = Pupil(Board(tablet))
    assert_fits(tablet)
    while pupil.board.phase != "round_over":
        expect(tablet.locator(".goal [role=img]")).to_have_attribute("aria-label", "0 of 1 done")
        pupil.act()
    tablet.locator(".to-gift").click()
    expect(tablet.get_by_role("heading", name="You did it!")).to_be_visible()
    tablet.wait_for_load_state()
    tablet.clock.fast_forward(CELEBRATION_SECONDS * 1000)
    expect(tablet.get_by_role("list", name="Tap your name")).to_be_visible()
    return pupil


def test_from_a_teachers_sign_up_to_a_parents_view_of_the_finished_assignment(open_page, same_luck):
    desk, tablet, home = (open_page(timezone_id=zone_at_noon()) for _ in range(3))
    set_the_class_up(desk)
    results = desk.url

    pupil = do_the_assignment(tablet, *way_in(desk, "Mia"))
    score = f"{pupil.right} of {pupil.asked}"
    assert 0 < pupil.right < pupil.asked

    desk.goto(results)
    rows = desk.locator(".assignment-children li")
    expect(rows.filter(has_text="Mia")).to_contain_text("Done")
    expect(rows.filter(has_text="Mia")).to_contain_text(score)
    expect(rows.filter(has_text="Not started")).to_have_count(2)
    follow(desk, "Families")
    press(desk, "Letter Mia")
    code = desk.locator(".letter .code").inner_text()

    home.goto(f"/invite/#{code}", wait_until="commit")
    follow(home, "Create an account")
    create_account(home, "parent@example.com")
    press(home, "Yes, add Mia to my family")
    expect(home.locator(".week-card dl")).to_contain_text(score)
    follow(home, "See Mia’s progress")
    expect(home.get_by_role("heading", level=1)).to_contain_text("Mia")
    expect(home.locator("main")).to_contain_text(score)
    expect(home.locator("main")).not_to_contain_text("Okafor")

import re

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from practice.activities.counting.machine import Run
from practice.activities.sheepless import games
from practice.activities.sheepless.machine import TableSettings
from practice.models.assignments import Assignment, Goal
from practice.services import goals
from practice.web.signin import device
from tests.assigning import assign
from tests.browser.screens import assert_accessible, assert_fits
from tests.browser.table import Board

NARROW = {"width": 320, "height": 640}


def test_the_form_offers_only_what_can_practise_the_focus(open_page, teacher, classroom, child):
    page = open_page(teacher, viewport=NARROW)
    page.goto(reverse("assignments:new_for_class", args=[classroom.public_id]))
    cards, hunt = (page.locator(f"[name=activity][value={name}]") for name in ("sheepless", "hunt"))
    hunt.check()
    expect(page.locator("[name=goal][value=rounds]")).to_be_checked()
    expect(page.locator("[name=goal][value=answers]")).to_be_disabled()

    page.locator("[name=aim][value=chosen]").check()
    page.get_by_text("Multiplication").click()
    page.get_by_label("The whole row × 11").press("Enter")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(cards).to_be_disabled()
    expect(hunt).to_be_disabled()
    expect(page.get_by_text("so another is now chosen")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == NARROW["width"]
    assert_accessible(page)

    page.locator("[value=doubles]").check()
    expect(cards).to_be_enabled()
    page.locator("[name=answers]").fill("12")
    page.locator(".setter-send button").click()
    expect(page.get_by_text("Counting sheep, 12 right answers.")).to_be_visible()
    picked = {fact.key for fact in Assignment.objects.get().focus.picked}
    assert picked == {f"{n}x11" for n in range(1, 13)} | {"2x12"}


def test_three_clicks_set_practice_and_its_results_refresh_without_moving_the_focus(
    open_page, teacher, classroom, child
):
    page = open_page(teacher)
    page.clock.install()
    page.goto(reverse("classes:detail", args=[classroom.public_id]))
    page.get_by_role("link", name="Assignments", exact=True).click()
    page.get_by_role("link", name="New assignment").click()
    page.locator(".setter-send button").click()
    mia = page.get_by_role("link", name="Mia")
    mia.focus()
    page.wait_for_load_state()
    assert Assignment.objects.values_list("goal", "target").get() == (Goal.ROUNDS, 1)
    goals.begin(child, Assignment.objects.get(), now=timezone.now())
    page.clock.fast_forward(5000)
    expect(page.get_by_text("0 of 1")).to_be_visible()
    expect(mia).to_be_focused()
    assert_accessible(page)

    stale = page.get_by_text("may be out of date")
    for offline in (True, False):
        page.context.set_offline(offline)
        page.clock.run_for(5100)
        expect(stale).to_be_visible(visible=offline)


def test_a_child_picks_a_game_meets_the_goal_and_the_tablet_returns_to_the_names(open_page, classroom, child):
    now = timezone.now()
    for _ in range(4):
        assign(classroom, goal=Goal.ROUNDS, target=2, now=now)
    assignment = assign(classroom, activity="", facts=["2+1"], target=1, due_on=now.date(), now=now)
    page = open_page(child, in_class=True)
    page.clock.install()
    page.goto(reverse("child:home"))
    page.context.add_cookies(
        [{"name": device.COOKIE, "value": classroom.code, "domain": "localhost", "path": "/"}]
    )
    assert_fits(page)
    page.locator(".due-first").click()
    expect(page.get_by_role("heading", name="Pick a game")).to_be_visible()
    assert_fits(page)
    assert_accessible(page)

    page.get_by_role("button", name="Counting sheep").click()
    expect(page.locator("#board").get_by_role("img", name="0 of 1 done")).to_be_visible()
    page.wait_for_load_state()
    page.locator(
        f'[data-n="{Run.from_json(assignment.seats.get().play.state).question.fact.answer}"]'
    ).click()
    expect(page.get_by_role("heading", name="You did it!")).to_be_visible()
    page.wait_for_load_state()
    assert_fits(page)
    page.clock.fast_forward(6000)
    expect(page).to_have_url(re.compile(classroom.code))


def test_a_child_who_meets_the_goal_in_mid_round_plays_the_round_out(open_page, classroom, child):
    now = timezone.now()
    assignment = assign(classroom, target=1, now=now)
    goals.begin(child, assignment, now=now)
    settings = TableSettings(deal="top=4 hands=1,5,5/9,9,9/8,8,8")
    board = Board(open_page(child), games.start(child, settings, assignment=assignment, now=now))
    board.lay(1, 5)
    expect(board.page.locator("[data-goal-met]")).to_be_visible()
    board.lay(5)
    expect(board.page.locator(".crowning.cheered")).to_be_visible()
    board.page.locator(".to-gift").click()
    expect(board.page.get_by_role("heading", name="You did it!")).to_be_visible()

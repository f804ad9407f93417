from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from practice.models.mail import WeeklyMail
from practice.models.people import Adult
from practice.services import weekly_mails
from practice.web.week import mails
from tests.assigning import assign
from tests.browser.screens import assert_accessible
from tests.cast import answer, make_child

PHONE = {"width": 390, "height": 844}


@pytest.mark.long
def test_two_full_cards_share_a_phones_screen_and_the_week_can_be_mailed_and_stopped(open_page, smtp, parent):
    now = timezone.now()
    Adult.objects.update(email_status="confirmed")
    for name, animal in (("Mia", "fox"), ("Noor", "whale")):
        child = make_child(name, parent=parent, avatar=animal)
        for ago, fact in ((8, "6+2"), (1, "3+4"), (0, "3+4")):
            answer(child, [(fact, 7)] * 10 + [("8+5", 12)], now=now - timedelta(ago))
        assign(child, title="Doubles", due_on=now.date(), now=now)
    page = open_page(parent, viewport=PHONE, timezone_id="Europe/Berlin")
    page.goto("/family/")
    assert page.locator(".week-card dt").count() == 10
    last = page.locator(".tonight").last
    expect(last).to_be_in_viewport(ratio=1)
    last.locator("summary").press("Enter")
    expect(last.get_by_role("listitem")).to_have_count(3)
    assert_accessible(page)

    page.get_by_role("link", name="The week by mail").click()
    page.get_by_label("Your family").select_option("Sunday")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("The next goes to parent@example.com")).to_be_visible()
    assert_accessible(page)
    assert weekly_mails.queue_due(now + timedelta(7)) == 1
    wish = WeeklyMail.objects.get()
    assert (wish.weekday, wish.time_zone) == (6, "Europe/Berlin")

    reader = open_page(viewport={"width": 320, "height": 660})
    reader.set_content(mails.write(wish, now=now).html)
    assert reader.evaluate("document.documentElement.scrollWidth") == 320
    assert_accessible(reader)
    link = reader.get_by_role("link", name="Stop this mail").get_attribute("href")
    reader.goto(link[link.index("/stop/") :])
    assert_accessible(reader)
    reader.get_by_role("button", name="Stop this mail").click()
    expect(reader.get_by_role("heading", name="This weekly mail is stopped")).to_be_visible()
    assert WeeklyMail.objects.get().next_on is None

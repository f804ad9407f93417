"""A parent's week and report on a phone."""

from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from tests.browser.screens import PHONE
from tests.cast import answer

SPILLS = "return document.documentElement.scrollWidth > innerWidth"


def test_a_parent_goes_from_the_week_to_the_reports_layers(open_tab, parent, child):
    for ago in (1, 0):
        answer(child, [("3+4", 7)] * 9 + [("8+5", 12)], now=timezone.now() - timedelta(ago))
    tab = open_tab(parent, size=PHONE | {"width": 512})
    tab.goto(reverse("family:home"))
    assert "18 of 20 (90%)" in tab.text(".week-card")
    tab.tap(".tonight summary")
    assert len(tab.boxes(".tonight li")) == 3
    assert not tab.run(SPILLS)
    tab.tap(".week-card footer a")
    assert "secure" in tab.text(".on-track")
    tab.tap("#years > summary")
    tab.find(".by-year")
    assert not tab.run(SPILLS)

from django.utils import timezone

from practice.activities.echt_schaf import lessons
from tests.browser.screens import PHONE, SIDEWAYS
from tests.cast import make_child
from tests.hunting import begun, finished

HARD_TO_READ = """() => [...document.querySelectorAll("main :is(bdi, b, p, span, button)")].filter((part) => {
  const hasWords = [...part.childNodes].some((node) => node.data?.trim());
  if (!hasWords || part.closest(".sr") || !part.checkVisibility()) return false;
  const isCut = part.matches("bdi") && part.scrollWidth > part.clientWidth;
  return isCut || parseFloat(getComputedStyle(part).fontSize) < 12;
}).map((part) => part.textContent)"""


def test_the_name_is_whole_and_no_text_is_tiny(open_page, parent):
    child, now = make_child("Maximilian", parent=parent), timezone.now()
    page = open_page(child)
    plays = (finished(child, 3), lessons.start_hunt(child, then=None, now=now), begun(child, now=now))
    for address in ("/hunt/", "/hunt/rules/", *(play.get_absolute_url() for play in plays)):
        page.goto(address)
        for size in (SIDEWAYS, PHONE):
            page.set_viewport_size(size)
            assert page.evaluate(HARD_TO_READ) == [], (address, size)

"""What a report shows before anything is opened, and how it prints, for the child with the most to show."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from benchmarks import sat_checks
from practice.learning.facts import Fact
from practice.learning.skills import Skill, facts_of
from practice.learning.tries import Help, Source, Try
from practice.models.classes import LONGEST_NOTE, Classroom, TeacherNote
from practice.models.people import Adult, Child
from practice.services import attempts
from tests.browser.screens import PHONE, assert_accessible
from tests.browser.test_reports import SMALLEST, assert_no_sideways_scroll, sides
from tests.cast import answer, make_child
from tests.web.reports.pages import url

LANGUAGES = ("en", "de", "nl")
JARGON = re.compile(
    r"likely|range|weighted|median|interval|confiden|significan|uncertain|averag"
    r"|estimat|probab|enough to be sure"
    r"|wahrscheinlich|gewichtet|intervall|signifikan|unsicher|durchschnitt|schätz"
    r"|waarschijnlijk|gewogen|mediaan|onzeker|gemiddeld|schatting"
    r"|\bbehind|rückstand|hinterher|achterstand|loopt achter",
    re.IGNORECASE,
)
# How far the contents of each child's page run past its edges.
SPILLS = """() => [...document.querySelectorAll(".one-page")]
    .map(one => one.scrollHeight - one.clientHeight + one.scrollWidth - one.clientWidth)"""


@pytest.fixture
def fullest(transactional_db, classroom):
    """As many days as the chart has room to label, and every sentence that the first layer can hold."""
    child = make_child("Anna Maria Luise", family_name="van der Berg", classroom=classroom, kind="sample")
    now = timezone.now()
    known = [(fact.key, fact.answer) for fact in (*facts_of(Skill.BONDS_TO_5), *facts_of(Skill.DOUBLES))]
    for ago in range(13, -1, -1):
        answers = [("3+4", 7 + (ago > 6))] * 4 + [("8+5", 12)] + known * (ago < 3)
        play = answer(child, answers, now=now - timedelta(ago))
    supported = Try(999, 1, Fact.parse("6+7"), 13, Source.COUNTING, help=Help.SUPPORT)
    attempts.record(child, play, tries=[(supported, None)], now=now)
    sat_checks.add_checks(classroom, child, title="A long name for the check at the end of the term", now=now)
    return child


def test_at_most_300_plain_words_show_before_anything_is_opened(open_page, teacher, fullest):
    page = open_page(teacher, viewport=PHONE)
    for language in LANGUAGES:
        Adult.objects.update(language=language, naming="ages")
        for query in ("", "?period=1w", f"?start={timezone.now().date() - timedelta(13)}"):
            page.goto(url("child", fullest) + query)
            text = page.inner_text("body")  # with the menu, the chart's labels, and each + or · as a word
            assert 200 < len(text.split()) <= 300, (language, query)
            assert JARGON.findall(text) == []
        assert_no_sideways_scroll(page)
    for panel in ("can-do", "working-on", "to-try", "over-time", "own-checks"):
        expect(page.locator(f".{panel}")).to_be_visible()
    expect(page.locator(".chart .likely")).to_be_hidden()
    page.locator(".in-detail summary").click()
    expect(page.locator(".chart .likely")).to_be_visible()


def test_each_child_is_one_whole_page_on_a4_and_letter(open_page, teacher, classroom, fullest):
    make_child("Nobody", classroom=classroom)
    Child.objects.filter(pk=fullest.pk).update(family_name="van der Berg-Wolfeschlegelsteinhausen")
    Classroom.objects.update(name="W" * 60)
    note = TeacherNote(membership=fullest.memberships.get(), written_at=timezone.now())
    note.text = "W" * LONGEST_NOTE
    note.save()
    page = open_page(teacher, viewport={"width": 718, "height": 1000})  # A4 within its margins
    page.emulate_media(media="print")
    for language in LANGUAGES:
        Adult.objects.update(language=language)
        page.goto(url("evening", classroom))
        assert page.evaluate(SPILLS) == [0, 0], language
        assert page.evaluate(SMALLEST) >= 8
        assert (sides(page, "A4"), sides(page, "Letter")) == (2, 2)


def test_a_teacher_writes_a_note_prints_it_and_saves_it(open_page, teacher, classroom, child):
    answer(child, [("3+4", 7)], now=timezone.now())
    page = open_page(teacher, viewport=PHONE)
    page.goto(url("classroom", classroom))
    page.get_by_role("link", name="Parents’ evening").click()
    page.get_by_role("button", name="US grades").click()
    expect(page.locator(".on-track")).to_contain_text("Grade 1 facts: 0 of 198")
    page.get_by_label("Your note for Mia’s family").fill("Keen and careful.")
    page.pdf()
    expect(page.locator(".teacher-note p")).to_have_text("Keen and careful.")
    page.get_by_role("button", name="Save the notes").click()
    expect(page.get_by_text("Saved on")).to_be_in_viewport()
    assert TeacherNote.objects.get().text == "Keen and careful."
    assert_no_sideways_scroll(page)
    assert_accessible(page)

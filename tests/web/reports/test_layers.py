"""The first layer of a child's report, and the page for parents' evening that repeats it."""

import json
from datetime import timedelta

import pytest
from django.urls import reverse

from practice.activities.checks import papers
from practice.models.classes import LONGEST_NOTE, Membership, TeacherNote
from practice.services import classes, privacy
from practice.services.assignments import Terms
from tests.cast import NOW, answer, client_for
from tests.checking import set_check, sit
from tests.reports.test_path import learn
from tests.web.reports.pages import read, url, words_in
from tests.web.reports.test_class_views import downloaded

NAMING = reverse("reports:naming")


@pytest.fixture
def mia(child):
    learn(child, ["4+4", "9-4"], ago=30)
    learn(child, ["2+3", "6+1", "70-30"], ago=1)
    answer(child, [("9-2", 6)])
    return child


def test_the_page_the_print_and_the_export_agree_on_the_path(teacher, classroom, mia):
    client = client_for(teacher)
    for page in (url("child", mia), url("evening", classroom)):
        text = read(client, page + "?period=4w")
        assert (
            "Mia gained 3 secure facts, and got 9 of 10 (90%) right first time. Practised on 4 days." in text
        )
        assert "Year 1 facts: 4 of 90 secure 1 being learnt 85 not yet asked" in text
        assert "Reception 1/20 Year 1 4/90 Year 2 1/477 Year 3 –Not yet asked" in text
        assert "From 2 to 4 in this period." in text
        assert "Newly secure:70 − 306 + 12 + 3" in text
    (row,) = downloaded(client, url("class_summary", classroom))
    assert [row[f"Year {n}: facts secure today, of {of}"] for n, of in ((1, 90), (2, 477))] == ["4", "1"]


@pytest.mark.parametrize(
    ("language", "words"),
    [("en-GB", "Year 1 facts: 4 of 90"), ("en-US", "Grade 1 facts: 5 of 198"), ("nl", "6 jaar: 4 van 100")],
)
def test_the_naming_follows_the_language_until_it_is_chosen(parent, mia, language, words):
    reply = client_for(parent).get(
        url("child", mia) + "?end=2026-03-10", headers={"accept-language": language}
    )
    assert words in words_in(reply.text)


def test_a_chosen_naming_is_that_adults_own_on_every_page(parent, teacher, classroom, mia):
    client = client_for(teacher)
    assert client.post(NAMING, {"naming": "ages", "next": url("child", mia)}).url == url("child", mia)
    assert "Choose English years" in client.post(NAMING, {"naming": "x"}, follow=True).text
    for page in (url("child", mia), url("evening", classroom)):
        assert "Age 6 facts: 4 of 100 secure" in read(client, page)
    assert "Age 5: facts secure today, of 20" in downloaded(client, url("class_summary", classroom))[0]
    assert "Year 1 facts" in read(client_for(parent), url("child", mia))


def test_a_child_who_missed_nothing_still_has_something_to_work_on_and_to_try(parent, child):
    answer(child, [("2+3", 5)] * 12)
    text = read(client_for(parent), url("child", child))
    assert "Still to make secure: Bonds to 5, such as 2 + 3." in text
    assert "Sheep in the barn" in text


def test_checks_stand_in_the_first_layer_beside_the_score_before(parent, teacher, classroom, child):
    first = set_check(classroom, title="Autumn", now=NOW - timedelta(7))
    sit(child, first, "rrwwp", now=NOW - timedelta(7))
    sit(child, papers.repeat(first, Terms(title="Spring"), now=NOW), "rrrrw")
    for adult, page in ((parent, url("child", child)), (teacher, url("evening", classroom))):
        assert "Spring 10 March 4 of 5before: 2 Autumn 3 March 2 of 5" in read(client_for(adult), page)


def note_of(child):
    return f"note-{child.public_id}"


def notes():
    return dict(TeacherNote.objects.values_list("membership__child__name", "text"))


def test_a_note_is_one_paragraph_of_text_and_an_empty_one_is_removed(teacher, parent, classroom, child):
    client, page = client_for(teacher), url("evening", classroom)
    reply = client.post(page, {note_of(child): " <b>Well</b>\r\n\r\ndone ", "at": note_of(child)})
    assert reply.url.endswith(f"#id_{note_of(child)}")
    assert '<p dir="auto">&lt;b&gt;Well&lt;/b&gt; done</p>' in client.get(page).text
    export = client_for(parent).get(reverse("privacy:export", args=[child.public_id]))
    assert json.loads(export.getvalue())["teachers_notes"][0]["text"] == "<b>Well</b> done"
    client.post(page, {})
    assert notes() == {"Mia": "<b>Well</b> done"}
    client.post(page, {note_of(child): ""})
    assert notes() == {}


def test_a_note_that_is_too_long_is_refused_and_nothing_typed_is_lost(teacher, classroom, child, classmate):
    sent = {note_of(child): "x" * (LONGEST_NOTE + 1), note_of(classmate): "Keen."}
    html = client_for(teacher).post(url("evening", classroom), sent).text
    assert "Nothing was saved" in html
    assert all(text in html for text in sent.values())
    assert notes() == {}


def test_a_page_left_open_keeps_a_colleagues_note(teacher, classroom, child, classmate):
    client, page = client_for(teacher), url("evening", classroom)
    shown = client.get(page).text.split('name="shown" value="')[1].split('"')[0]
    client.post(page, {note_of(classmate): "Newer."})
    client.post(page, {"shown": shown, note_of(child): "Mine.", note_of(classmate): ""})
    assert notes() == {"Mia": "Mine.", classmate.name: "Newer."}


@pytest.mark.parametrize("what", ["left", "archived"])
def test_a_note_that_comes_too_late_is_handed_back(teacher, classroom, child, classmate, what):
    if what == "left":
        classes.take_out(child.memberships.all(), now=NOW)
    else:
        classes.archive(classroom, now=NOW)
    reply = client_for(teacher).post(url("evening", classroom), {note_of(child): "Too late."})
    assert "not saved: Too late." in words_in(reply.text)
    assert notes() == {}


def test_a_note_stays_with_its_class_until_retention_takes_it(teacher, classroom, child):
    Membership.objects.update(joined_at=NOW - timedelta(9))
    client = client_for(teacher)
    client.post(url("evening", classroom), {note_of(child): "A good year."})
    successor = classes.move_up(classroom, name="Oak", age_band="7", now=NOW + timedelta(hours=1))
    old = client.get(url("evening", classroom)).text
    assert ("A good year." in old, "<textarea" in old) == (True, False)
    assert "A good year." not in client.get(url("evening", successor)).text
    for days, kept in ((29, 1), (31, 0)):
        privacy.apply_retention(30, NOW + timedelta(days))
        assert len(notes()) == kept

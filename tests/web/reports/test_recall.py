"""A class's grid of facts: secure, and quick as well."""

import re
from datetime import timedelta
from html import unescape

import pytest

from practice.learning.tries import Source
from practice.services import classes, standings
from tests.cast import NOW, answer, client_for, make_child
from tests.web.reports.pages import read, url


def learn(child, key, given, *times, **options):
    """One right answer a day, up to today."""
    days = reversed(range(len(times)))
    return [
        answer(child, [(key, given)], ms=ms, now=NOW - timedelta(ago), **options)
        for ms, ago in zip(times, days, strict=True)
    ]


def square(client, classroom, fact="7 + 3", **query):
    html = client.get(url("class_facts", classroom), query).text.replace("\N{NO-BREAK SPACE}", " ")
    link, secure, quick = re.search(
        rf'href="([^"]*)"[^>]*"{re.escape(fact)}: (\d+) secure, (\d+) also quick"', html
    ).groups()
    return int(secure), int(quick), unescape(link)


@pytest.fixture
def mixed(classroom, child, classmate):
    learn(child, "7+3", 10, 20_000, 20_000, 20_000, 2000, 30_000, 6000)  # lately 6 s, with one interruption
    learn(classmate, "7+3:second", 3, 1000, 1000, 6100, 7000, 1000)
    learn(make_child("Own", classroom=classroom), "7+3", 10, 900, 900, 900, source=Source.PLAYED)
    learn(make_child("Hasty", classroom=classroom), "7+3", 10, 500, 500)
    make_child("New", classroom=classroom)
    return classroom


def test_a_square_counts_who_is_secure_and_who_of_them_is_quick_and_opens_them(teacher, mixed):
    client = client_for(teacher)
    secure, quick, link = square(client, mixed)
    assert (secure, quick) == (3, 1)
    assert square(client, mixed, "3 + 7")[:2] == square(client, mixed, "12 × 12", op="x")[:2] == (0, 0)
    text = read(client, link)
    assert "Not secure yet: 2 Assign this Hasty Nearly New Not seen" in text
    assert "Secure, but not yet quick: 2 Assign this Ben 6.1 s Own Not timed yet" in text
    assert "Secure and quick: 1 Mia 6.0 s" in text


def test_a_square_sets_the_facts_family_for_just_the_children_beside_the_button(teacher, mixed):
    client = client_for(teacher)
    html = client.get(square(client, mixed)[2]).text
    action, form = re.findall(r'action="([^"]*/quick[^"]*)">(.*?)</form>', html, re.S)[1]
    fields = {}
    for name, value in re.findall(r'name="(\w+)" value="([^"]*)"', form):
        fields.setdefault(name, []).append(value)
    client.post(action, fields)
    assignment = mixed.assignments.get()
    assert {child.name for child in assignment.chosen.all()} == {"Ben", "Own"}
    assert {fact.key for fact in assignment.focus.picked} == {"7+3", "3+7", "10-3", "10-7"}


def test_the_teachers_time_is_kept_and_moves_up_with_the_class(teacher, mixed):
    client = client_for(teacher)
    response = client.post(url("quick_time", mixed) + "?op=%2B", {"seconds": "7"})
    assert response.url == url("class_facts", mixed) + "?op=%2B"
    assert square(client, mixed)[:2] == (3, 2)
    successor = classes.move_up(mixed, name="Next", age_band="8", now=NOW + timedelta(hours=1))
    assert square(client, successor)[:2] == (3, 2)


@pytest.mark.parametrize("seconds", ["", "0", "61", "2.5", "soon"])
def test_a_time_that_makes_no_sense_is_refused(teacher, classroom, seconds):
    response = client_for(teacher).post(url("quick_time", classroom), {"seconds": seconds}, follow=True)
    assert "from 1 to 60" in response.text
    classroom.refresh_from_db()
    assert classroom.quick_seconds == 6


def test_an_archived_grid_stays_as_it_stood(teacher, mixed, classmate):
    classes.archive(mixed, now=NOW + timedelta(minutes=1))
    answer(classmate, [("7+3", 10)] * 3, ms=800, now=NOW + timedelta(minutes=2))
    client = client_for(teacher)
    assert "is archived" in client.post(url("quick_time", mixed), {"seconds": "30"}, follow=True).text
    secure, quick, link = square(client, mixed)
    assert (secure, quick) == (3, 1)
    assert "Assign this" not in read(client, link)


def test_plays_that_are_left_out_lend_no_speed(teacher, classroom, child):
    *_, first, second = learn(child, "7+3", 10, 9000, 9000, 9000, 900, 900)
    client = client_for(teacher)
    assert square(client, classroom)[:2] == (1, 1)
    for play in (first, second):
        standings.set_counted(play, counts=False, child=child)
    assert square(client, classroom)[:2] == (1, 0)


def test_it_opens_on_the_operation_with_most_secure_and_lists_facts_beyond_the_grid(
    teacher, classroom, child
):
    learn(child, "15-2", 13, 900, 900, 900)
    assert square(client_for(teacher), classroom, "15 − 2")[:2] == (1, 1)


@pytest.mark.parametrize("fact", ["", "7", "99x99", "3-7"])
def test_what_is_no_fact_of_the_catalogue_is_not_found(teacher, classroom, fact):
    assert client_for(teacher).get(url("class_fact", classroom), {"fact": fact}).status_code == 404

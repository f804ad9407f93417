"""One child's report, export, erasing or splitting leaves the others' records whole and apart."""

import json

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.learning.facts import Fact
from practice.learning.tries import Source, Try
from practice.models.assignments import Assignment
from practice.models.people import Guardianship
from practice.models.plays import Play
from practice.services import attempts, merging, privacy
from tests.cast import NOW, client_for, make_child
from tests.together import play_of, seats_for
from tests.web.routes import TERMS
from tests.web.together.test_held_seats import places


def played(people, **table):
    """Each child has answered a sum of their own: 1 + 1 in the first place, 1 + 2 in the second."""
    play = play_of(seats_for(people, **table))
    Play.objects.filter(pk=play.pk).update(version=1, finished_at=NOW, state={"secret": "hands"})
    for seat in play.seats.exclude(child=None):
        tried = Try(1, 1, Fact.parse(f"1+{seat.place + 1}"), seat.place + 2, Source.ASKED)
        attempts.record(seat.child, play, tries=[(tried, 900)], now=NOW)
    return play


@pytest.fixture
def play(child, classmate, classroom):
    return played([child, classmate, None], classroom=classroom)


def report(adult, child, play):
    return client_for(adult).get(reverse("reports:play", args=[child.public_id, play.public_id]))


def export(adult, child):
    return client_for(adult).get(reverse("privacy:export", args=[child.public_id])).getvalue().decode()


def test_a_report_names_only_those_whom_its_reader_may_see(play, child, classmate, parent, teacher):
    assert "Shared" in client_for(parent).get(reverse("reports:plays", args=[child.public_id])).text
    at_home = report(parent, child, play)
    assert "<bdi>1 other child</bdi>, <bdi>1 grown-up</bdi>" in at_home.text
    assert "Ben" not in at_home.text
    assert [one.given for one in at_home.context["attempts"]] == [2]
    assert "with <bdi>Ben</bdi>" in report(teacher, child, play).text
    classmate.memberships.update(left_at=NOW)
    assert "Ben" not in report(teacher, child, play).text


def test_an_export_holds_nothing_of_the_others_even_once_they_are_erased(child, classmate, classroom, parent):
    play = played([child, classmate], classroom=classroom)
    before = export(parent, child)
    privacy.erase_child(classmate)
    for text in (before, export(parent, child)):
        assert [row["given"] for row in json.loads(text)["attempts"]] == [2]
        assert not any(word in text for word in ("Ben", "secret", classmate.public_id))
    assert "Played together with others." in report(parent, child, play).text


def test_leaving_one_seat_out_leaves_the_other_in(play, child, classmate, parent):
    client_for(parent).post(
        reverse("reports:standing", args=[child.public_id, play.public_id]), {"counts": "no"}
    )
    assert [one.day_totals.count() for one in (child, classmate)] == [0, 1]


def test_a_parent_who_keeps_a_child_takes_no_seat_at_the_class_table(play, child, classmate, parent, teacher):
    Guardianship.objects.update(brought=True)
    own = privacy.end_parent_link(child.guardianships.get(), by=teacher)
    copy = Play.objects.get(seats__child=own)
    assert [(seat.child, seat.shared) for seat in copy.seating] == [(own, True)]
    assert places(client_for(own), play) == places(client_for(own), copy) == []
    assert [one.attempts.get().play for one in (child, classmate)] == [play, play]


def test_joining_two_records_that_sat_together_leaves_the_third_whole(child, brother, parent):
    twin = make_child("Mia", parent=parent)
    play = played([child, twin, brother], parent=parent)
    kept = merging.join(parent, child, twin)
    assert sorted(kept.attempts.values_list("given", flat=True)) == [2, 3]
    assert (brother.attempts.get().play, places(client_for(brother), play)) == (play, [2])


def test_deleting_a_class_or_a_parent_keeps_the_answers(play, child, brother, parent, other_parent, teacher):
    Guardianship.objects.create(adult=other_parent, child=child)
    played([child, parent, brother], parent=parent)
    for adult in (teacher, parent):
        privacy.delete_account(adult)
    assert child.attempts.count() == 2


@pytest.mark.parametrize(("activity", "saved"), [("photos", [True]), ("counting", [])])
def test_only_a_game_for_several_can_be_assigned_to_tables(teacher, classroom, activity, saved):
    form = TERMS | {
        "opens_on": classroom.day_of(timezone.now()),
        "due_on": "",
        "activity": activity,
        "at_tables": "on",
    }
    client_for(teacher).post(reverse("assignments:new_for_class", args=[classroom.public_id]), form)
    assert [one.together for one in Assignment.objects.all()] == saved

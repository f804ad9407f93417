"""Ending a parent's link never takes their child, nor a class's results."""

from datetime import timedelta

import pytest

from practice import access
from practice.activities.echt_schaf import hunts, tournaments
from practice.learning.facts import Fact
from practice.learning.tries import Source, Try
from practice.models.archives import ArchivedFigures
from practice.models.assignments import Assignment, Progress
from practice.models.attempts import Attempt
from practice.models.classes import Membership, TeacherNote
from practice.models.families import Invitation
from practice.models.groups import GroupPlace
from practice.models.people import Child, Guardianship, Where
from practice.models.plays import Play, Seat
from practice.models.shared_tables import Sitter
from practice.services import attempts, children, classes, goals, invitations, merging, privacy, ratings
from tests.assigning import assign, play_on, start
from tests.cast import NOW, answer, client_for, make_child
from tests.histories import fill_every_table, rows_of, snapshot

HOUR = timedelta(hours=1)


def at(where, child):
    return Child.objects.get(pk=child.pk).seen_from(where)


def sums_of(child):
    return [one.fact.key for one in child.attempts.order_by("number")]


def add(parent, name="Mimi"):
    return children.add(parent, name=name, avatar="whale", age_band="6", time_zone="UTC", now=NOW)


def accept_a_letter(parent, pupil, same_as=None):
    membership = pupil.memberships.get()
    invitations.write_letters(membership.classroom.teachings.get(), [membership], now=NOW)
    invitations.accept(membership.invitations.get(), parent, same_as=same_as, now=NOW)


def end(parent, *, by):
    return privacy.end_parent_link(parent.guardianships.order_by("pk").first(), by=by)


@pytest.fixture
def joined(parent, classroom):
    """Mimi at home and Mia in class, with one answer in each place before the join and one after."""
    own, pupil = add(parent), make_child("Mia", family_name="Keller", classroom=classroom)
    answer(own, [("1+1", 2)], now=NOW - 2 * HOUR)
    answer(pupil, [("2+2", 4)], now=NOW - HOUR)
    accept_a_letter(parent, pupil, same_as=own)
    answer(at(Where.HOME, pupil), [("3+3", 5)])
    answer(at(Where.CLASS, pupil), [("4+4", 8)])
    return Child.objects.get()


def test_the_family_keeps_the_answers_from_home_and_the_class_its_own(parent, teacher, joined):
    tablet = client_for(joined)
    own = end(parent, by=teacher)
    assert list(access.children_of(parent)) == [own]
    assert list(access.in_care_of(teacher)) == [joined]
    assert (own.full_name, own.avatar, sums_of(own)) == ("Mimi", "whale", ["1+1", "3+3"])
    assert sums_of(joined) == ["2+2", "4+4"]
    assert [one.day_totals.values_list("first_tries", "right").get() for one in (own, joined)] == [
        (2, 1),
        (2, 2),
    ]
    assert Child.objects.values_list("name", "home_name").get(pk=joined.pk) == ("Mia", "")
    assert tablet.get("/privacy/").wsgi_request.actor.child == own
    privacy.erase_as(teacher, joined)
    answer(own, [("5+5", 10)])
    assert sums_of(own) == ["1+1", "3+3", "5+5"]


def test_homework_stays_with_the_class_and_practice_set_at_home_with_the_family(
    parent, teacher, classroom, joined
):
    homework, practice = assign(classroom, target=1), assign(joined, target=2)
    answer(at(Where.HOME, joined), [("5+1", 6)], assignment=homework)
    answer(at(Where.HOME, joined), [("5+2", 7)], assignment=practice)
    answer(at(Where.CLASS, joined), [("5+3", 8)], assignment=practice)
    own = end(parent, by=teacher)
    assert (sums_of(own)[2:], sums_of(joined)[2:]) == (["5+1", "5+2", "5+3"], ["5+1", "5+3"])
    for child, assignment in ((joined, homework), (own, practice)):
        goals.recount(child, assignment.pk)
        progress = Progress.objects.get(assignment=assignment)
        assert (progress.child, progress.count) == (child, assignment.target)
    assert list(own.home_assignments.all()) == [practice]


def test_a_co_parent_with_a_class_of_their_own_cannot_take_or_erase_the_child(parent, other_parent):
    child = add(parent)
    practice = assign(child, target=1)
    answer(at(Where.HOME, child), [("1+1", 2)], assignment=practice)
    invitations.accept(invitations.invite_parent(parent, [child], now=NOW), other_parent, now=NOW)
    room = classes.create(other_parent, name="Mine", age_band="6", time_zone="UTC", now=NOW)
    pupil = make_child("X", classroom=room)
    accept_a_letter(other_parent, pupil, same_as=child)
    own = end(parent, by=other_parent)
    assert sums_of(pupil) == ["1+1"]  # a parent is still linked there
    privacy.erase_as(other_parent, pupil)
    assert list(access.family_of(parent)) == list(Child.objects.all()) == [own]
    assert (own.name, sums_of(own), own.progress.get().count) == ("Mimi", ["1+1"], 1)
    assert own.progress.get().assignment == own.home_assignments.get()


def test_where_nothing_says_where_it_was_played_both_keep_everything(parent, teacher, child):
    parent.guardianships.update(brought=True)
    fill_every_table(child)
    before = rows_of(child.pk)
    own = end(parent, by=teacher)
    after, theirs = rows_of(child.pk), rows_of(own.pk)
    for table in (Play, Seat, Attempt):
        assert after[table] == before[table]
    assert sums_of(own) == sums_of(child) == ["3+4", "9-2"]
    assert {table for table in before if not theirs[table]} == {
        Membership,
        Invitation,
        Invitation.offered.through,
        TeacherNote,
        Sitter,
        Assignment.chosen.through,
        Assignment.closed_for.through,
        ArchivedFigures,
        GroupPlace,
    }
    assert own.tournaments.get().hunts.get().child == own
    assert ratings.learner_of(own).first_tries == 2


def test_a_copied_game_can_be_played_to_its_end_by_each(parent, teacher, classroom, joined):
    play = start(at(Where.HOME, joined), assign(classroom, target=3), "counting")
    own = end(parent, by=teacher)
    copy = Play.objects.get(seats__child=own, finished_at=None)
    play_on(own, copy)
    assert (sums_of(joined), Play.objects.get(pk=play.pk).version) == (["2+2", "4+4"], 0)
    assert own.attempts.filter(play=copy).count() == 3


def test_a_tournament_from_home_goes_home(parent, teacher, joined):
    tournaments.start(at(Where.HOME, joined), length=2, setup=hunts.setup_for(joined, sums=False), now=NOW)
    own = end(parent, by=teacher)
    assert (own.tournaments.get().hunts.get().child, joined.tournaments.count()) == (own, 0)


@pytest.mark.parametrize("where", [Where.HOME, ""])
def test_another_childs_seat_at_the_table_stays_whole(parent, teacher, joined, where):
    play, brother = answer(at(where, joined), [("6+1", 7)]), add(parent, "Tom")
    Seat.objects.create(play=play, place=1, child=brother)
    attempts.record(brother, play, tries=[(Try(2, 1, Fact.parse("7+1"), 8, Source.COUNTING), 900)], now=NOW)
    before = rows_of(brother.pk)
    own = end(parent, by=teacher)
    assert sums_of(own) == ["1+1", "3+3", "6+1"]
    for child in (joined, own):
        privacy.erase_child(child)
    assert (sums_of(brother), brother.seats.get().play) == (["7+1"], play)
    assert rows_of(brother.pk)[Play] == before[Play]


@pytest.mark.parametrize("played", [False, True])
def test_a_parent_who_brought_no_record_keeps_one_only_if_it_has_answers_from_home(
    parent, teacher, classroom, played
):
    pupil = make_child(classroom=classroom)
    answer(pupil, [("2+2", 4)])
    accept_a_letter(parent, pupil)
    if played:
        answer(at(Where.HOME, pupil), [("1+1", 2)])
    end(parent, by=teacher)
    assert [sums_of(child) for child in access.family_of(parent)] == [["1+1"]] * played
    assert sums_of(pupil) == ["2+2"]


def test_an_invited_parent_whose_link_the_first_ends_keeps_nothing(parent, other_parent):
    child = add(parent)
    answer(at(Where.HOME, child), [("1+1", 2)])
    Guardianship.objects.create(adult=other_parent, child=child)
    assert end(other_parent, by=parent) is None
    assert sums_of(Child.objects.get()) == ["1+1"]


def test_ending_a_link_twice_makes_one_child(parent, teacher, joined):
    link = parent.guardianships.get()
    privacy.end_parent_link(link, by=teacher)
    before = snapshot()
    with pytest.raises(privacy.NotAllowed):
        privacy.end_parent_link(link, by=teacher)
    assert snapshot() == before


def test_joining_again_counts_no_answer_twice(parent, teacher, classroom, joined):
    homework = assign(classroom, target=2)
    answer(at(Where.HOME, joined), [("5+1", 6)], assignment=homework)
    answer(at("", joined), [("5+2", 7)])
    own = end(parent, by=teacher)
    accept_a_letter(parent, joined, same_as=own)
    assert sorted(sums_of(joined)) == ["1+1", "2+2", "3+3", "4+4", "5+1", "5+2"]
    assert joined.seats.filter(assignment=homework).count() == 1


def test_joining_again_keeps_what_each_copy_gained_meanwhile(parent, other_parent):
    child = add(parent)
    practice = assign(child, target=3)
    play = start(at(Where.HOME, child), practice, "counting")
    play_on(child, play, until=child.attempts.exists)
    Guardianship.objects.create(adult=other_parent, child=child, created_at=NOW - HOUR)
    own = end(parent, by=other_parent)
    play_on(own, Play.objects.get(seats__child=own))
    Guardianship.objects.create(adult=parent, child=child)
    kept = merging.join(parent, child, own)
    assert (kept.attempts.count(), kept.progress.get().count, Assignment.objects.get()) == (3, 3, practice)


def test_a_game_begun_in_class_and_carried_on_at_home_is_kept_by_both(parent, teacher, joined):
    play = answer(at(Where.CLASS, joined), [("6+1", 7)])
    one = Try(2, 1, Fact.parse("6+2"), 8, Source.COUNTING)
    attempts.record(at(Where.HOME, joined), play, tries=[(one, 900)], now=NOW)
    assert sums_of(end(parent, by=teacher))[2:] == sums_of(joined)[2:] == ["6+1", "6+2"]


def test_an_archived_class_keeps_the_home_answers_that_its_reports_showed(parent, teacher, classroom, joined):
    classes.move_up(classroom, name="Oak", age_band="7", now=NOW + HOUR)
    answer(at(Where.HOME, joined), [("6+1", 7)], now=NOW + 2 * HOUR)
    assert sums_of(end(parent, by=teacher)) == ["1+1", "3+3", "6+1"]
    assert sums_of(joined) == ["1+1", "2+2", "3+3", "4+4"]

from datetime import timedelta

import pytest

from practice import access
from practice.learning.facts import Fact
from practice.learning.tries import Source, Try
from practice.models.archives import ArchivedFigures
from practice.models.assignments import Assignment, Progress
from practice.models.attempts import Attempt, Rating
from practice.models.classes import Classroom, Membership, Teaching
from practice.models.families import Invitation
from practice.models.people import Child, Guardianship
from practice.models.plays import Seat
from practice.models.shared_tables import Sitter
from practice.models.totals import DayTotal
from practice.services import attempts, classes, invitations, merging, ratings
from tests.cast import NOW, answer, client_for, make_child
from tests.histories import fill_every_table, rows_of, snapshot

HOUR = timedelta(hours=1)


@pytest.fixture
def pupil(classroom):
    return make_child("Mia", classroom=classroom, family_name="Keller", avatar="bear")


@pytest.fixture
def at_home(parent):
    return make_child("Mimi", parent=parent)


@pytest.fixture
def club(other_teacher):
    room = Classroom.objects.create(name="Maths club", age_band="6")
    Teaching.objects.create(adult=other_teacher, classroom=room)
    return room


def letter_for(pupil):
    membership = pupil.memberships.filter(left_at=None).first()
    invitations.write_letters(membership.classroom.teachings.get(), [membership], now=NOW)
    return membership.invitations.get()


def join(parent, pupil, own):
    invitations.accept(letter_for(pupil), parent, same_as=own, now=NOW)
    pupil.refresh_from_db()


def test_a_joined_history_equals_one_that_was_never_apart(parent, pupil, at_home):
    never_apart = make_child("Twin")
    turns = [at_home, pupil, pupil, at_home, pupil, at_home, at_home]
    for turn, child in enumerate(turns):
        for who in (child, never_apart):
            answer(who, [(f"{turn}+2", turn + 2), ("3+4", 7 - turn % 2)], now=NOW + 7 * HOUR * turn)
    join(parent, pupil, at_home)

    def history(child):
        return (
            list(child.attempts.order_by("number").values_list("number", "a", "given", "at")),
            [row | {"id": 0, "child_id": 0} for row in child.day_totals.order_by("day").values()],
            Rating.objects.values("state", "model_version").get(child=child),
            child.attempt_count,
        )

    assert history(pupil) == history(never_apart)
    answer(pupil, [("1+1", 2)], now=NOW + 99 * HOUR)
    assert pupil.attempts.latest("number").number == 15


def test_every_row_of_both_children_reaches_the_joined_child(parent, other_parent, pupil, at_home, club):
    Guardianship.objects.create(adult=other_parent, child=pupil)
    Membership.objects.create(classroom=club, child=at_home)
    for child in (pupil, at_home):
        fill_every_table(child)
    ours, theirs, used = rows_of(pupil.pk), rows_of(at_home.pk), letter_for(pupil)
    join(parent, pupil, at_home)
    joined = rows_of(pupil.pk)
    for table in joined.keys() - {Child, Rating, DayTotal, ArchivedFigures, Invitation, Sitter}:
        assert len(joined[table]) == len(ours[table]) + len(theirs[table]), table
    assert joined[Invitation] == (ours[Invitation] | theirs[Invitation]) - {used.pk}
    assert list(Child.objects.all()) == [pupil]
    assert list(pupil.day_totals.values_list("first_tries", "right")) == [(4, 2)]


def test_the_class_keeps_its_name_and_animal_and_the_family_its_settings(parent, pupil, at_home):
    Child.objects.filter(pk=pupil.pk).update(deck="tens", sound=False, introduced=["wolf"], age_band="7")
    Child.objects.filter(pk=at_home.pk).update(
        deck="five", bot_level=0, introduced=["lamb", "wolf"], strength={"level": 0.5, "rounds": 9}
    )
    answer(at_home, [("1+1", 2)])
    join(parent, pupil, at_home)
    assert (pupil.full_name, pupil.avatar, pupil.age_band) == ("Mia Keller", "bear", "6")
    assert (pupil.home_name, pupil.home_avatar) == ("Mimi", "fox")
    assert (pupil.deck, pupil.bot_level, pupil.sound) == ("five", 0, False)
    assert (pupil.introduced, pupil.strength["rounds"]) == (["wolf", "lamb"], 9)


def test_devices_at_home_and_at_school_stay_signed_in(parent, pupil, at_home):
    Guardianship.objects.create(adult=parent, child=pupil)
    devices = [client_for(at_home), client_for(pupil, in_class=True)]
    join(parent, pupil, at_home)
    assert [device.get("/privacy/").wsgi_request.actor.child for device in devices] == [pupil, pupil]
    assert pupil.guardianships.count() == 1


def test_two_goes_at_one_assignment_add_up(parent, pupil, at_home, classroom):
    assignment = Assignment.objects.create(classroom=classroom, opens_on=NOW.date(), created_at=NOW)
    assignment.chosen.add(pupil, at_home)
    for child in (pupil, at_home):
        answer(child, [("1+1", 2), ("2+1", 3)], assignment=assignment)
    join(parent, pupil, at_home)
    assert list(Progress.objects.values_list("child", "count")) == [(pupil.pk, 4)]
    assert list(assignment.chosen.all()) == [pupil]


def test_a_former_teacher_gains_no_way_to_the_joined_child(parent, other_teacher, pupil, at_home, club):
    Membership.objects.create(classroom=club, child=at_home, left_at=NOW)
    join(parent, pupil, at_home)
    assert not access.memberships_of(other_teacher).exists()
    assert not access.in_care_of(other_teacher).exists()


@pytest.mark.parametrize("who", ["classmate", "another family's", "only taught", "sample", "itself"])
def test_a_child_who_cannot_be_this_pupil_is_refused_and_the_letter_kept(
    who, parent, other_parent, pupil, classroom, club
):
    Teaching.objects.create(adult=parent, classroom=club)
    other = {
        "classmate": lambda: make_child(parent=parent, classroom=classroom),
        "another family's": lambda: make_child(parent=other_parent),
        "only taught": lambda: make_child(classroom=club),
        "sample": lambda: make_child(parent=parent, kind=Child.Kind.SAMPLE),
        "itself": lambda: Guardianship.objects.create(adult=parent, child=pupil).child,
    }[who]()
    letter = letter_for(pupil)
    before = snapshot()
    with pytest.raises(merging.NotTheSameChild):
        invitations.accept(letter, parent, same_as=other, now=NOW)
    assert snapshot() == before


def test_a_failure_half_way_changes_nothing(parent, pupil, at_home, monkeypatch):
    answer(at_home, [("1+1", 2)])
    letter = letter_for(pupil)
    before = snapshot()
    monkeypatch.setattr(ratings, "invalidate", lambda _: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        invitations.accept(letter, parent, same_as=at_home, now=NOW)
    assert snapshot() == before


def test_a_crash_before_the_rebuild_heals_at_the_next_read(parent, pupil, at_home, monkeypatch):
    answer(at_home, [("1+1", 2)])
    with monkeypatch.context() as patched:
        patched.setattr(ratings, "rebuild", lambda _: None)
        join(parent, pupil, at_home)
    assert ratings.learner_of(Child.objects.get()).first_tries == Attempt.objects.count() == 1
    assert pupil.day_totals.get().right == 1


def test_two_records_that_sat_at_one_table_become_one_child_with_a_play_for_each_seat(parent, at_home):
    again, brother = make_child("Mia", parent=parent), make_child("Tom", parent=parent)
    play = answer(at_home, [("1+1", 2)])
    for place, child in enumerate((again, brother), 1):
        Seat.objects.create(play=play, place=place, child=child)
        one = Try(place + 1, 1, Fact.parse("2+2"), 4, Source.COUNTING)
        attempts.record(child, play, tries=[(one, 900)], now=NOW)
    kept = merging.join(parent, at_home, again)
    assert {seat.place: kept.attempts.get(play=seat.play).a for seat in kept.seats.all()} == {0: 1, 1: 2}
    assert (brother.seats.get().play, brother.attempts.get().play) == (play, play)


def test_joining_keeps_last_years_class_which_cannot_take_the_child_back(parent, pupil, at_home, classroom):
    classes.move_up(classroom, name="Oak", age_band="7", now=NOW + 9000 * HOUR)
    join(parent, pupil, at_home)
    with pytest.raises(classes.CannotReturn):
        classes.put_back(classroom.memberships.get(child=pupil))


def test_an_invited_parent_cannot_join_the_brother_and_sister_whom_another_made(parent, other_parent):
    both = [make_child(name, parent=parent) for name in ("Mia", "Tom")]
    parent.guardianships.update(brought=True)
    invitations.accept(invitations.invite_parent(parent, both, now=NOW), other_parent, now=NOW)
    with pytest.raises(merging.NotTheSameChild):
        merging.join(other_parent, *both)
    assert merging.join(parent, *both) == Child.objects.get()


def test_a_second_parents_join_leaves_the_name_and_animal_that_the_first_sees(
    parent, other_parent, pupil, at_home
):
    Guardianship.objects.create(adult=other_parent, child=pupil)
    join(parent, pupil, at_home)
    assert (pupil.seen_from("home").name, pupil.avatar) == ("Mia", "bear")

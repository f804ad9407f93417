from datetime import timedelta

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from practice import access
from practice.models.assignments import Assignment
from practice.models.classes import Classroom, Membership, Teaching
from practice.models.people import Adult, Child, Guardianship
from practice.models.plays import Play, Seat
from practice.services import guests, privacy, ratings
from tests.cast import NOW, answer, make_adult, make_child
from tests.histories import TABLES, fill_every_table, rows_of, snapshot

DAY = timedelta(days=1)


def take_out(child, when=NOW):
    child.memberships.filter(left_at=None).update(left_at=when)


def test_erasing_a_child_empties_every_table_of_theirs_and_touches_no_other(child, classmate):
    fill_every_table(child)
    fill_every_table(classmate)
    theirs, classmates = rows_of(child.pk), rows_of(classmate.pk)
    privacy.erase_child(child)
    assert [table for table, pks in theirs.items() if table.objects.filter(pk__in=pks).exists()] == []
    assert rows_of(classmate.pk) == classmates


def test_a_shared_play_stays_with_the_other_child(child, classmate):
    play = answer(classmate, [("1+1", 2)])
    Seat.objects.create(play=play, place=1, child=child)
    privacy.erase_child(child)
    assert classmate.attempts.get().play == play


@pytest.mark.parametrize("order", [1, -1])
def test_nothing_is_left_once_both_adults_have_deleted_their_accounts(parent, teacher, child, order):
    fill_every_table(child)
    first, last = [parent, teacher][::order]
    privacy.delete_account(first)
    assert list(access.in_care_of(last)) == [child]
    assert child.attempts.count() == 2
    privacy.delete_account(last)
    assert [table for table in TABLES if table.objects.exists()] == []


def test_a_shared_class_outlives_one_of_its_teachers(teacher, other_teacher, classroom):
    Teaching.objects.create(adult=other_teacher, classroom=classroom)
    here, gone = make_child(classroom=classroom), make_child(classroom=classroom)
    take_out(gone)
    privacy.delete_account(teacher)
    assert set(access.in_care_of(other_teacher)) == {here, gone}


@pytest.mark.parametrize("who", ["parent", "teacher", "other_parent"])
def test_nobody_erases_a_child_whom_family_and_class_share(request, child, who):
    with pytest.raises(privacy.NotAllowed):
        privacy.erase_as(request.getfixturevalue(who), child)
    assert Child.objects.exists()


def test_a_parent_who_unlinks_the_class_is_left_to_erase(parent, teacher, child):
    privacy.unlink_class(child.memberships.get(), by=parent)
    assert not Membership.objects.exists()
    assert not access.in_care_of(teacher).exists()
    privacy.erase_as(parent, child)
    assert not Child.objects.exists()


def test_a_teacher_who_unlinks_the_family_is_left_to_erase(teacher, child):
    privacy.end_parent_link(child.guardianships.get(), by=teacher)
    privacy.erase_as(teacher, child)
    assert not Child.objects.exists()


def test_the_last_adult_cannot_walk_away(parent, child):
    take_out(child)
    with pytest.raises(privacy.NotAllowed):
        privacy.end_parent_link(child.guardianships.get(), by=parent)


def test_a_later_parent_can_neither_remove_the_first_nor_erase(parent, other_parent):
    child = make_child(parent=parent)
    later = Guardianship.objects.create(adult=other_parent, child=child)
    with pytest.raises(privacy.NotAllowed):
        privacy.end_parent_link(parent.guardianships.get(), by=other_parent)
    with pytest.raises(privacy.NotAllowed):
        privacy.erase_as(other_parent, child)
    privacy.end_parent_link(later, by=parent)
    assert child.guardianships.get().adult == parent


def test_a_child_with_no_other_adult_stays_with_the_class_they_left_last(teacher, other_teacher, classroom):
    child = make_child(classroom=classroom)
    take_out(child, NOW - DAY)
    assert list(access.left_with(teacher)) == [child]
    Membership.objects.create(child=child, classroom=Classroom.objects.create(name="Oak"), left_at=NOW)
    Teaching.objects.create(adult=other_teacher, classroom=Classroom.objects.get(name="Oak"))
    assert (list(access.in_care_of(teacher)), list(access.in_care_of(other_teacher))) == ([], [child])
    privacy.delete_account(other_teacher)
    assert not Child.objects.exists()


STEPS = ("end link", "unlink class", "take out", "erase", "delete account")


@settings(max_examples=10)
@given(
    st.lists(st.tuples(st.sampled_from(STEPS), st.integers(0, 3), st.integers(0, 1)), min_size=4, max_size=8)
)
def test_no_order_of_steps_leaves_a_child_without_an_adult(db, steps):
    with transaction.atomic():
        adults = [make_adult(f"{n}@example.com") for n in range(4)]
        child = make_child()
        for parent, teacher in (adults[:2], adults[2:]):
            Guardianship.objects.create(adult=parent, child=child)
            teaching = Teaching.objects.create(adult=teacher, classroom=Classroom.objects.create(name="A"))
            Membership.objects.create(classroom=teaching.classroom, child=child)
        for step, who, which in steps:
            take_step(step, adults[who], child, which)
            in_care = any(access.in_care_of(adult).exists() for adult in Adult.objects.all())
            assert in_care == Child.objects.exists()
        transaction.set_rollback(True)


def take_step(step, adult, child, which):
    pick = "last" if which else "first"
    try:
        if step == "end link" and (link := getattr(child.guardianships, pick)()):
            privacy.end_parent_link(link, by=adult)
        elif step == "unlink class" and (membership := getattr(child.memberships, pick)()):
            privacy.unlink_class(membership, by=adult)
        elif step == "take out":
            child.memberships.filter(classroom__teachings__adult=adult, left_at=None).update(left_at=NOW)
        elif step == "erase":
            privacy.erase_as(adult, child)
        elif step == "delete account":
            privacy.delete_account(adult)
    except privacy.NotAllowed:
        pass


def test_week_old_guests_go_with_their_plays_unless_they_are_playing(db):
    old, playing, new = (guests.create(now=NOW - DAY * days) for days in (7, 7, 6))
    real = make_child(created_at=NOW - 30 * DAY)
    answer(old, [("1+1", 2)], now=NOW - DAY)
    still_on = answer(playing, [("1+1", 2)])
    assert privacy.erase_old_guests(NOW) == 1
    assert set(Child.objects.all()) == {playing, new, real}
    assert list(Play.objects.all()) == [still_on]


def test_retention_deletes_old_plays_and_every_figure_made_from_them(child):
    fill_every_table(child, now=NOW - 31 * DAY)
    recent = answer(child, [("2+2", 4)], now=NOW - 29 * DAY)
    assert privacy.apply_retention(30, NOW) == 5  # two plays, two assignments and a note
    assert list(Play.objects.all()) == [recent]
    assert list(child.day_totals.values_list("first_tries", "right")) == [(1, 1)]
    assert ratings.learner_of(Child.objects.get()).first_tries == 1
    assert not (child.missed_sums.exists() or child.tournaments.exists() or child.progress.exists())
    before = snapshot()
    assert privacy.apply_retention(30, NOW) == 0
    assert snapshot() == before
    answer(child, [("2+3", 5)])
    assert child.attempts.count() == 2


def test_retention_keeps_an_old_assignment_that_is_not_due_yet(classroom):
    set_on = NOW - 60 * DAY
    Assignment.objects.create(
        classroom=classroom, created_at=set_on, opens_on=set_on.date(), due_on=NOW.date()
    )
    assert privacy.apply_retention(30, NOW) == 0


def test_retention_erases_a_child_only_long_after_their_last_link(classroom):
    in_class, left_lately, left_long_ago = (
        make_child(classroom=classroom, created_at=NOW - 99 * DAY) for _ in "abc"
    )
    take_out(left_lately, NOW - 29 * DAY)
    take_out(left_long_ago, NOW - 31 * DAY)
    privacy.apply_retention(30, NOW)
    assert set(Child.objects.all()) == {in_class, left_lately}


def test_retention_deletes_an_account_after_a_year_unless_its_children_play(db):
    adults = [
        make_adult(f"{n}@example.com", created_at=NOW - 900 * DAY, last_login=NOW - days * DAY)
        for n, days in enumerate((366, 366, 364))
    ]
    children = [make_child(parent=adult) for adult in adults]
    answer(children[1], [("1+1", 2)])
    privacy.apply_retention(30, NOW)
    assert (set(Adult.objects.all()), set(Child.objects.all())) == (set(adults[1:]), set(children[1:]))


def test_a_retention_period_of_nothing_is_refused():
    with pytest.raises(ValueError, match="at least one day"):
        privacy.apply_retention(0, NOW)

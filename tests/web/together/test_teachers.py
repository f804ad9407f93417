"""A teacher's switch, list and seating, and tables that are assigned."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.models.assignments import Assignment, Goal
from practice.models.plays import Play
from practice.models.shared_tables import SharedTable, Sitter
from practice.services import class_tables
from tests.assigning import assign
from tests.cast import NOW, answer, client_for, make_child
from tests.together import end_of, finish, tap

LOBBY, HOME = reverse("together:lobby"), reverse("child:home")


@pytest.fixture
def pair(child, classmate):
    return client_for(child, in_class=True), client_for(classmate, in_class=True)


def seated():
    return [
        {one.child.name for one in table.sitters.all()} for table in SharedTable.objects.exclude(sitters=None)
    ]


def test_one_click_seats_children_by_how_they_answer(teacher, classroom):
    for name in "AaBbCc":
        sums = [("3+4", 7), ("9-2", 7), ("8+5", 13), ("12+4", 16)] * 3
        answer(make_child(name, classroom=classroom), [(key, n + name.islower()) for key, n in sums])
    away = make_child("Zoe", classroom=classroom)
    for _ in range(2):
        tap(client_for(teacher), "seat_class", classroom, activity="sheepless", away=away.public_id)
    assert seated() == [set("abc"), set("ABC")]


@pytest.mark.parametrize("size", [2, 5, 9, 30])
def test_nobody_is_left_alone_or_out(classroom, size):
    children = [make_child(str(n), classroom=classroom) for n in range(size)]
    class_tables.seat_by_level(classroom, children, "sheepless", now=NOW)
    sizes = list(map(len, seated()))
    assert (sum(sizes), min(sizes) >= 2, max(sizes) <= 4, max(sizes) - min(sizes) <= 1) == (
        size,
        True,
        True,
        True,
    )


def test_a_seated_table_starts_by_itself_and_the_teacher_sees_it(teacher, classroom, pair):
    laptop = client_for(teacher)
    page = tap(laptop, "seat_class", classroom, activity="sheepless")
    table = SharedTable.objects.get()
    tap(pair[0], "sit", table)
    assert laptop.get(page).text.count("not here yet") == 1
    assert tap(pair[1], "sit", table) == Play.objects.get().get_absolute_url()
    listed = laptop.get(page, {"seen": ""}).text
    assert all(word in listed for word in ("Playing", "Mia", "Ben"))
    Play.objects.update(moved_at=timezone.now() - timedelta(hours=1))
    assert "No table is open" in laptop.get(page).text


def test_switching_off_ends_waiting_and_new_games_but_not_the_family_tables(teacher, classroom, child, pair):
    mia, ben = pair
    tap(mia, "open", activity="sheepless")
    tap(ben, "sit", table := SharedTable.objects.get())
    tap(mia, "start", table)
    tap(ben, "open", activity="sheepless")
    tap(client_for(teacher), "switch", classroom, on="no")
    finish(play := Play.objects.get())
    assert LOBBY not in mia.get(HOME).text
    assert tap(mia, "again", play) == tap(mia, "open", activity="sheepless") == HOME
    assert tap(mia, "start_here", who=[child.public_id, "grown-up-1"], activity="sheepless") == HOME
    tap(client_for(teacher), "seat_class", classroom, activity="sheepless")
    assert (Sitter.objects.count(), Play.objects.count()) == (0, 1)
    assert LOBBY in client_for(child).get(HOME).text


def begin(device, assignment, **form):
    return end_of(device, device.post(reverse("assignments:start", args=[assignment.public_id]), form))


@pytest.fixture
def at_tables(classroom):
    work = assign(classroom, activity="sheepless", now=timezone.now())
    Assignment.objects.update(together=True)
    return work


def test_an_assigned_table_gathers_those_who_tap_it(at_tables, pair):
    mia, ben = pair
    assert begin(mia, at_tables) == begin(ben, at_tables) == begin(mia, at_tables)
    began = tap(mia, "start", SharedTable.objects.get())
    assert [seat.assignment for seat in Play.objects.get().seating] == [at_tables] * 2
    assert begin(ben, at_tables) == began


def test_an_assigned_table_can_be_played_alone(at_tables, classroom, teacher, pair):
    begin(pair[0], at_tables)
    alone = begin(pair[0], at_tables, alone="")
    assert (alone, Sitter.objects.count()) == (Play.objects.get(seats__shared=False).get_absolute_url(), 0)
    tap(client_for(teacher), "switch", classroom, on="no")
    assert begin(pair[1], at_tables) == Play.objects.latest("pk").get_absolute_url() != alone


def test_each_seat_counts_for_its_own_goal_and_no_round_for_a_focus_that_it_lacked(
    classroom, child, classmate, pair
):
    now = timezone.now()
    own = assign(classroom, activity="sheepless", skills=["doubles"], children=[child], now=now)
    assign(
        classroom,
        activity="sheepless",
        skills=["doubles"],
        goal=Goal.ROUNDS,
        target=1,
        children=[classmate],
        now=now,
    )
    assign(classroom, activity="counting", now=now)
    ida = client_for(make_child("Ida", classroom=classroom))
    tap(pair[0], "open", activity="sheepless")
    for device in (pair[1], ida):
        tap(device, "sit", table := SharedTable.objects.get())
    tap(pair[0], "start", table)
    assert [seat.assignment for seat in Play.objects.get().seating] == [own, None, None]

"""Opening a table, joining it, starting, and playing again."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.models.classes import Classroom
from practice.models.people import Child
from practice.models.plays import Play
from practice.models.shared_tables import SharedTable, Sitter
from practice.reports.shared_tables import AWAY_AFTER, KEPT_FOR, PATIENCE
from practice.services import privacy, shared_tables
from tests.cast import NOW, client_for, make_child
from tests.together import finish, tap

LOBBY = reverse("together:lobby")


@pytest.fixture
def mia(child):
    return client_for(child, in_class=True)


@pytest.fixture
def ben(classmate):
    return client_for(classmate, in_class=True)


@pytest.fixture
def table(mia):
    tap(mia, "open", activity="sheepless")
    return SharedTable.objects.get()


def players(play):
    return [str(seat.child or seat.adult) for seat in play.seating]


def test_classmates_see_a_table_join_it_and_follow_the_host_into_the_game(table, mia, ben):
    assert "av-fox" in ben.get(LOBBY).text
    assert tap(ben, "sit", table) == tap(ben, "sit", table) == table.get_absolute_url()
    assert tap(ben, "start", table) == table.get_absolute_url(), "only the host starts"
    began = tap(mia, "start", table, deck="tens", rounds=1, bots=1)
    play = Play.objects.get()
    assert began == tap(mia, "start", table) == play.get_absolute_url()
    assert (
        ben.get(table.get_absolute_url(), {"seen": ""}, headers={"HX-Request": "true"})["HX-Redirect"]
        == began
    )
    assert players(play) == ["Mia", "Ben"]
    assert (play.settings["deck"], play.settings["rounds"], len(play.settings["seats"])) == ("tens", 1, 3)
    assert {(seat.where, seat.shared) for seat in play.seating} == {("class", True)}
    assert began in ben.get(LOBBY).text, "the way back to it"


def test_a_page_that_is_up_to_date_is_not_replaced(table, mia, ben):
    seen = {"seen": mia.get(table.get_absolute_url()).context["live"]["digest"]}
    assert mia.get(table.get_absolute_url(), seen).status_code == 204
    tap(ben, "sit", table)
    assert "Ben" in mia.get(table.get_absolute_url(), seen).text


def test_nobody_outside_the_class_sees_its_table(table, parent, teacher, brother, guest):
    stranger = make_child("Ola", classroom=Classroom.objects.create(name="Oak", age_band="6"))
    for who in (parent, teacher, brother, guest, stranger):
        device = client_for(who)
        assert table.public_id not in device.get(LOBBY, follow=True).text
        assert device.post(reverse("together:sit", args=[table.public_id])).status_code == 404
    assert Sitter.objects.count() == 1


def test_a_parent_and_a_brother_join_at_home_where_the_family_names_apply(child, brother, parent, classmate):
    Child.objects.filter(pk=child.pk).update(home_name="Mimi", home_avatar="whale")
    mia, leo, phone = map(client_for, (child, brother, parent))
    tap(mia, "open", activity="sheepless")
    table = SharedTable.objects.get()
    assert ["Mimi" in device.get(LOBBY).text for device in (leo, phone, client_for(classmate))] == [
        True,
        True,
        False,
    ]
    tap(phone, "sit", table)
    tap(leo, "sit", table)
    tap(mia, "start", table)
    play = Play.objects.get()
    assert players(play) == ["Mia", "parent@example.com", "Leo"]
    assert [seat.where for seat in play.seating] == ["home", "", "home"]
    assert tap(phone, "sit", table) == play.get_absolute_url()


def test_opening_twice_opens_one_table_and_nobody_starts_alone(table, mia):
    assert tap(mia, "open", activity="sheepless") == tap(mia, "start", table) == table.get_absolute_url()
    assert (SharedTable.objects.count(), Play.objects.count()) == (1, 0)


@pytest.mark.parametrize("activity", ["counting", "", "chess"])
def test_only_a_game_for_several_has_a_table(mia, activity):
    assert (tap(mia, "open", activity=activity), SharedTable.objects.count()) == (LOBBY, 0)


def test_a_seventh_is_sent_back_and_bots_take_only_free_seats(table, mia, ben, classroom):
    for name in "ABCDE":
        tap(client_for(make_child(name, classroom=classroom)), "sit", table)
    assert table.public_id not in ben.get(LOBBY).text
    assert tap(ben, "sit", table) == LOBBY
    tap(mia, "start", table, bots=3)
    assert Play.objects.get().settings["seats"] == [None] * 6


@pytest.mark.parametrize("how", ["leaves", "sleeps", "is taken out", "is erased"])
def test_the_next_to_have_come_takes_over_from_a_host_who(how, table, child, mia, ben, classroom):
    tap(ben, "sit", table)
    tap(client_for(make_child("Ida", classroom=classroom)), "sit", table)
    match how:
        case "leaves":
            tap(mia, "leave", table)
        case "sleeps":
            Sitter.objects.filter(child=child).update(seen_at=timezone.now() - AWAY_AFTER)
        case "is taken out":
            child.memberships.update(left_at=NOW)
        case "is erased":
            privacy.erase_child(child)
    tap(ben, "start", table)
    assert players(Play.objects.get()) == ["Ben", "Ida"]


def test_a_device_that_slept_sits_down_again(table, mia, ben):
    Sitter.objects.update(seen_at=timezone.now() - AWAY_AFTER)
    assert table.public_id not in ben.get(LOBBY).text
    assert mia.get(table.get_absolute_url()).status_code == 200
    assert table.public_id in ben.get(LOBBY).text


@pytest.fixture
def ida(classroom):
    return client_for(make_child("Ida", classroom=classroom))


@pytest.fixture
def over(table, mia, ben, ida):
    tap(ben, "sit", table)
    tap(ida, "sit", table)
    tap(mia, "start", table, deck="five", rounds=1)
    finish(play := Play.objects.get())
    return play


def test_again_starts_when_the_same_people_have_all_tapped_it(over, table, mia, ben, ida):
    assert (
        tap(ben, "again", over)
        == tap(ben, "again", over)
        == tap(mia, "again", over)
        == table.get_absolute_url()
    )
    assert tap(ben, "start", table) == table.get_absolute_url(), "Ida gets a moment to come"
    began = tap(ida, "again", over)
    play = Play.objects.exclude(pk=over.pk).get()
    assert began == tap(mia, "again", over) == play.get_absolute_url()
    assert (players(play), play.settings["deck"]) == (["Ben", "Mia", "Ida"], "five")


def test_again_goes_on_without_someone_who_does_not_come(over, table, mia, ben, ida):
    tap(mia, "again", over)
    tap(ben, "again", over)
    SharedTable.objects.update(opened_at=timezone.now() - PATIENCE)
    tap(mia, "start", table)
    assert players(Play.objects.exclude(pk=over.pk).get()) == ["Mia", "Ben"]
    assert tap(ida, "again", over) == LOBBY


def test_again_takes_nobody_from_another_table(over, mia, ben, ida):
    elsewhere = tap(ida, "open", activity="sheepless")
    tap(mia, "again", over)
    assert tap(ben, "again", over) == Play.objects.exclude(pk=over.pk).get().get_absolute_url()
    assert ida.get(elsewhere).status_code == 200


def test_housekeeping_keeps_only_tables_that_are_needed(over, table, ida):
    tap(ida, "open", activity="sheepless")
    assert shared_tables.clear_spent(timezone.now()) == 0
    assert shared_tables.clear_spent(timezone.now() + KEPT_FOR + timedelta(minutes=1)) == 1
    assert (SharedTable.objects.get(), Sitter.objects.count()) == (table, 0)


def test_a_tournament_can_be_found_again_between_two_hunts(mia, ben):
    tap(mia, "open", activity="hunt")
    tap(ben, "sit", table := SharedTable.objects.get())
    began = tap(mia, "start", table, tournament=2)
    finish(first := Play.objects.get())
    assert began in ben.get(LOBBY).text
    assert tap(ben, "again", first) == began

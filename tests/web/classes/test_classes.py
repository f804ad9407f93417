from django.test import Client
from django.urls import reverse

from practice.models.classes import Classroom, Membership, Teaching
from practice.models.people import Child
from practice.services import classes
from tests.cast import NOW, answer, client_for, make_child

FORM = {"name": "Oak class", "age_band": "7", "time_zone": "Europe/Berlin"}


def url(name, *rows):
    return reverse(f"classes:{name}", args=[row.public_id for row in rows])


def oak(teacher):
    return classes.create(teacher, **FORM, now=NOW)


def test_a_new_class_goes_straight_to_adding_children(desk, teacher):
    reply = desk.post(url("list"), FORM)
    room = teacher.teachings.get().classroom
    assert (room.name, room.age_band, room.time_zone) == tuple(FORM.values())
    assert reply.url == url("add_children", room)


def test_settings_change_the_class_and_the_zone_of_children_without_a_family(desk, classroom, child):
    make_child("Ben", classroom=classroom)
    desk.post(url("settings", classroom), FORM | {"language": "nl", "speech": "on", "cards_only": "on"})
    room = Classroom.objects.get()
    assert (room.name, room.language) == ("Oak class", "nl")
    assert (room.sound, room.speech, room.cards_only) == (False, True, True)
    assert dict(Child.objects.values_list("name", "time_zone")) == {"Mia": "UTC", "Ben": "Europe/Berlin"}


def test_an_archived_class_is_closed_until_it_is_opened_again(desk, classroom, client):
    assert "1 archived class" in desk.post(url("archive", classroom), follow=True).text
    assert client.get(f"/c/{classroom.code}").status_code == 404
    desk.post(url("restore", classroom))
    assert client.get(f"/c/{classroom.code}").status_code == 200


def test_a_co_teacher_can_be_removed_but_never_the_last(desk, classroom, teacher, other_teacher):
    shared = Teaching.objects.create(adult=other_teacher, classroom=classroom)
    assert other_teacher.email in desk.get(url("settings", classroom)).text
    desk.post(url("remove_teacher", classroom, shared))
    assert client_for(other_teacher).get(url("detail", classroom)).status_code == 404
    reply = desk.post(url("remove_teacher", classroom, teacher.teachings.get()), follow=True)
    assert "at least one teacher" in reply.text
    assert classroom.teachings.get().adult == teacher


def test_another_classes_teacher_cannot_be_removed_through_ones_own(desk, classroom, other_teacher):
    foreign = oak(other_teacher).teachings.get()
    assert desk.post(url("remove_teacher", classroom, foreign)).status_code == 404


def test_a_child_taken_out_can_be_found_exported_and_put_back(desk, classroom):
    ben = make_child("Ben", classroom=classroom)
    row = ben.memberships.get()
    answer(ben, [("3+4", 7)])
    page = desk.post(url("take_out", classroom), {"child": row.public_id}, follow=True).text
    assert "Ben" not in Client().get(f"/c/{classroom.code}").text
    assert (privacy := reverse("privacy:child", args=[ben.public_id])) in page
    assert desk.get(privacy).status_code == 200
    for _ in range(2):
        desk.post(url("put_back", row))
    assert (ben.memberships.get().left_at, ben.attempts.count()) == (None, 1)


def test_a_moved_child_keeps_history_pictures_and_card(desk, classroom, child, teacher, client):
    old, to = child.memberships.get(), oak(teacher)
    answer(child, [("3+4", 7)])
    desk.post(url("move", classroom), {"child": old.public_id, "to": to.public_id})
    new = child.memberships.get(left_at=None)
    assert (new.classroom, new.pictures, child.attempts.count()) == (to, old.pictures, 1)
    client.post("/card/", {"token": old.card_token})
    assert client.get("/c/").wsgi_request.actor.classroom == to


def test_a_newcomer_does_not_share_an_animal_or_pictures(desk, classroom, teacher):
    to = oak(teacher)
    make_child("Cleo", classroom=to)
    row = make_child("Ben", classroom=classroom).memberships.get()
    Membership.objects.update(pictures="apple fish key")
    reply = desk.post(url("move", classroom), {"child": row.public_id, "to": to.public_id}, follow=True)
    assert "Ben has a new animal" in reply.text
    assert "Ben has new pictures" in reply.text
    for field in ("child__avatar", "pictures"):
        assert len(set(to.memberships.values_list(field))) == 2


def test_children_move_only_from_and_to_the_teachers_own_classes(desk, classroom, child, other_teacher):
    foreign = oak(other_teacher)
    stranger = make_child("Cleo", classroom=foreign).memberships.get()
    desk.post(url("move", classroom), {"child": child.memberships.get().public_id, "to": foreign.public_id})
    desk.post(url("take_out", classroom), {"child": stranger.public_id})
    assert not Membership.objects.exclude(left_at=None).exists()


def test_moving_up_takes_children_and_teachers_along_once(desk, classroom, child, other_teacher):
    Teaching.objects.create(adult=other_teacher, classroom=classroom)
    assert desk.get(url("move_up", classroom)).context["form"].initial["age_band"] == "7"
    for _ in range(2):
        desk.post(url("move_up", classroom), FORM)
    successor = Classroom.objects.get(archived_at=None)
    assert (successor.name, successor.teachings.count()) == ("Oak class", 2)
    assert child.memberships.get(left_at=None).classroom == successor


def test_last_years_teacher_cannot_take_back_a_child_who_has_moved_on(desk, classroom, child, other_teacher):
    Teaching.objects.create(adult=other_teacher, classroom=classroom)
    old = child.memberships.get()
    desk.post(url("move_up", classroom), FORM)
    other_teacher.teachings.exclude(classroom=classroom).delete()
    former = client_for(other_teacher)
    former.post(url("restore", classroom))

    assert "has moved on" in former.post(url("put_back", old), follow=True).text
    preview = former.post(url("add_children", classroom), {"names": "Mia"})
    former.post(url("confirm_children", classroom), {"list": preview.context["list"], "anyway": "0"})
    for page in (preview, former.get(url("children", classroom))):
        assert ("Moved to another class" in page.text, "Put back" in page.text) == (True, False)
    assert not classroom.memberships.filter(left_at=None).exists()
    assert former.get(reverse("reports:child", args=[child.public_id])).status_code == 404


def test_a_parent_can_stop_a_past_class_from_putting_their_child_back(desk, classroom, child, parent):
    row, home = child.memberships.get(), client_for(parent)
    desk.post(url("take_out", classroom), {"child": row.public_id})
    end = reverse("privacy:leave_class", args=[child.public_id, row.public_id])
    assert end in home.get(reverse("privacy:child", args=[child.public_id])).text
    home.post(end)
    assert desk.post(url("put_back", row)).status_code == 404


def test_today_counts_sign_ins_by_the_classes_own_day(desk, classroom, child, classmate, time_machine):
    classes.change_settings(classroom, {"time_zone": "Pacific/Auckland"})  # midnight is 11:00 UTC
    time_machine.move_to(NOW)
    child.memberships.update(signed_in_at=NOW.replace(hour=10, minute=59))
    classmate.memberships.update(signed_in_at=NOW.replace(hour=11))
    assert "Signed in today: 1 of 2" in desk.get(url("arrivals", classroom)).text


def test_names_stay_text_on_every_page(desk, classroom, child):
    Child.objects.update(name="<i>Mia")
    Classroom.objects.update(name="<i>Maple")
    row = child.memberships.get()
    Membership.objects.update(locked_until=NOW.replace(year=2999))
    pages = [url(name, classroom) for name in ("detail", "board", "children", "cards", "settings")]
    for page in (*pages, url("list"), url("child", row), f"/c/{classroom.code}"):
        text = desk.get(page).text
        assert "<i>" not in text
        assert "&lt;i&gt;" in text

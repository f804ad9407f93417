"""A head teacher or an assistant reads a class. tests/web/test_roles.py holds what they may open."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice import access
from practice.models.classes import Classroom, Readership
from practice.models.families import Invitation
from practice.reports import carers
from practice.services import classes, invitations, privacy
from tests.cast import PASSWORD, answer, client_for, make_adult

DAY = timedelta(1)


@pytest.fixture
def head(classroom):
    adult = make_adult("head@example.com", name="Ms Okafor")
    classroom.readerships.create(adult=adult)
    return adult


def url(name, *rows):
    return reverse(name, args=[row.public_id for row in rows])


def accept(device, invitation):
    device.post(reverse("family:invite"), {"token": invitation.token})
    return device.post(reverse("family:accept"), {"invitation": invitation.public_id}, follow=True)


def invite(teacher, kind):
    return invitations.invite_colleague(teacher.teachings.get(), kind, now=timezone.now())


def test_an_invited_head_signs_up_and_lands_on_the_classs_progress(teacher, classroom, child):
    page = client_for(teacher).post(url("family:invite_reader", classroom), follow=True)
    assert "becomes a reader of Maple class" in page.text
    invitation, device = Invitation.objects.get(), Client()
    assert invitation.code[:4] in client_for(teacher).get(url("classes:settings", classroom)).text
    first = device.post(reverse("family:invite"), {"token": invitation.code}, follow=True)
    assert "invites you to read the results of Maple class" in first.text
    device.post(reverse("accounts:sign_up"), {"email": "head@example.com", "password": PASSWORD})
    page = accept(device, invitation)
    assert page.redirect_chain[-1][0] == url("reports:classroom", classroom)
    assert "Read only" in page.text
    assert [link.adult for link in classroom.teachings.all()] == [teacher]
    assert not Invitation.objects.exists()
    assert device.get("/")["Location"] == reverse("classes:list")


def test_nobody_both_teaches_and_reads_a_class(teacher, classroom, head):
    for adult in (teacher, head):
        assert "You already have this access" in accept(client_for(adult), invite(teacher, "reader")).text
    assert Invitation.objects.count() == 2
    accept(client_for(head), invite(teacher, "co_teacher"))
    assert (head.teachings.count(), Readership.objects.count()) == (1, 0)


def test_a_readers_class_comes_without_its_code(teacher, classroom, head):
    assert access.readable_classroom(head, pk=classroom.pk).code == ""
    assert access.readable_classroom(teacher, pk=classroom.pk).code == classroom.code


def test_readers_follow_a_move_up_and_see_last_year_as_it_stood(teacher, classroom, child, head):
    now, waiting = timezone.now(), invite(teacher, "reader")
    answer(child, [("3+4", 7)], now=now - 3 * DAY)
    new = classes.move_up(classroom, name="Oak", age_band="7", now=now - 2 * DAY)
    answer(child, [("3+4", 7), ("2+2", 5)], now=now - DAY)
    device = client_for(head)
    tries = [
        device.get(url("reports:classroom", room)).context["report"].tally.tries for room in (classroom, new)
    ]
    assert tries == [1, 3]
    assert accept(client_for(make_adult("aide@example.com")), waiting).context["classroom"] == new
    new.readerships.all().delete()
    assert device.get(url("reports:child", child)).context["sheet"].report.tally.tries == 1


def test_reading_this_years_class_gives_last_years_teacher_no_more_rights(classroom, teacher, child):
    now = timezone.now()
    classes.archive(classroom, now=now - 2 * DAY)
    new = classes.create(make_adult("new@example.com"), name="Oak", age_band="7", time_zone="UTC", now=now)
    classes.move(classroom.memberships.all(), to=new, now=now - 2 * DAY)
    new.readerships.create(adult=teacher)
    play, device = answer(child, [("3+4", 7)], now=now - DAY), client_for(teacher)
    assert "Leave this play out" not in device.get(url("reports:play", child, play)).text
    assert device.post(url("reports:standing", child, play), {"counts": "no"}).status_code == 404
    assert device.get(url("privacy:export", child)).status_code == 404


def test_a_removed_reader_is_told_and_one_who_leaves_is_not(teacher, classroom, child, head):
    address, device = url("classes:remove_reader", classroom, head.readerships.get()), client_for(head)
    assert "Ms Okafor" in client_for(teacher).get(address).text
    client_for(teacher).post(address)
    assert "You can no longer read Maple class." in device.get(reverse("classes:list")).text
    for page in (url("reports:classroom", classroom), url("reports:child", child)):
        assert device.get(page).status_code == 404
    classroom.readerships.create(adult=head)
    device.post(url("classes:reading", classroom))
    assert (Readership.objects.count(), head.notices.count()) == (0, 1)


def test_a_reader_keeps_no_class_alive_and_takes_nothing_along(teacher, classroom, child, head):
    aide = make_adult("aide@example.com")
    classroom.readerships.create(adult=aide)
    with pytest.raises(classes.LastTeacher):
        classes.remove_teacher(teacher.teachings.get())
    privacy.delete_account(aide)
    assert classroom.memberships.count() == 1
    privacy.delete_account(teacher)
    assert not Classroom.objects.exists()
    assert head.notices.get().class_name == "Maple class"


def test_a_family_sees_who_reads_the_class_but_not_their_address(parent, child, head):
    page = client_for(parent).get(url("privacy:child", child)).text
    assert "Ms Okafor" in page
    assert head.email not in page
    assert carers.Watcher("Ms Okafor", False, only_reads=True) in carers.watchers_of(child, besides=parent)

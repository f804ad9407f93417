from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from practice import access
from practice.models.families import Invitation
from practice.models.people import Adult, Child, Guardianship
from practice.services import invitations
from tests.cast import PASSWORD, client_for, make_child

INVITE, ACCEPT = "/invite/", "/invite/accept/"


@pytest.fixture
def pupil(classroom):
    return make_child("Mia", classroom=classroom)


def print_letters(teacher, classroom, whom="all"):
    address = reverse("family:letters", args=[classroom.public_id])
    return client_for(teacher).post(address, {"for": whom}, follow=True)


@pytest.fixture
def letter(teacher, classroom, pupil):
    print_letters(teacher, classroom, pupil.public_id)
    return Invitation.objects.get()


def opened(client, invitation):
    return client.post(INVITE, {"token": invitation.token}, follow=True)


def accept(adult, invitation, /, **answers):
    client = client_for(adult)
    opened(client, invitation)
    return client.post(ACCEPT, {"invitation": invitation.public_id, "child": "new"} | answers, follow=True)


def test_a_letter_links_one_parent_to_that_child_alone(letter, pupil, classmate, parent, other_parent):
    page = opened(client_for(parent), letter).text
    assert "Is this one of your children?" in page
    assert "What the teacher will see" in page
    accept(parent, letter)
    assert list(access.children_of(parent)) == [pupil]
    assert "does not work" in opened(client_for(other_parent), letter).text


def test_of_two_who_opened_one_letter_only_the_first_is_linked(letter, parent, other_parent):
    slower = client_for(other_parent)
    opened(slower, letter)
    accept(parent, letter)
    assert "does not work" in slower.post(ACCEPT, {"invitation": letter.public_id, "child": "new"}).text
    with pytest.raises(invitations.Spent):
        invitations.accept(letter, other_parent, now=timezone.now())
    assert Guardianship.objects.get().adult == parent


@pytest.mark.parametrize("page", ["/sign-up/", "/sign-in/"])
def test_an_invitation_survives_signing_up_or_in_though_sign_up_is_closed(
    client, letter, parent, settings, page
):
    settings.SIGN_UP_OPEN = False
    assert "You are invited" in opened(client, letter).text
    email = "new@example.com" if page == "/sign-up/" else parent.email
    assert client.post(page, {"email": email, "password": PASSWORD}).url == ACCEPT
    client.post(ACCEPT, {"invitation": letter.public_id, "child": "new"})
    assert Guardianship.objects.get().adult.email == email


def test_with_sign_up_closed_one_invitation_makes_one_account(letter, settings, client):
    settings.SIGN_UP_OPEN = False
    for email in ("first@example.com", "second@example.com"):
        opened(client, letter)
        client.post("/sign-up/", {"email": email, "password": PASSWORD})
        client.post("/sign-out/")
    assert set(Adult.objects.values_list("email", flat=True)) == {"teacher@example.com", "first@example.com"}


def test_a_code_can_be_typed_in_any_case_or_pasted_as_a_link(letter):
    for typed in (f" {letter.code.lower()} ", f"https://school.example/invite/#{letter.token}"):
        assert invitations.find(typed, now=timezone.now()) == letter


@pytest.mark.parametrize("event", ["expiry", "withdrawal", "child leaves", "archiving", "teacher leaves"])
def test_a_letter_stops_working(client, letter, teacher, classroom, event):
    withdraw = reverse("family:withdraw_letter", args=[letter.membership.public_id])
    now = timezone.now()
    with time_machine.travel(now) as clock:
        assert invitations.clear_spent(now) == 0
        {
            "expiry": lambda: clock.shift(timedelta(days=30)),
            "withdrawal": lambda: client_for(teacher).post(withdraw),
            "child leaves": lambda: classroom.memberships.update(left_at=now),
            "archiving": lambda: type(classroom).objects.update(archived_at=now),
            "teacher leaves": lambda: classroom.teachings.all().delete(),
        }[event]()
        assert "does not work" in opened(client, letter).text
        invitations.clear_spent(timezone.now())
    assert not Invitation.objects.exists()


def test_printing_again_keeps_the_code_and_can_skip_linked_families(
    letter, teacher, classroom, classmate, settings
):
    settings.PUBLIC_URL = "https://sheep.example.org"

    def links(whom):
        return [sheet["link"] for sheet in print_letters(teacher, classroom, whom).context["sheets"]]

    assert links("unlinked") == [f"https://sheep.example.org/invite/#{letter.token}"]
    assert len(set(links("all"))) == 2


def test_joining_two_records_is_confirmed_first_with_who_will_see_them(letter, pupil, parent, other_parent):
    Adult.objects.filter(pk=other_parent.pk).update(name="Sam Berg")
    Guardianship.objects.create(adult=other_parent, child=pupil)
    own = make_child("Noor", parent=parent)
    page = accept(parent, letter, child=own.public_id).text
    assert "The names differ: Noor and Mia" in page
    assert "Sam Berg" in page
    assert other_parent.email not in page
    assert Child.objects.count() == 2
    accept(parent, letter, child=own.public_id, confirmed="")
    assert list(Child.objects.all()) == list(access.family_of(parent)) == [pupil]


def test_a_page_left_open_does_not_accept_another_invitation(letter, parent):
    accept(parent, letter, invitation="an earlier one")
    assert not Guardianship.objects.exists()


def test_not_now_keeps_the_letter_for_later(letter, parent):
    accept(parent, letter, decline="")
    assert not Guardianship.objects.exists()
    assert Invitation.objects.exists()


def invite_parent(parent, *children):
    chosen = {"children": [child.public_id for child in children]}
    return client_for(parent).post(reverse("family:invite_parent"), chosen, follow=True)


def test_a_co_parent_gets_the_chosen_children_and_the_sender_cannot_use_it_up(parent, other_parent):
    shared, _ = make_child(parent=parent), make_child("Noor", parent=parent)
    invitation = invite_parent(parent, shared).context["invitation"]
    assert "already have" in accept(parent, invitation).text
    accept(other_parent, invitation)
    assert list(access.family_of(other_parent)) == [shared]
    assert not Invitation.objects.exists()


def test_a_parent_shares_only_their_own_children(parent, child, classmate):
    assert invite_parent(parent, classmate).context["form"].errors
    assert not Invitation.objects.exists()


def test_ending_a_parents_link_ends_their_invitations(client, parent, child):
    invitation = invite_parent(parent, child).context["invitation"]
    child.guardianships.all().delete()
    assert "does not work" in opened(client, invitation).text


def test_waiting_invitations_are_limited_until_one_is_withdrawn(parent, other_parent, child):
    sent = [invitations.invite_parent(parent, [child], now=timezone.now()) for _ in range(10)]
    assert "Too many" in invite_parent(parent, child).text
    address = reverse("family:invitation", args=[sent[0].public_id])
    assert client_for(other_parent).post(address).status_code == 404
    client_for(parent).post(address)
    assert "Pass this invitation on" in invite_parent(parent, child).text


def test_a_co_teacher_joins_the_class(teacher, other_teacher, classroom):
    address = reverse("family:invite_teacher", args=[classroom.public_id])
    accept(other_teacher, client_for(teacher).post(address, follow=True).context["invitation"])
    assert list(access.classrooms_of(other_teacher)) == [classroom]


def test_the_teacher_sees_who_is_linked(teacher, classroom, child, pupil):
    page = client_for(teacher).get(reverse("family:class_links", args=[classroom.public_id])).text
    assert "1 of 2 children" in page
    assert "parent@example.com" in page


@pytest.mark.parametrize("name", ["letters", "invite_teacher"])
def test_only_a_classs_teachers_invite_to_it(parent, child, classroom, name):
    assert client_for(parent).post(reverse(f"family:{name}", args=[classroom.public_id])).status_code == 404

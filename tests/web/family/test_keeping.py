"""What a family sees and does as its child joins and leaves classes."""

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse
from django.utils import timezone

from practice import access
from practice.models.classes import Teaching
from practice.models.people import Adult, Child, Guardianship
from practice.services import classes, invitations, privacy
from practice.web.actors import HANDED_OVER
from tests.cast import PASSWORD, answer, client_for, make_child

FAMILY, JOIN, ACCEPT, PLAYERS = "/family/", "/family/join/", "/invite/accept/", reverse("child:players")
NICKNAME = {
    "name": "Mimi",
    "family_name": "Zed",
    "avatar": "whale",
    "time_zone": "UTC",
    "hunt_timer": "shown",
}


def handed_over(parent, *, playing=None, under_0_1_0=False):
    tablet = client_for(parent)
    tablet.post(reverse("family:hand_over"))
    if under_0_1_0:
        session = tablet.session
        del session[HANDED_OVER]
        session.save()
    if playing:
        tablet.post(PLAYERS, {"player": playing.guardianships.get(adult=parent).public_id})
    return tablet


def player_on(device):
    return device.get("/privacy/").wsgi_request.actor.child


def told(adult):
    page = client_for(adult).get(reverse("accounts:settings")).text
    return page.partition('wide notices"')[2].partition("</form>")[0]


def test_a_game_is_marked_with_where_it_was_begun(parent, child):
    for device in (handed_over(parent, playing=child), client_for(child, in_class=True)):
        device.post(reverse("hunt:start"), {"photos": "16"})
    assert list(child.seats.order_by("pk").values_list("where", flat=True)) == ["home", "class"]


def test_a_parent_is_told_of_an_ended_link_until_they_have_read_it(parent, teacher, child):
    parent.guardianships.update(brought=True)
    end = reverse("privacy:end_link", args=[child.public_id, parent.guardianships.get().public_id])
    assert "They keep a record of their own" in client_for(teacher).get(end).text
    client_for(teacher).post(end)
    assert "Mia is still in your family" in told(parent)
    assert not told(teacher)
    read = {"notice": parent.notices.get().public_id, "next": "//example.com/"}
    client_for(teacher).post(reverse("privacy:dismiss_notices"), read)
    assert told(parent)
    assert client_for(parent).post(reverse("privacy:dismiss_notices"), read).url == "/"
    assert not told(parent)


def test_teachers_and_the_other_parent_are_told_when_a_parent_unlinks_the_class(
    parent, other_parent, teacher, child
):
    Guardianship.objects.create(adult=other_parent, child=child)
    privacy.unlink_class(child.memberships.get(), by=parent)
    assert ["between Mia and Maple class" in told(one) for one in (teacher, other_parent, parent)] == [
        True,
        True,
        False,
    ]


def test_a_parent_is_told_of_taking_out_unless_the_child_is_back(parent, child):
    classes.take_out(child.memberships.all(), now=timezone.now())
    assert "Mia is no longer in Maple class" in told(parent)
    classes.put_back(child.memberships.get())
    assert not told(parent)


@pytest.mark.parametrize("how", ["erase", "delete_account"])
def test_an_archived_class_does_not_block_erasing(parent, teacher, child, classroom, how):
    classes.archive(classroom, now=timezone.now())
    address = reverse(f"privacy:{how}", args=[child.public_id] if how == "erase" else [])
    client_for(parent).post(address, {"password": PASSWORD})
    assert not Child.objects.exists()
    assert "archived class Maple class" in told(teacher)
    assert "Mia" not in told(teacher)


def test_an_archived_classs_teacher_still_cannot_erase_a_familys_child(teacher, child, classroom):
    classes.archive(classroom, now=timezone.now())
    with pytest.raises(privacy.NotAllowed):
        privacy.erase_as(teacher, child)


def test_a_parent_joins_two_records_at_any_time_after_seeing_what_it_means(parent, child):
    own = make_child("Mimi", parent=parent, avatar="whale")
    answer(own, [("1+1", 2)])
    browser, both = client_for(parent), {"records": [own.public_id, child.public_id]}
    assert "Tick exactly two" in browser.post(JOIN, {"records": own.public_id}).text
    assert "The names differ" in browser.post(JOIN, both).text
    assert Child.objects.count() == 2
    assert "Mimi now has one record" in browser.post(JOIN, both | {"confirmed": ""}, follow=True).text
    assert (Child.objects.get(), child.attempts.count()) == (child, 1)


def test_two_children_of_one_class_are_not_joined(parent, child, classroom):
    twin = make_child("Tom", parent=parent, classroom=classroom)
    sent = {"records": [twin.public_id, child.public_id], "confirmed": ""}
    assert "they are in one class" in client_for(parent).post(JOIN, sent).text
    assert Child.objects.count() == 2


def test_accepting_another_parents_invitation_asks_about_each_child(parent, other_parent, child):
    brother, own = make_child("Tom", parent=parent), make_child("Mimi", parent=other_parent)
    answer(own, [("1+1", 2)])
    invitation = invitations.invite_parent(parent, [child, brother], now=timezone.now())
    browser = client_for(other_parent)
    page = browser.post("/invite/", {"token": invitation.token}, follow=True).text
    assert all(f"Is {name} already in your family" in page for name in ("Mia", "Tom"))
    sent = {"invitation": invitation.public_id} | {
        f"child_{one.public_id}": own.public_id for one in (child, brother)
    }
    assert "chosen twice" in browser.post(ACCEPT, sent).text
    sent[f"child_{brother.public_id}"] = "new"
    assert "cannot be undone" in browser.post(ACCEPT, sent).text
    browser.post(ACCEPT, sent | {"confirmed": ""})
    assert set(access.family_of(other_parent)) == set(Child.objects.all()) == {child, brother}
    assert child.attempts.count() == 1


@pytest.mark.parametrize("under_0_1_0", [False, True])
def test_a_child_added_later_appears_on_a_tablet_that_was_handed_over(parent, child, classmate, under_0_1_0):
    tablet = handed_over(parent, playing=child, under_0_1_0=under_0_1_0)
    later = make_child("Noor", parent=parent)
    assert [link.child for link in tablet.get(PLAYERS).context["links"]] == [child, later]
    tablet.post(PLAYERS, {"player": later.guardianships.get().public_id})
    assert player_on(tablet) == later


@pytest.mark.parametrize("asks", [False, True])
@pytest.mark.parametrize("by_reset", [False, True])
def test_a_new_password_ends_handed_over_devices_if_the_parent_asks(parent, child, asks, by_reset):
    tablets = [handed_over(parent, playing=child, under_0_1_0=old) for old in (False, True)]
    browser, sent = (
        client_for(parent),
        {"new_password": "a-new-long-phrase"} | ({"end_devices": "on"} if asks else {}),
    )
    if by_reset:
        token = f"{parent.public_id}.{default_token_generator.make_token(parent)}"
        browser.post(reverse("accounts:reset"), sent | {"token": token})
    else:
        browser.post(reverse("accounts:settings"), sent | {"form": "password", "password": PASSWORD})
    for tablet in tablets:
        assert (player_on(tablet), tablet.get(PLAYERS).status_code) == ((None, 302) if asks else (child, 200))
    assert player_on(handed_over(Adult.objects.get(pk=parent.pk), playing=child)) == child


@pytest.mark.parametrize("also_teaches", [False, True])
def test_a_nickname_and_animal_from_home_show_at_home_alone(client, parent, child, classroom, also_teaches):
    make_child("Mia", family_name="Keller", classroom=classroom, avatar="bear")
    if also_teaches:
        Teaching.objects.create(adult=parent, classroom=classroom)

    def sign_in_screen():
        return (
            client.get(reverse("signin:names", args=[classroom.code]))
            .text.partition("<ul")[2]
            .partition("</ul")[0]
        )

    before, browser = sign_in_screen(), client_for(parent)
    browser.post(reverse("family:child_settings", args=[child.public_id]) + "?home" * also_teaches, NICKNAME)
    assert sign_in_screen() == before != ""
    tablet = handed_over(parent, playing=child)
    for page in (browser.get(FAMILY), tablet.get(PLAYERS), tablet.get(reverse("child:home"))):
        assert "Mimi" in page.text
        assert "av-whale" in page.text
    assert player_on(client_for(child, in_class=True)).name == "Mia"


def test_a_parent_is_warned_while_siblings_share_an_animal(parent, child):
    brother, browser = make_child("Tom", parent=parent), client_for(parent)
    assert "have the same animal" in browser.get(FAMILY).text
    browser.post(reverse("family:child_settings", args=[brother.public_id]), NICKNAME)
    assert "have the same animal" not in browser.get(FAMILY).text

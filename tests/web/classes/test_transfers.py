"""A teacher offers children to a colleague, and the old class's results stay as they stood."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice.models.classes import YEAR_END, Classroom, Membership
from practice.models.families import Invitation
from practice.reports import assignments as reports
from practice.reports import checks
from practice.reports.groups import by_child
from practice.services import assignments, classes, goals, groups, invitations, privacy, signin, transfers
from tests.assigning import RIGHT, assign
from tests.cast import answer, client_for, make_adult, make_child
from tests.checking import set_check, sit

DAY = timedelta(1)


@pytest.fixture
def oak(other_teacher):
    return classes.create(other_teacher, name="Oak", age_band="7", time_zone="UTC", now=timezone.now())


def url(name, *rows):
    return reverse(name, args=[row.public_id for row in rows])


def place_of(child):
    return child.memberships.get(left_at=None)


def offer(teacher, *children, now=None):
    places = list(map(place_of, children))
    teaching = teacher.teachings.get(classroom=places[0].classroom)
    return transfers.offer(teaching, places, now=now or timezone.now())


def accept(colleague, invitation, **form):
    device = client_for(colleague)
    device.post(reverse("family:invite"), {"token": invitation.token})
    return device.post(reverse("family:accept"), {"invitation": invitation.public_id} | form, follow=True)


def test_nothing_moves_until_the_colleague_agrees_and_then_everything_does(
    teacher, other_teacher, parent, classroom, oak, child, classmate
):
    answer(child, [RIGHT], now=timezone.now() - DAY)
    old, in_class, at_home = place_of(child), client_for(child, in_class=True), client_for(child)
    invitations.write_letters(teacher.teachings.get(), [old], now=timezone.now())
    letter = Invitation.objects.get()
    page = client_for(teacher).post(url("classes:offer", classroom), {"child": old.public_id}, follow=True)
    sent = page.context["invitation"]
    assert "Mia" in page.text and "Ben" not in page.text
    assert "Mia" not in Client().post(reverse("family:invite"), {"token": sent.token}, follow=True).text
    assert "Offered to a colleague" in client_for(teacher).get(url("classes:children", classroom)).text
    assert client_for(other_teacher).get(url("reports:child", child)).status_code == 404
    assert "This is your own offer" in accept(teacher, sent, to="new", name="Elm", age_band="7").text
    accept(other_teacher, sent, decline="")
    assert place_of(child) == old

    assert "Moved 1 child to Oak." in accept(other_teacher, sent, to=oak.public_id).text
    new = place_of(child)
    assert (new.classroom, new.pictures, place_of(classmate).classroom) == (oak, old.pictures, classroom)
    assert signin.try_card(old.card_token, now=timezone.now()) == new
    assert [device.get(reverse("child:home")).status_code for device in (in_class, at_home)] == [302, 200]
    assert invitations.find(letter.token, now=timezone.now()).membership == new
    assert client_for(other_teacher).get(url("reports:child", child)).context["sheet"].report.tally.tries == 1
    assert "Mia is now in Oak" in client_for(parent).get(reverse("family:home")).text
    assert "has taken over the children" in client_for(teacher).get(reverse("classes:list")).text
    assert not other_teacher.teachings.filter(classroom=classroom).exists()
    assert invitations.find(sent.token, now=timezone.now()) is None
    with pytest.raises(classes.CannotReturn):
        classes.put_back(old)
    for refused in (
        url("classes:child", old),
        url("privacy:export", child),
        url("family:child_settings", child),
    ):
        assert client_for(teacher).get(refused).status_code == 404


def test_a_new_class_with_the_same_groups_and_new_cards(teacher, other_teacher, classroom, child, classmate):
    old = place_of(child)
    groups.put_by_name(classroom, {old: "Wrens"}, now=timezone.now())
    invitations.write_letters(teacher.teachings.get(), [old], now=timezone.now())
    letter, sent = Invitation.objects.get(), offer(teacher, child, classmate)
    assert "name" in accept(other_teacher, sent, to="new", age_band="7").context["form"].errors
    page = accept(other_teacher, sent, to="new", name="Elm", age_band="7", keep_groups="on", new_cards="on")
    elm = Classroom.objects.get(name="Elm")
    assert page.redirect_chain[-1][0] == url("classes:cards", elm)
    assert {key: group.name for key, group in by_child(elm).items()} == {child.pk: "Wrens"}
    assert signin.try_card(old.card_token, now=timezone.now()) is None
    assert place_of(child).pictures != old.pictures
    assert invitations.find(letter.token, now=timezone.now()) is None


def test_a_refusal_moves_nobody_and_keeps_the_offer(teacher, other_teacher, classroom, oak, child):
    groups.put_by_name(classroom, {place_of(child): "Wrens"}, now=timezone.now())
    for number in range(groups.MOST_IN_A_CLASS):
        groups.named(oak, str(number))
    sent = offer(teacher, child)
    assert "too many groups" in accept(other_teacher, sent, to=oak.public_id, keep_groups="on").text
    classes.archive(oak, now=timezone.now())
    for room in (oak, classroom):
        assert "no longer open to you" in accept(other_teacher, sent, to=room.public_id).text
    with pytest.raises(transfers.ClassClosed):
        transfers.accept(sent, other_teacher, to=oak, now=timezone.now())
    with pytest.raises(invitations.Spent):
        invitations.accept(sent, other_teacher, now=timezone.now())
    assert "cannot share a class" in accept(make_adult("s@example.com", is_sample=True), sent, to="new").text
    assert place_of(child).classroom == classroom
    assert list(transfers.waiting(classroom, now=timezone.now())) == [sent]


def test_an_offer_follows_a_move_up_and_loses_whoever_has_left(teacher, other_teacher, classroom, oak, child):
    gone, erased = (make_child(name, classroom=classroom) for name in ("Ida", "Tom"))
    sent = offer(teacher, child, gone, erased)
    classes.take_out([place_of(gone)], now=timezone.now())
    privacy.erase_child(erased)
    classes.move_up(classroom, name="Maple 2", age_band="7", now=timezone.now())
    assert "Moved 1 child to Oak." in accept(other_teacher, sent, to=oak.public_id).text
    assert [row.child for row in oak.memberships.all()] == [child]


def test_a_child_is_offered_once_and_any_teacher_of_theirs_can_withdraw(teacher, classroom, child):
    sent, colleague = offer(teacher, child), make_adult("co@example.com")
    classroom.teachings.create(adult=colleague)
    device = client_for(colleague)
    page = device.post(url("classes:offer", classroom), {"child": place_of(child).public_id}, follow=True)
    assert "Already offered to a colleague: Mia." in page.text
    assert device.post(url("family:invitation", sent))["Location"] == url("classes:children", classroom)
    assert not Invitation.objects.exists()


def test_the_old_class_keeps_each_result_and_gains_none(
    teacher, other_teacher, classroom, oak, child, classmate
):
    now = timezone.now()
    then = now - 9 * DAY
    Membership.objects.update(joined_at=then)
    groups.put_by_name(classroom, {place_of(child): "Wrens"}, now=then)
    done, missed = (assign(classroom, target=1, now=then) for _ in range(2))
    of_group = assign(classroom, group=classroom.groups.get(), now=then)
    chosen, not_hers = (assign(classroom, children=[one], now=then) for one in (child, classmate))
    goals.begin(child, done, now=then)
    answer(child, [RIGHT], assignment=done, now=then)
    sit(child, check := set_check(classroom, now=then), "rrrww", now=then)
    earlier = [done, missed, of_group, chosen, not_hers, check]

    def marks(*shown):
        return [
            {one.child.name: one.mark for one in results.children}
            for results in reports.of_class(classroom, [type(one).objects.get(pk=one.pk) for one in shown])
        ]

    before = marks(*earlier)
    assert before[:3] == [
        {"Mia": "done", "Ben": "not_started"},
        {"Mia": "not_started", "Ben": "not_started"},
        {"Mia": "not_started"},
    ]
    not_yet_open = assign(classroom, opens_on=(now - DAY).date(), now=then)
    transfers.accept(offer(teacher, child), other_teacher, to=oak, now=now - 5 * DAY)
    later = assign(classroom, now=now - 4 * DAY)
    assignments.close(missed, now=now - 3 * DAY)
    assert reports.due(child, now=now) == []
    for _ in range(2):
        assert marks(*earlier) == before
        assert marks(later, not_yet_open) == [{"Ben": "not_started"}] * 2
        assert checks.scores_in([check])[check.pk][child.pk].right == 3
        classes.move_up(classroom, name="Maple 2", age_band="7", now=now)


@pytest.mark.parametrize("order", ["archive first", "transfer first", "long before"])
def test_last_years_progress_shows_the_child_as_they_left(
    teacher, other_teacher, classroom, oak, child, classmate, order
):
    now = timezone.now()
    left = now - (YEAR_END + DAY if order == "long before" else 10 * DAY)
    groups.put_by_name(classroom, {place_of(child): "Wrens"}, now=left - DAY)
    answer(child, [RIGHT, RIGHT], now=left - DAY)
    answer(classmate, [RIGHT], now=now - DAY)
    if order == "archive first":
        classes.archive(classroom, now=left - DAY / 2)
    transfers.accept(offer(teacher, child), other_teacher, to=oak, now=left)
    answer(child, [RIGHT] * 5, now=left + DAY)
    classes.archive(classroom, now=now)
    device = client_for(teacher)
    for asked in ({}, {"group": classroom.groups.get().public_id}):
        page = device.get(url("reports:classroom", classroom), {"period": "all"} | asked)
        tries = {one.child.name: one.tally.tries for one in page.context["report"].pupils}
        assert tries.get("Mia") == (None if order == "long before" else 2)
        assert ("had gone to a colleague" in page.text) == (order == "transfer first")
    own = device.get(url("reports:child", child), {"period": "all"})
    assert own.context["sheet"].report.tally.tries == 2


def test_a_child_who_is_handed_back_is_one_of_the_class_again(teacher, other_teacher, classroom, oak, child):
    groups.put_by_name(classroom, {place_of(child): "Wrens"}, now=timezone.now())
    accept(other_teacher, offer(teacher, child), to=oak.public_id)
    accept(teacher, offer(other_teacher, child), to=classroom.public_id)
    work = assign(classroom, now=timezone.now())
    assign(classroom, group=classroom.groups.get(), now=timezone.now())
    assert [one.assignment for one in reports.due(child, now=timezone.now())] == [work]
    assert client_for(teacher).get(url("reports:child", child)).context["child"].as_of is None

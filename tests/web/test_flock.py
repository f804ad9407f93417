"""Arrivals, gifts and dressing, as a child's browser sends them."""

from datetime import timedelta

import pytest
from django.urls import reverse

from practice.flock.earning import SheepStage
from practice.models.plays import Play
from practice.services import flock, merging, splitting, standings
from tests.assigning import assign
from tests.cast import NOW, answer, client_for, make_child

FIVE = [("2+3", 5), ("3+2", 5), ("5-2", 3)]
SEVEN = [("3+4", 7), ("4+3", 7), ("7-3", 4)]
HOME, ARRIVALS = reverse("child:home"), reverse("flock:arrivals")


@pytest.fixture
def client(child):
    return client_for(child)


def stages(child):
    return {one.family_key: one.stage for one in flock.gather(child, now=NOW).sheep}


def test_a_lamb_waits_at_the_gate_until_it_is_greeted_and_then_its_gift_is_offered(client, child):
    assert ARRIVALS not in client.get(HOME).text
    answer(child, FIVE)
    assert ARRIVALS in client.get(HOME).text
    assert "A new lamb!" in client.get(ARRIVALS).text
    onward = client.post(ARRIVALS, {"lamb": child.sheep.get().public_id}).url
    assert onward == reverse("flock:gift", args=[child.gifts.get().public_id])
    assert ARRIVALS not in client.get(HOME).text


def test_a_stale_page_greets_neither_a_later_lamb_nor_a_growing_up(client, child):
    answer(child, FIVE)
    client.get(HOME)
    stale = {"lamb": child.sheep.get().public_id}
    answer(child, FIVE * 2 + SEVEN, now=NOW + timedelta(days=1))
    client.get(HOME)
    client.post(ARRIVALS, stale)
    assert [(one.family_key, one.greeted) for one in flock.gather(child, now=NOW).arrivals] == [
        ("2+3", 1),
        ("3+4", 0),
    ]


def test_a_sheep_that_was_earned_before_sheep_were_stored_is_in_the_meadow_grown(client, child):
    for days in range(3):
        answer(child, FIVE, now=NOW + timedelta(days))
    assert not child.sheep.exists()
    assert "You have 1 sheep." in client.get(reverse("flock:meadow")).text
    assert stages(child) == {"2+3": SheepStage.GROWN}


def test_leaving_a_game_out_takes_no_sheep_or_gift_away(child):
    play = answer(child, FIVE)
    before = stages(child)
    standings.set_counted(play, counts=False)
    child.refresh_from_db()
    assert (stages(child), child.gifts.count()) == (before, 1)


def test_playing_on_brings_no_second_gift_on_one_day(child):
    for sums, days, gifts in ((FIVE, 0, 1), (SEVEN, 0, 1), (SEVEN, 1, 2)):
        answer(child, sums, now=NOW + timedelta(days))
        assert len(flock.gather(child, now=NOW).gifts) == gifts


def test_a_page_with_nothing_new_writes_nothing(client, child):
    answer(child, FIVE)
    flock.gather(child, now=NOW)
    revision = child.revision
    client.get(HOME)
    child.refresh_from_db()
    assert child.revision == revision


def test_an_assignments_gift_opens_once_at_its_celebration(client, child):
    assignment = assign(child, target=1)
    answer(child, FIVE[:1], assignment=assignment)
    for _ in range(2):
        page = client.get(reverse("assignments:celebrate", args=[assignment.public_id]))
    gift = child.gifts.get()
    assert gift.opened and f"#fl-{gift.thing}" in page.text


def test_a_sheep_wears_one_thing_on_each_spot_and_a_second_sending_changes_nothing(client, child):
    answer(child, FIVE)
    lamb = flock.gather(child, now=NOW).sheep[0]
    things = ("crown", "scarf", "party-hat", "pond")
    crown, scarf, hat, pond = (child.gifts.create(thing=thing, colour=0) for thing in things)
    dress = reverse("flock:dress", args=[lamb.public_id])

    def worn():
        return {gift.thing for gift in child.gifts.filter(worn_by=lamb)}

    assert client.post(dress, {"on": hat.public_id}).status_code == 404  # still wrapped
    for gift in (crown, scarf, hat, pond) * 2:
        client.post(reverse("flock:gift", args=[gift.public_id]))
    assert worn() == {"crown", "scarf"}
    for _ in range(2):
        client.post(dress, {"on": hat.public_id})
        client.post(dress, {"off": scarf.public_id})
        assert worn() == {"party-hat"}
    assert client.post(dress, {"on": pond.public_id}).status_code == 404


def test_the_next_sheep_starts_one_short_round_of_its_family(client, child):
    answer(child, FIVE + SEVEN[1:])
    Play.objects.update(settings={"focus": {}})
    started = {client.post(reverse("flock:next")).url for _ in range(2)}
    play = Play.objects.latest("pk")
    assert started == {play.get_absolute_url()}
    assert (play.settings["length"], sorted(play.settings["focus"]["facts"])) == (
        4,
        ["3+4", "4+3", "7-3", "7-4"],
    )


def test_joining_two_records_keeps_the_later_stage_and_no_two_look_alike(child, parent):
    other = make_child("Mimi", parent=parent)
    child.sheep.create(family_key="2+3", look=7, stage=SheepStage.LAMB)
    other.sheep.create(family_key="2+3", look=8, stage=SheepStage.GROWN)
    other.sheep.create(family_key="3+4", look=7, stage=SheepStage.LAMB)
    joined = merging.join(parent, child, other)
    assert sorted(joined.sheep.values_list("family_key", "stage", "look")) == [("2+3", 2, 7), ("3+4", 1, 8)]


def test_a_split_keeps_the_flock_on_both_sides_and_joining_again_doubles_nothing(child):
    answer(child, FIVE)
    flock.unwrap(child, flock.gather(child, now=NOW).gifts[0])
    own = splitting.split(child.guardianships.get())
    for record in (child, own):
        assert record.gifts.get().worn_by == record.sheep.get()
    merging.merge(kept=child, absorbed=own)
    assert child.gifts.get().worn_by == child.sheep.get()

"""The child's side of a check, over HTTP."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.activities.checks import machine, papers
from practice.activities.checks.machine import Check
from practice.learning.facts import Fact
from practice.models.plays import Play
from practice.services import assignments, plays
from practice.services.assignments import Terms
from tests.assigning import progress_of, start
from tests.cast import client_for
from tests.checking import set_check, sit


class Tablet:
    def __init__(self, child, check):
        self.client = client_for(child, in_class=True)
        self.url = self.client.post(reverse("assignments:start", args=[check.public_id])).url
        self.play = Play.objects.get(seats__child=child, seats__assignment=check)

    @property
    def state(self):
        self.play.refresh_from_db()
        return Check.from_json(self.play.state)

    def post(self, action, **values):
        self.play.refresh_from_db()
        return self.client.post(f"{self.url}move/", {"action": action, "version": self.play.version} | values)

    def look(self, device="a", **values):
        """The board's phase, with the milliseconds allowed and used."""
        text = self.post("look", device=device, **values).text
        found = dict(re.findall(r'data-(phase|allowed|used)="(\w+)"', text))
        return found["phase"], int(found.get("allowed", 0)), int(found.get("used", 0))

    def wait(self, seconds):
        Play.objects.update(moved_at=timezone.now() - timedelta(seconds=seconds))


@pytest.fixture
def check(classroom):
    return set_check(classroom, skills=["times_7"], seconds=6, now=timezone.now())


@pytest.fixture
def tablet(child, check):
    return Tablet(child, check)


def test_everyone_gets_the_same_facts_in_their_own_order_after_the_practice(classroom, child, classmate):
    check = papers.create_times_tables(classroom, Terms(), now=timezone.now())
    mia, ben = (Tablet(one, check).state for one in (child, classmate))
    assert sorted(mia.facts[3:]) == sorted(ben.facts[3:]) == sorted(check.paper.facts)
    assert mia.facts[3:] != ben.facts[3:]
    sit(child, check, "r" * 25, now=timezone.now())
    assert [one.fact for one in child.attempts.order_by("number")] == list(mia.facts[3:])


def test_only_the_reply_to_a_look_holds_the_question(tablet):
    assert 'class="sum"' not in tablet.client.get(tablet.url).text
    assert 'class="sum"' in tablet.post("look", device="a").text
    assert 'class="sum"' not in tablet.client.get(tablet.url).text
    assert 'class="sum"' not in tablet.post("look", device="a", version=0).text
    assert 'class="sum"' not in tablet.post("answer", n=1).text


def test_a_right_and_a_wrong_answer_get_the_same_reply(child, classmate, check):
    def reply(who, off):
        tablet = Tablet(who, check)
        tablet.look()
        text = tablet.post("answer", n=tablet.state.fact.answer + off).text
        return re.sub(r"(?s)<header.*</header>", "", text).replace(tablet.play.public_id, "")

    assert reply(child, 0) == reply(classmate, 1)


def test_a_question_that_never_arrived_has_all_its_time(tablet):
    tablet.look()
    tablet.wait(60)
    assert tablet.look(used=0) == ("asking", 6000, 0)
    assert tablet.state.interrupted == ()


def test_a_reload_goes_on_with_the_time_that_was_left_and_never_more(tablet):
    tablet.look()
    tablet.wait(30)
    assert tablet.look(used=2500) == ("asking", 6000, 2500)
    assert tablet.look(used=0) == ("asking", 6000, 2500)
    assert tablet.state.interrupted == (1,)


def test_another_device_gets_only_what_the_servers_clock_leaves(tablet, child):
    tablet.look()
    tablet.wait(2)
    assert 2000 <= tablet.look("b", used=0)[2] < 6000
    tablet.wait(5)
    assert tablet.look("c", used=0)[0] == "ready"
    assert [(one.source, one.given) for one in child.attempts.all()] == [("timeout", None)]


def test_an_answer_that_was_slow_to_arrive_counts_once(tablet, child):
    tablet.look()
    right, version = tablet.state.fact.answer, tablet.play.version
    tablet.wait(45)
    for n in (right, right + 1):
        tablet.post("answer", n=n, version=version)
    assert [one.right for one in child.attempts.all()] == [True]


def test_what_is_typed_when_time_runs_out_is_the_answer(tablet, child):
    for off in (0, 1):
        tablet.look()
        tablet.post("timeout", n=tablet.state.fact.answer + off)
    found = [(one.source, one.right) for one in child.attempts.order_by("number")]
    assert found == [("check", True), ("timeout", False)]


def test_extra_time_starts_with_the_next_question(tablet, child):
    tablet.look()
    type(child).objects.update(extra_time=50)
    assert tablet.look(used=0)[1] == 6000
    tablet.post("answer", n=1)
    assert tablet.look()[1] == 9000


def test_no_answer_is_taken_to_a_question_that_was_not_given_out(tablet, child):
    tablet.post("answer", n=tablet.state.fact.answer)
    assert not child.attempts.exists()


@pytest.mark.parametrize(
    "values",
    [
        {"action": "show"},
        {"action": "look"},
        {"action": "answer", "n": "-1"},
        {"action": "look", "device": "<"},
    ],
)
def test_a_malformed_move_is_refused(tablet, values):
    assert tablet.post(**values).status_code == 400


def test_an_interrupted_check_resumes_and_a_finished_one_cannot_be_sat_again(child, check):
    first = sit(child, check, "rw", now=timezone.now())
    assert start(child, check, "check") == first == Tablet(child, check).play
    sit(child, check, "rrt", now=timezone.now())
    Tablet(child, check)
    progress = progress_of(child, check)
    assert (child.seats.count(), progress.right, progress.first_tries, progress.count) == (1, 3, 5, 1)


def test_a_closed_check_takes_no_more_answers_until_it_is_reopened(tablet, child, check):
    tablet.look()
    assignments.close(check, now=timezone.now())
    assert tablet.post("answer", n=1)["HX-Redirect"] == reverse("child:home")
    assert not child.attempts.exists()
    assignments.reopen(check)
    tablet.post("answer", n=1)
    assert child.attempts.count() == 1


def test_the_missed_sums_are_shown_only_after_the_end(tablet, child, check):
    sit(child, check, "wrrr", now=timezone.now())
    assert tablet.client.get(f"{tablet.url}others/").url == tablet.url
    play = sit(child, check, "t", now=timezone.now())
    assert "You got 3 right!" in tablet.client.get(tablet.url).text
    shown = [tablet.client.get(f"{tablet.url}others/", {"sum": n}) for n in (1, 2, 3)]
    assert [one.context["fact"] for one in shown[:2]] == [tablet.state.facts[0], tablet.state.facts[4]]
    assert shown[2].url == tablet.url
    begun = Check(tuple(map(Fact.parse, play.settings["facts"])), play.settings["practice"])
    assert machine.replay(begun, plays.log_of(play)) == tablet.state

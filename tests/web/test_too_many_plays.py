"""Past the limit on new plays, each way of starting one shows the same kind page."""

import pytest
from django.urls import reverse
from django.utils import timezone

from practice.activities.echt_schaf import hunts
from practice.services import plays
from tests.assigning import assign
from tests.cast import client_for


@pytest.mark.parametrize("route", ["sheepless:start", "counting:start", "flock:next", "assignments:start"])
def test_the_child_is_asked_to_rest(child, route, monkeypatch):
    monkeypatch.setattr(plays, "PLAYS_AN_HOUR", 1)
    hunts.start(child, sums=False, now=timezone.now())
    arguments = [assign(child, activity="counting").public_id] if route == "assignments:start" else []
    reply = client_for(child).post(reverse(route, args=arguments))
    assert (reply.status_code, reply.templates[0].name) == (429, "child/rest.html")
    assert child.seats.count() == 1

"""The rest of the site reads the list of activities, and names none of them."""

import re
from pathlib import Path

import pytest

from practice import registry
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine import Do, HuntAction
from practice.models.plays import Play
from practice.services import assignments, moves
from tests.cast import NOW, empty_play

ROOT = Path(__file__).parents[1]
# A migration describes its own day, and compat a past release.
EXEMPT = {"migrations", "compat", "registry.py"}


def packages_named_in(text):
    """By an import, a route, a template, a stylesheet or script, or a comparison with a stored key."""
    found = set()
    for (package, _), activity in zip(registry.LISTED, registry.every(), strict=True):
        signs = (
            rf"activities(\.| import ){package}\b",
            rf"[\"']((css|js)/)?{activity.area}[:/][a-z]",
            rf"activity(\.key)?\"?\s*(==?|!=|:|in)\s*[(\[]?[\"']{activity.key}[\"']",
        )
        if re.search("|".join(signs), text):
            found.add(package)
    return found


def test_no_file_but_the_list_names_two_activities():
    named = {
        path.relative_to(ROOT).as_posix(): packages_named_in(path.read_text("utf-8"))
        for folder in ("practice", "sheepnights", "templates", "static/js")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".html", ".js") and EXEMPT.isdisjoint(path.relative_to(ROOT).parts)
    }
    assert named["practice/activities/counting/activity.py"] == {"counting"}
    assert {path: packages for path, packages in named.items() if len(packages) > 1} == {}


@pytest.mark.parametrize(
    "text",
    [
        "from practice.activities.echt_schaf import hunts",
        "{% url 'hunt:menu' %}",
        '{% include "hunt/tile.html" %}',
        'if play.activity == "photos":',
    ],
)
def test_each_way_to_name_one_is_noticed(text):
    assert packages_named_in(text) == {"echt_schaf"}


def test_each_activity_has_a_key_of_its_own():
    assert [registry.find(activity.key) for activity in registry.every()] == list(registry.every())


def test_an_unknown_activity_starts_nothing(child):
    assignment = assignments.create(child, assignments.Terms(activity="counting", target=10), now=NOW)
    with pytest.raises(registry.UnknownActivity, match="chess"):
        empty_play(child, "chess", assignment=assignment)
    with pytest.raises(registry.UnknownActivity, match="chess"):
        assignments.Terms(activity="chess")
    assert not Play.objects.exists()


@pytest.mark.parametrize("key", ["hunt", "photos"])
def test_a_hunt_is_played_through_the_methods_that_every_activity_has(child, key):
    activity = registry.find(key)
    play = hunts.start(child, sums=activity.has_sums, now=NOW)
    for action in (HuntAction(Do.BEGIN), HuntAction(Do.TURN, 3)):
        assert moves.act(play.seat_of(child), action, version=play.version, now=NOW).refusal is None
    seen = activity.view(activity.load(Play.objects.get()), 0)
    assert (seen.up, seen.sum is not None, seen.face is not None) == (3, key == "photos", key == "hunt")

from random import Random

import pytest
from django.utils import translation
from hypothesis import HealthCheck, settings

from practice.activities.checks import papers
from practice.activities.counting import runs
from practice.activities.sheepless import games
from practice.models.classes import Classroom, Teaching
from practice.models.people import Child
from practice.services import moves, plays
from tests.cast import make_adult, make_child

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if item.path.parent.name == "journeys":
        item.add_marker(pytest.mark.long)


@pytest.fixture(autouse=True)
def _in_the_default_language():
    """A request through the test client leaves its language active in this thread."""
    translation.deactivate()


@pytest.fixture(autouse=True)
def _seeded_luck(request, monkeypatch):
    """Deals, bots and questions differ within a test, and are the same in each run of it."""
    if "same_luck" not in request.fixturenames:
        luck = Random(1)
        monkeypatch.setattr(plays, "new_seed", lambda: luck.getrandbits(62))
        for module in (games, moves, papers, runs):
            monkeypatch.setattr(module, "Random", lambda: Random(luck.random()))


@pytest.fixture
def smtp(settings):
    """Mail is set up, and goes to a real server."""
    from tests import mail_server

    with mail_server.running(settings) as server:
        yield server


@pytest.fixture
def parent(db):
    return make_adult("parent@example.com")


@pytest.fixture
def other_parent(db):
    return make_adult("other.parent@example.com")


@pytest.fixture
def teacher(db):
    return make_adult("teacher@example.com")


@pytest.fixture
def other_teacher(db):
    return make_adult("other.teacher@example.com")


@pytest.fixture
def classroom(teacher):
    room = Classroom.objects.create(name="Maple class", age_band="6")
    Teaching.objects.create(adult=teacher, classroom=room)
    return room


@pytest.fixture
def child(parent, classroom):
    """Mia: `parent`'s child, in `teacher`'s class."""
    return make_child("Mia", parent=parent, classroom=classroom)


@pytest.fixture
def classmate(other_parent, classroom):
    return make_child("Ben", parent=other_parent, classroom=classroom, avatar="bear")


@pytest.fixture
def guest(db):
    return make_child("", kind=Child.Kind.GUEST)

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from practice.models import prepared
from practice.models.attempts import Rating
from practice.models.people import Child
from practice.web.sessions import SessionStore
from tests.cast import client_for


def test_a_plain_lookup_gives_what_the_orm_gives(child, classmate):
    Child.objects.filter(pk=child.pk).update(strength={"level": 0.5})
    source = "practice_child child LEFT JOIN practice_rating rating ON child_id = id WHERE name = %s"
    ((mia, rating),) = prepared.select((Child, Rating), source, "Mia")
    for field in Child._meta.fields:
        assert repr(getattr(mia, field.attname)) == repr(
            getattr(Child.objects.get(name="Mia"), field.attname)
        )
    assert (mia.strength, rating) == ({"level": 0.5}, None)
    assert prepared.select((Child,), source, "Ben") == [(classmate,)]
    assert prepared.select((Child,), source, "Mia' OR '1'='1") == []


def test_an_update_touches_only_a_row_that_still_matches(child, classmate):
    assert not prepared.update(Child, {"introduced": ["W"]}, id=child.pk, revision=1)
    assert prepared.update(Child, {"introduced": ["W"]}, id=child.pk, revision=0)
    assert [one.introduced == ["W"] for one in Child.objects.order_by("pk")] == [True, False]


def test_an_expired_session_signs_nobody_in(child):
    client = client_for(child)
    assert client.get(reverse("child:home")).status_code == 200
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert client.get(reverse("child:home")).url == "/"


def test_a_session_is_read_as_it_is_stored_whatever_was_read_before(db):
    stored = SessionStore()
    stored["links"] = [1]
    stored.save()
    SessionStore(stored.session_key)["links"].append(2)
    assert SessionStore(stored.session_key).load() == {"links": [1]}
    stored["links"] = [3]
    stored.save()
    assert SessionStore(stored.session_key).load() == {"links": [3]}
    Session.objects.update(session_data=Session.objects.get().session_data[:-1])
    assert SessionStore(stored.session_key).load() == {}


@pytest.mark.parametrize("key", ["abcdefgh\0", "ü" * 32, "a" * 4000])
def test_a_spoiled_session_cookie_signs_nobody_in(client, db, key):
    client.cookies["sessionid"] = key
    assert client.get(reverse("child:home")).url == "/"

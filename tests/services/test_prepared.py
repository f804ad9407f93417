from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from practice.models import prepared
from practice.models.people import Child
from practice.models.prepared import Prepared
from tests.cast import client_for


def test_a_prepared_lookup_gives_what_the_orm_gives_for_each_value(child, classmate):
    Child.objects.filter(pk=child.pk).update(strength={"level": 0.5})
    lookup = Prepared(lambda pk, name: Child.objects.filter(pk=pk, name=name, just_play=False), -1, "name")
    mia = lookup.first(child.pk, "Mia")
    assert (mia, mia.strength, mia.created_at) == (child, {"level": 0.5}, child.created_at)
    assert lookup.first(classmate.pk, "Ben") == classmate
    assert lookup.first(classmate.pk, "Mia' OR '1'='1") is None


def test_a_sample_that_the_orm_rewrites_is_refused(db):
    with pytest.raises(ValueError, match="sample"):
        Prepared(lambda name: Child.objects.filter(name__startswith=name), "name").first("M")


def test_an_update_touches_only_a_row_that_still_matches(child, classmate):
    assert not prepared.update(Child, {"introduced": ["W"]}, id=child.pk, revision=1)
    assert prepared.update(Child, {"introduced": ["W"]}, id=child.pk, revision=0)
    assert [one.introduced == ["W"] for one in Child.objects.order_by("pk")] == [True, False]


def test_an_expired_session_signs_nobody_in(child):
    client = client_for(child)
    assert client.get(reverse("child:home")).status_code == 200
    Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1))
    assert client.get(reverse("child:home")).url == "/"


@pytest.mark.parametrize("key", ["abcdefgh\0", "ü" * 32, "a" * 4000])
def test_a_spoiled_session_cookie_signs_nobody_in(client, db, key):
    client.cookies["sessionid"] = key
    assert client.get(reverse("child:home")).url == "/"

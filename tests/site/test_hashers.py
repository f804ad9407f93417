import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth import hashers

from practice.models.people import Adult
from practice.services import accounts
from sheepnights.settings import PASSWORD_HASHERS
from tests.cast import PASSWORD, client_for
from tests.web.accounts.test_signing_in import ACCOUNT, sign_in, signed_in


@pytest.fixture(autouse=True)
def real_hashers(settings):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS


@pytest.fixture
def veteran(db):
    stored = hashers.PBKDF2PasswordHasher().encode(PASSWORD, hashers.PBKDF2PasswordHasher().salt(), 1000)
    return Adult.objects.create(email="parent@example.com", password=stored)


def test_an_old_hash_works_and_is_replaced_without_signing_anyone_out(client, veteran):
    elsewhere = client_for(veteran)
    assert sign_in(client).status_code == 302
    veteran.refresh_from_db()
    assert veteran.password.startswith("argon2$argon2id$v=19$m=47104,t=1,p=1$")
    assert veteran.check_password(PASSWORD)
    assert signed_in(client) and signed_in(elsewhere)
    accounts.set_password(veteran, "counting-quiet-lambs")
    assert not (signed_in(client) or signed_in(elsewhere))


def test_changing_a_password_with_an_old_hash_signs_out_only_the_others(veteran):
    here, elsewhere = client_for(veteran), client_for(veteran)
    here.post(ACCOUNT, {"form": "password", "password": PASSWORD, "new_password": "counting-quiet-lambs"})
    assert (signed_in(here), signed_in(elsewhere)) == (True, False)


def test_hashes_take_turns(veteran, monkeypatch):
    together, met = threading.Barrier(2), []

    def hash_slowly(*_):
        try:
            met.append(together.wait(0.2))
        except threading.BrokenBarrierError:
            met.append(None)

    monkeypatch.setattr(hashers.Argon2PasswordHasher, "encode", hash_slowly)
    monkeypatch.setattr(hashers.PBKDF2PasswordHasher, "verify", hash_slowly)
    with ThreadPoolExecutor() as pool:
        pool.submit(hashers.make_password, PASSWORD)
        pool.submit(hashers.verify_password, PASSWORD, veteran.password)
    assert met == [None, None]

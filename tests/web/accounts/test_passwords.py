import re
from datetime import timedelta

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.urls import reverse
from django.utils import timezone

from tests.cast import PASSWORD, client_for
from tests.mail_server import send_due
from tests.web.accounts.test_signing_in import ACCOUNT, sign_in, signed_in

FORGOTTEN, RESET = "/password/forgotten/", "/password/reset/"
NEW = "counting-quiet-lambs"


@pytest.fixture
def mail(settings, mailoutbox):
    settings.MAIL_CONFIGURED, settings.PUBLIC_URL = True, "https://sheep.example.org"
    return mailoutbox


@pytest.fixture
def token(client, parent, mail):
    client.post(FORGOTTEN, {"email": "Parent@example.com"}, headers={"host": "localhost"})
    send_due()
    assert mail[0].to == [parent.email]
    return re.search(r"^https://sheep\.example\.org/password/reset/#(\S+)$", mail[0].body, re.M)[1]


def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(client, parent):
    here, elsewhere = client_for(parent), client_for(parent)
    change = {"form": "password", "new_password": NEW}
    assert "not your password" in here.post(ACCOUNT, change | {"password": "wrong"}).text
    assert signed_in(elsewhere)
    here.post(ACCOUNT, change | {"password": PASSWORD})
    assert (signed_in(here), signed_in(elsewhere)) == (True, False)
    assert sign_in(client, password=NEW).status_code == 302


def test_guessing_the_password_on_an_open_device_is_throttled_too(parent):
    here, change = client_for(parent), {"form": "email", "email": "thief@example.com"}
    for _ in range(10):
        here.post(ACCOUNT, change | {"password": "wrong"})
    for page in (ACCOUNT, reverse("privacy:delete_account")):
        refused = here.post(page, change | {"password": PASSWORD})
        assert (refused.status_code, "Too many" in refused.text) == (429, True)


def test_an_adult_changes_their_name_language_and_address(parent, teacher):
    here, change = client_for(parent), {"form": "email", "password": PASSWORD}
    assert "already an account" in here.post(ACCOUNT, change | {"email": "Teacher@example.com"}).text
    here.post(ACCOUNT, change | {"email": "New@example.com"})
    here.post(ACCOUNT, {"form": "details", "name": " Sam \n Berg", "language": "nl"})
    parent.refresh_from_db()
    assert (parent.email, parent.name, parent.language) == ("new@example.com", "Sam Berg", "nl")


def test_a_mailed_link_sets_a_password_once(client, parent, token):
    assert "New password" in client.post(RESET, {"token": token}).text
    assert "too short" in client.post(RESET, {"token": token, "new_password": "abc"}).text
    client.post(RESET, {"token": token, "new_password": NEW})
    assert signed_in(client)
    assert "has been used" in client.post(RESET, {"token": token, "new_password": PASSWORD}).text
    parent.refresh_from_db()
    assert parent.check_password(NEW)


def test_a_mailed_link_expires(client, token):
    with time_machine.travel(timezone.now() + timedelta(days=4)):
        assert "has expired" in client.post(RESET, {"token": token}).text


def test_a_link_opens_no_other_account(client, token, parent, teacher):
    assert (
        "has expired"
        in client.post(RESET, {"token": token.replace(parent.public_id, teacher.public_id)}).text
    )


def test_an_unknown_address_gets_the_same_page_and_no_mail(client, db, mail):
    assert "on its way" in client.post(FORGOTTEN, {"email": "nobody@example.com"}).text
    assert send_due() == 0


def test_an_address_gets_three_mails_an_hour_and_the_page_never_shows_who_has_an_account(
    client, parent, mail
):
    for email in (parent.email, "nobody@example.com"):
        replies = []
        for _ in range(11):
            replies.append(client.post(FORGOTTEN, {"email": email}).status_code)
            send_due()
        assert replies == [200] * 10 + [429]
    assert len(mail) == 3


@pytest.mark.parametrize("missing", ["MAIL_CONFIGURED", "PUBLIC_URL"])
def test_without_mail_or_a_public_address_the_page_names_the_command(client, parent, mail, settings, missing):
    setattr(settings, missing, "")
    assert "reset_password" in client.post(FORGOTTEN, {"email": parent.email}).text
    assert not parent.waiting_mails.exists()


def test_the_command_prints_a_password_that_opens_a_locked_account(client, parent, capsys):
    for _ in range(10):
        sign_in(client, password="wrong")
    call_command("reset_password", "PARENT@example.com")
    assert sign_in(client, password=capsys.readouterr().out.split()[-1]).status_code == 302
    with pytest.raises(CommandError, match="No account"):
        call_command("reset_password", "nobody@example.com")

import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from practice.models.people import Adult
from tests.cast import PASSWORD, client_for, make_adult
from tests.mail_server import PUBLIC_URL, send_due
from tests.web.accounts.test_passwords import FORGOTTEN
from tests.web.accounts.test_signing_in import ACCOUNT, SIGN_UP, sign_in


@pytest.fixture
def link_to(smtp, db):
    """The link in the one mail that was due, which must be for that address."""

    def link(address):
        send_due()
        [mail] = smtp.received()
        assert mail["To"] == address
        return re.search(rf"^{PUBLIC_URL}(\S+)", mail.get_content(), re.M)[1]

    return link


def can_reset(smtp, address):
    Client().post(FORGOTTEN, {"email": address})
    send_due()
    return any(mail["To"] == address and "new password" in mail["Subject"] for mail in smtp.received())


def sign_up(client, email):
    return client.post(SIGN_UP, {"email": email, "password": PASSWORD}, follow=True)


def change(client, email):
    return client.post(ACCOUNT, {"form": "email", "email": email, "password": PASSWORD}, follow=True)


def test_a_new_address_gets_reset_links_once_it_is_confirmed(client, smtp, link_to):
    assert "on its way to ada@example.com" in sign_up(client, "ada@example.com").text
    link = link_to("ada@example.com")
    assert "your own address?" in client.get(link).text
    assert not can_reset(smtp, "ada@example.com")
    for _twice in range(2):
        assert "ada@example.com is confirmed" in client.post(link, follow=True).text
    assert can_reset(smtp, "ada@example.com")
    assert "not confirmed" not in client.get(ACCOUNT).text


def test_whoever_gets_a_mistyped_address_cannot_take_the_account(client, smtp, link_to, other_parent):
    sign_up(client, "adda@example.com")
    link = link_to("adda@example.com")
    assert Client().post(link).url.startswith("/sign-in/")
    assert "another account" in client_for(other_parent).post(link).text
    assert not can_reset(smtp, "adda@example.com")

    change(client, "ada@example.com")
    assert "another account or address" in client.post(link).text
    client.post(link_to("ada@example.com"))
    assert can_reset(smtp, "ada@example.com")


def test_the_link_works_on_another_device_after_signing_in(client, link_to):
    sign_up(client, "ada@example.com")
    link, phone = link_to("ada@example.com"), Client()
    assert sign_in(phone, "ada@example.com", url=phone.get(link).url).url == link
    assert "under Account" not in phone.get(link).text


def test_signing_in_reminds_of_an_address_that_cannot_reset_and_a_link_can_be_sent_again(client, link_to):
    make_adult("ada@example.com", email_status="unconfirmed")
    assert "under Account" in client.get(sign_in(client, "ada@example.com").url).text
    client.post(reverse("accounts:send_again"))
    link = link_to("ada@example.com")
    with time_machine.travel(timezone.now() + timedelta(days=4)):
        assert "has expired" in client.post(link).text


def test_a_changed_address_takes_over_only_when_it_is_confirmed(smtp, link_to, parent):
    here = client_for(parent)
    assert "Until then, sign in with parent@example.com" in change(here, "New@example.com").text
    link = link_to("new@example.com")
    assert (can_reset(smtp, parent.email), can_reset(smtp, "new@example.com")) == (True, False)
    here.post(link)
    assert (can_reset(smtp, parent.email), can_reset(smtp, "new@example.com")) == (False, True)


def test_a_change_can_be_called_off(link_to, parent):
    here = client_for(parent)
    change(here, "new@example.com")
    link = link_to("new@example.com")
    here.post(reverse("accounts:keep_address"))
    assert "has expired" in here.post(link).text
    assert Adult.objects.get().email == parent.email


def test_an_address_that_was_taken_meanwhile_changes_nothing(link_to, parent):
    here = client_for(parent)
    change(here, "new@example.com")
    make_adult("new@example.com")
    assert "already an account" in here.post(link_to("new@example.com"), follow=True).text
    parent.refresh_from_db()
    assert (parent.email, parent.email_status) == ("parent@example.com", "never_asked")


def test_one_account_cannot_mail_any_number_of_addresses(smtp, parent):
    here = client_for(parent)
    for n in range(11):
        page = change(here, f"stranger{n}@example.com")
        send_due()
    assert "wait an hour" in page.text
    assert len(smtp.received()) == 10


def test_a_link_that_will_not_be_sent_is_not_promised(smtp, parent):
    here, promised = client_for(parent), []
    for _ in range(4):
        promised.append("on its way" in here.post(reverse("accounts:send_again"), follow=True).text)
        send_due()
    assert (promised, len(smtp.received())) == ([True, True, True, False], 3)


def test_a_site_without_mail_asks_for_no_confirmation(client, db):
    assert "confirm" not in (sign_up(client, "ada@example.com").text + client.get(ACCOUNT).text).lower()
    assert not Adult.objects.get().waiting_mails.exists()

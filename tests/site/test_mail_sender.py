import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from practice.models.mail import Mail
from practice.services import outbox, privacy
from tests.cast import NOW, make_adult
from tests.mail_server import PUBLIC_URL, send_due
from tests.site.histories import stored_play

FORGOTTEN = "/password/forgotten/"


@pytest.fixture
def reader(db):
    return make_adult("reader@example.com", email_status="confirmed")


@pytest.fixture
def clock():
    with time_machine.travel(NOW, tick=False) as clock:
        yield clock


def queue(adult, **changes):
    words = {"topic": "news", "subject": "News", "text": "Baa"}
    return outbox.add(adult, **words | changes, now=timezone.now())


def test_a_mail_arrives_whole_and_leaves_no_copy(smtp, reader):
    headers = {"List-Unsubscribe": f"<{PUBLIC_URL}/stop/>"}
    queue(reader, subject="Zoë’s\nweek", text="3 − 1", html="<p>3 − 1</p>", headers=headers)
    assert send_due() == 1
    [mail] = smtp.received()
    assert (mail["To"], mail["Subject"]) == (reader.email, "Zoë’s week")
    assert mail["List-Unsubscribe"] == headers["List-Unsubscribe"]
    assert [part.get_content().strip() for part in mail.iter_parts()] == ["3 − 1", "<p>3 − 1</p>"]
    assert not Mail.objects.exists()


@pytest.mark.parametrize(
    "fields",
    [
        {"email_status": "unconfirmed"},
        {"email_status": "never_asked"},
        {"email_status": "confirmed", "is_sample": True},
    ],
)
def test_other_mail_goes_only_to_a_real_confirmed_address(smtp, db, fields):
    assert not queue(make_adult("a@example.com", **fields))
    assert send_due() == 0


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.mark.parametrize("trouble", ["at_recipient", "at_data", "hangs", "down"])
def test_a_mail_that_fails_is_tried_again_later_and_later(smtp, reader, clock, settings, log, trouble):
    if trouble == "down":
        settings.EMAIL_PORT = closed_port()
    elif trouble == "hangs":
        smtp.hangs, settings.EMAIL_TIMEOUT = True, 0.1
    else:
        setattr(smtp, trouble, "451 Later")
    queue(reader)
    tried = []
    for _ in range(4):
        tried.append(send_due())
        clock.shift(outbox.FIRST_WAIT)
    assert tried == [1, 1, 0, 1]
    assert "will be tried again" in log()
    assert reader.email not in log()

    smtp.at_recipient = smtp.at_data = smtp.hangs = None
    settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = smtp.port, 60
    clock.shift(outbox.LONGEST_WAIT)
    assert (send_due(), len(smtp.received()), Mail.objects.count()) == (1, 1, 0)


@pytest.mark.parametrize("refusal", ["451 Later", "550 No such mailbox"])
def test_failed_mails_use_no_allowance_and_show_no_account(client, smtp, parent, refusal, log):
    smtp.at_recipient = refusal
    for _ in range(4):
        pages = [client.post(FORGOTTEN, {"email": email}) for email in (parent.email, "nobody@example.com")]
        assert [page.status_code for page in pages] == [200, 200]
        assert pages[0].text.replace("parent@", "nobody@") == pages[1].text
        assert send_due() == 1
    assert Mail.objects.count() == (refusal[0] == "4")
    assert refusal[:3] in log()
    assert parent.email not in log()
    smtp.at_recipient = None
    for _ in range(4):
        client.post(FORGOTTEN, {"email": parent.email})
        send_due()
    assert len(smtp.received()) == 3


def test_a_mail_that_was_accepted_is_not_sent_again_after_a_bad_goodbye(smtp, reader):
    smtp.at_quit = "500 What?"
    queue(reader)
    assert (send_due(), len(smtp.received()), Mail.objects.count()) == (1, 1, 0)


def test_a_mail_whose_sender_died_is_sent_when_the_lease_ends(smtp, reader, clock):
    queue(reader)
    taken = outbox.take(NOW)
    assert send_due() == 0
    clock.shift(outbox.LEASE)
    send_due()
    assert [mail["Message-ID"] for mail in smtp.received()] == [taken.headers["Message-ID"]]


def test_a_mail_is_given_up_when_it_is_old_or_its_account_is_gone(smtp, reader, clock):
    queue(reader)
    clock.shift(outbox.LIFETIME)
    assert (send_due(), outbox.clear_expired(timezone.now())) == (0, 1)
    queue(reader)
    privacy.delete_account(reader)
    assert send_due() == 0


def test_a_mail_queued_under_a_clock_a_year_ahead_does_not_wait_a_year(smtp, reader, clock):
    queue(reader)
    clock.shift(timedelta(days=-365))
    assert send_due() == 1


def test_senders_that_run_together_send_each_mail_once(transactional_db, smtp, reader):
    for n in range(30):
        queue(reader, topic=f"news {n}", subject=str(n))

    def send(_):
        try:
            return send_due()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(send, range(4))) == 30
    assert sorted(int(mail["Subject"]) for mail in smtp.received()) == list(range(30))


def test_a_server_plays_on_while_mail_hangs_and_sends_when_it_can(smtp, serve, seated, device, child, parent):
    smtp.hangs = True
    server = serve(SHEEPNIGHTS_MAIL_URL=f"smtp://127.0.0.1:{smtp.port}", SHEEPNIGHTS_PUBLIC_URL=PUBLIC_URL)
    browser = device(server)
    browser.get(FORGOTTEN)
    assert "on its way" in browser.post(FORGOTTEN, {"email": parent.email}).text
    assert smtp.hung.wait(60)
    player = seated(server, child)
    player.move()
    assert stored_play(player).version == player.board.version > 0
    assert smtp.received() == []
    smtp.hangs = False
    assert smtp.inbox.get(timeout=60)["To"] == parent.email

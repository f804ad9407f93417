import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from practice.models.classes import Readership, Teaching
from practice.models.mail import Mail, WeeklyMail
from practice.models.people import Adult, Guardianship
from practice.services import classes, email_addresses, privacy, weekly_mails
from sheepnights import housekeeping
from tests.assigning import assign
from tests.cast import NOW, answer, client_for, make_child
from tests.mail_server import PUBLIC_URL, send_due
from tests.web.reports.pages import read, url, words_in

PAGE = "/account/weekly-mail/"
DAY, HOUR = timedelta(1), timedelta(hours=1)
MONDAY, WEDNESDAY, FRIDAY, SUNDAY = 0, 2, 4, 6
MORNING = datetime(2026, 3, 11, 7, tzinfo=UTC)  # the first Wednesday


def ask(adult, classroom=None, *, day=WEDNESDAY, zone="UTC", browser="en-GB", confirmed=True):
    if confirmed:
        Adult.objects.filter(pk=adult.pk).update(email_status="confirmed")
    fields = {classroom.public_id if classroom else "family": day, "time_zone": zone}
    assert client_for(adult).post(PAGE, fields, headers={"accept-language": browser}).status_code == 302


@pytest.fixture
def post_at(smtp, clock):
    """What reaches the mail server when a site runs at that moment."""

    def received(moment):
        clock.move_to(moment)
        housekeeping.CHORES["weekly mails queued"](timezone.now())
        send_due()
        return smtp.received()

    return received


@pytest.fixture
def hold_up(smtp, post_at):
    """The first Wednesday's mail waits for a mail server that says "later"."""

    def held():
        smtp.at_recipient = "451 Later"
        assert post_at(MORNING) == []
        assert Mail.objects.count() == 1
        smtp.at_recipient = None

    return held


def part(mail, kind="plain"):
    return mail.get_body([kind]).get_content()


def plain(mail):
    return " ".join(part(mail).split())


def stop_path(mail):
    return urlsplit(mail["List-Unsubscribe"].strip(" <>")).path


def test_a_parent_gets_the_seven_days_before_as_text_and_html(post_at, parent, child):
    make_child("<b>Al & Co", parent=parent)
    answer(child, [("3+4", 7)] * 9 + [("8+5", 12)], now=NOW - 6 * DAY)
    ask(parent)
    answer(child, [("3+4", 8)], now=MORNING - HOUR)
    assert post_at(MORNING - timedelta(minutes=1)) == []
    [mail] = post_at(MORNING)
    assert (mail["To"], mail["Subject"].strip()) == (
        parent.email,
        "Sheep Nights: Your family’s week, 4 March to 10 March",
    )
    html = part(mail, "html")
    for text in (plain(mail), words_in(html)):
        for words in ("Mia Practised on 1 day", "9 of 10 (90%)", "8 + 5", "Try tonight: ", "<b>Al & Co"):
            assert words in text
    assert "<b>Al" not in html
    assert not re.search(r"src=|url\(|<link|<script", html)
    links = [link.replace("&amp;", "&") for link in re.findall(r'href="([^"]*)"', html)]
    assert links == re.findall(r"http\S+", part(mail))
    assert "9 of 10 (90%)" in read(client_for(parent), links[0].removeprefix(PUBLIC_URL))


def test_a_teacher_gets_the_classs_week_without_family_names(post_at, teacher, classroom, child, classmate):
    make_child("Ben", family_name="Okafor", classroom=classroom)
    answer(child, [("8+5", 12)] * 8 + [("8+5", 13)] * 2)
    answer(classmate, [("3+4", 7)] * 10)
    answer(classmate, [("3+4", 7)] * 2, now=NOW - 7 * DAY)
    assign(classroom, title="Doubles", due_on=date(2026, 3, 13))
    ask(teacher, classroom)
    [mail] = post_at(MORNING)
    assert mail["Subject"] == "Sheep Nights: Maple class, 4 March to 10 March"
    for words in (
        "2 of 3 children practised",
        "Right first time: 12 of 20 (60%) – week before: 2 of 2",
        "Needs help: Crossing ten – Mia",
        "Did not practise: Ben O.",
        "Assignments: Doubles – 0 of 3 done. Due 13 March.",
    ):
        assert words in plain(mail)
    assert "Okafor" not in mail.as_string()
    report = re.search(r"http\S+", part(mail))[0].removeprefix(PUBLIC_URL)
    assert "The class got 12 of 20 (60%) right" in read(client_for(teacher), report)


@pytest.mark.parametrize(
    ("own", "browser", "subject"),
    [
        ("", "de", "Die Woche Ihrer Familie, 4. März"),
        ("nl", "de", "De week van"),
        ("en", "en-US", "week, March 4"),
    ],
)
def test_it_is_in_the_adults_language(post_at, parent, child, own, browser, subject):
    ask(parent, browser=browser)
    Adult.objects.filter(pk=parent.pk).update(language=own)
    [mail] = post_at(MORNING)
    assert subject in mail["Subject"]


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        ("Europe/Berlin", ["03-15 06", "03-22 06", "03-29 05", "04-05 05"]),
        ("Australia/Sydney", ["03-14 20", "03-21 20", "03-28 20", "04-04 21"]),
    ],
)
def test_it_keeps_to_local_time_when_the_clocks_change(post_at, parent, child, zone, moments):
    ask(parent, day=SUNDAY, zone=zone)
    for moment in (datetime.fromisoformat(f"2026-{one}:00Z") for one in moments):
        assert [len(post_at(moment + hours * HOUR)) for hours in (-1, 0, 1, 25)] == [0, 1, 0, 0]


def test_a_laptop_that_was_off_sends_only_the_latest_week_and_keeps_the_day(post_at, parent, child):
    ask(parent)
    [late] = post_at(MORNING + 23 * DAY)
    assert late["Subject"].endswith("25 March to 31 March")
    assert post_at(MORNING + 27 * DAY) == []
    assert len(post_at(MORNING + 28 * DAY)) == 1


def test_no_change_of_day_or_zone_and_no_new_start_brings_two_in_a_week(post_at, parent, child):
    ask(parent)
    assert len(post_at(MORNING)) == 1
    ask(parent, day="")
    ask(parent, zone="America/Los_Angeles")
    assert post_at(MORNING + 12 * HOUR) == []
    ask(parent, day=FRIDAY)
    assert "The next goes to parent@example.com on 20 March." in read(client_for(parent), PAGE)
    assert [ahead for ahead in range(1, 17) if post_at(MORNING + ahead * DAY)] == [9, 16]


def test_a_clock_that_was_ahead_silences_nothing(post_at, parent, child):
    ask(parent)
    assert len(post_at(MORNING + 70 * DAY)) == 1
    assert post_at(NOW) == []
    assert len(post_at(MORNING)) == 1


def test_servers_that_run_together_send_it_once(transactional_db, smtp, clock, parent, child):
    def serve(_):
        try:
            weekly_mails.queue_due(MORNING)
            send_due()
        finally:
            connection.close()

    ask(parent)
    clock.move_to(MORNING)
    stale = WeeklyMail.objects.get()
    with ThreadPoolExecutor(4) as servers:
        list(servers.map(serve, range(4)))
    assert not weekly_mails._queue(stale, MORNING)
    assert len(smtp.received()) == 1


def test_a_week_that_a_restored_backup_repeats_has_the_same_message_id(post_at, parent, child):
    ask(parent)
    backup = WeeklyMail.objects.get()
    [first] = post_at(MORNING)
    backup.save()
    [again], [next_week] = post_at(MORNING + HOUR), post_at(MORNING + 7 * DAY)
    assert first["Message-ID"] == again["Message-ID"] != next_week["Message-ID"]


def test_it_waits_for_a_confirmed_address(post_at, parent, child):
    ask(parent, confirmed=False)
    assert "It starts once your address is confirmed." in read(client_for(parent), PAGE)
    assert post_at(MORNING) == []
    assert email_addresses.confirm(parent, email_addresses.token_for(parent))
    assert len(post_at(MORNING + 7 * DAY)) == 1


def test_a_new_address_gets_it_only_once_confirmed_and_then_the_old_gets_none(
    post_at, hold_up, parent, child
):
    ask(parent)
    parent.refresh_from_db()
    email_addresses.change(parent, "new@example.com")
    hold_up()
    assert Mail.objects.get().to == "parent@example.com"
    email_addresses.confirm(parent, email_addresses.token_for(parent))
    assert post_at(MORNING + HOUR) == []
    assert [mail["To"] for mail in post_at(MORNING + 7 * DAY)] == ["new@example.com"]


def test_a_child_who_is_erased_while_the_mail_waits_is_nowhere(post_at, hold_up, parent, child):
    make_child("Noor", parent=parent)
    ask(parent)
    hold_up()
    assert "Mia" not in str(Mail.objects.values().get())
    privacy.erase_child(child)
    [mail] = post_at(MORNING + HOUR)
    assert ("Noor" in plain(mail), "Mia" in plain(mail)) == (True, False)


def test_it_ends_with_the_last_link_to_a_child_even_while_it_waits(post_at, hold_up, parent, child, teacher):
    ask(parent)
    hold_up()
    privacy.end_parent_link(child.guardianships.get(), by=teacher)
    assert post_at(MORNING + HOUR) == post_at(MORNING + 7 * DAY) == []
    Guardianship.objects.create(adult=parent, child=child)
    assert post_at(MORNING + 14 * DAY) == []


@pytest.mark.parametrize("link", [Teaching, Readership])
def test_it_ends_with_the_link_to_a_class(post_at, hold_up, other_teacher, classroom, child, link):
    own = link.objects.create(adult=other_teacher, classroom=classroom)
    ask(other_teacher, classroom)
    hold_up()
    own.delete()
    assert post_at(MORNING + HOUR) == post_at(MORNING + 7 * DAY) == []


def test_an_archived_class_sends_nothing_until_it_is_opened_again(
    post_at, hold_up, teacher, classroom, child
):
    ask(teacher, classroom)
    hold_up()
    classes.archive(classroom, now=MORNING)
    assert post_at(MORNING + HOUR) == post_at(MORNING + 7 * DAY) == []
    classes.restore(classroom)
    [mail] = post_at(MORNING + 14 * DAY)
    assert "A quiet week" in plain(mail)


def test_it_moves_up_with_its_class(post_at, teacher, classroom, child):
    ask(teacher, classroom)
    classes.move_up(classroom, name="Oak", age_band="7", now=NOW)
    [mail] = post_at(MORNING)
    assert "Oak" in mail["Subject"]


@pytest.mark.parametrize("encoded", [False, True])
def test_a_mail_program_stops_it_with_one_post_and_a_scanner_does_not(post_at, parent, child, encoded):
    ask(parent)
    [mail] = post_at(MORNING)
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert mail["List-Unsubscribe"].strip(" <>") in part(mail)
    stranger, path = Client(enforce_csrf_checks=True), stop_path(mail)
    stranger.head(path)
    page = read(stranger, path + "?List-Unsubscribe=One-Click")
    assert "Stop this weekly mail?" in page
    assert not re.search("Mia|parent@", page)
    assert len(post_at(MORNING + 7 * DAY)) == 1
    form = ["List-Unsubscribe=One-Click", "application/x-www-form-urlencoded"]
    for _ in range(2):
        reply = stranger.post(path, *form if encoded else [{"List-Unsubscribe": "One-Click"}])
        assert (reply.status_code, "is stopped" in reply.text) == (200, True)
    assert post_at(MORNING + 14 * DAY) == []


def test_a_long_address_stays_readable_in_its_header(post_at, settings, parent, child):
    settings.PUBLIC_URL = "https://" + "sheep-nights." * 8 + "example.org"
    ask(parent)
    [mail] = post_at(MORNING)
    assert re.fullmatch(r"<https://\S+>", dict(mail.raw_items())["List-Unsubscribe"].strip())


def test_stopping_takes_the_waiting_mail_and_leaves_the_others(post_at, hold_up, teacher, classroom):
    make_child(parent=teacher)
    fields = {"family": WEDNESDAY, classroom.public_id: FRIDAY, "time_zone": "UTC"}
    ask(teacher)
    client_for(teacher).post(PAGE, fields)
    hold_up()
    Client().post(f"/stop/{Mail.objects.get().weekly.public_id}/")
    assert [mail["Subject"].split(",")[0] for mail in post_at(MORNING + 3 * DAY)] == [
        "Sheep Nights: Maple class"
    ]


def test_a_page_that_was_open_does_not_start_a_stopped_mail_again(smtp, parent, child):
    ask(parent)
    client = client_for(parent)
    shown = re.search(r'name="shown" value="([^"]+)"', client.get(PAGE).text)[1]
    weekly_mails.stop(WeeklyMail.objects.get())
    client.post(PAGE, {"family": WEDNESDAY, "time_zone": "Europe/Berlin", "shown": shown})
    assert WeeklyMail.objects.values_list("next_on", "time_zone").get() == (None, "Europe/Berlin")


def test_bad_choices_and_other_peoples_classes_store_nothing(smtp, parent, child, classroom):
    client = client_for(parent)
    for fields in ({"family": 7, "time_zone": "UTC"}, {"family": MONDAY, "time_zone": "Mars/Olympus"}):
        assert "Select a valid choice" in client.post(PAGE, fields).text
    client.post(PAGE, {classroom.public_id: MONDAY, "time_zone": "UTC"})
    assert not WeeklyMail.objects.exists()
    assert client.post("/stop/0123456789/").status_code == 404


def test_it_is_offered_only_where_mail_is_set_up(smtp, settings, parent, teacher, child, classroom):
    answer(child, [("3+4", 7)])
    pages = [(parent, "/family/"), (parent, "/account/"), (teacher, url("classroom", classroom))]
    assert all(PAGE in client_for(adult).get(page).text for adult, page in pages)
    settings.MAIL_CONFIGURED = False
    assert not any(PAGE in client_for(adult).get(page).text for adult, page in pages)
    assert "not set up to send mail" in read(client_for(parent), PAGE)

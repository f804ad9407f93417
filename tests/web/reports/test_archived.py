"""An archived class keeps its reports as they stood, and sees nothing that is played afterwards."""

import json
import re
from datetime import timedelta

import pytest
from django.urls import reverse

from practice.models.archives import ArchivedFigures
from practice.models.classes import Membership, Teaching
from practice.services import classes, standings
from tests.assigning import RIGHT, assign, progress_of
from tests.cast import NOW, answer, client_for

DAY, HOUR = timedelta(days=1), timedelta(hours=1)
WRONG = ("9-2", 6)


@pytest.fixture
def first_play(child, classroom, time_machine):
    time_machine.move_to(NOW, tick=False)
    Membership.objects.update(joined_at=NOW - 100 * DAY)
    first = answer(child, [RIGHT, WRONG], now=NOW - 9 * DAY)
    answer(child, [RIGHT] * 3, now=NOW - HOUR)
    return first


def reports_for(teacher, classroom, child):
    client, pages = client_for(teacher), {}
    for row, names in (
        (classroom, ("classroom", "every_report", "evening", "class_summary", "class_attempts")),
        (child, ("child", "fact", "plays", "cards", "child_attempts")),
    ):
        for name in names:
            reply = client.get(reverse(f"reports:{name}", args=[row.public_id]), {"fact": "9-2"})
            assert reply.status_code == 200, name
            pages[name] = re.sub(r'value="\w{64}"', "", reply.getvalue().decode())
    return pages


@pytest.mark.parametrize(
    "how", ["archive", "move up", "archived by an older release", "open and archive again"]
)
def test_later_play_changes_no_page_or_spreadsheet(first_play, teacher, classroom, child, time_machine, how):
    if how in ("move up", "open and archive again"):
        successor = classes.move_up(classroom, name="Oak", age_band="7", now=NOW)
        Teaching.objects.filter(classroom=successor).delete()
    else:
        classes.archive(classroom, now=NOW)
    before = reports_for(teacher, classroom, child)
    assert "4 of 5" in before["classroom"]
    assert "4 of 5" in before["child"]

    for later in (HOUR, 2 * DAY):
        child.refresh_from_db()
        answer(child, [WRONG, RIGHT, WRONG], now=NOW + later)
    time_machine.move_to(NOW + 200 * DAY)
    if how == "archived by an older release":
        ArchivedFigures.objects.all().delete()
    if how == "open and archive again":
        classes.restore(classroom)
        classes.archive(classroom, now=NOW + 200 * DAY)
    after = reports_for(teacher, classroom, child)
    assert [name for name in before if before[name] != after[name]] == []


def test_later_play_is_in_no_export_and_has_no_page(first_play, teacher, parent, classroom, child):
    classes.archive(classroom, now=NOW)
    child.refresh_from_db()
    later = answer(child, [WRONG] * 2, now=NOW + HOUR, assignment=assign(child, target=1, now=NOW + HOUR))
    for adult, attempts, status in ((teacher, 5, 404), (parent, 7, 200)):
        client = client_for(adult)
        text = client.get(reverse("privacy:export", args=[child.public_id])).getvalue().decode()
        data = json.loads(text)
        assert len(data["attempts"]) == sum(day["first_tries"] for day in data["days"]) == attempts
        assert (later.public_id in text) == bool(data["progress"]) == (adult == parent)
        assert (
            client.get(reverse("reports:play", args=[child.public_id, later.public_id])).status_code == status
        )


def test_a_play_that_a_parent_leaves_out_goes_from_it_too_but_its_teacher_changes_nothing(
    first_play, teacher, classroom, child
):
    classes.archive(classroom, now=NOW)
    client = client_for(teacher)
    client.post(reverse("reports:standing", args=[child.public_id, first_play.public_id]), {"counts": "no"})
    assert first_play.seats.get().counts
    standings.set_counted(first_play, counts=False)
    assert "3 of 3" in client.get(reverse("reports:classroom", args=[classroom.public_id])).text


def test_its_assignments_stand_still_until_it_is_opened_again(first_play, classroom, child):
    work = assign(classroom, target=3, now=NOW - HOUR)
    answer(child, [RIGHT], assignment=work, now=NOW - HOUR)
    classes.archive(classroom, now=NOW)
    answer(child, [RIGHT], assignment=work, now=NOW + HOUR)
    assert progress_of(child, work).count == 1
    classes.restore(classroom)
    assert progress_of(child, work).count == 2

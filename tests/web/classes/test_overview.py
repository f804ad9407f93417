"""The figures on the Classes page."""

from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from practice.activities.checks import papers
from practice.services import classes, ratings, standings
from practice.services.assignments import Terms
from practice.web.templatetags.figures import signed
from tests.cast import answer, client_for, make_child
from tests.checking import set_check, sit

DAY = timedelta(1)
PAGE = reverse("classes:list")


def secure(child, facts, *, by):
    for back in (2, 1, 0):
        answer(child, facts, now=by - back * DAY)


def test_taking_part_and_secure_facts_agree_with_the_classs_own_page(teacher, classroom, child, classmate):
    now, device = timezone.now(), client_for(teacher)
    make_child("Ida", classroom=classroom)
    secure(child, [("3+4", 7)], by=now - 40 * DAY)
    secure(child, [("2+2", 4), ("5+5", 10)], by=now - 6 * DAY)
    secure(classmate, [("2+2", 4)], by=now - 7 * DAY)
    secure(gone := make_child("Tom", classroom=classroom), [("2+2", 4)], by=now)
    classes.take_out(gone.memberships.all(), now=now)
    page = device.get(PAGE)
    (line,) = page.context["lines"]
    assert (line.children, line.practised, line.secure, line.gained) == (3, 1, 4, 3)
    for shown in ("1 of 3", "33%", "<b>1.3</b>", "+1.0 in 4 weeks"):
        assert shown in page.text
    own = device.get(reverse("reports:classroom", args=[classroom.public_id])).context
    assert line.children - line.practised == len(own["quiet"])
    assert line.secure == sum(pupil.secure for pupil in own["report"].pupils)
    assert line.gained == own["report"].secure_gained

    ratings.invalidate(child)
    page = device.get(PAGE).text
    assert "being worked out afresh" in page
    assert "1 of 3" not in page


def test_the_latest_repeat_that_someone_finished_is_shown(teacher, classroom, child, classmate):
    now = timezone.now() - 9 * DAY
    first = set_check(classroom, now=now)
    second, third, fourth = (papers.repeat(first, Terms(), now=now + n * DAY) for n in (1, 2, 3))
    sit(child, first, "rwwww", now=now)
    sit(classmate, first, "rrrrr", now=now)
    sit(child, second, "rrrww", now=now + DAY)
    left_out = sit(child, third, "rrrrr", now=now + 2 * DAY)
    sit(child, fourth, "rr", now=now + 3 * DAY)
    assert "60%, then 100%" in client_for(teacher).get(PAGE).text
    standings.set_counted(left_out, counts=False, child=child)
    page = client_for(teacher).get(PAGE).text
    assert "20%, then 60%" in page
    assert "too few to tell" in page


def test_more_classes_take_no_more_queries(teacher, other_teacher):
    now, device, counts = timezone.now(), client_for(teacher), []
    for owner, zone in ((teacher, "UTC"), (other_teacher, "Pacific/Kiritimati"), (teacher, "Pacific/Niue")):
        room = classes.create(owner, name=zone, age_band="6", time_zone=zone, now=now)
        if owner != teacher:
            room.readerships.create(adult=teacher)
        pupil, check = make_child(classroom=room), set_check(room, length=2, now=now)
        for one in (check, papers.repeat(check, Terms(), now=now)):
            sit(pupil, one, "rw", now=now)
        with CaptureQueriesContext(connection) as queries:
            lines = device.get(PAGE).context["lines"]
        counts.append(len(queries))
    assert len(set(counts)) == 1
    assert [(line.practised, line.check.change.after) for line in lines] == [(1, 50)] * 3


def test_an_archived_class_is_listed_with_the_children_it_had(teacher, classroom, child):
    classes.move_up(classroom, name="Oak", age_band="7", now=timezone.now())
    assert client_for(teacher).get(PAGE).context["archived"] == [(classroom, 1)]


def test_a_change_too_small_to_show_has_no_sign():
    assert [signed(change, 1) for change in (0.04, -0.04, 1.25, -0.3)] == ["0.0", "0.0", "+1.3", "−0.3"]

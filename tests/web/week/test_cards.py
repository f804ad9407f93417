from datetime import timedelta
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from practice.learning.skills import Skill, facts_of
from practice.learning.tries import Help
from practice.reports import assignments, homework
from practice.services import assignments as setting
from practice.services import classes, ratings, weeks
from practice.services.assignments import Terms
from tests.assigning import assign
from tests.cast import NOW, answer, client_for, make_child
from tests.web.reports.pages import read

DAY = timedelta(1)
FAMILY = "/family/"


def test_a_card_tells_the_week(parent, child, classroom):
    answer(child, [("3+4", 7)] * 2 + [("9-2", 6)] * 8, now=NOW - 7 * DAY)
    answer(child, [("3+4", 7)] * 8 + [("8+5", 12)] * 2, now=NOW - 6 * DAY)
    answer(child, [("8+5", 14), ("6+2", 9)])
    assign(classroom, title="<i>Doubles", due_on=NOW.date() + 3 * DAY)
    assign(child, title="Later")
    text = read(client_for(parent), FAMILY)
    for line in (
        "Mia Practised on 2 days",
        "Wednesday: practised ThThursday: no sums",
        "Right first time 8 of 12 (67%) week before: 2 of 10 (20%)",
        "Newly secure 3 + 4",
        "Tricky 8 + 5 missed 3 times",
        "To do <i>Doubles Due 13 March. 1 more is set.",
        "Try tonight: ",
    ):
        assert line in text


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_every_figure_is_the_reports(parent, zone):
    child, rng = make_child(parent=parent, time_zone=zone), Random(zone)
    facts = rng.sample([*facts_of(Skill.DOUBLES), *facts_of(Skill.CROSSING_TEN)], 14)
    for ago in (40, 24, 20, 14, 13, 9, 7, 6, 3, 1, 0):
        asked = rng.choices(facts, k=12)
        answer(child, [(one.key, one.answer + (rng.random() < 0.25)) for one in asked], now=NOW - ago * DAY)
    client = client_for(parent)
    [card] = client.get(FAMILY).context["cards"]
    page = card.report_url.partition("?")[0]
    opened, seven = client.get(page).context, client.get(page, {"period": "1w"}).context
    assert client.get(card.report_url).context["choice"].period == seven["choice"].period == card.week.period
    report = seven["sheet"].report
    assert (card.week.tally, card.week.practised) == (report.tally, list(report.days))
    assert card.week.secured[:3] == seven["layer"].newest != []
    assert (card.stretch, card.tip) == (opened["layer"].path.current, opened["layer"].activity)
    first = card.week.period.first
    earlier = client.get(page, {"start": first - 7 * DAY, "end": first - DAY}).context
    assert card.week.before == earlier["sheet"].report.tally
    wrong = child.attempts.filter(day__gte=first, right=False)
    assert card.week.tricky.misses == [one.as_try().fact for one in wrong].count(card.week.tricky.fact)


def test_a_fact_that_was_missed_and_then_learnt_is_not_tricky(parent, child):
    answer(child, [("8+5", 12)] * 4 + [("6+2", 9)], now=NOW - 2 * DAY)
    for ago in (1, 0):
        answer(child, [("8+5", 13)] * 2, now=NOW - ago * DAY)
    text = read(client_for(parent), FAMILY)
    assert "Newly secure 8 + 5" in text
    assert "Tricky 6 + 2 missed once" in text


def test_a_quiet_week_is_said_kindly_and_compared_with_nothing(parent, child):
    answer(child, [("3+4", 7)] * 10, now=NOW - 8 * DAY)
    text = read(client_for(parent), FAMILY)
    assert "A quiet week, and that is fine." in text
    assert "Try tonight: " in text
    assert "week before" not in text


def test_a_new_family_is_led_to_the_first_game(parent, child):
    text = read(client_for(parent), FAMILY)
    assert text.index("Ready for a game?") < text.index("No sums yet.")
    assert "quiet week" not in text


def test_answers_with_support_are_a_day_practised_and_no_accuracy(parent, child):
    answer(child, [("3+4", 7), ("3+4", 8)])
    child.attempts.update(help=Help.SUPPORT)
    ratings.rebuild(child)
    text = read(client_for(parent), FAMILY)
    assert "Practised on 1 day" in text
    assert "With support 1 of 2 right" in text
    assert "Right first time" not in text
    assert "Tricky" not in text


def test_answers_under_a_clock_that_was_ahead_are_not_this_weeks(parent, child):
    answer(child, [("3+4", 8)], now=NOW + 300 * DAY)
    answer(child, [("3+4", 7)])
    assert "Right first time 1 of 1" in read(client_for(parent), FAMILY)


def test_what_is_due_is_what_the_child_is_offered(child, classmate, classroom):
    today, long_ago = NOW.date(), NOW - 30 * DAY
    classroom.memberships.update(joined_at=long_ago)
    assign(classroom, title="forgotten", due_on=today - 20 * DAY, now=long_ago)
    assign(classroom, title="Ben's", children=[classmate])
    assign(child, title="no date")
    setting.close(assign(child, title="closed"), now=NOW)
    [*_, current] = series = weeks.plan(classroom, Terms(title="weekly"), until=today, now=long_ago)
    for week in series:
        weeks.set_current(week.weeks, now=long_ago + (week.opens_on - long_ago.date()))
    done = assign(child, title="done")
    child.progress.create(assignment=done, started_at=NOW, done_at=NOW, celebrated=True)
    due = homework.of_children([child, classmate], now=NOW)
    for one in (child, classmate):
        assert [r.assignment for r in due[one.pk]] == [r.assignment for r in assignments.due(one, now=NOW)]
    assert [one.assignment.title for one in due[child.pk]] == ["weekly", "no date", "forgotten", "weekly"]
    assert due[child.pk][0].assignment == current
    classes.archive(classroom, now=NOW)
    assert [one.assignment.title for one in homework.of_children([child], now=NOW)[child.pk]] == ["no date"]


def test_more_children_and_more_answers_take_no_more_queries(parent, child, classroom):
    def queries_with(one):
        answer(one, [("3+4", 7), ("9-2", 6)])
        assign(one)
        assign(classroom, children=[one])
        with CaptureQueriesContext(connection) as captured:
            client.get(FAMILY)
        return len(captured)

    client = client_for(parent)
    alone = queries_with(child)
    assert {queries_with(make_child(name, parent=parent, classroom=classroom)) for name in "ABC"} == {alone}

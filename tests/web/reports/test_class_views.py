import csv
import io
import re
from datetime import UTC, datetime, timedelta
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from practice.learning.skills import Skill, facts_of
from practice.models.attempts import Rating
from practice.services import classes
from practice.web.names import skill_name
from practice.web.reports import spreadsheets
from tests.cast import NOW, answer, client_for, make_child
from tests.web.reports.pages import read, url

RIGHT, WRONG = ("3+4", 7), ("3+4", 6)
PROGRESS = ("classroom", "class_skills", "class_facts", "class_over_time")
PAGES = (*PROGRESS, "every_report", "class_summary", "class_attempts")


def downloaded(client, address, delimiter=",", **options):
    response = client.get(address, **options)
    data = b"".join(response.streaming_content)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def test_an_empty_class_says_what_to_do_first(teacher, classroom):
    client = client_for(teacher)
    assert "First, add your children" in read(client, url("classroom", classroom))
    assert {client.get(url(name, classroom)).status_code for name in PAGES} == {200}
    make_child(classroom=classroom)
    assert "Print sign-in cards" in read(client, url("classroom", classroom))


def test_only_the_class_teachers_see_it(parent, other_teacher, classroom, child):
    for who, status in ((parent, 404), (other_teacher, 404), (child, 302)):
        client = client_for(who)
        assert {client.get(url(name, classroom)).status_code for name in PAGES} == {status}


@pytest.mark.parametrize("query", ["", "?period=1w&sort=-all", "?start=2026-03-01&end=2026-03-10"])
def test_following_a_name_keeps_the_period_and_so_the_figure(teacher, classroom, child, query):
    answer(child, [RIGHT] * 30, now=NOW - timedelta(50))
    answer(child, [RIGHT] * 4 + [WRONG] * 6)
    client = client_for(teacher)
    html = client.get(url("classroom", classroom) + query).text
    links = re.findall(f'href="({url("child", child)}[^"]*)"', html)
    assert len(links) == 2  # under "Needs help", and in the table
    for link in links:
        assert "Mia got 4 of 10 (40%)" in read(client, unescape(link))


def test_the_summary_says_what_was_gained_and_where_to_start(teacher, classroom, child):
    answer(child, [("1+1", 2)] * 2 + [RIGHT] * 2, now=NOW - timedelta(51))
    answer(child, [("1+1", 2)], now=NOW - timedelta(50))
    answer(child, [RIGHT] + [("8+5", 12)] * 10)
    text = read(client_for(teacher), url("classroom", classroom))
    assert "and gained 1 secure fact. 1 child needs help with a skill. Start with Crossing ten." in text


def test_a_name_stays_text_on_the_dashboard(teacher, classroom):
    answer(make_child("<i>Al", classroom=classroom), [WRONG] * 10)
    html = client_for(teacher).get(url("classroom", classroom)).text
    assert "&lt;i&gt;Al" in html
    assert "<i>" not in html


def test_the_table_sorts_both_ways_with_uncertain_figures_last(teacher, classroom):
    for name, right, wrong in (("Ann", 9, 1), ("Émile", 5, 5), ("Few", 0, 3), ("Dan", 0, 0), ("Zed", 7, 3)):
        answer(make_child(name, classroom=classroom), [RIGHT] * right + [WRONG] * wrong)
    client = client_for(teacher)

    def order(sort):
        table = client.get(url("classroom", classroom), {"sort": sort}).context["table"]
        return " ".join(pupil.child.name for pupil, _ in table.rows)

    assert order("name") == order("times_7") == "Ann Dan Émile Few Zed"
    assert order("-name") == "Zed Few Émile Dan Ann"
    assert order("add_within_10") == "Émile Zed Ann Few Dan"
    assert order("-all") == "Ann Zed Émile Few Dan"


def test_the_number_of_queries_does_not_grow_with_the_class_or_its_history(teacher, classroom, child):
    client = client_for(teacher)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            for name in PROGRESS:
                read(client, url(name, classroom))
            read(client, url("class_fact", classroom) + "?fact=3%2B4")
            read(client, url("child", child))
        return len(captured)

    answer(child, [WRONG] * 10)
    few = queries()
    for ago in range(4):
        for who in (child, make_child(f"Child {ago}", classroom=classroom)):
            answer(who, [WRONG] * 10, now=NOW - timedelta(ago))
    assert queries() == few


def test_an_archived_class_takes_no_more_queries_for_more_children(teacher):
    def queries(children):
        classroom = classes.create(teacher, name="Owls", age_band="6", time_zone="UTC", now=NOW)
        for number in range(children):
            answer(make_child(f"Child {number}", classroom=classroom), [WRONG])
        classes.archive(classroom, now=NOW + timedelta(1))
        with CaptureQueriesContext(connection) as captured:
            read(client, url("class_facts", classroom))
        return len(captured)

    client = client_for(teacher)
    queries(1)
    assert queries(4) == queries(1)


def test_every_practised_skill_is_in_one_of_a_few_narrow_tables(teacher, classroom, child):
    answer(child, [(facts_of(skill)[-1].key, None) for skill in Skill])
    client, address = client_for(teacher), url("class_skills", classroom)
    shown = []
    for link in client.get(address).context["links"]:
        _, *headings = client.get(address + link.query).context["table"].columns
        assert len(headings) <= 6
        shown += [heading.label for heading in headings]
    assert sorted(shown) == sorted(map(skill_name, Skill))


def test_the_progress_pages_share_their_period_and_filter(teacher, classroom, child):
    answer(child, [RIGHT] * 9 + [WRONG] * 3 + [("9-2", 7)], now=NOW - timedelta(50))
    client = client_for(teacher)
    html = client.get(url("classroom", classroom), {"period": "all", "op": "+"}).text
    for name, figure in (("class_skills", "Mia 75% 9 of 12"), ("class_over_time", "9 of 12 (75%)")):
        (link,) = re.findall(f'href="({url(name, classroom)}[^"]*)"', html)
        assert figure in read(client, unescape(link))
    assert "There are no answers in this period." in read(client, url("class_skills", classroom))


def test_stale_totals_never_reach_the_dashboard(teacher, classroom, child):
    answer(child, [RIGHT, WRONG])
    child.day_totals.update(right=0, asked="")
    Rating.objects.update(model_version=0)
    assert "The class got 1 of 2 right" in read(client_for(teacher), url("classroom", classroom))


def test_a_child_whose_day_is_ahead_of_the_class_is_not_cut_off(teacher, classroom):
    answer(make_child(classroom=classroom, time_zone="Pacific/Auckland"), [RIGHT])
    assert "The class got 1 of 1 right" in read(client_for(teacher), url("classroom", classroom))


def test_every_childs_report_prints_with_only_their_own_figures(teacher, classroom, child, classmate):
    answer(child, [RIGHT, WRONG, RIGHT])
    text = read(client_for(teacher), url("every_report", classroom))
    assert "Ben answered no sums in this period" in text
    assert "Mia got 2 of 3 right" in text


def test_the_summary_export_has_a_row_for_each_child(teacher, classroom, child, classmate):
    answer(child, [RIGHT] * 199 + [("9-2", 6)])
    ben, mia = downloaded(client_for(teacher), url("class_summary", classroom))
    wanted = ("First tries", "Right first time", "Percent right", "Subtract within 10: first tries")
    assert [mia[name] for name in wanted] == ["200", "199", "99", "1"]
    assert [ben[name] for name in wanted] == ["0", "0", "", "0"]


def test_the_attempts_export_is_in_local_time_and_leaves_out_what_reports_do(teacher, classroom):
    child = make_child(classroom=classroom, time_zone="America/Los_Angeles")
    answer(child, [("2+7:second", 6), ("9-2", None)], now=datetime(2026, 3, 9, 2, 30, tzinfo=UTC))
    answer(child, [RIGHT], standing="excluded")
    client = client_for(teacher)
    first, second = downloaded(client, url("class_attempts", classroom))
    wanted = ("Day", "Local time", "Question", "Right answer", "Answer given", "Right (1 or 0)")
    assert [first[name] for name in wanted] == ["2026-03-08", "19:30:00", "2 + ? = 9", "7", "6", "0"]
    assert second["Answer given"] == ""
    assert downloaded(client, url("child_attempts", child)) == [first, second]


@pytest.mark.parametrize("export", ["class_summary", "class_attempts"])
def test_names_survive_an_export_and_formulas_stay_text(teacher, classroom, export):
    safe, risky = (
        ["Zoë", "李明", 'O’Neil, "Jo"; Jr', "Anne-Marie"],
        ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1"],
    )
    for name in safe + risky:
        answer(make_child(name, family_name=name, classroom=classroom), [RIGHT])
    rows = downloaded(client_for(teacher), url(export, classroom))
    expected = {*safe, *(f"'{name}" for name in risky)}
    assert {row["Given name"] for row in rows} == {row["Family name"] for row in rows} == expected


def test_exports_use_semicolons_where_excel_expects_them(teacher, classroom, child):
    client, address = client_for(teacher), url("class_summary", classroom)
    (row,) = downloaded(client, address, ";", headers={"accept-language": "de"})
    assert "Mia" in row.values()
    assert downloaded(client, address + "?separator=semicolon", ";")[0]["Given name"] == "Mia"


def test_an_export_reads_each_childs_attempts_only_as_it_reaches_them(
    teacher, classroom, child, classmate, monkeypatch
):
    monkeypatch.setattr(spreadsheets, "ROWS_AT_ONCE", 1)
    answer(classmate, [RIGHT])
    chunks = client_for(teacher).get(url("class_attempts", classroom)).streaming_content
    assert b"Ben" in next(chunks) + next(chunks) + next(chunks)
    answer(child, [RIGHT])
    assert b"Mia" in b"".join(chunks)


def test_a_sample_class_is_marked_on_the_page_and_in_its_files(teacher, classroom, child):
    classroom.is_sample = True
    classroom.save()
    answer(child, [RIGHT])
    client = client_for(teacher)
    assert "Sample figures" in read(client, url("classroom", classroom))
    assert downloaded(client, url("class_attempts", classroom))[0]["Sample figures"] == "Sample figures"

"""CSV that Excel opens with names intact, sent as it is read."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from zoneinfo import ZoneInfo

from django.http import HttpRequest, StreamingHttpResponse
from django.utils.formats import get_format
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext

from practice.learning.facts import Fact, Op, Place
from practice.learning.skills import skills_of
from practice.learning.tries import Source
from practice.learning.years import Naming, years_of
from practice.models.people import Child
from practice.reports import plays
from practice.reports.classroom import ClassFigures
from practice.reports.first_tries import EVERYTHING, Asked, Filter
from practice.reports.periods import Period
from practice.web.names import skill_name
from practice.web.reports import words
from practice.web.reports.choices import Choice
from practice.web.reports.years import year_name

Row = Sequence[object]
ROWS_AT_ONCE = 500
_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def as_text(cell: object) -> object:
    """An apostrophe stops a spreadsheet from running a name such as `=1+1`."""
    risky = isinstance(cell, str) and (
        cell.lstrip().startswith(_STARTS_A_FORMULA) or cell[:1] in ("\t", "\r")
    )
    return f"'{cell}" if risky else cell


def usual_separator() -> str:
    """Where the comma is the decimal sign, Excel splits on semicolons."""
    return ";" if get_format("DECIMAL_SEPARATOR") == "," else ","


def file_name(whose: str, what: str, choice: Choice) -> str:
    whose = choice.grouping.narrowing(whose) if choice.grouping else whose
    return " ".join([whose, what, *words.parts_of(choice.only), choice.period.last.isoformat()])


def download(request: HttpRequest, rows: Iterable[Row], *, name: str, sample: bool) -> StreamingHttpResponse:
    separator = {"comma": ",", "semicolon": ";"}.get(request.GET.get("separator", ""), usual_separator())
    if sample:
        mark = gettext("Sample figures")
        rows, name = ([*row, mark] for row in rows), f"{mark} {name}"
    response = StreamingHttpResponse(_chunks(iter(rows), separator), content_type="text/csv; charset=utf-8")
    filename = f"{slugify(name, allow_unicode=True)}.csv"
    response["Content-Disposition"] = str(content_disposition_header(True, filename))
    return response


def _chunks(rows: Iterator[Row], separator: str) -> Iterator[str]:
    yield "\N{BYTE ORDER MARK}"  # without it Excel reads UTF-8 as the computer's legacy encoding
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        text = io.StringIO()
        csv.writer(text, delimiter=separator).writerows(map(as_text, row) for row in batch)
        yield text.getvalue()


def support_heads() -> list[str]:
    """A table has these columns only when someone in it has such answers."""
    return [gettext("First tries with support"), gettext("Right with support")]


def summary_rows(report: ClassFigures, only: Filter, naming: Naming = Naming.ENGLAND) -> list[Row]:
    """A child a row. Counts stand in columns of their own: Excel would read "7/9" as a date."""
    heads = [
        *(gettext("Given name"), gettext("Family name"), gettext("First day"), gettext("Last day")),
        *(gettext("Kind of question"), gettext("Days practised"), gettext("Last practised")),
        *(gettext("First tries"), gettext("Right first time"), gettext("Percent right")),
        *(gettext("Facts secure today"), gettext("Facts asked often enough")),
    ]
    for skill in report.skills:
        named = {"skill": skill_name(skill)}
        heads += [gettext("%(skill)s: first tries") % named, gettext("%(skill)s: right") % named]
    years, of_a_year = years_of(naming), gettext("%(year)s: facts secure today, of %(total)d")
    heads += [of_a_year % {"year": year_name(year), "total": len(year.keys)} for year in years]
    heads += support_heads() if (any_support := report.supported) else []
    kind = " · ".join(words.parts_of(only)) or gettext("All answers")
    rows: list[Row] = [heads]
    for pupil in report.pupils:
        row: list[object] = [
            pupil.child.name,
            pupil.child.family_name,
            report.period.first,
            report.period.last,
        ]
        row += [kind, pupil.days, pupil.last_day, pupil.tally.tries, pupil.tally.right, pupil.tally.percent]
        row += [pupil.secure, pupil.asked_enough]
        for tally in map(report.skills_by_child[pupil.child].get, report.skills):
            row += [tally.tries, tally.right] if tally else [0, 0]
        secure = report.learners[pupil.child].secure_keys()
        row += [len(year.keys.intersection(secure)) for year in years]
        rows.append([*row, pupil.supported.tries, pupil.supported.right] if any_support else row)
    return rows


def attempt_rows(children: Sequence[Child], period: Period, only: Filter = EVERYTHING) -> Iterator[Row]:
    # Worded now: the rows are read after the view has returned.
    heads = [
        *(gettext("Given name"), gettext("Family name"), gettext("Day"), gettext("Local time")),
        *(gettext("Kind of question"), gettext("Where"), gettext("Operation"), gettext("Question")),
        *(gettext("Right answer"), gettext("Answer given"), gettext("Try"), gettext("Right (1 or 0)")),
        *(gettext("Help"), gettext("Choices"), gettext("Thinking time (ms)")),
    ]
    sources = {one.value: (str(words.KINDS[one.kind]), str(words.SOURCES[one])) for one in Source}
    operations = {op.value: str(name) for op, name in words.OPERATIONS.items()}
    helps = {help_used.value: str(name) for help_used, name in words.HELP.items()}

    def rows() -> Iterator[Row]:
        yield heads
        for child in children:
            zone = ZoneInfo(child.time_zone)
            for one in plays.attempts_in(child, period):
                fact = Fact(one.a, Op(one.operator), one.b, Place(one.unknown))
                if only and not only.admits(Asked(Source(one.source).kind, fact, skills_of(fact))):
                    continue
                yield (
                    *(
                        child.name,
                        child.family_name,
                        one.day,
                        one.at.astimezone(zone).time().isoformat("seconds"),
                    ),
                    *(*sources[one.source], operations[one.operator], fact.written(), fact.answer, one.given),
                    *(one.try_number, int(one.right), helps[one.help], one.choices or None, one.thinking_ms),
                )

    return rows()

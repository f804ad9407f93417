"""Where things go in a chart. Across is in percent and down in pixels, so text keeps its size on a phone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby
from math import ceil
from typing import NamedTuple

from practice.reports.figures import Tally
from practice.reports.periods import Grain, Period, monday_of
from practice.web.reports import words

TOP, FLOOR = 24, 184
LABELS = 7  # dates that fit across a phone
DIGITS = 36  # likewise
CALENDAR_WEEKS = 13


class Text(NamedTuple):
    x: str
    y: int
    text: object


class Bar(NamedTuple):
    x: str
    width: str
    y: int
    height: int
    faint: bool = False


class Point(NamedTuple):
    x: str
    y: int
    few: bool


@dataclass(frozen=True)
class Chart:
    rules: list[tuple[int, str]]
    gaps: list[Bar]
    dates: list[Text]
    values: list[Text]
    counts: Sequence[Text] = ()
    columns: Sequence[Bar] = ()
    dots: Sequence[Point] = ()
    band: str = ""
    line: str = ""
    dense: bool = False

    @property
    def has_few(self) -> bool:
        return any(dot.few for dot in self.dots)


def accuracy_chart(points: Sequence[tuple[Period, Tally]], grain: Grain) -> Chart:
    slots = len(points)
    played = [(place, tally) for place, (_, tally) in enumerate(points) if tally]
    band = line = ""
    for _, group in groupby(enumerate(played), key=lambda entry: entry[1][0] - entry[0]):
        run = [(_across(place + 0.5, slots), tally) for _, (place, tally) in group]
        line += "M" + " ".join(f"{x:g} {_down(tally.share)}" for x, tally in run)
        edge = min(20 / slots, 2.5)  # so that a lone point has a band too
        run = [(run[0][0] - edge, run[0][1]), *run, (run[-1][0] + edge, run[-1][1])]
        outline = [(x, tally.likely[1]) for x, tally in run] + [
            (x, tally.likely[0]) for x, tally in run[::-1]
        ]
        band += "M" + " ".join(f"{x:g} {_down(share)}" for x, share in outline) + "z"
    named = played if slots <= LABELS else _ends(played, slots)
    roomy = slots * max(len(words.number(tally.tries)) + 0.5 for _, tally in points) <= DIGITS + LABELS
    return Chart(
        rules=[(_down(share / 100), words.percentage(share)) for share in range(0, 101, 25)],
        gaps=_gaps([not tally for _, tally in points]),
        dates=_dates([period.first for period, _ in points], grain, FLOOR + (38 if roomy and played else 20)),
        values=[
            Text(_middle(place, slots), _down(tally.share) - 11, _figure(tally)) for place, tally in named
        ],
        counts=[
            Text(_middle(place, slots), FLOOR + 20, words.number(tally.tries))
            for place, tally in played
            if roomy
        ],
        dots=[Point(_middle(place, slots), _down(tally.share), not tally.enough) for place, tally in played],
        band=band,
        line=line,
        dense=slots > 31,
    )


def column_chart(points: Sequence[tuple[Period, int, bool]], grain: Grain) -> Chart:
    """Each point is a period, its figure, and whether there was practice in it."""
    slots = len(points)
    most = max(value for _, value, _ in points)
    steps = (tenths * 10**power // 10 for power in range(12) for tenths in (10, 15, 20, 30, 50, 80))
    step = next(step for step in steps if 4 * step >= most)
    width = min(66 / slots, 12)
    tops = [(place, value, _down(value / (4 * step))) for place, (_, value, _) in enumerate(points)]
    roomy = slots * (len(words.number(most)) + 0.5) <= DIGITS + LABELS
    return Chart(
        rules=[(_down(n / 4), words.number(n * step)) for n in range(5)],
        gaps=_gaps([not practised for *_, practised in points]),
        dates=_dates([period.first for period, *_ in points], grain, FLOOR + 20),
        values=[
            Text(_middle(place, slots), top - 6, words.number(value))
            for place, value, top in (tops if roomy else [tops[0], tops[-1]])
        ],
        columns=[
            Bar(
                f"{_across(place + 0.5, slots) - width / 2:g}%",
                f"{width:g}%",
                top,
                FLOOR - top,
                not points[place][2],
            )
            for place, _, top in tops
        ],
    )


class Square(NamedTuple):
    day: date | None  # None outside the period
    answers: int
    shade: int


@dataclass(frozen=True)
class Calendar:
    period: Period
    weeks: list[tuple[date, bool]]  # each column's first day, and whether it names its month
    rows: list[tuple[date, list[Square]]]  # Monday to Sunday


def calendar_of(answers: Mapping[date, int], period: Period) -> Calendar:
    """The period's last weeks, a week to a column."""
    weeks = period.split(Grain.WEEK)[-CALENDAR_WEEKS:]
    mondays = [monday_of(week.first) for week in weeks]

    def square(day: date) -> Square:
        count = answers.get(day, 0)
        return Square(day if day in period else None, count, sum(count >= least for least in (1, 15, 40)))

    return Calendar(
        Period(weeks[0].first, period.last),
        [(week.first, not n or week.first.month != weeks[n - 1].first.month) for n, week in enumerate(weeks)],
        [
            (mondays[0] + timedelta(n), [square(monday + timedelta(n)) for monday in mondays])
            for n in range(7)
        ],
    )


def _across(place: float, slots: int) -> float:
    return round(100 * place / slots, 2)


def _middle(place: int, slots: int) -> str:
    return f"{_across(place + 0.5, slots):g}%"


def _down(share: float) -> int:
    return round(FLOOR - share * (FLOOR - TOP))


def _figure(tally: Tally) -> str:
    return f"{tally.right}/{tally.tries}" if tally.percent is None else words.percentage(tally.percent)


def _ends(played: list[tuple[int, Tally]], slots: int) -> list[tuple[int, Tally]]:
    """The first and last points, or only the last when the first's label would touch it or the axis."""
    apart = played and slots <= 2 * LABELS and played[-1][0] - played[0][0] >= slots / LABELS
    return [played[0], played[-1]] if apart else played[-1:]


def _gaps(empty: Sequence[bool]) -> list[Bar]:
    boxes, place = [], 0
    for is_gap, run in groupby(empty):
        length = len(list(run))
        if is_gap:
            x, width = _across(place + 0.08, len(empty)), _across(length - 0.16, len(empty))
            boxes.append(Bar(f"{x:g}%", f"{width:g}%", TOP, FLOOR - TOP))
        place += length
    return boxes


def _dates(firsts: Sequence[date], grain: Grain, y: int) -> list[Text]:
    """Two short lines each, counted back from the newest, which always has one."""
    texts = []
    for place in range(len(firsts) - 1, -1, -ceil(len(firsts) / LABELS)):
        day, x = firsts[place], _middle(place, len(firsts))
        in_month, month = words.short_date(day)
        upper, lower = (month, day.year) if grain is Grain.MONTH else (in_month, month)
        texts += [Text(x, y, str(upper)), Text(x, y + 15, str(lower))]
    return texts

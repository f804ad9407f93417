"""A chart's markup. It has hundreds of marks, and a template loop would cost most of a page's time."""

from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from practice.web.reports.charts import Bar, Chart, Text


def draw(chart: Chart, label: str) -> SafeString:
    marks = [_box(box, "gap", 5) for box in chart.gaps]
    for y, text in chart.rules:
        marks.append(f'<line class="rule" x2="100%" y1="{y}" y2="{y}"/>')
        marks.append(_text(Text("-6", y + 4, text), "axis"))
    if chart.line:
        paths = f'<path class="likely" d="{chart.band}"/><path class="trend" d="{chart.line}"/>'
        marks.append(f'<svg height="200" viewBox="0 0 100 200" preserveAspectRatio="none">{paths}</svg>')
    marks += (_box(box, "column faint" if box.faint else "column", 3) for box in chart.columns)
    marks += (
        f'<circle class="{"few" if few else ""}" cx="{x}" cy="{y}" r="4.5"/>' for x, y, few in chart.dots
    )
    marks += (_text(value, "value") for value in chart.values)
    if chart.counts:
        answers = pgettext("beside a chart, at most 7 letters", "Answers")
        marks.append(_text(Text("-2", chart.counts[0].y, answers), "axis counted"))
        marks += (_text(count, "count") for count in chart.counts)
    marks += (_text(day, "date") for day in chart.dates)
    look = "chart" + " tall" * bool(chart.counts) + " dense" * chart.dense
    return SafeString(f'<svg class="{look}" role="img" aria-label="{escape(label)}">{"".join(marks)}</svg>')


def _box(box: Bar, look: str, corner: int) -> str:
    size = f'width="{box.width}" height="{box.height}"'
    return f'<rect class="{look}" x="{box.x}" y="{box.y}" {size} rx="{corner}"/>'


def _text(text: Text, look: str) -> str:
    return f'<text class="{look}" x="{text.x}" y="{text.y}">{escape(str(text.text))}</text>'

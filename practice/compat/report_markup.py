"""In 0.1.0 functions gave the markup of reports' charts and tables. Templates do that now."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.template import engines
from django.utils.safestring import SafeString

from practice.reports.figures import Tally


def _render(source: str, **context: Any) -> SafeString:
    template = engines["django"].from_string(
        "{% load figures l10n %}{% localize off %}" + source + "{% endlocalize %}"
    )
    return SafeString(template.render(context).strip())


def _part(name: str) -> str:
    return f'{{% include "reports/parts/{name}.html" %}}'


def draw(chart: Any, label: str) -> SafeString:
    return _render(_part("chart"), chart=chart, label=label)


def tally_cells(tallies: Iterable[Tally]) -> SafeString:
    return _render(_part("tally_cells"), tallies=tallies)


def tally_rows(tallies: Mapping[Any, Tally]) -> SafeString:
    row = '<tr><th scope="row">{{ name|named:"kind" }}</th>{{ cells }}</tr>'
    rows = [(name, tally_cells([tally])) for name, tally in tallies.items()]
    return _render("{% for name, cells in rows %}" + row + "{% endfor %}", rows=rows)


def pupil_rows(rows: Iterable[tuple[Any, list[Tally]]], query: str) -> SafeString:
    source = (
        '{% for pupil, secure, cells in rows %}<tr><th scope="row">'
        '<a href="{% url "reports:child" pupil.child.public_id %}{{ query }}">'
        "<bdi>{{ pupil.child.full_name }}</bdi></a>"
        "</th><td>{{ pupil.days }}</td><td>{% if secure %}{{ secure|count_of }}{% else %}–{% endif %}</td>"
        "{{ cells }}</tr>{% endfor %}"
    )
    full = [(one, Tally(one.secure, one.asked_enough), tally_cells(tallies)) for one, tallies in rows]
    return _render(source, rows=full, query=query)


def fact_grid(grid: Any, url: str) -> SafeString:
    return _render(_part("fact_grid"), grid=grid, fact_url=url)


def fact_list(cells: Iterable[Any], url: str) -> SafeString:
    return _render(_part("fact_list"), cells=cells, fact_url=url)


def calendar_rows(calendar: Any) -> SafeString:
    return _render(_part("calendar_rows"), calendar=calendar)


def _step_rows(name: str, steps: Sequence[Any]) -> SafeString:
    return _render(f"{{% with rows=steps|{name} %}}{_part('step_rows')}{{% endwith %}}", steps=steps)


def accuracy_rows(steps: Sequence[Any]) -> SafeString:
    return _step_rows("accuracy_rows", steps)


def secure_rows(steps: Sequence[Any]) -> SafeString:
    return _step_rows("secure_rows", steps)


def class_secure_rows(steps: Sequence[Any]) -> SafeString:
    return _step_rows("class_secure_rows", steps)

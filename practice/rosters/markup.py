"""Tables in HTML and in Excel 2003's XML, both of which school systems save as ".xls"."""

from html.parser import HTMLParser

from .rows import ListRow, collect
from .values import MAX_COLUMNS, Cause, RosterError


def read_tables(text: str) -> list[tuple[str, list[ListRow]]]:
    parser = _Tables()
    parser.feed(text)
    parser.close()
    if not parser.tables:
        raise RosterError(Cause.DOCUMENT)
    return [(name, collect(enumerate(records, 1))) for name, records in parser.tables.items()]


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: dict[str, list[list[str]]] = {}
        self._sheet = ""
        self._records: list[list[str]] = []
        self._cell: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value or "" for name, value in attrs}
        match tag.removeprefix("ss:"):
            case "worksheet":
                self._sheet = values.get("ss:name", "")
            case "table":
                self._records, self._cell = [], None
                self.tables[self._sheet or str(len(self.tables) + 1)] = self._records
            case "tr" | "row":
                self._records.append([])
                self._cell = None
            case "td" | "th" | "cell" if self._records:
                record = self._records[-1]
                record += [""] * (_number(values.get("ss:index")) - 1 - len(record))
                self._cell = len(record)
                record += [""] * max(
                    _number(values.get("colspan")), _number(values.get("ss:mergeacross")) + 1
                )
            case "br" | "p" | "div":
                self.handle_data(" ")
            case "comment" | "script" | "style":
                self._cell = None

    def handle_endtag(self, tag: str) -> None:
        if tag.removeprefix("ss:") in {"td", "th", "cell", "table"}:
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self._records[-1][self._cell] += data


def _number(text: str | None) -> int:
    return min(int(text), MAX_COLUMNS) if text and text.isdecimal() else 0

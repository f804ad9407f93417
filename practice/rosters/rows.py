"""Numbered rows of text: what every kind of file becomes first."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .values import MAX_COLUMNS, MAX_ROWS, Cause, RosterError

TOP_ROWS = 30  # titles and the header lie within these, and do not count towards MAX_ROWS
_LONGEST_CELL = 300  # far over any name's limit, and keeps later pattern matching quick


@dataclass(frozen=True, slots=True)
class ListRow:
    number: int
    cells: tuple[str, ...]

    def __getitem__(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def collect(records: Iterable[tuple[int, Sequence[str]]]) -> list[ListRow]:
    """Keeps the rows that hold anything, and stops reading at the first limit."""
    rows: list[ListRow] = []
    for number, record in records:
        if not "".join(record).strip():
            continue
        if len(record) > MAX_COLUMNS and "".join(record[MAX_COLUMNS:]).strip():
            raise RosterError(Cause.TOO_MANY_COLUMNS, number)
        if len(rows) == MAX_ROWS + TOP_ROWS:
            raise RosterError(Cause.TOO_MANY_ROWS)
        cells = [" ".join(cell.split())[:_LONGEST_CELL] for cell in record[:MAX_COLUMNS]]
        while not cells[-1]:
            cells.pop()
        rows.append(ListRow(number, tuple(cells)))
    return rows

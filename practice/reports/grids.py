"""A child's facts, laid out as one grid for each operation that they have met."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from practice.learning.facts import Fact, Op
from practice.learning.records import Record, Status

_UNSEEN = Record()
SPARSE = 6  # a × or ÷ grid is shown as a list until one square in this many has been met


class Cell(NamedTuple):
    fact: Fact
    record: Record


@dataclass(frozen=True, slots=True)
class Grid:
    """Row r and column c hold r + c, or for subtraction (r + c) − r = c. Likewise × and ÷."""

    op: Op
    rows: list[list[Cell]]
    beyond: list[Cell]  # facts met that have no square, such as 13 + 4
    counts: dict[Status, int]

    @property
    def sparse(self) -> bool:
        squares = len(self.rows) ** 2
        return self.op in (Op.MUL, Op.DIV) and SPARSE * (squares - self.counts[Status.UNSEEN]) < squares

    @property
    def met(self) -> list[Cell]:
        return [cell for row in (*self.rows, self.beyond) for cell in row if cell.record.tries]


def grids_of(records: Mapping[Fact, Record]) -> list[Grid]:
    grids = []
    for op in Op:
        met = {fact: record for fact, record in records.items() if fact.op is op}
        if not met:
            continue
        size = 12 if op in (Op.MUL, Op.DIV) else 5 if all(fact.parts[1] <= 5 for fact in met) else 10
        rows = [[Cell(fact, met.pop(fact, _UNSEEN)) for fact in row] for row in squares_of(op, size)]
        beyond = [Cell(fact, met[fact]) for fact in sorted(met, key=lambda fact: (fact.a, fact.b))]
        counts = Counter(cell.record.status for row in (*rows, beyond) for cell in row)
        grids.append(Grid(op, rows, beyond, {status: counts[status] for status in Status}))
    return grids


@cache
def squares_of(op: Op, size: int) -> list[list[Fact]]:
    def square(row: int, column: int) -> Fact:
        if op in (Op.ADD, Op.MUL):
            return Fact(row, op, column)
        return Fact(row + column if op is Op.SUB else row * column, op, row)

    return [[square(row, column) for column in range(1, size + 1)] for row in range(1, size + 1)]

"""The grids on which single facts are picked."""

from dataclasses import dataclass

from practice.learning.facts import Fact, Op


@dataclass(frozen=True)
class FactPicker:
    op: Op
    rows: tuple[tuple[Fact, ...], ...]  # the facts of a row share their second number


def _grid(op: Op, numbers: range) -> FactPicker:
    # Taking away and dividing undo the sum in the same place of the grid before.
    def first(n: int, b: int) -> int:
        return {Op.SUB: n + b, Op.DIV: n * b}.get(op, n)

    return FactPicker(op, tuple(tuple(Fact(first(n, b), op, b) for n in numbers) for b in numbers))


GRIDS = (
    *(_grid(op, range(11)) for op in (Op.ADD, Op.SUB)),
    *(_grid(op, range(1, 13)) for op in (Op.MUL, Op.DIV)),
)
ON_A_GRID = frozenset(fact for grid in GRIDS for row in grid.rows for fact in row)

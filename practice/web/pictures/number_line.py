"""A sheep that hops along a number line, one number at a time."""

from dataclasses import dataclass, replace

from practice.learning.facts import Op
from practice.web.pictures.amounts import Amount, Amounts
from practice.web.pictures.shapes import MIDDLE, WIDTH, Asking, Drawing, Hop, Hopper, Label, Line, Look

_MOST_HOPS = 10
_LINE_Y = 64
_NUMERAL_Y = 85


@dataclass(frozen=True, slots=True)
class Walk:
    start: Amount
    hops: Amount
    end: Amount

    @property
    def direction(self) -> int:
        return 1 if self.end.value > self.start.value else -1

    @property
    def question(self) -> Asking:
        if self.hops.asked:
            return Asking.HOPS
        return Asking.START if self.start.asked else Asking.LANDING


def _walk(amounts: Amounts) -> Walk:
    """Hop the second part, on or back. If that is too far to count, count on from it to the whole."""
    first, second = amounts.parts_to_count
    if second.value > _MOST_HOPS:
        return Walk(second, first, amounts.whole)
    if amounts.op is Op.SUB:
        return Walk(amounts.whole, second, first)
    return Walk(first, second, amounts.whole)


def number_line(amounts: Amounts) -> Drawing:
    walk = _walk(amounts)
    count, direction = walk.hops.value, walk.direction
    step = min(54, 204 / count)
    xs = [MIDDLE + direction * (n - count / 2) * step for n in range(count + 1)]
    labels = [
        replace(walk.start, look=Look.FIRST).label(xs[0], _NUMERAL_Y),
        replace(walk.hops, look=Look.SECOND).label(MIDDLE, 24, "+" if direction > 0 else "−"),
        replace(walk.end, look=Look.WHOLE).label(xs[-1], _NUMERAL_Y),
    ]
    # The numbers on the way help with counting, but one of them could be the number of hops.
    if not walk.hops.hidden:
        between = [
            Label(xs[n], _NUMERAL_Y, str(walk.start.value + direction * n), small=True)
            for n in range(1, count)
        ]
        labels += [label for label in between if not any(_crowds(label, end) for end in labels[::2])]
    # The line runs on past the hops both ways, but not below zero.
    zero = xs[0] - walk.start.value * step
    marks = [zero + number * step for number in range(amounts.whole.value + 3)]
    ticks = [Line(x, _LINE_Y - 4, x, _LINE_Y + 6) for x in marks if 3 < x < WIDTH - 3]
    return Drawing(
        walk.question,
        labels,
        lines=[Line(max(zero, 3), _LINE_Y, WIDTH - 3, _LINE_Y), *ticks],
        hops=[Hop(xs[n], xs[n + 1], _LINE_Y - 5) for n in range(count)],
        sheep=Hopper(min(max(xs[0] - direction * 16, 21), WIDTH - 21), 24, direction > 0),
    )


def _crowds(numeral: Label, chip: Label) -> bool:
    return abs(numeral.x - chip.x) < chip.width / 2 + 3.8 * len(numeral.text)

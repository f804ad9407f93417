"""The whole as one bar above its two parts, each filled with things to count."""

from math import ceil

from practice.web.pictures.amounts import CHIP_Y, Amount, Amounts
from practice.web.pictures.counters import place_dots
from practice.web.pictures.shapes import MIDDLE, WIDTH, Box, Dot, Drawing, Look, Rod
from practice.web.pictures.tens import columns_for, stack

_LEFT, _LENGTH = 2, WIDTH - 4
_TOP, _HEIGHT = 28, 46
_NARROWEST = 30
_ROD_PITCH = 12


def bar(amounts: Amounts) -> Drawing:
    whole, parts = amounts.whole, amounts.parts
    if whole.value <= 20:
        boxes, dots = _with_dots(whole, parts)
        rods: list[Rod] = []
    else:
        boxes, rods, dots = _with_rods(parts)
    labels = [whole.label(MIDDLE, 13)]
    labels += [part.label(box.x + box.width / 2, CHIP_Y) for part, box in zip(parts, boxes, strict=True)]
    return Drawing(amounts.question, labels, [Box(_LEFT, 2, _LENGTH, 22, Look.WHOLE), *boxes], (), rods, dots)


def _split(parts: tuple[Amount, Amount], needs: list[float]) -> list[Box]:
    """Share the length in proportion, but leave each part room for its contents and its numeral."""
    first, second = parts
    total = first.value + second.value
    width = _LENGTH * (first.value / total if total else 0.5)
    width = min(max(width, needs[0], _NARROWEST), _LENGTH - max(needs[1], _NARROWEST))
    return [
        Box(_LEFT, _TOP, width - 1, _HEIGHT, first.look),
        Box(_LEFT + width + 1, _TOP, _LENGTH - width - 1, _HEIGHT, second.look),
    ]


def _with_dots(whole: Amount, parts: tuple[Amount, Amount]) -> tuple[list[Box], list[Dot]]:
    rows = 1 if whole.value <= 10 else 2
    pitch = min(30, 200 / max(whole.value, 1)) if rows == 1 else 19.5
    columns = [ceil(part.value / rows) for part in parts]
    boxes = _split(parts, [count * pitch + 6 for count in columns])
    spots = [
        (
            box.x + box.width / 2 + (n % count - (count - 1) / 2) * pitch,
            _TOP + _HEIGHT / 2 + (n // count - (rows - 1) / 2) * pitch,
        )
        for part, box, count in zip(parts, boxes, columns, strict=True)
        for n in range(part.value)
    ]
    return boxes, place_dots(whole, parts, spots, pitch * 0.44)


def _with_rods(parts: tuple[Amount, Amount]) -> tuple[list[Box], list[Rod], list[Dot]]:
    widths = [columns_for([part]) * _ROD_PITCH for part in parts]
    boxes = _split(parts, [width + 8 for width in widths])
    rods, dots = [], []
    for part, box, width in zip(parts, boxes, widths, strict=True):
        left = box.x + (box.width - width) / 2
        tens, ones = stack([part], left=left, top=_TOP + 3, height=_HEIGHT - 6, pitch=_ROD_PITCH)
        rods += tens
        dots += ones
    return boxes, rods, dots

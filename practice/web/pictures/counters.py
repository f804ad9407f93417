"""Sums within twenty as dots: in ten-frames, or in two rows."""

from collections.abc import Iterable, Sequence

from practice.web.pictures.amounts import Amount, Amounts
from practice.web.pictures.shapes import MIDDLE, WIDTH, Box, Dot, Drawing, Line, Look

_CENTRE_Y = 36
_FRAME_GAP = 8


def place_dots(
    whole: Amount, parts: Sequence[Amount], spots: Iterable[tuple[float, float]], radius: float
) -> list[Dot]:
    """Fill the spots part by part. A shown answer numbers the dots that it counts."""
    owners = [part for part in parts for _ in range(part.value)]
    dots = []
    count = 0
    for part, (x, y) in zip(owners, spots, strict=False):
        counted = any(amount.asked and not amount.hidden for amount in (part, whole))
        count += counted
        dots.append(Dot(x, y, radius, part.look, count if counted else None))
    return dots


def ten_frames(amounts: Amounts) -> Drawing:
    frames = 1 if amounts.whole.value <= 10 else 2
    cell = 34 if frames == 1 else 23
    width, top = 5 * cell, _CENTRE_Y - cell
    left = MIDDLE - (frames * width + (frames - 1) * _FRAME_GAP) / 2
    boxes, lines = [], []
    spots: list[tuple[float, float]] = []
    for frame in range(frames):
        x = left + frame * (width + _FRAME_GAP)
        boxes.append(Box(x, top, width, 2 * cell, Look.WHOLE))
        lines.append(Line(x, _CENTRE_Y, x + width, _CENTRE_Y))
        lines += [Line(x + n * cell, top, x + n * cell, top + 2 * cell) for n in range(1, 5)]
        spots += [(x + (n % 5 + 0.5) * cell, top + (n // 5 + 0.5) * cell) for n in range(10)]
    dots = place_dots(amounts.whole, amounts.parts_to_count, spots, cell * 0.4)
    return Drawing(amounts.question, amounts.sentence(), boxes, lines, dots=dots)


def two_rows(amounts: Amounts) -> Drawing:
    """One part above the other, so that a double, or a double and one more, can be seen."""
    upper, lower = amounts.parts
    columns = max(upper.value, lower.value)
    pitch = min(31, (WIDTH - 10) / columns)
    left = MIDDLE - columns * pitch / 2
    spots = [
        (left + (n + 0.5) * pitch, _CENTRE_Y + side * pitch / 2)
        for part, side in ((upper, -1), (lower, 1))
        for n in range(part.value)
    ]
    # The tray holds the pairs; whatever is over stands outside it.
    pairs = min(upper.value, lower.value)
    tray = Box(left - 1, _CENTRE_Y - pitch - 2, pairs * pitch + 1.5, 2 * pitch + 4, Look.WHOLE)
    dots = place_dots(amounts.whole, amounts.parts, spots, pitch * 0.41)
    return Drawing(amounts.question, amounts.sentence(), [tray], dots=dots)

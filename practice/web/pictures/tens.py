"""Sums within a hundred as rods of ten and loose ones."""

from collections.abc import Sequence
from math import ceil

from practice.web.pictures.amounts import Amount, Amounts
from practice.web.pictures.shapes import MIDDLE, Box, Dot, Drawing, Look, Rod


def columns_for(parts: Sequence[Amount]) -> int:
    """A column holds one rod or five ones."""
    return sum(part.value // 10 for part in parts) + ceil(sum(part.value % 10 for part in parts) / 5)


def stack(
    parts: Sequence[Amount], *, left: float, top: float, height: float, pitch: float, gap: float = 0
) -> tuple[list[Rod], list[Dot]]:
    """All the parts' rods, then a gap, then all their ones."""
    tens = [part.look for part in parts for _ in range(part.value // 10)]
    ones = [part.look for part in parts for _ in range(part.value % 10)]
    rods = [Rod(left + (n + 0.18) * pitch, top, pitch * 0.64, height, look) for n, look in enumerate(tens)]
    left += len(tens) * pitch + gap
    step = height / 5
    dots = [
        Dot(left + (n // 5 + 0.5) * pitch, top + (n % 5 + 0.5) * step, step * 0.42, look)
        for n, look in enumerate(ones)
    ]
    return rods, dots


def tens(amounts: Amounts) -> Drawing:
    parts = amounts.parts_to_count
    top, height, pitch = 5, 63, 16.5
    mixed = any(part.value >= 10 for part in parts) and any(part.value % 10 for part in parts)
    gap = 10 if mixed else 0
    left = MIDDLE - (columns_for(parts) * pitch + gap) / 2
    rods, dots = stack(parts, left=left, top=top, height=height, pitch=pitch, gap=gap)
    # Ten ones share a tray: the ten that adding makes, or the rod that taking away breaks up.
    trays = [Box(dots[0].x - pitch / 2, top - 3, 2 * pitch, height + 6, Look.WHOLE)] if len(dots) > 9 else []
    return Drawing(amounts.question, amounts.sentence(), trays, rods=rods, dots=dots)

"""Times and sharing as an array, with a pen round each equal group."""

from math import ceil

from practice.web.pictures.amounts import Amounts
from practice.web.pictures.shapes import MIDDLE, WIDTH, Box, Dot, Drawing, Look

_CENTRE_Y = 37
_ROOM_X, _ROOM_Y = WIDTH - 2, 72
_PADDING, _GAP = 0.12, 0.16  # in dot pitches


def array(amounts: Amounts) -> Drawing:
    groups, each = (part.value for part in amounts.parts)
    if not groups:
        nothing = Box(MIDDLE - 50, _CENTRE_Y - 26, 100, 52, Look.MISSING)
        return Drawing(amounts.question, amounts.sentence(), [nothing])
    # Groups lie as rows or stand as columns, whichever draws larger dots. Tall columns fold in two.
    size = max(each, 1)
    layouts = [(1, size), (groups, 1)]
    if groups > 4 and each > 6:
        layouts.append((groups, 2))
    pens_across, dots_across = max(layouts, key=lambda layout: _pitch(groups, size, *layout))
    pitch = _pitch(groups, size, pens_across, dots_across)
    width = (dots_across + 2 * _PADDING) * pitch
    height = (ceil(size / dots_across) + 2 * _PADDING) * pitch
    pens, dots = [], []
    for group in range(groups):
        across = group % pens_across - (pens_across - 1) / 2
        down = group // pens_across - (groups // pens_across - 1) / 2
        x = MIDDLE + across * (width + _GAP * pitch) - width / 2
        y = _CENTRE_Y + down * (height + _GAP * pitch) - height / 2
        pens.append(Box(x, y, width, height, Look.GROUP))
        for n in range(each):
            row, column = (place + 0.5 + _PADDING for place in divmod(n, dots_across))
            dots.append(Dot(x + column * pitch, y + row * pitch, pitch * 0.39, Look.FIRST))
    return Drawing(amounts.question, amounts.sentence(), pens, dots=dots)


def _pitch(groups: int, size: int, pens_across: int, dots_across: int) -> float:
    """The widest spacing of dots at which this layout fits."""
    margin = 2 * _PADDING + _GAP
    across = pens_across * (dots_across + margin)
    down = groups // pens_across * (ceil(size / dots_across) + margin)
    return min(26, _ROOM_X / across, _ROOM_Y / down)

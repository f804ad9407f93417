"""Which layout draws which picture."""

from practice.learning.diagnosis import Picture
from practice.learning.facts import Fact
from practice.web.pictures.amounts import Amounts
from practice.web.pictures.bar import bar
from practice.web.pictures.counters import ten_frames, two_rows
from practice.web.pictures.groups import array
from practice.web.pictures.number_line import number_line
from practice.web.pictures.shapes import Drawing
from practice.web.pictures.tens import tens

_LAYOUTS = {
    Picture.NUMBER_LINE: number_line,
    Picture.TWO_ROWS: two_rows,
    Picture.TEN_FRAME: ten_frames,
    Picture.BAR: bar,
    Picture.TWO_TEN_FRAMES: ten_frames,
    Picture.TENS: tens,
    Picture.ARRAY: array,
}


def draw(fact: Fact, picture: Picture, *, reveal: bool) -> Drawing:
    if not picture.can_show(fact):
        raise ValueError(f"the {picture} picture cannot show {fact}")
    return _LAYOUTS[picture](Amounts.of(fact, reveal=reveal))

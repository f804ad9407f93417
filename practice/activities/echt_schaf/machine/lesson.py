"""The guided first hunt: a fixed deal, and the only actions that it takes."""

from dataclasses import dataclass

from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.machine.state import Hunt
from practice.games.echt_schaf import Photo, show_rows

_DEAL = """
    mama:yellow shaun:green timmy:blue shirley:red mama:red shaun:yellow
    timmy:red shirley:blue mama:green shirley:green timmy:yellow shaun:blue
"""
# A first photo, the same sheep, the same colour, and two good ones.
_TURNS = ((6, Do.KEEP), (2, Do.BACK), (4, Do.BACK), (9, Do.KEEP), (11, Do.KEEP))
LESSON = HuntSettings(
    photos=len(_DEAL.split()),
    seconds=None,
    deal=tuple(map(Photo.parse, _DEAL.split())),
    script=(
        HuntAction(Do.BEGIN),
        *(HuntAction(do, place) for place, choice in _TURNS for do in (Do.TURN, choice)),
        HuntAction(Do.STOP),
    ),
)


@dataclass(frozen=True, slots=True)
class LessonPrompt:
    """What to do next. With a photo in hand it shows the top of the pile, as no real hunt may."""

    action: HuntAction
    last_kept: Photo | None = None
    same_sheep: bool = False
    same_colour: bool = False


def prompt_of(hunt: Hunt) -> LessonPrompt | None:
    if hunt.over or not hunt.setup.script:
        return None
    action, field = hunt.setup.script[hunt.applied], hunt.field
    if field.up is None or not field.kept:
        return LessonPrompt(action)
    row = show_rows([field.pile[-1], field.photos[field.up]])[-1]
    return LessonPrompt(action, field.pile[-1], row.same_sheep, row.same_colour)

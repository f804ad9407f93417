"""The guided first hunt: a fixed deal, and the only actions that it takes."""

from dataclasses import dataclass

from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.activities.echt_schaf.machine.state import Hunter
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


def prompt_of(hunter: Hunter) -> LessonPrompt | None:
    if hunter.over or not hunter.settings.script:
        return None
    action = hunter.settings.script[hunter.applied]
    if hunter.up is None or not hunter.kept:
        return LessonPrompt(action)
    last = hunter.photos[hunter.kept[-1]]
    row = show_rows([last, hunter.photos[hunter.up]])[-1]
    return LessonPrompt(action, last, row.same_sheep, row.same_colour)

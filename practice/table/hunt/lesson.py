"""The guided first hunt: a fixed deal, and the only actions that it takes."""

from dataclasses import dataclass

from practice.games.echt_schaf import Photo, show_rows
from practice.table.hunt.actions import Action, Do
from practice.table.hunt.setup import Setup
from practice.table.hunt.state import Hunt

_DEAL = """
    mama:yellow shaun:green timmy:blue shirley:red mama:red shaun:yellow
    timmy:red shirley:blue mama:green shirley:green timmy:yellow shaun:blue
"""
# A first photo, the same sheep, the same colour, and two good ones.
_TURNS = ((6, Do.KEEP), (2, Do.BACK), (4, Do.BACK), (9, Do.KEEP), (11, Do.KEEP))
LESSON = Setup(
    photos=len(_DEAL.split()),
    seconds=None,
    deal=tuple(map(Photo.parse, _DEAL.split())),
    script=(
        Action(Do.BEGIN),
        *(Action(do, place) for place, choice in _TURNS for do in (Do.TURN, choice)),
        Action(Do.STOP),
    ),
)


@dataclass(frozen=True, slots=True)
class Prompt:
    """What to do next. With a photo in hand it shows the top of the pile, as no real hunt may."""

    action: Action
    last_kept: Photo | None = None
    same_sheep: bool = False
    same_colour: bool = False


def prompt_of(hunt: Hunt) -> Prompt | None:
    if hunt.over or not hunt.setup.script:
        return None
    action, field = hunt.setup.script[hunt.applied], hunt.field
    if field.up is None or not field.kept:
        return Prompt(action)
    row = show_rows([field.pile[-1], field.photos[field.up]])[-1]
    return Prompt(action, field.pile[-1], row.same_sheep, row.same_colour)

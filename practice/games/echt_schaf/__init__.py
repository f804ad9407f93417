"""The rules of Echt Schaf. docs/echt-schaf.md states them.

A player may see the one photo that is face up, which places are empty, and how many photos the pile holds.
"""

from practice.games.echt_schaf.field import Field, HuntRefusal, Refused
from practice.games.echt_schaf.photos import KINDS, PHOTOS, TABLES, Colour, Photo, Sheep, deal
from practice.games.echt_schaf.show import Row, longest_run, show_rows

__all__ = [
    "KINDS",
    "PHOTOS",
    "TABLES",
    "Colour",
    "Field",
    "HuntRefusal",
    "Photo",
    "Refused",
    "Row",
    "Sheep",
    "deal",
    "longest_run",
    "show_rows",
]

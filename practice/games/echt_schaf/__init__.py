"""Echt Schaf's photos and its scoring. docs/echt-schaf.md states the rules."""

from practice.games.echt_schaf.photos import KINDS, PHOTOS, TABLES, Colour, Photo, Sheep, deal
from practice.games.echt_schaf.show import Row, longest_run, show_rows

__all__ = ["KINDS", "PHOTOS", "TABLES", "Colour", "Photo", "Row", "Sheep", "deal", "longest_run", "show_rows"]

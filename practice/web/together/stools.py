"""A table as a row of faces."""

from dataclasses import dataclass

from practice.models.plays import Play
from practice.reports.shared_tables import Lineup
from practice.web.faces import Face, faces_of


@dataclass(frozen=True)
class Stool:
    face: Face
    awaited: bool = False


def of_lineup(lineup: Lineup) -> list[Stool]:
    faces = faces_of([sitter.child for sitter in lineup.everyone])
    return [Stool(face, place >= len(lineup.here)) for place, face in enumerate(faces)]


def of_play(play: Play) -> list[Stool]:
    return list(map(Stool, faces_of([seat.child for seat in play.seating])))

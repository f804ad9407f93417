"""The photos on the grass, the one in hand and the pile."""

from dataclasses import dataclass, replace
from enum import StrEnum

from practice.games.echt_schaf.photos import Photo


class HuntRefusal(StrEnum):
    NO_PHOTO_THERE = "no_photo_there"
    HAND_FULL = "hand_full"
    NOT_IN_HAND = "not_in_hand"
    UNSEEN = "unseen"
    NOT_BEGUN = "not_begun"
    ALREADY_BEGUN = "already_begun"
    SUM_WAITING = "sum_waiting"
    NOT_A_CHOICE = "not_a_choice"
    OUT_OF_ORDER = "out_of_order"
    OFF_SCRIPT = "off_script"


class Refused(Exception):
    def __init__(self, reason: HuntRefusal) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Field:
    photos: tuple[Photo, ...]  # by place, kept ones included
    kept: tuple[int, ...] = ()  # places, in the order collected
    up: int | None = None

    @property
    def pile(self) -> tuple[Photo, ...]:
        return tuple(self.photos[place] for place in self.kept)

    @property
    def is_empty(self) -> bool:
        return len(self.kept) == len(self.photos)

    def turn(self, place: int) -> "Field":
        if self.up is not None:
            raise Refused(HuntRefusal.HAND_FULL)
        if place not in range(len(self.photos)) or place in self.kept:
            raise Refused(HuntRefusal.NO_PHOTO_THERE)
        return replace(self, up=place)

    def keep(self, place: int) -> "Field":
        """A wrong keep is allowed. Only the show tells."""
        return replace(self.put_back(place), kept=(*self.kept, place))

    def put_back(self, place: int) -> "Field":
        if place != self.up:
            raise Refused(HuntRefusal.NOT_IN_HAND)
        return replace(self, up=None)

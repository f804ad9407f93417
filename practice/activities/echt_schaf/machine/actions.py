"""What a player can do in a hunt. The browser posts these, and the log stores them, in one form."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

LARGEST_NUMBER = 2**31 - 1


class Do(StrEnum):
    BEGIN = "begin"
    TURN = "turn"
    ANSWER = "answer"
    KEEP = "keep"
    BACK = "back"
    STOP = "stop"
    SUSPEND = "suspend"  # the player has gone to the rules or the lesson


_NUMBERS = {
    Do.BEGIN: set(),
    Do.TURN: {"place"},
    Do.ANSWER: {"place", "given", "ms"},
    Do.KEEP: {"place"},
    Do.BACK: {"place"},
    Do.STOP: set(),
    Do.SUSPEND: set(),
}


def whole_number(value: object) -> int:
    if type(value) is not int or not 0 <= value <= LARGEST_NUMBER:
        raise ValueError("expected a whole number")
    return value


@dataclass(frozen=True, slots=True)
class HuntAction:
    """It names its photo, so that a second tab can never keep a photo that only the first has seen."""

    do: Do
    place: int = 0
    given: int = 0
    ms: int = 0  # the thinking time, as the browser measured it

    def to_json(self) -> dict[str, Any]:
        return {"do": self.do.value} | {k: v for k, v in asdict(self).items() if k in _NUMBERS[self.do]}

    @classmethod
    def from_json(cls, stored: object) -> "HuntAction":
        """Raises ValueError for anything that is not exactly an action."""
        if not isinstance(stored, dict) or not isinstance(stored.get("do"), str):
            raise ValueError("expected an action")
        do = Do(stored["do"])
        if stored.keys() - {"do"} != _NUMBERS[do]:
            raise ValueError(f"wrong fields for {do}")
        return cls(do, **{name: whole_number(stored[name]) for name in _NUMBERS[do]})

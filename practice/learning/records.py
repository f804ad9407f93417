"""What is remembered about one fact."""

from dataclasses import dataclass
from enum import StrEnum

HISTORY = 8
ENOUGH_TRIES = 3


class Status(StrEnum):
    UNSEEN = "unseen"
    LEARNING = "learning"
    NEARLY = "nearly"
    SECURE = "secure"


@dataclass(frozen=True, slots=True)
class Record:
    """A child's first tries at one fact, its missing-number forms included."""

    tries: int = 0
    right: int = 0
    last_day: int = 0  # an ordinal
    # The latest tries, oldest first: r right, c right among choices, x wrong. A capital starts a day.
    history: str = ""
    secure: bool = False

    @property
    def status(self) -> Status:
        if self.secure:
            return Status.SECURE
        if not self.tries:
            return Status.UNSEEN
        return Status.NEARLY if self.run >= 2 else Status.LEARNING

    @property
    def run(self) -> int:
        """Right answers since the last wrong one, as far as the history goes."""
        return len(self.history) - 1 - self.history.lower().rfind("x")

    @property
    def recent_misses(self) -> int:
        return self.history.lower().count("x")

    @property
    def asked_enough(self) -> bool:
        """A fact that was always right, and only waits for another day, is not held against the child."""
        return self.tries >= ENOUGH_TRIES and (self.secure or self.right < self.tries)

    def after(self, right: bool, choices: int, day: int) -> "Record":
        mark = ("c" if choices else "r") if right else "x"
        history = self.history[1 - HISTORY :] + (mark.upper() if day > self.last_day else mark)
        # More right answers on one day must not undo it, so only a wrong one does.
        secure = right and (self.secure or _proves_secure(history))
        # A change of time zone can step a day back. More was a wrong clock, and no day would be new again.
        last_day = self.last_day if self.last_day == day + 1 else day
        return Record(self.tries + 1, self.right + right, last_day, history, secure)

    def encode(self) -> str:
        return f"{self.tries} {self.right} {self.last_day} {self.history} {self.secure:d}"

    @staticmethod
    def says_secure(encoded: str) -> bool:
        return encoded.endswith("1")

    @classmethod
    def decode(cls, text: str) -> "Record":
        tries, right, last_day, history, secure = text.split(" ")
        return cls(int(tries), int(right), int(last_day), history, secure == "1")


def _proves_secure(history: str) -> bool:
    last = history[-3:].lower()
    return len(last) == 3 and "x" not in last and "r" in last and not history[-2:].islower()

"""Age bands: where a new child starts, and nothing more."""

from enum import StrEnum


class AgeBand(StrEnum):
    YOUNGEST = "5"  # up to 5
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    OLDEST = "9"  # 9 and over

    @property
    def years(self) -> int:
        return int(self.value)

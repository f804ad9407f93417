"""Stretches of local days. Dates alone, so a clock change cannot move an answer."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

LATELY = 4  # weeks: what "needs help" looks at, however long the period


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


class Grain(StrEnum):
    DAY = "day"
    WEEK = "week"  # Monday to Sunday
    MONTH = "month"

    def last_of(self, day: date) -> date:
        if self is Grain.MONTH:
            return (day.replace(day=28) + timedelta(4)).replace(day=1) - timedelta(1)
        return day + timedelta(6 - day.weekday()) if self is Grain.WEEK else day


@dataclass(frozen=True, slots=True)
class Period:
    first: date
    last: date

    @classmethod
    def ending(cls, last: date, days: int) -> "Period":
        return cls(last - timedelta(days - 1), last)

    @classmethod
    def weeks_ending(cls, last: date, weeks: int) -> "Period":
        """From a Monday, so that only the last week can be short."""
        return cls(monday_of(last) - timedelta(weeks=weeks - 1), last)

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last

    @property
    def length(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def natural_grain(self) -> Grain:
        return Grain.DAY if self.length <= 21 else Grain.WEEK if self.length <= 16 * 7 else Grain.MONTH

    def days(self) -> Iterator[date]:
        return (self.first + timedelta(n) for n in range(self.length))

    def tail(self) -> "Period":
        return Period(max(self.first, Period.weeks_ending(self.last, LATELY).first), self.last)

    def split(self, grain: Grain) -> list["Period"]:
        """Calendar days, weeks or months, the first and last cut to fit."""
        parts, first = [], self.first
        while first <= self.last:
            parts.append(Period(first, min(grain.last_of(first), self.last)))
            first = parts[-1].last + timedelta(1)
        return parts

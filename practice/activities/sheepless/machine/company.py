"""What one person's log entries mean to the others at a shared table."""

from collections.abc import Iterable

from practice.playing.outcome import Entry


def concerns(entries: Iterable[Entry], place: int) -> bool:
    """False while people who act at the same time, in a count or at a result, only do their own part."""
    return not all(_is_aside(entry, place) for entry in entries)


def _is_aside(entry: Entry, place: int) -> bool:
    match entry:
        case ["answer", _, seat] | ["show" | "ready" | "away", seat]:
            return bool(seat != place)
    return bool(entry[0] == "here")


def counts_for(entries: Iterable[Entry], place: int) -> bool:
    """Whether these entries ended a round of which the seat's owner played at least half."""
    return any(entry[0] == "scored" and place not in entry[1:] for entry in entries)

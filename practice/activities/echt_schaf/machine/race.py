"""What a race adds to the hunt: one start for all, photos that others hold, and no waiting for anyone."""

from dataclasses import replace

from practice.activities.echt_schaf.machine.clock import Clock
from practice.activities.echt_schaf.machine.state import Hunt, Hunter, MissedPhoto

SECONDS = 300
COUNTDOWN_MS = 3_200  # the page's four beats, and a moment for the news to reach every page
GATHER_MS = 30_000  # after the first player is ready, the longest wait for the others
HOLD_MS = 10_000
AWAY_MS = 60_000  # this long without a tap, and a player is taken to have gone


def starts_at(hunt: Hunt) -> int | None:
    """None until someone is ready. Every racer has the same deadline."""
    clock = hunt.hunters[0].clock
    return None if clock is None or clock.deadline is None else clock.deadline - SECONDS * 1000


def gathered(hunt: Hunt, at: int) -> Hunt:
    """Set the start, or bring it forward once nobody is missing."""
    missing = any(not hunter.applied for hunter in hunt.hunters)
    start, before = at + COUNTDOWN_MS + missing * GATHER_MS, starts_at(hunt)
    if before is not None and before <= start:
        return hunt
    clock = Clock.started(SECONDS, start)
    return replace(hunt, hunters=tuple(replace(hunter, clock=clock) for hunter in hunt.hunters))


def holder_of(hunt: Hunt, photo: int) -> int | None:
    """The seat that has the photo at this place, in its hand or on its pile."""
    return next((n for n, one in enumerate(hunt.hunters) if photo == one.up or photo in one.kept), None)


def goes_back_at(hunter: Hunter) -> int | None:
    """The ten seconds begin when the photo shows its face."""
    if hunter.up is None or hunter.clock is None:
        return None
    return hunter.clock.touched + (AWAY_MS if hunter.waiting_sum else HOLD_MS)


def as_at(hunt: Hunt, at: int) -> Hunt:
    """With every photo back that was held too long. It follows from the time, and so needs no move."""
    for place, hunter in enumerate(hunt.hunters if hunt.is_race else ()):
        if hunter.up is not None and at >= (goes_back_at(hunter) or 0):
            hunt = hunt.with_hunter(place, up=None, miss=MissedPhoto(hunter.up, None))
    return hunt


def closes_at(hunt: Hunt) -> int | None:
    """When those who are hunting are stopped, if nothing more happens."""
    running = [hunter.clock for hunter in hunt.hunters if hunter.clock and not hunter.over]
    stops = [hunter.clock.touched for hunter in hunt.hunters if hunter.clock and hunter.over]
    if not running:
        return None
    if not (hunt.is_race and stops):
        return running[0].closes
    # Those who have stopped do not wait for players who have gone.
    return min(running[0].closes, max(*stops, *(clock.touched + AWAY_MS for clock in running)))

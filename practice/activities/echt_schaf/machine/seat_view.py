"""What one seat may see of a hunt. Pages and replies are built from this and nothing else."""

from dataclasses import dataclass
from typing import NamedTuple

from practice.activities.echt_schaf.machine import race
from practice.activities.echt_schaf.machine.lesson import LessonPrompt, prompt_of
from practice.activities.echt_schaf.machine.state import Hunt, MissedPhoto
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.games.echt_schaf import Photo, Row
from practice.playing.actions import Refusal


class Racer(NamedTuple):
    """What the whole table can see of one player."""

    ready: bool
    stopped: bool
    up: int | None
    pile: tuple[int, ...]  # places, sorted


class RaceView(NamedTuple):
    """The same for every seat, and without a face. Times are milliseconds from now."""

    racers: tuple[Racer, ...]
    over: bool
    starts_in: int | None  # None until someone is ready
    left: int
    changes_in: int | None  # until something happens with nobody tapping


@dataclass(frozen=True, slots=True)
class HuntView:
    places: int
    gone: tuple[int, ...]  # sorted, since the pile's order is for the player to remember
    up: int | None
    face: Photo | None  # of the photo in hand, once it is developed
    sum: PhotoSum | None
    wrong: tuple[int, ...]
    applied: int
    begun: bool
    over: bool
    seconds: int | None
    timer_shown: bool
    left_ms: int | None
    paused_ms: int
    rows: tuple[Row, ...]  # the show, once the hunt is over
    prompt: LessonPrompt | None  # in a lesson
    suspended: bool = False  # the clock waits for the player to come back
    race: RaceView | None = None
    miss: MissedPhoto | None = None
    goes_back_in: int | None = None
    shows: tuple[tuple[Row, ...] | None, ...] = ()  # each seat's rows, once everyone may see them
    refused: Refusal | None = None  # why the actions that led here were not applied


def view(hunt: Hunt, place: int, at: int) -> HuntView:
    hunt = race.as_at(hunt, at)
    hunter = hunt.hunters[place]
    clock, asked = hunter.clock, hunter.waiting_sum
    hidden = hunt.is_race and not hunt.finished
    shows = tuple(one.rows if one.over and not hidden else None for one in hunt.hunters)
    goes_back = race.goes_back_at(hunter) if hunt.is_race else None
    return HuntView(
        places=len(hunter.photos),
        gone=tuple(sorted(hunter.kept)),
        up=hunter.up,
        face=None if hunter.up is None or asked else hunter.photos[hunter.up],
        sum=asked,
        wrong=hunter.sums.wrong if asked else (),
        applied=hunter.applied,
        begun=hunter.applied > 0 and clock is not None,
        over=shows[place] is not None,
        seconds=hunter.settings.seconds,
        timer_shown=hunter.settings.timer_shown,
        left_ms=clock.left(at) if clock else None,
        paused_ms=clock.paused_for(at) if clock else 0,
        rows=shows[place] or (),
        prompt=prompt_of(hunter),
        suspended=bool(clock and clock.suspended and clock.paused_for(at)),
        race=_race_view(hunt, at) if hunt.is_race else None,
        miss=hunter.miss,
        goes_back_in=goes_back and goes_back - at,
        shows=shows,
    )


def _race_view(hunt: Hunt, at: int) -> RaceView:
    starts = race.starts_at(hunt)
    coming = [one for one in (race.closes_at(hunt), *map(race.goes_back_at, hunt.hunters)) if one is not None]
    return RaceView(
        racers=tuple(
            Racer(one.applied > 0, one.over, one.up, tuple(sorted(one.kept))) for one in hunt.hunters
        ),
        over=hunt.finished,
        starts_in=None if starts is None else max(0, starts - at),
        left=max(0, race.SECONDS * 1000 - (0 if starts is None else max(0, at - starts))),
        changes_in=max(0, min(coming) - at) if coming else None,
    )

"""What the player may see of a hunt. Pages and replies are built from this and nothing else."""

from dataclasses import dataclass

from practice.activities.echt_schaf.machine.lesson import LessonPrompt, prompt_of
from practice.activities.echt_schaf.machine.state import Hunt
from practice.activities.echt_schaf.machine.sums import PhotoSum
from practice.games.echt_schaf import Photo, Row, show_rows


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


def view_of(hunt: Hunt, at: int) -> HuntView:
    field, clock, asked = hunt.field, hunt.clock, hunt.waiting_sum
    return HuntView(
        places=len(field.photos),
        gone=tuple(sorted(field.kept)),
        up=field.up,
        face=None if field.up is None or asked else field.photos[field.up],
        sum=asked,
        wrong=hunt.darkroom.wrong if asked else (),
        applied=hunt.applied,
        begun=clock is not None,
        over=hunt.over,
        seconds=hunt.setup.seconds,
        timer_shown=hunt.setup.timer_shown,
        left_ms=clock.left(at) if clock else None,
        paused_ms=clock.paused_for(at) if clock else 0,
        rows=tuple(show_rows(field.pile)) if hunt.over else (),
        prompt=prompt_of(hunt),
        suspended=bool(clock and clock.suspended and clock.paused_for(at)),
    )

"""Opens, plays and closes hunts."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from django.db.models import Q

from practice.activities.echt_schaf import HUNT, PHOTOS
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.clock import IDLE_MS
from practice.activities.echt_schaf.machine.seat_view import HuntView, view_of
from practice.activities.echt_schaf.machine.settings import FULL, SECONDS, SMALL, THINKING, HuntSettings
from practice.activities.echt_schaf.machine.state import Hunt, Step, receive, rewind, stop
from practice.activities.echt_schaf.machine.sums import choose_sums
from practice.games.echt_schaf import TABLES, longest_run, show_rows
from practice.learning.ages import AgeBand
from practice.learning.focus import Focus
from practice.models.assignments import Assignment
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.models.plays import Play, Standing, counted
from practice.services import attempts, moves, plays, ratings
from practice.services.transactions import writing

ADAPTIVE = Focus()
MILLISECOND = timedelta(milliseconds=1)


def seconds_for(setting: int | None, timer: str, *, sums: bool) -> int | None:
    return None if timer == Child.Timer.OFF else (setting or SECONDS) * (THINKING if sums else 1)


def setup_for(
    child: Child, *, sums: bool, focus: Focus = ADAPTIVE, photos: int | None = None
) -> HuntSettings:
    """The child's own terms. `photos` is the table that they picked, which yields to an adult's setting."""
    by_age = SMALL if child.age_band == AgeBand.YOUNGEST else FULL
    sizes = (child.hunt_photos, photos, child.picked_photos, by_age)
    return HuntSettings(
        photos=next(size for size in sizes if size and size in TABLES),
        seconds=seconds_for(child.hunt_seconds, child.hunt_timer, sums=sums),
        timer_shown=child.hunt_timer == Child.Timer.SHOWN,
        with_sums=sums,
        focus=focus,
    )


def remember_table(child: Child, photos: int) -> None:
    """A child who has never changed the table goes on getting the one for their age."""
    if child.hunt_photos is None and photos != setup_for(child, sums=False).photos:
        child.picked_photos = photos
        with writing():
            child.save(update_fields=["picked_photos"])


def set_guest_terms(guest: Child, *, photos: int | None, seconds: int | None, timer: str) -> None:
    """A guest has no adult, and so chooses for themself."""
    guest.hunt_photos, guest.hunt_seconds, guest.hunt_timer = photos, seconds, timer
    with writing():
        guest.save(update_fields=["hunt_photos", "hunt_seconds", "hunt_timer"])


def start(
    child: Child,
    *,
    sums: bool,
    focus: Focus = ADAPTIVE,
    assignment: Assignment | None = None,
    photos: int | None = None,
    now: datetime,
) -> Play:
    """A new hunt on the child's own terms. Its clock waits for the `begin` action."""
    close_left_behind(child, now=now)
    setup = setup_for(child, sums=sums, focus=focus, photos=photos)
    return open_hunt(child, setup, assignment=assignment, now=now)


def open_hunt(
    child: Child,
    setup: HuntSettings,
    *,
    assignment: Assignment | None = None,
    standing: Standing = Standing.COUNTED,
    seed: int | None = None,
    now: datetime,
) -> Play:
    """A new hunt on any terms, such as a fixed deal."""
    seed = plays.new_seed() if seed is None else seed
    day = child.day_of(now)
    if setup.with_sums and not setup.sums:
        chosen = choose_sums(ratings.learner_of(child), setup.focus, day, Random(seed), setup.photos)
        setup = replace(setup, sums=chosen)
    with writing():
        play = plays.open_play(
            child,
            activity=PHOTOS if setup.with_sums else HUNT,
            settings=setup.to_json(),
            seed=seed,
            state=Hunt.dealt(setup, seed).to_json(),
            assignment=assignment,
            standing=standing,
            now=now,
        )
        HuntResult.objects.create(
            play=play,
            child=child,
            day=day,
            photos=setup.photos,
            seconds=setup.seconds,
            with_sums=setup.with_sums,
        )
    return play


def load(play: Play) -> Hunt:
    """The whole truth, face-down photos included. Pages use `look`."""
    return Hunt.from_json(HuntSettings.from_json(play.settings), play.seed, play.state)


def look(child: Child, play: Play, *, now: datetime) -> HuntView:
    """What the child may see. Looking closes a hunt that has expired."""
    return act(child, play, [], now=now)


def act(
    child: Child,
    play: Play,
    actions: Sequence[HuntAction],
    *,
    first: int | None = None,
    left: int | None = None,
    now: datetime,
) -> HuntView:
    """Apply actions numbered from `first`, by default the next. Raises Refused, having changed nothing.

    A keep or an answer must come in a later call than the turn or answer that showed its photo.
    `left` is the time on the page's clock, in milliseconds: what a lost connection has cost is given back.
    """
    at = _offset(play, now)
    while True:
        stored = load(play)
        hunt, rewound, _ = Step(stored, [], []) if left is None else rewind(stored, left, at)
        if hunt.clock and hunt.has_expired(at):
            # An abandoned hunt ended when its time did, however much later someone looks.
            step, moment = stop(hunt, hunt.clock.closes), _moment(play, hunt.clock.closes)
        else:
            step, moment = receive(hunt, hunt.applied + 1 if first is None else first, actions, at), now
        if rewound and stored.clock:
            # The sum has been on screen since before the connection was lost.
            answers = [one._replace(asked_at=stored.clock.touched) for one in step.answers]
            step = Step(step.hunt, rewound + step.entries, answers)
        if not step.entries or _store(child, play, stored, step, moment):
            return view_of(step.hunt, at)
        play.refresh_from_db()


def suspend_running(child: Child, *, now: datetime) -> Play | None:
    """Stop the clock of the hunt that the child is in the middle of, and return that hunt."""
    running = child.hunts.filter(counted(), closed=False, ends_at__gt=now).select_related("play").last()
    if running is None:
        return None
    act(child, running.play, [HuntAction(Do.SUSPEND)], now=now)
    return running.play


def close_abandoned(*, now: datetime) -> int:
    """Close everyone's expired hunts, but for those whose page may still come back from a lost connection."""
    return close_expired(now=now - IDLE_MS * MILLISECOND)


def close_expired(*, now: datetime, child: Child | None = None) -> int:
    """Close the hunts whose time has run out, each in a transaction of its own. Returns how many."""
    expired = (child.hunts if child else HuntResult.objects).filter(closed=False, ends_at__lte=now)
    count = 0
    for pk in list(expired.values_list("pk", flat=True)):
        for result in expired.filter(pk=pk).select_related("play", "child"):
            count += look(child or result.child, result.play, now=now).over
    return count


def close_left_behind(child: Child, *, now: datetime) -> None:
    """A child plays one hunt at a time. A tournament's next hunt may go on waiting."""
    left = child.hunts.filter(closed=False)
    waiting = Q(tournament__isnull=False, ends_at=None) & counted()
    for result in left.exclude(waiting).select_related("play"):
        act(child, result.play, [HuntAction(Do.STOP)], now=now)


def _store(child: Child, play: Play, before: Hunt, step: Step, now: datetime) -> bool:
    hunt = step.hunt
    tries = [
        (one.attempt, moves.thinking_ms(one.claimed_ms, since=_moment(play, one.asked_at), now=now))
        for one in step.answers
    ]
    score = _score(play, hunt, now)
    if hunt.clock and not before.clock:
        score["day"] = child.day_of(now)
    with moves.moving(child.pk):
        if not moves.advance(play, state=hunt.to_json(), entries=step.entries, finished=hunt.over, now=now):
            return False
        if score != _score(play, before, now):
            HuntResult.objects.filter(play=play).update(**score)
        attempts.record(child, play, tries=tries, rounds=int(hunt.over and bool(hunt.field.kept)), now=now)
    return True


def _score(play: Play, hunt: Hunt, now: datetime) -> dict[str, object]:
    rows = show_rows(hunt.field.pile)
    closes = _moment(play, hunt.clock.closes) if hunt.clock else None
    return {
        "kept": len(hunt.field.kept),
        "longest_run": longest_run(rows),
        "same_sheep": sum(row.same_sheep for row in rows),
        "same_colour": sum(row.same_colour for row in rows),
        "ends_at": now if hunt.over else closes,
        "closed": hunt.over,
    }


def _offset(play: Play, now: datetime) -> int:
    return max(0, (now - play.started_at) // MILLISECOND)


def _moment(play: Play, at: int) -> datetime:
    return play.started_at + at * MILLISECOND

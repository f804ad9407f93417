"""Opens, plays and closes hunts."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from django.db.models import Q

from practice.activities.echt_schaf import HUNT, PHOTOS, machine
from practice.activities.echt_schaf.machine import Do, Hunt, HuntAction, HuntSettings, HuntView
from practice.activities.echt_schaf.machine.clock import IDLE_MS
from practice.activities.echt_schaf.machine.settings import FULL, SECONDS, SMALL, THINKING
from practice.activities.echt_schaf.machine.sums import choose_sums
from practice.games.echt_schaf import TABLES, longest_run
from practice.learning.ages import AgeBand
from practice.learning.focus import Focus
from practice.models import prepared
from practice.models.assignments import Assignment
from practice.models.hunts import HuntResult
from practice.models.people import Child
from practice.models.plays import Play, Seat, Standing, counted
from practice.playing.activity import ADAPTIVE
from practice.playing.outcome import Outcome
from practice.services import moves, plays, ratings
from practice.services.transactions import writing

MILLISECOND = timedelta(milliseconds=1)
Mode = HuntResult.Mode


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
        seconds=seconds_for(child.hunt_seconds, child.timer, sums=sums),
        timer_shown=child.timer == Child.Timer.SHOWN,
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
    seat = Seat(child=child, standing=standing, assignment=assignment)
    return open_for([seat], with_own_sums(setup, child, Random(seed), now), seed=seed, now=now)


def with_own_sums(setup: HuntSettings, child: Child, rng: Random, now: datetime) -> HuntSettings:
    if not setup.with_sums or setup.sums:
        return setup
    learner = ratings.learner_of(child)
    return replace(setup, sums=choose_sums(learner, setup.focus, child.day_of(now), rng, setup.photos))


def open_for(seats: Sequence[Seat], settings: HuntSettings, *, seed: int, now: datetime) -> Play:
    """A play for these unsaved seats, with a result for each child."""
    hunt, activity = machine.start(settings, seed), PHOTOS if settings.with_sums else HUNT
    mode = Mode.RACE if hunt.is_race else Mode.TURNS if settings.together else Mode.ALONE
    with writing():
        play = plays.open_for(
            seats, activity=activity, settings=settings.to_json(), seed=seed, state=hunt.to_json(), now=now
        )
        HuntResult.objects.bulk_create(
            HuntResult(
                play=play,
                child=seat.child,
                day=seat.child.day_of(now),
                photos=settings.photos,
                seconds=hunter.settings.seconds,
                with_sums=settings.with_sums,
                mode=mode,
            )
            for seat, hunter in zip(seats, hunt.hunters, strict=True)
            if seat.child
        )
    return play


def load(play: Play) -> Hunt:
    """The whole truth, face-down photos included. Pages use `look`."""
    return Hunt.from_json(HuntSettings.from_json(play.settings), play.seed, play.state)


def look(child: Child, play: Play, *, now: datetime) -> HuntView:
    """What the child may see. Looking closes a hunt that has expired."""
    return act(child, play, [], now=now)


def act(child: Child, play: Play, actions: Sequence[HuntAction], *, now: datetime) -> HuntView:
    return act_for(play.seat_of(child), actions, now=now)


def act_for(
    seat: Seat,
    actions: Sequence[HuntAction],
    *,
    first: int | None = None,
    left: int | None = None,
    now: datetime,
) -> HuntView:
    """Apply actions numbered from `first`, by default the next. If the view says `refused`, nothing changed.

    A keep or an answer must come in a later call than the turn or answer that showed its photo.
    `left` is the time on the page's clock, in milliseconds: what a lost connection has cost is given back.
    """
    play, place, at = seat.play, seat.place, _offset(seat.play, now)
    while True:
        stored = load(play)
        own = stored.hunters[place]
        rewound = Outcome(stored) if left is None else machine.rewind(stored, place, left, at)
        erased = sorted(set(range(len(stored.hunters))) - {one.place for one in play.seating})
        # An abandoned hunt ended when its time did, however much later someone looks.
        ended, ended_at = machine.catch_up(rewound.state, at, erased)
        if ended.log:
            if not moves.commit(
                play, replace(ended, log=rewound.log + ended.log), now=_moment(play, ended_at)
            ):
                moves.read_again(seat)
            continue
        step = machine.receive(rewound.state, place, own.applied + 1 if first is None else first, actions, at)
        if step.refusal:
            return replace(machine.view(stored, place, at), refused=step.refusal)
        # The sum has been on screen since the last action, even if the connection was lost in between.
        asked = _moment(play, own.clock.touched if own.clock else at)
        times = [moves.thinking_ms(entry["ms"], since=asked, now=now) for entry in step.log if "ms" in entry]
        step.log[:0] = rewound.log
        if not step.log or moves.commit(play, step, thinking_ms=times, now=now):
            return machine.view(step.state, place, at)
        moves.read_again(seat)


def keep_results(play: Play, outcome: Outcome[Hunt], *, now: datetime) -> None:
    """Bring the children's results up to date with a move."""
    hunt, log = outcome.state, outcome.log
    acted = {entry.get("seat", 0) for entry in log}
    deeds = {entry.get("do") for entry in log}
    if hunt.is_race and deeds <= {Do.TURN, Do.ANSWER, Do.BACK}:
        return  # its deadline stands, and so do the piles
    for seat in play.seating:
        hunter = hunt.hunters[seat.place]
        concerned = seat.place in acted or (
            hunt.is_race and (hunt.finished or bool(deeds & {Do.BEGIN, Do.STOP}))
        )
        if seat.child_id is None or not concerned:
            continue
        rows = hunter.rows
        score: dict[str, object] = {
            "kept": len(hunter.kept),
            "longest_run": longest_run(rows),
            "same_sheep": sum(row.same_sheep for row in rows),
            "same_colour": sum(row.same_colour for row in rows),
            "ends_at": now if hunter.over else hunter.clock and _moment(play, hunter.clock.closes),
            "closed": hunter.over,
        }
        if Do.BEGIN in deeds and hunter.applied == sum("do" in entry for entry in log):  # not a resumption
            score["day"] = seat.own_child.day_of(now)
        prepared.update(HuntResult, score, play=play.pk, child=seat.child_id, closed=False)


def suspend_running(child: Child, *, now: datetime) -> Play | None:
    """Stop the clock of the hunt that the child is in the middle of, and return that hunt."""
    under_way = child.hunts.filter(counted(), mode=Mode.ALONE, closed=False, ends_at__gt=now)
    running = under_way.select_related("play").last()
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
    """A child plays one hunt at a time. A tournament's next one, or one with others, may go on waiting."""
    left = child.hunts.filter(closed=False)
    waiting = Q(ends_at=None) & (Q(tournament__isnull=False) | ~Q(mode=Mode.ALONE)) & counted()
    for result in left.exclude(waiting).select_related("play"):
        act(child, result.play, [HuntAction(Do.STOP)], now=now)


def _offset(play: Play, now: datetime) -> int:
    return max(0, (now - play.started_at) // MILLISECOND)


def _moment(play: Play, at: int) -> datetime:
    return play.started_at + at * MILLISECOND

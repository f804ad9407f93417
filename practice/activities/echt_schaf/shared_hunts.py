"""Opens hunts for several people: a race, or turns on one device, singly or as a tournament."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from random import Random

from practice import access
from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine import HuntSettings, Together, race
from practice.activities.echt_schaf.machine.settings import FULL, SMALL
from practice.games.echt_schaf import longest_run
from practice.learning.ages import AgeBand
from practice.learning.focus import Focus
from practice.models.hunts import TOURNAMENT_LENGTHS, Tournament
from practice.models.plays import Play, Seat
from practice.services import moves, plays
from practice.services.transactions import writing

PLAYERS = range(2, 7)


def start(
    seats: Sequence[Seat], *, sums: bool, racing: bool, length: int = 1, focus: Focus, now: datetime
) -> Play:
    """The first hunt for these unsaved seats. A child who has an assignment gets its sums, not `focus`."""
    if len(seats) not in PLAYERS or not any(seat.child for seat in seats):
        raise ValueError("a shared hunt needs two to six players, and a child among them")
    if length != 1 and length not in TOURNAMENT_LENGTHS:
        raise ValueError(f"there is no tournament of {length!r} hunts")
    terms = [_own_terms(seat, sums, focus) for seat in seats]
    small = [own.photos == SMALL for seat, own in zip(seats, terms, strict=True) if seat.child]
    # More than two racers would clear the small table in a few taps each.
    photos = SMALL if (all(small) and len(seats) == 2 if racing else any(small)) else FULL
    terms = [replace(own, photos=photos, seconds=race.SECONDS if racing else own.seconds) for own in terms]
    together = Together(tuple(terms), racing, (), length)
    with writing():
        play = _open(seats, HuntSettings(photos, with_sums=sums, together=together), now)
        for seat, own in zip(seats, terms, strict=True):
            if seat.child and length > 1:
                sheet = Tournament.objects.create(
                    child=seat.child, length=length, settings=own.to_json(), started_at=now, shared=True
                )
                play.hunts.filter(child=seat.child).update(tournament=sheet)
    return play


def following(play: Play) -> Play | None:
    """The tournament's next hunt, if anyone has opened it."""
    later = Play.objects.filter(hunt__tournament__in=play.hunts.values("tournament"), pk__gt=play.pk)
    return later.order_by("pk").first()


def carry_on(play: Play, *, now: datetime) -> Play | None:
    """The hunt after this one, which the first player to ask opens. None if there is none to play."""
    with moves.moving(*(seat.child_id for seat in play.seating if seat.child_id)):
        play.refresh_from_db()
        hunt = hunts.load(play)
        together = hunt.settings.together
        if not (together and play.finished_at and len(together.earlier) + 1 < together.length):
            return None
        if found := following(play):
            return found
        staying = _still_welcome(play.seating)
        if not any(seat.child for seat in staying):
            return None
        scores = (*together.earlier, [longest_run(hunter.rows) for hunter in hunt.hunters])
        together = replace(
            together,
            seats=tuple(replace(together.seats[seat.place], sums=()) for seat in staying),
            earlier=tuple(tuple(line[seat.place] for seat in staying) for line in scores),
        )
        opened = _open(
            [seat.in_next_play() for seat in staying], replace(hunt.settings, together=together), now
        )
        for child, tournament in play.hunts.values_list("child", "tournament"):
            opened.hunts.filter(child=child).update(tournament=tournament)
        # A move with nothing in it, so that the pages which still show this hunt hear of the next.
        moves.advance(play, state=play.state, entries=[], finished=True, now=play.finished_at)
    return opened


def _still_welcome(seats: Sequence[Seat]) -> list[Seat]:
    table = seats[0].table
    if table is None or not (table.classroom_id or table.parent_id):
        return list(seats)
    welcome = set(access.welcome_at(table).values_list("pk", flat=True))
    return [seat for seat in seats if seat.child_id is None or seat.child_id in welcome]


def _own_terms(seat: Seat, sums: bool, focus: Focus) -> HuntSettings:
    if seat.child is None:
        return HuntSettings()  # a grown-up's photos are already developed
    progress = seat.assignment_id and seat.child.progress.filter(assignment=seat.assignment_id).first()
    return hunts.setup_for(seat.child, sums=sums, focus=progress.focus if progress else focus)


def _open(seats: Sequence[Seat], settings: HuntSettings, now: datetime) -> Play:
    assert settings.together
    seed, terms = plays.new_seed(), list(settings.together.seats)
    for place, seat in enumerate(seats):
        seat.place, seat.shared = place, True
        if seat.child:
            terms[place] = hunts.with_own_sums(terms[place], seat.child, Random(seed + place), now)
    order = sorted(seats, key=_age) if settings.together.race else seats
    together = replace(settings.together, seats=tuple(terms), shows=tuple(seat.place for seat in order))
    return hunts.open_for(seats, replace(settings, together=together), seed=seed, now=now)


def _age(seat: Seat) -> int:
    """The site knows only the age at which a child started. Grown-ups come last."""
    return AgeBand(seat.child.age_band).years if seat.child else 100

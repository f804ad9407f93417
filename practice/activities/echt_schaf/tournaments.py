"""A tournament: a few hunts on the same terms, with the scores added up."""

from dataclasses import replace
from datetime import datetime

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.settings import HuntSettings
from practice.models.hunts import HuntResult, Tournament
from practice.models.people import Child
from practice.models.plays import Play, counted
from practice.services import ratings
from practice.services.transactions import writing


def start(child: Child, *, length: int, setup: HuntSettings, now: datetime) -> Play:
    """Returns the first hunt."""
    hunts.close_left_behind(child, now=now)
    with writing():
        tournament = Tournament.objects.create(
            child=child, length=length, settings=setup.to_json(), started_at=now
        )
        return _add_hunt(child, tournament, now)


def carry_on(child: Child, tournament: Tournament, *, now: datetime) -> Play | None:
    """The hunt that is under way, or else a new one. None when all have been played."""
    hunts.close_expired(child=child, now=now)
    if not tournament.hunts.filter(counted(), closed=False).exists():
        hunts.close_left_behind(child, now=now)
    with writing():
        ratings.lock(child)  # two taps on "next" must open one hunt
        played = list(tournament.hunts.select_related("play").order_by("pk"))
        if played and not played[-1].closed:
            return played[-1].play
        return _add_hunt(child, tournament, now) if len(played) < tournament.length else None


def note_trophy_seen(tournament: Tournament) -> None:
    with writing():
        Tournament.objects.filter(pk=tournament.pk).update(trophy_seen=True)


def _add_hunt(child: Child, tournament: Tournament, now: datetime) -> Play:
    setup = replace(HuntSettings.from_json(tournament.settings), repeats_are_retries=False)
    play = hunts.open_hunt(child, setup, now=now)
    HuntResult.objects.filter(play=play).update(tournament=tournament)
    play.refresh_from_db()
    return play

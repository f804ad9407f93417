"""Sheepless Nights: starting a game, and storing each move with its attempts."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from practice.activities.sheepless import machine as flow
from practice.activities.sheepless.machine import Action, Outcome, Pupil, Table, TableSettings
from practice.bots import Pin, Strength
from practice.games.sheepless import Deck
from practice.learning.ages import AgeBand
from practice.learning.focus import Focus
from practice.models.assignments import Assignment
from practice.models.people import Child
from practice.models.plays import Activity, Play, Seat, Standing
from practice.services import attempts, plays, ratings

FIRST_ROUNDS = {AgeBand.YOUNGEST: 1, AgeBand.SIX: 2}
ASSIGNED = "assigned"  # a key in a play's settings, which outlasts the assignment


@dataclass(frozen=True)
class Choices:
    """What a player may choose. The defaults are the rulebook's game."""

    rounds: int = 4
    bots: int = 2
    # For a child with an adult, these three are the adult's to set.
    deck: Deck = Deck.CLASSIC
    just_play: bool = False
    long_night: bool = False


def usual_choices(child: Child) -> Choices:
    """What the child chose last time, or what suits their age."""
    own = child.seats.filter(play__activity=Activity.SHEEPLESS)
    chosen = own.exclude(standing=Standing.GUIDED).exclude(play__settings__has_key=ASSIGNED)
    stored = chosen.order_by("-play").values_list("play__settings", flat=True).first()
    if stored is None:
        return Choices() if child.is_guest else Choices(rounds=FIRST_ROUNDS.get(AgeBand(child.age_band), 4))
    last = TableSettings.from_json(stored)
    return Choices(
        last.rounds, len(last.seats) - 1, last.deck or Deck.CLASSIC, last.just_play, last.long_night
    )


def settings_for(child: Child, choices: Choices) -> TableSettings:
    chosen = TableSettings(seats=flow.seats_against(choices.bots), rounds=choices.rounds)
    if child.is_guest:
        return replace(chosen, deck=choices.deck, just_play=choices.just_play, long_night=choices.long_night)
    return replace(
        chosen,
        deck=Deck(child.deck) if child.deck else None,
        level=None if child.bot_level is None else list(Pin)[child.bot_level],
        just_play=child.just_play,
        long_night=child.long_night,
    )


def start_assigned(child: Child, *, assignment: Assignment, focus: Focus, rounds: int, now: datetime) -> Play:
    """An assignment asks its questions, and its focus chooses the deck, whatever the child's settings."""
    settings = replace(
        settings_for(child, Choices(rounds=rounds)), focus=focus, just_play=False, long_night=False
    )
    if not focus.is_adaptive:
        settings = replace(settings, deck=None)
    return start(child, settings, assignment=assignment, now=now)


def start(
    child: Child,
    settings: TableSettings,
    *,
    assignment: Assignment | None = None,
    standing: Standing = Standing.COUNTED,
    rng: Random | None = None,
    now: datetime,
) -> Play:
    seed = rng.getrandbits(62) if rng else plays.new_seed()
    outcome = flow.start(settings, seed, {0: _pupil(child, now)}, rng or Random())
    return plays.open_play(
        child,
        activity=Activity.SHEEPLESS,
        settings=settings.to_json() | ({ASSIGNED: True} if assignment else {}),
        seed=seed,
        state=outcome.table.to_json(),
        entries=outcome.log,
        assignment=assignment,
        standing=standing,
        now=now,
    )


def act(
    seat: Seat,
    action: Action,
    *,
    version: int,
    claimed_ms: int | None = None,
    rng: Random | None = None,
    now: datetime,
) -> Outcome:
    """Play one action and the bots' replies. A stale one gives the current table, with no steps."""
    play, child = seat.play, seat.child
    table = Table.from_json(play.state)
    if version != play.version:
        return Outcome(table)
    # The bots think here, before the transaction opens.
    outcome = flow.act(table, seat.place, action, {seat.place: _pupil(child, now)}, rng or Random())
    if outcome.refusal:
        return outcome
    thought = plays.thinking_ms(claimed_ms, since=play.moved_at, now=now)
    with plays.moving(child):
        state, finished = outcome.table.to_json(), outcome.table.finished
        if plays.advance(play, state=state, entries=outcome.log, finished=finished, now=now):
            attempts.record(
                child,
                play,
                tries=[(one, thought) for _, one in outcome.tries],
                missed=[fact for _, fact in outcome.missed],
                rounds=int(outcome.round_ended),
                now=now,
            )
            if seat.place in outcome.strengths and play.seat_of(child).counts:
                _follow_result(child, outcome.table, seat.place)
            return outcome
    play.refresh_from_db()
    return Outcome(Table.from_json(play.state))


def _pupil(child: Child, now: datetime) -> Pupil:
    return Pupil(ratings.learner_of(child), Strength.from_json(child.strength), child.day_of(now))


def _follow_result(child: Child, table: Table, place: int) -> None:
    """Worked out again under the child's lock, in case another of their games has just ended a round."""
    child.strength = Strength.from_json(child.strength).after_round(table.scores[-1], place).to_json()
    child.save(update_fields=["strength"])

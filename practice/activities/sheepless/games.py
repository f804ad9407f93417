"""Sheepless Nights: starting a game, and storing each move with its attempts."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random

from practice.activities.sheepless import machine as flow
from practice.activities.sheepless.machine import Action, Outcome, Pupil, Table, TableSettings
from practice.bots import Bot, Pin, Strength
from practice.games.sheepless import Deck
from practice.learning.ages import AgeBand
from practice.learning.focus import Focus
from practice.learning.readiness import decks_reached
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
    rivals: tuple[Bot, ...] = ()  # with none picked, the first `bots` play
    own_deck: Deck | None = None  # one of `decks_to_choose`, for a child with an adult

    @property
    def seats(self) -> tuple[Bot | None, ...]:
        return (None, *self.rivals) if self.rivals else flow.seats_against(self.bots)


def usual_choices(child: Child, *, now: datetime | None = None) -> Choices:
    """What the child chose last time, or what suits their age.

    A deck that they picked lasts for the day, so that it cannot keep them from moving on.
    """
    own = child.seats.filter(play__activity=Activity.SHEEPLESS)
    chosen = own.exclude(standing=Standing.GUIDED).exclude(play__settings__has_key=ASSIGNED)
    stored = chosen.order_by("-play").values_list("play__settings", "play__started_at").first()
    if stored is None:
        return Choices() if child.is_guest else Choices(rounds=FIRST_ROUNDS.get(AgeBand(child.age_band), 4))
    last = TableSettings.from_json(stored[0])
    rivals = tuple(filter(None, last.seats))
    today = now is not None and child.day_of(now) == child.day_of(stored[1])
    return Choices(
        rounds=last.rounds,
        bots=len(rivals) or Choices.bots,
        deck=last.deck or Deck.CLASSIC,
        just_play=last.just_play,
        long_night=last.long_night,
        rivals=rivals if rivals != flow.seats_against(len(rivals) or 1)[1:] else (),
        own_deck=last.deck if last.own_deck and today else None,
    )


def decks_to_choose(child: Child | None) -> list[Deck]:
    """A guest may pick any. Another child picks among those reached, unless an adult has set one."""
    if child is None or child.is_guest:
        return list(Deck)
    reached = set() if child.deck else decks_reached(ratings.learner_of(child))
    if reached:
        # A deck once reached stays, even after a poor spell.
        played = child.seats.filter(play__activity=Activity.SHEEPLESS, standing=Standing.COUNTED)
        dealt = played.filter(play__settings__deck=None).exclude(play__settings__has_key=ASSIGNED)
        reached |= set(dealt.order_by().values_list("play__state__round__deck", flat=True).distinct())
    return [deck for deck in Deck if deck in reached]


def settings_for(child: Child, choices: Choices) -> TableSettings:
    chosen = TableSettings(seats=choices.seats, rounds=choices.rounds)
    if child.is_guest:
        return replace(chosen, deck=choices.deck, just_play=choices.just_play, long_night=choices.long_night)
    own = choices.own_deck if choices.own_deck and choices.own_deck in decks_to_choose(child) else None
    return replace(
        chosen,
        deck=Deck(child.deck) if child.deck else own,
        own_deck=own is not None,
        level=None if child.bot_level is None else list(Pin)[child.bot_level],
        just_play=child.just_play,
        long_night=child.long_night,
    )


def start_assigned(child: Child, *, assignment: Assignment, focus: Focus, rounds: int, now: datetime) -> Play:
    """An assignment asks its questions, and its focus chooses the deck, whatever the child's settings."""
    rivals = tuple(dict.fromkeys((*usual_choices(child).rivals, *Bot)))[: Choices.bots]
    settings = replace(
        settings_for(child, Choices(rounds, rivals=rivals)), focus=focus, just_play=False, long_night=False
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

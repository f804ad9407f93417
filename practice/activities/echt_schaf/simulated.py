"""What a simulated child does in a hunt."""

from datetime import timedelta

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import SMALL
from practice.activities.echt_schaf.machine.state import Hunt, receive
from practice.models.plays import Play
from practice.services import attempts, moves
from practice.services.sample.playing import Sitting
from practice.simulation.characters import SimulatedPlayer


def simulate_hunt(sitting: Sitting, *, sums: bool) -> Play:
    child, entries, tries = sitting.child, [], []
    setup = hunts.setup_for(child, sums=sums, photos=SMALL if sums else None)
    play = hunts.open_hunt(child, setup, seed=sitting.rng.getrandbits(62), now=sitting.now)
    hunt, action, at = hunts.load(play), HuntAction(Do.BEGIN), 3000
    while not (step := receive(hunt, hunt.applied + 1, [action], at)).hunt.over:
        hunt = step.hunt
        entries += step.entries
        tries += [(one.attempt, one.claimed_ms) for one in step.answers]
        action, ms = in_hunt(sitting.player, hunt)
        at += ms
        if hunt.clock and hunt.clock.deadline and at >= hunt.clock.deadline:
            action, at = HuntAction(Do.STOP), hunt.clock.deadline
    sitting.now += timedelta(milliseconds=at)
    with moves.moving(child.pk):
        moves.advance(play, state=hunt.to_json(), entries=entries, now=sitting.now)
        attempts.record(child, play, tries=tries, now=sitting.now)
    # The service takes the last action itself, and so works out the result.
    hunts.act(child, play, [action], now=sitting.now)
    return play


def in_hunt(player: SimulatedPlayer, hunt: Hunt) -> tuple[HuntAction, int]:
    field = hunt.field
    if field.up is None:
        place = player.rng.choice([one for one in range(len(field.photos)) if one not in field.kept])
        return HuntAction(Do.TURN, place), player.about(1300 - 500 * player.fluency)
    if asked := hunt.waiting_sum:
        again = bool(hunt.darkroom.wrong)
        ms = player.about(5000) if again else player.thinking_ms(asked.fact)
        meant = asked.fact.answer if again else player.answer(asked.fact)
        given = meant if meant in asked.choices else player.rng.choice(asked.choices)
        return HuntAction(Do.ANSWER, field.up, given, ms), ms
    photo, last = field.photos[field.up], field.photos[field.kept[-1]] if field.kept else None
    clashes = last is not None and (photo.sheep is last.sheep or photo.colour is last.colour)
    notices = clashes and player.rng.random() < 0.35 + 0.6 * player.fluency
    return HuntAction(Do.BACK if notices else Do.KEEP, field.up), player.about(1100)

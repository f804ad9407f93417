"""What a simulated child does in a hunt."""

from dataclasses import replace
from datetime import timedelta

from practice.activities.echt_schaf import hunts, machine
from practice.activities.echt_schaf.machine import Do, Hunt, HuntAction
from practice.activities.echt_schaf.machine.settings import SMALL
from practice.models.plays import Play
from practice.services import moves
from practice.services.sample.playing import Sitting
from practice.simulation.characters import SimulatedPlayer


def simulate_hunt(sitting: Sitting, *, sums: bool) -> Play:
    setup = hunts.setup_for(sitting.child, sums=sums, photos=SMALL if sums else None)
    play = hunts.open_hunt(sitting.child, setup, seed=sitting.rng.getrandbits(62), now=sitting.now)
    at = 3000
    step = machine.act(hunts.load(play), 0, HuntAction(Do.BEGIN), at)
    log, tries = step.log, []
    while not step.state.finished:
        action, ms = in_hunt(sitting.player, step.state)
        at, clock = at + ms, step.state.hunters[0].clock
        if clock and clock.deadline and at >= clock.deadline:
            action, at = HuntAction(Do.STOP), clock.deadline
        step = machine.act(step.state, 0, action, at)
        log += step.log
        tries += step.tries
    sitting.now += timedelta(milliseconds=at)
    times = [entry["ms"] for entry in log if "ms" in entry]
    moves.commit(play, replace(step, log=log, tries=tries), thinking_ms=times, now=sitting.now)
    return play


def in_hunt(player: SimulatedPlayer, hunt: Hunt) -> tuple[HuntAction, int]:
    hunter = hunt.hunters[0]
    if hunter.up is None:
        place = player.rng.choice([one for one in range(len(hunter.photos)) if one not in hunter.kept])
        return HuntAction(Do.TURN, place), player.about(1300 - 500 * player.fluency)
    if asked := hunter.waiting_sum:
        again = bool(hunter.sums.wrong)
        ms = player.about(5000) if again else player.thinking_ms(asked.fact)
        meant = asked.fact.answer if again else player.answer(asked.fact)
        given = meant if meant in asked.choices else player.rng.choice(asked.choices)
        return HuntAction(Do.ANSWER, hunter.up, given, ms), ms
    photo, last = hunter.photos[hunter.up], hunter.photos[hunter.kept[-1]] if hunter.kept else None
    clashes = last is not None and (photo.sheep is last.sheep or photo.colour is last.colour)
    notices = clashes and player.rng.random() < 0.35 + 0.6 * player.fluency
    return HuntAction(Do.BACK if notices else Do.KEEP, hunter.up), player.about(1100)

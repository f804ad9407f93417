"""Fixed deals, and a player who goes through the service."""

from practice.activities.echt_schaf import hunts
from practice.activities.echt_schaf.machine.actions import Do, HuntAction
from practice.activities.echt_schaf.machine.settings import HuntSettings
from tests.cast import NOW
from tests.games.echt_schaf.piles import FAULTLESS


def begun(child, deal=FAULTLESS, *, now=NOW, setup=None, **fields):
    """A hunt whose clock has just started."""
    play = hunts.open_hunt(child, HuntSettings(photos=len(deal), deal=deal, **setup or {}), now=now, **fields)
    hunts.act(child, play, [HuntAction(Do.BEGIN)], now=now)
    return play


def keep(child, play, places, *, now=NOW):
    for place in places:
        hunts.act(child, play, [HuntAction(Do.TURN, place)], now=now)
        hunts.act(child, play, [HuntAction(Do.KEEP, place)], now=now)


def finished(child, score, *, now=NOW, **fields):
    play = begun(child, now=now, **fields)
    keep(child, play, range(score), now=now)
    hunts.act(child, play, [HuntAction(Do.STOP)], now=now)
    return play


def faultless_places(play, count):
    """Where the first photos of a faultless pile lie, whatever the deal."""
    photos = hunts.load(play).hunters[0].photos
    return [photos.index(photo) for photo in FAULTLESS[:count]]

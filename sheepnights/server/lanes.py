"""Each kind of request has threads of its own, so that no adult's work can take a move's turn."""

from enum import Enum, auto
from functools import lru_cache
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.urls import is_valid_path

from sheepnights.server.slow_work import SlowWork
from sheepnights.server.threads import Threads


class Lane(Enum):
    PLAY = auto()  # and everything not named below
    SIGNING_IN = auto()  # of adults: the form, the password and the page after it
    REPORTS = auto()
    SLOW = auto()


# A route's name, or a whole area.
LANES = {
    **dict.fromkeys(("reports", "classes", "groups", "privacy:erase"), Lane.REPORTS),
    **dict.fromkeys(("assignments:for_class", "assignments:latest", "assignments:detail"), Lane.REPORTS),
    **dict.fromkeys(("accounts", "family:home"), Lane.SIGNING_IN),
    "privacy:delete_account": Lane.SIGNING_IN,
    "reports:every_report": Lane.SLOW,
    "reports:evening": Lane.SLOW,
    "reports:child_attempts": Lane.SLOW,
    "reports:class_attempts": Lane.SLOW,
    "privacy:export": Lane.SLOW,
}
SHORT_LIST = 4096  # bytes: one class's names, which take less time than a process takes to start
LONGEST_PATH = 300  # no route is longer, and the cache stays small


def lane_of(path: str, size: int) -> Lane:
    if path.startswith(settings.STATIC_URL) or len(path) > LONGEST_PATH:
        return Lane.PLAY
    route = _route_of(path)
    if route in settings.TAKES_A_CLASS_LIST and size > SHORT_LIST:
        return Lane.SLOW
    return LANES.get(route) or LANES.get(route.partition(":")[0], Lane.PLAY)


@lru_cache(maxsize=2048)  # every move of a play has the same path
def _route_of(path: str) -> str:
    match = is_valid_path(path)
    return match.view_name if match else ""


class Lanes:
    def __init__(self, site: WSGIApplication) -> None:
        self._slow = SlowWork()
        self._lanes = {
            Lane.PLAY: Threads(site, settings.THREADS),
            Lane.SIGNING_IN: Threads(site, 1),
            Lane.REPORTS: Threads(site, 1),
            Lane.SLOW: Threads(self._slow, 2),
        }

    def choose(self, path: str, size: int) -> Threads:
        return self._lanes[lane_of(path, size)]

    def close(self) -> None:
        self._slow.close()

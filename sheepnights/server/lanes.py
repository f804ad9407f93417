"""Each kind of request has threads of its own, so that no adult's work can take a move's turn."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import Any
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.urls import is_valid_path

from sheepnights.server.slow_work import SlowWork


class Lane(Enum):
    PLAY = auto()  # and everything not named below
    PASSWORDS = auto()
    REPORTS = auto()
    SLOW = auto()


# A route's name, or a whole area.
LANES = {
    "reports": Lane.REPORTS,
    "classes": Lane.REPORTS,
    "assignments:for_class": Lane.REPORTS,
    "assignments:latest": Lane.REPORTS,
    "assignments:detail": Lane.REPORTS,
    "privacy:erase": Lane.REPORTS,
    "reports:every_report": Lane.SLOW,
    "reports:child_attempts": Lane.SLOW,
    "reports:class_attempts": Lane.SLOW,
    "privacy:export": Lane.SLOW,
}
LANES_OF_POSTS = {"accounts": Lane.PASSWORDS, "privacy:delete_account": Lane.PASSWORDS}
TAKES_A_CLASS_LIST = ("classes:add_children", "classes:confirm_children")
SHORT_LIST = 4096  # bytes: one class's names, which take less time than a process takes to start


def lane_of(method: str, path: str, size: int) -> Lane:
    match = not path.startswith(settings.STATIC_URL) and is_valid_path(path)
    if not match:
        return Lane.PLAY
    if match.view_name in TAKES_A_CLASS_LIST and size > SHORT_LIST:
        return Lane.SLOW
    lanes = LANES | LANES_OF_POSTS if method == "POST" else LANES
    return lanes.get(match.view_name) or lanes.get(match.namespace, Lane.PLAY)


class Lanes:
    def __init__(self, site: WSGIApplication) -> None:
        self._slow = SlowWork()
        self._lanes = {
            Lane.PLAY: _on_threads(site, settings.THREADS),
            Lane.PASSWORDS: _on_threads(site, 1),
            Lane.REPORTS: _on_threads(site, 1),
            Lane.SLOW: _on_threads(self._slow, 2),
        }

    def choose(self, method: str, path: str, size: int) -> Callable[..., Awaitable[None]]:
        return self._lanes[lane_of(method, path, size)]

    def close(self) -> None:
        self._slow.close()


def _on_threads(application: Any, threads: int) -> Callable[..., Awaitable[None]]:
    # With no limit on the queue, a thread never waits for a device that reads slowly.
    return WSGIMiddleware(application, workers=threads, send_queue_size=0)

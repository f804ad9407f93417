"""The socket loop that release 0.1.0 gave waitress.

Its own loop asks every connection what it wants, several times for each request. With 300 browsers holding
six connections each, that took more time than the moves. An idle connection can change only by an event on
its socket or by timing out, so this loop asks only the others, and all of them once a second.
"""

import selectors
import time
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

READ, WRITE = selectors.EVENT_READ, selectors.EVENT_WRITE


class EventLoop:
    """Stands in for `waitress.wasyncore` as a server's `asyncore`."""

    def __init__(self) -> None:
        self._selector = selectors.DefaultSelector()
        self._watched: dict[int, tuple[Any, int]] = {}  # by descriptor: the dispatcher, and its events

    def loop(self, *, timeout: float, map: dict[int, Any], use_poll: bool) -> None:
        lively: set[int] = set()
        swept = 0.0
        while map:
            if time.monotonic() - swept >= timeout:
                lively, swept = map.keys() | self._watched.keys(), time.monotonic()
            elif len(map) != len(self._watched) or not lively <= map.keys():
                lively |= map.keys() - self._watched.keys()
            lively = {fd for fd in lively if not self._watch(fd, map.get(fd))}
            for key, events in self._selector.select(timeout):
                lively.add(key.fd)
                for event, handle in ((READ, wasyncore.read), (WRITE, wasyncore.write)):
                    if events & event and map.get(key.fd) is key.data:
                        handle(map[key.fd])

    def _watch(self, fd: int, dispatcher: Any) -> bool:
        """Listens for what the dispatcher wants. True when it is idle or closed, and can be left alone."""
        wanted = 0
        if dispatcher is not None:
            wanted = READ * bool(dispatcher.readable()) | WRITE * bool(dispatcher.writable())
        before = self._watched.get(fd, (None, 0))
        if before != (dispatcher, wanted):
            if before[1]:
                self._selector.unregister(fd)
            if wanted:
                self._selector.register(fd, wanted, dispatcher)
            self._watched[fd] = dispatcher, wanted
        if dispatcher is None:
            self._watched.pop(fd, None)
        return dispatcher is None or (wanted == READ and isinstance(dispatcher, HTTPChannel))

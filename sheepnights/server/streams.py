"""Keeps a play's stream of versions open, with no thread and no database connection for any one of them.

`practice.web.changes` checks who is asking, and answers with the present version. From there on, one query
for all watched plays finds the changes, whichever worker or server made them.
"""

import asyncio
import logging
import time
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor

from django.db import Error as DatabaseError
from django.db import connection

from sheepnights.server.threads import Message, Receive, Send

LOOK_SECONDS = 0.1
BEAT_SECONDS = 15  # so that a page can tell a quiet table from a lost connection
OPEN_SECONDS = 300  # then the browser asks again, and so has its seat checked again

logger = logging.getLogger(__name__)


class Streams:
    def __init__(self) -> None:
        self.open: set[Reply] = set()
        self.ended = False
        self.opened = asyncio.Event()
        self._thread = ThreadPoolExecutor(1)

    async def watch(self) -> None:
        while True:
            if not self.open:
                self.opened.clear()
                await self.opened.wait()
            await asyncio.sleep(LOOK_SECONDS)
            if replies := list(self.open):
                plays = {reply.play for reply in replies}
                found = await asyncio.get_running_loop().run_in_executor(self._thread, _versions, plays)
                if found is None:
                    await asyncio.sleep(1)
                    continue
                for reply in replies:
                    reply.hear(found.get(reply.play))

    def end(self) -> None:
        self.ended = True
        for reply in self.open:
            reply.hear(None)

    def close(self) -> None:
        self._thread.submit(lambda: connection.close())
        self._thread.shutdown()


class Reply:
    """Passes Django's reply on, and leaves it unfinished if it names a play to watch."""

    def __init__(self, streams: Streams, send: Send) -> None:
        self._streams, self._send = streams, send
        self.play = 0
        self._version: int | None = None  # None ends the stream
        self._changed = asyncio.Event()

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            if watched := dict(message["headers"]).get(b"x-watch-play"):
                self.play, self._version = map(int, watched.split())
                dropped = (b"x-watch-play", b"content-length")
                message["headers"] = [pair for pair in message["headers"] if pair[0] not in dropped]
        elif self.play:
            message["more_body"] = True
        await self._send(message)

    def hear(self, version: int | None) -> None:
        if version != self._version and self._version is not None:
            self._version = version
            self._changed.set()

    async def keep_open(self, receive: Receive) -> None:
        if not self.play:
            return
        end = time.monotonic() + OPEN_SECONDS
        disconnected = asyncio.ensure_future(receive())
        disconnected.add_done_callback(lambda _: self.hear(None))
        self._streams.open.add(self)
        self._streams.opened.set()
        try:
            while not self._streams.ended and time.monotonic() < end:
                beat = asyncio.get_running_loop().call_later(BEAT_SECONDS, self._changed.set)
                await self._changed.wait()
                self._changed.clear()
                beat.cancel()
                if self._version is None:
                    break
                event = b"data: %d\n\n" % self._version
                await self._send({"type": "http.response.body", "body": event, "more_body": True})
        finally:
            self._streams.open.remove(self)
            disconnected.cancel()
        await self._send({"type": "http.response.body"})


def _versions(plays: Collection[int]) -> dict[int, int] | None:
    """None while the database is away. Ten times a second, building this query by the ORM would show."""
    try:
        with connection.cursor() as cursor:
            marks = ", ".join(["%s"] * len(plays))
            cursor.execute(f"SELECT id, version FROM practice_play WHERE id IN ({marks})", list(plays))
            return dict(cursor.fetchall())
    except DatabaseError:
        logger.warning("Could not look for changed plays.", exc_info=True)
        connection.close()
        return None

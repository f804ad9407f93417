"""Runs a WSGI application on a fixed number of threads, for the event loop.

a2wsgi's own middleware makes the thread wait for the loop four times in each request, which adds to the
cost of every move. Here the body has arrived already, and the thread leaves the reply's parts in a queue.
"""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import IO, Any

from a2wsgi.wsgi import build_environ

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Threads:
    def __init__(self, application: Any, count: int) -> None:
        self._application, self._pool = application, ThreadPoolExecutor(count)

    async def answer(self, scope: Message, body: IO[bytes], send: Send) -> None:
        loop, environ = asyncio.get_running_loop(), build_environ(scope, body)  # type: ignore[arg-type]
        # With no limit on the queue, a thread never waits for a device that reads slowly.
        parts: asyncio.Queue[list[Message] | None] = asyncio.Queue()
        # A context of its own, so that no request inherits the last one's language or time zone.
        done = self._pool.submit(
            contextvars.Context().run,
            self._run,
            environ,
            lambda batch: loop.call_soon_threadsafe(parts.put_nowait, batch),
        )
        done.add_done_callback(
            lambda _: loop.is_closed() or loop.call_soon_threadsafe(parts.put_nowait, None)
        )
        try:
            while batch := await parts.get():
                for part in batch:
                    await send(part)
        finally:
            done.cancel()  # if the server is stopping, and it has not begun
        for part in done.result():  # a failure midway raises here, and the connection is cut
            await send(part)

    def _run(self, environ: Any, leave: Callable[[list[Message]], object]) -> list[Message]:
        """Holds back the latest chunk and returns it, so a reply of one chunk wakes the loop only once."""
        held: list[Message] = []
        latest = b""

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            pairs = [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]
            held.append({"type": "http.response.start", "status": int(status[:3]), "headers": pairs})

        with closing(self._application(environ, start_response)) as response:
            for chunk in response:
                if latest:
                    leave([*held, {"type": "http.response.body", "body": latest, "more_body": True}])
                    held.clear()
                latest = chunk
        return [*held, {"type": "http.response.body", "body": latest}]

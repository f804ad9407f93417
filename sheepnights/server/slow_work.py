"""Requests that compute for seconds are answered by a process of low priority.

In a worker's own thread they would share Python's one lock with the moves. The process is started when it is
needed and ends when it is not, so an idle server does not pay for its memory.
"""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, suppress
from io import BytesIO
from multiprocessing.process import BaseProcess
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from sheepnights import proxies
from sheepnights.server import processes

IDLE_SECONDS = 120

Helper = tuple[BaseProcess, processes.Pipe]


class SlowWork:
    """A WSGI application. Each call that runs at the same time has a process to itself."""

    def __init__(self) -> None:
        self._idle: dict[Helper, threading.Timer] = {}
        self._busy: set[Helper] = set()
        self._lock = threading.Lock()

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterator[bytes]:
        texts = {name: value for name, value in environ.items() if isinstance(value, str)}
        _, pipe = helper = self._take()
        try:
            pipe.send((texts, environ["wsgi.input"].read()))
            start_response(*pipe.recv())
            yield from iter(pipe.recv, None)
        except BaseException:
            _end(helper)
            raise
        else:
            self._put_back(helper)
        finally:
            self._busy.discard(helper)

    def close(self) -> None:
        for helper in [*self._idle, *self._busy]:
            _end(helper)

    def _take(self) -> Helper:
        with self._lock:
            while self._idle:
                helper, timer = self._idle.popitem()
                timer.cancel()
                if helper[0].is_alive():
                    break
            else:
                helper = processes.start(_answer)
            self._busy.add(helper)
        return helper

    def _put_back(self, helper: Helper) -> None:
        with self._lock:
            timer = self._idle[helper] = threading.Timer(IDLE_SECONDS, self._retire, [helper])
            timer.daemon = True
            timer.start()

    def _retire(self, helper: Helper) -> None:
        with self._lock:
            if self._idle.pop(helper, None):
                _end(helper)


def _end(helper: Helper) -> None:
    process, _ = helper
    process.kill()
    process.join()


def _answer(pipe: processes.Pipe) -> None:
    if sys.platform != "win32":
        os.nice(10)
    site: Any = proxies.site()
    with suppress(EOFError, BrokenPipeError):
        while True:
            texts, body = pipe.recv()
            environ = texts | {"wsgi.input": BytesIO(body), "wsgi.errors": sys.stderr}
            with closing(site(environ, lambda status, headers: pipe.send((status, headers)))) as response:
                for chunk in response:
                    pipe.send(chunk)
            pipe.send(None)

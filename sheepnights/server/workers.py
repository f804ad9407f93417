"""The processes that answer requests.

The process that was started is itself the first worker. uvicorn's own supervisor would be one more copy of
Django in memory, and its workers keep the port when it is killed.
"""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.template.loader import get_template
from django.urls import get_resolver

from practice.learning.families import CATALOGUE
from practice.learning.ratings import features
from practice.learning.skills import Skill, facts_of
from sheepnights import proxies
from sheepnights.problems import Problem
from sheepnights.server import processes, sockets
from sheepnights.server.gateway import Gateway

SECONDS_TO_FINISH = 10
# A thread that comes back from the database waits this long for one that is computing. Python's 5 ms add up.
SWITCH_SECONDS = 0.001
# More than a move makes. At Python's 700, each would stop to collect objects that it is about to drop.
YOUNG_OBJECTS = 10_000
# Templates that a whole class asks for at once. The others take memory only when they are used.
FOR_A_CROWD = ("base", "board/", "child/", "counting/", "flock/", "hunt/", "parts/", "sheepless/", "signin/")

logger = logging.getLogger(__name__)


def usual_workers() -> int:
    if sys.platform == "win32":
        return 1
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(2, cores or 1)


def build(listener: socket.socket, *more: socket.socket) -> "Worker":
    """A server that is ready to `run()`. A worker for each further socket is answering already."""
    workers = 1 + len(more)
    others = [OtherWorker(one, workers) for one in more]
    first = Worker(listener, workers, others)
    if not all(other.is_ready() for other in others):
        for other in others:
            other.stop()
        raise Problem("A worker could not start. Try fewer with --workers.")
    return first


class Worker:
    def __init__(self, listener: socket.socket, workers: int, others: list["OtherWorker"]) -> None:
        self._listener, self._others = listener, others
        self._connections = sockets.Connections(sockets.connections_allowed())
        self._gateway = Gateway(proxies.site(), self._connections)
        config = uvicorn.Config(
            self._gateway,
            interface="asgi3",
            http=self._connections.protocol(),
            ws="none",
            lifespan="off",
            workers=workers,  # on Windows, this chooses a loop that can share the socket
            backlog=sockets.BACKLOG,
            timeout_keep_alive=sockets.SILENT_SECONDS,
            timeout_graceful_shutdown=SECONDS_TO_FINISH,
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_config=None,
        )
        self._uvicorn = uvicorn.Server(config)
        _tune()

    def stop_on_signals(self) -> None:
        """uvicorn hears them only while it runs, and raises them again when it has finished."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: self.stop())

    def run(self) -> None:
        """Until Ctrl+C, SIGTERM or `stop()`, which let running requests finish."""
        try:
            with asyncio.Runner(loop_factory=self._uvicorn.config.get_loop_factory()) as runner:
                runner.run(self._serve())
        finally:
            self._gateway.close()
            for other in self._others:
                other.stop()
                other.process.join()

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    async def _serve(self) -> None:
        chores = (self._connections.close_the_silent(), self._gateway.streams.watch(), self._supervise())
        tasks = [asyncio.create_task(chore) for chore in chores]
        await self._uvicorn.serve([self._listener])
        for task in tasks:
            task.cancel()

    async def _supervise(self) -> None:
        while not self._uvicorn.should_exit:
            for other in self._others:
                other.replace_if_dead()
            await asyncio.sleep(0.5)
        self._gateway.streams.end()
        for other in self._others:
            other.stop()


class OtherWorker:
    """As the first worker sees it."""

    def __init__(self, listener: socket.socket, workers: int) -> None:
        self._arguments = listener, workers
        self.process, self._pipe = processes.start(_work, *self._arguments)

    def is_ready(self) -> bool:
        try:
            return bool(self._pipe.recv())
        except (EOFError, OSError):
            return False

    def replace_if_dead(self) -> None:
        if self.process.is_alive():
            return
        logger.error("A worker ended with status %s. Starting another.", self.process.exitcode)
        self.stop()
        with suppress(OSError):  # no memory for it now: the next round tries again
            self.process, self._pipe = processes.start(_work, *self._arguments)

    def stop(self) -> None:
        self._pipe.close()  # Windows has no signal that asks a process to finish


def _work(pipe: processes.Pipe, listener: socket.socket, workers: int) -> None:
    worker = Worker(listener, workers, [])
    worker.stop_on_signals()

    def stop_when_told() -> None:
        with suppress(EOFError, OSError):
            pipe.send(True)
            pipe.recv()
        worker.stop()

    threading.Thread(target=stop_when_told, daemon=True).start()
    worker.run()


def _tune() -> None:
    # Or else the first class to arrive would import each view and compile each template, many times over.
    get_resolver().reverse_dict  # noqa: B018
    root = settings.ASSETS / "templates"
    for path in root.rglob("*.html"):
        if (name := path.relative_to(root).as_posix()).startswith(FOR_A_CROWD):
            get_template(name)
    for fact in CATALOGUE:  # every child's home asks what suits them
        features(fact)
    for skill in Skill:
        facts_of(skill)
    gc.collect()
    gc.set_threshold(YOUNG_OBJECTS)
    gc.freeze()  # so that no later collection stops a move to look through all that
    sys.setswitchinterval(SWITCH_SECONDS)

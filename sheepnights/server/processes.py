"""Child processes that share this one's settings, and do not outlive it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any, Protocol

import django
from django.conf import settings

# `serve` changes these as it starts.
HANDED_DOWN = ("ALLOWED_HOSTS", "OWN_NAMES")


class Pipe(Protocol):
    """One end of a pipe, whose class differs on Windows."""

    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def close(self) -> None: ...


def start(work: Callable[..., None], *arguments: object) -> tuple[BaseProcess, Pipe]:
    """Calls `work(pipe, *arguments)` in a new process, and gives the pipe's other end."""
    context = multiprocessing.get_context("spawn")  # the one way that every system has
    ours, theirs = context.Pipe()
    changed = {name: getattr(settings, name) for name in HANDED_DOWN}
    process = context.Process(target=_run, args=[changed, work, theirs, *arguments])
    process.start()
    theirs.close()
    return process, ours


def _run(changed: dict[str, object], work: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches every process, and the first one acts on it
    threading.Thread(target=_end_with_parent, daemon=True).start()
    for name, value in changed.items():
        setattr(settings, name, value)
    django.setup()
    work(*arguments)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)

"""Reads a workbook in a process of its own, because a 5 KB file can ask its reader for gigabytes."""

import json
import os
import subprocess
import sys
import threading
from pathlib import Path

from .rows import ListRow
from .values import Cause, RosterError

SECONDS = 10
_TURNS = threading.BoundedSemaphore(2)  # so that many uploads at once cannot multiply the memory limit


def read_sheets(source: bytes | str) -> dict[str, list[ListRow]]:
    """The visible sheets that hold anything, from a workbook's bytes or from markup with tables."""
    kind, data = ("workbook", source) if isinstance(source, bytes) else ("markup", source.encode())
    # The worker must find what this process found, in a checkout or installed, whatever the current folder.
    paths = [str(Path(__file__).parents[2]), *filter(None, sys.path)]
    try:
        with _TURNS:
            done = subprocess.run(
                [sys.executable, "-P", "-m", f"{__package__}.workbook_process", kind],
                input=data,
                capture_output=True,
                timeout=SECONDS,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(paths), "RUST_BACKTRACE": "0"},
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                check=False,
            )
    except subprocess.TimeoutExpired:
        raise RosterError(Cause.WORKBOOK_TOO_LARGE) from None
    if done.returncode == 1:  # Python's own status: the installation is at fault, and not the file
        raise RuntimeError(f"The spreadsheet reader did not run: {done.stderr.decode(errors='replace')}")
    if done.returncode:  # calamine aborts when it is refused memory
        raise RosterError(Cause.WORKBOOK_TOO_LARGE)
    reply = json.loads(done.stdout)
    if "cause" in reply:
        raise RosterError(Cause(reply["cause"]), reply["row"], reply["value"])
    return {name: [ListRow(number, tuple(cells)) for number, cells in rows] for name, rows in reply["sheets"]}

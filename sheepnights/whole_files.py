"""Files that appear whole or not at all, whenever the power fails."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

DRAFT = ".draft"


@contextmanager
def drafting(target: Path) -> Iterator[Path]:
    """Yields an empty file that only this user can read, which replaces `target` if all goes well."""
    handle, name = tempfile.mkstemp(DRAFT, f"{target.name}.", target.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        _flush(draft, os.O_RDWR)
        draft.replace(target)
        with suppress(OSError):  # Windows cannot open a folder
            _flush(target.parent, os.O_RDONLY)
    finally:
        for suffix in ("", "-journal", "-wal", "-shm"):
            Path(name + suffix).unlink(missing_ok=True)


def _flush(path: Path, flags: int) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)

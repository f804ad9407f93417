"""Static files, collected into the data folder under names that browsers can cache for good."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from sheepnights.locks import file_lock
from sheepnights.problems import Problem

# The extensions that come with django-htmx import files that it does not ship.
UNUSED = ["django_htmx/ext/*", "django_htmx/*-4.*"]
COLLECT = ["collectstatic", "--clear", "--noinput", "--verbosity=0", *(f"--ignore={one}" for one in UNUSED)]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    @cached_property
    def url(self) -> Callable[..., str]:
        """A page links a dozen files, whose names are fixed once they have been collected."""
        return cache(super().url)


def collect(*, apart: bool = False) -> None:
    """Does nothing when no file has changed, so a restart is quick and needs no room on the disk.

    `apart` uses another process, because the memory that compressing takes is never given back.
    """
    if not settings.STATIC_ROOT:
        return
    root = Path(settings.STATIC_ROOT)
    stamp, fingerprint = root.with_suffix(".stamp"), _fingerprint()
    try:
        with file_lock(root.with_suffix(".lock")):
            if (root / "staticfiles.json").exists() and stamp.exists() and stamp.read_text() == fingerprint:
                return
            stamp.unlink(missing_ok=True)
            if apart:
                _collect_apart(root)
            else:
                call_command(*COLLECT)
            stamp.write_text(fingerprint)
    except OSError as error:
        raise Problem(f"Cannot write to {root}: {error.strerror}.") from error


def _collect_apart(root: Path) -> None:
    same_code = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", "django", *COLLECT]
    done = subprocess.run(command, env=same_code, capture_output=True, text=True, errors="replace")
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise Problem(f"Cannot write to {root}: {cause}")


def _fingerprint() -> str:
    digest = hashlib.sha256()
    found = {name: storage.path(name) for finder in get_finders() for name, storage in finder.list(UNUSED)}
    for name, path in sorted(found.items()):
        digest.update(name.encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()

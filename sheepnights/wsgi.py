"""The site for any WSGI server: `sheepnights.wsgi:application`. Importing it migrates, as `serve` does."""

import logging
import os
import threading
from collections.abc import Iterable
from contextlib import ExitStack
from wsgiref.types import StartResponse, WSGIEnvironment

import django
from django.conf import settings
from django.db import connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sheepnights.production_settings")
django.setup()

from sheepnights import background, locks, proxies, static_files, upgrades  # noqa: E402

_held = ExitStack()  # until the process ends
_held.enter_context(locks.in_use())
upgrades.bring_up_to_date(logging.getLogger(__name__).info)
connection.close()
static_files.collect()
_site = proxies.site()
_first_request = threading.Lock()


def _take_over_the_jobs() -> None:
    """One worker gets the lock, and another gets it when that one ends."""
    _held.enter_context(locks.file_lock(settings.DATA_DIR / "background.lock"))
    background.start(threading.Event())


def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
    if _first_request.acquire(blocking=False):  # not on import, because a server may fork after that
        threading.Thread(target=_take_over_the_jobs, daemon=True).start()
    return _site(environ, start_response)

"""The jobs that run beside a site's requests, in one of its processes."""

import threading

from sheepnights import housekeeping

JOBS = (housekeeping.keep_house,)


def start(stop: threading.Event) -> None:
    for job in JOBS:
        threading.Thread(target=job, args=[stop], daemon=True).start()

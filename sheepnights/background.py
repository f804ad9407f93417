"""The jobs that run beside a site's requests, in one of its processes."""

import threading

from sheepnights import housekeeping, mail_sender

JOBS = (housekeeping.keep_house, mail_sender.keep_sending)


def start(stop: threading.Event) -> None:
    for job in JOBS:
        threading.Thread(target=job, args=[stop], daemon=True).start()

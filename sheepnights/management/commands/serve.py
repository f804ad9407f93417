import sys
import threading
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser
from django.db import connection

from sheepnights import background, hosts, locks, server, static_files, upgrades
from sheepnights.banner import banner
from sheepnights.problems import Problem

MOST_WORKERS = 32


class Command(BaseCommand):
    help = "Brings the database up to date and serves the site."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in.")
        parser.add_argument("--port", type=int, default=8000, help="8000 by default; 0 takes any free one.")
        parser.add_argument(
            "--workers", type=int, help="Processes that answer: 2 by default, given two cores."
        )

    def handle(self, *args: Any, host: str, port: int, workers: int | None = None, **options: Any) -> None:
        if workers is not None and not 1 <= workers <= MOST_WORKERS:
            raise Problem(f"--workers takes a number from 1 to {MOST_WORKERS}, not {workers}.")
        workers = workers or server.usual_workers()
        # The port comes first, so that a second start changes nothing under the first.
        with server.listening(host.strip("[]"), port, workers) as listeners, locks.in_use():
            address, port = listeners[0].getsockname()[:2]
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host.lower()]
            if not (ip_address(address).is_loopback or settings.BEHIND_TLS):
                hosts.open_to_network()
            upgrades.bring_up_to_date(self.stdout.write)
            connection.close()
            static_files.collect(apart=True)
            first_worker = server.build(*listeners)

            stop = threading.Event()
            background.start(stop)
            first_worker.stop_on_signals()
            self.stdout.write(banner(address, port, unicode="utf" in (sys.stdout.encoding or "").lower()))
            first_worker.run()
            stop.set()

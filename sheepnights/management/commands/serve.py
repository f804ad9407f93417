import signal
import sys
import threading
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandParser
from django.db import connection

from sheepnights import hosts, housekeeping, locks, server, static_files, upgrades
from sheepnights.banner import banner


class Command(BaseCommand):
    help = "Brings the database up to date and serves the site."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices in.")
        parser.add_argument("--port", type=int, default=8000, help="8000 by default; 0 takes any free one.")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # The port comes first, so that a second start changes nothing under the first.
        with server.listen(host.strip("[]"), port) as listener, locks.in_use():
            address, port = listener.getsockname()[:2]
            settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, host.lower()]
            if not (ip_address(address).is_loopback or settings.BEHIND_TLS):
                hosts.open_to_network()
            upgrades.bring_up_to_date(self.stdout.write)
            connection.close()
            static_files.collect()
            waitress = server.build(listener)

            stop = threading.Event()
            threading.Thread(target=housekeeping.keep_house, args=[stop], daemon=True).start()
            # waitress takes SystemExit as it takes Ctrl+C, and lets running requests finish.
            signal.signal(signal.SIGTERM, lambda *_: sys.exit())
            self.stdout.write(banner(address, port, unicode="utf" in (sys.stdout.encoding or "").lower()))
            waitress.run()
            stop.set()

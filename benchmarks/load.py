"""A real server under a school's load, over loopback.

    python -m benchmarks.load

It builds an SQLite site in a temporary folder, starts `sheepnights serve` on it, and plays real games of
Sheepless Nights as children who signed in with their pictures. It takes about three minutes, and needs
Linux or macOS and a computer that is doing nothing else.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles

import django
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from benchmarks.crowds import Browser, Moves, Ticket, together
from benchmarks.servers import Server

CLASS_SIZE, CLASSES, LONG_HISTORY = 30, 10, 100_000
PAIRED_MOVES = 600


def build_school() -> tuple[list[Ticket], Ticket]:
    """Ten classes of new children, and one child with a long history."""
    # These need Django to be set up.
    from django.core.management import call_command

    from benchmarks import school_year
    from practice.models.classes import Membership
    from practice.models.people import Adult, Child
    from practice.rosters import read_pasted
    from practice.services import classes, roster

    call_command("migrate", verbosity=0)
    teacher, now = Adult.objects.create(email="teacher@example.com"), timezone.now()
    names = read_pasted("\n".join(f"Mia {chr(65 + n % 26)}{'ox' * (1 + n // 26)}" for n in range(CLASS_SIZE)))
    for number in range(CLASSES):
        room = classes.create(teacher, name=f"Class {number}", age_band="7", time_zone="UTC", now=now)
        roster.add(room, names.entries, now=now)
    days = school_year.school_days(now.date(), 1000)
    school_year.add_class(teacher, children=1, days=days, attempts_each=LONG_HISTORY)
    Child.objects.update(introduced=["sheepless", *"LWSB"])
    *new, veteran = (
        Ticket(
            reverse("signin:names", args=[one.classroom.code]),
            reverse("signin:pictures", args=[one.classroom.code, one.public_id]),
            one.picture_list,
        )
        for one in Membership.objects.select_related("classroom").order_by("pk")
    )
    connection.close()
    return new, veteran


class Report:
    def __init__(self) -> None:
        self.met = True

    def row(self, measure: str, figure: str, target: str, met: bool) -> None:
        self.met &= met
        print(f"{measure:54}{figure:42}{target:18}{'' if met else 'MISSED'}", flush=True)

    def paced(self, measure: str, runs: Sequence[Moves], limit_ms: int) -> None:
        times = [1000 * took for run in runs for took in run.seconds]
        p95, errors = quantiles(times, n=20)[-1], sum(run.errors for run in runs)
        figure = f"p95 {p95:.0f} ms, {errors} errors in {len(times):,} moves"
        self.row(measure, figure, f"< {limit_ms} ms, none", p95 < limit_ms and not errors)

    def memory(self, measure: str, server: Server, limit_mb: int) -> None:
        command = ["ps", "-o", "rss=", "-p", str(server.process.pid)]
        used = int(subprocess.run(command, capture_output=True, check=True).stdout) * 1024 / 1e6
        self.row(measure, f"{used:.0f} MB", f"< {limit_mb} MB", used < limit_mb)


def flat_out(report: Report, room: list[Browser], seconds: float) -> list[Moves]:
    counts, idle_took = together(lambda one: one.do_nothing(seconds / 3), room)
    runs, took = together(lambda one: one.play(seconds, 0), room)
    moves, nothings = sum(len(run.seconds) for run in runs) / took, sum(counts) / idle_took
    figure = f"1/{nothings / moves:.1f} ({moves:.0f} against {nothings:.0f} a second)"
    met = moves * 20 >= nothings and not any(run.errors for run in runs)
    report.row("30 children flat out, against a do-nothing view", figure, ">= 1/20", met)
    return runs


def long_history(report: Report, veteran: Browser, newcomer: Browser) -> None:
    old, new = Moves(), Moves()
    for _ in range(PAIRED_MOVES):
        veteran.move(old)
        newcomer.move(new)
    slow, quick = median(old.seconds), median(new.seconds)
    figure = f"{slow / quick:.2f} times (medians {1000 * slow:.1f} and {1000 * quick:.1f} ms)"
    met = slow <= 1.2 * quick and not old.errors + new.errors
    report.row("A move after 100,000 attempts, against a new child's", figure, "<= 1.2", met)


def measure(server: Server, tickets: list[Ticket], veteran_ticket: Ticket, seconds: float) -> bool:
    report = Report()
    report.memory("Server memory, idle", server, 80)
    school = [Browser(server.port, ticket, seed) for seed, ticket in enumerate(tickets)]
    room, veteran, newcomer = school[:CLASS_SIZE], Browser(server.port, veteran_ticket, -1), school[-1]
    _, took = together(Browser.sign_in, room)
    report.row("30 children signing in at once", f"{took:.2f} s", "< 2 s", took < 2)

    for one in room:
        one.sit_down()
    size, cached = room[0].first_load()
    figure = f"{size / 1000:.0f} KB, static files {'cached' if cached else 'NOT cached'}"
    report.row("First load of the table", figure, "< 120 KB, cached", size < 120_000 and cached)
    sizes = [size for run in flat_out(report, room, seconds) for size in run.sizes]
    figure = f"largest {max(sizes) / 1000:.1f} KB, median {median(sizes) / 1000:.1f} KB"
    report.row("One move's reply", figure, "< 6 KB", max(sizes) < 6000)
    report.paced("30 children, a move a second", together(lambda one: one.play(seconds, 1), room)[0], 60)

    for one in (veteran, newcomer):
        one.sign_in()
        one.sit_down()
    long_history(report, veteran, newcomer)

    for one in school[CLASS_SIZE:-1]:
        one.sign_in()
    for one in school:
        one.sit_down()  # again for the first class, whose spare connections may have timed out
    runs, _ = together(lambda one: one.play(2 * seconds, 8), school)
    report.paced("300 children, a move every 8 seconds", runs, 150)
    report.memory("Server memory, after the load", server, 120)
    for one in (*school, veteran):
        one.close()
    return report.met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=int, default=20, choices=range(5, 61), metavar="5..60")
    seconds = parser.parse_args().seconds
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096 if most < 0 else min(4096, most), most))
    with tempfile.TemporaryDirectory(prefix="sheepnights-benchmark-") as folder:
        os.environ.pop("DATABASE_URL", None)  # never a real site's
        os.environ.update(SHEEPNIGHTS_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="sheepnights.settings")
        django.setup()
        tickets, veteran = build_school()
        with Server(Path(folder), {"DJANGO_SETTINGS_MODULE": "benchmarks.load_site"}) as server:
            return 0 if measure(server, tickets, veteran, seconds) else 1


if __name__ == "__main__":
    sys.exit(main())

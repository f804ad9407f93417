"""How fast the dashboards render with a school year of data.

    python -m benchmarks.dashboards

It builds two SQLite sites in a temporary folder (about 600 MB): one class, and the same class among ten.
Whole requests go through Django's test client, to each site in turn. The targets are judged on the median
wall time, so run it on a quiet computer. The median CPU time is printed beside it.
"""

import argparse
import os
import sqlite3
import sys
import tempfile
import time
import tracemalloc
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

import django
from django.db import connection, reset_queries
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

CHILDREN, ATTEMPTS_EACH, SCHOOL_DAYS, CLASSES = 30, 10_000, 190, 10
TARGET_MS, TARGET_GROWTH = 150, 1.5
RUNS = 15
HEAD = "head@example.com"  # who reads every class


def run(folder: Path) -> bool:
    one, ten = Path(connection.settings_dict["NAME"]), folder / "ten.sqlite3"
    build(one, ten)
    return measure(one, ten)


def use(database: Path) -> None:
    connection.close()
    connection.settings_dict["NAME"] = str(database)


def get(client: Client, url: str) -> Any:
    response = client.get(url, headers={"host": "localhost", "accept-encoding": "gzip"})
    if response.status_code != 200:
        raise SystemExit(f"{url} answered {response.status_code}")
    return response


def timed(client: Client, url: str) -> tuple[float, float]:
    """CPU and wall milliseconds."""
    cpu, wall = time.process_time(), time.perf_counter()
    get(client, url)
    return 1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - wall)


def queries(client: Client, url: str) -> int:
    reset_queries()
    with CaptureQueriesContext(connection) as captured:
        get(client, url)
    return len(captured)


def _timed_child(classroom: Any) -> Any:
    """One who has met every skill, and so has the longest report."""
    return classroom.memberships.order_by("pk")[2].child


def pages(classroom: Any) -> dict[str, str]:
    child = _timed_child(classroom)
    room = reverse("reports:classroom", args=[classroom.public_id])
    report = reverse("reports:child", args=[child.public_id])
    group, key = classroom.groups.earliest("name"), [classroom.public_id]
    check = classroom.assignments.filter(paper__isnull=False).latest("pk")
    return {
        "classes": reverse("classes:list"),
        "today": reverse("classes:detail", args=key),
        "children": reverse("classes:children", args=key),
        "together": reverse("together:class_tables", args=key),
        "class, 4 weeks (as it opens)": room,
        "class, the year": f"{room}?period=year",
        "class, the year, filtered": f"{room}?period=year&op=-&kind=question",
        "class's skills, the year": f"{room}skills/?period=year",
        "class over time, the year by week": f"{room}over-time/?period=year&by=week",
        "class's facts": f"{room}facts/?op=%2B",
        "class's children at one fact": f"{room}fact/?fact=7-3",
        "one group, the year": f"{room}?period=year&group={group.public_id}",
        "markbook": reverse("markbook:page", args=key),
        "groups, with a suggestion": reverse("groups:arrange", args=key) + "?suggest=again",
        "assignments": reverse("assignments:for_class", args=key),
        "a new assignment, with levels": reverse("assignments:new_for_class", args=key),
        "one week of a year's series": group.assignments.latest("opens_on").get_absolute_url(),
        "a new check": reverse("checks:new", args=key),
        "a check's results": check.get_absolute_url(),
        "a check, before and after": reverse("checks:compare", args=[check.public_id]),
        "family, two children": reverse("family:home"),
        "child, 12 weeks (as it opens)": report,
        "child, 12 weeks by day": f"{report}?by=day",
        "child, the year by week, filtered": f"{report}?period=year&by=week&op=-&kind=question",
    }


def build(one: Path, ten: Path) -> None:
    # These need Django to be set up.
    from django.core.management import call_command

    from benchmarks import sat_checks, school_year
    from practice.models.attempts import Attempt
    from practice.models.people import Adult

    call_command("migrate", verbosity=0)
    now, head = timezone.now(), Adult.objects.create(email=HEAD)
    days = school_year.school_days(now.date(), SCHOOL_DAYS)
    for children, own_days, attempts in ((3, days[-30:], 500), (CHILDREN, days, ATTEMPTS_EACH)):
        teacher = Adult.objects.create(email=f"teacher-of-{children}@example.com")
        classroom = school_year.add_class(teacher, children=children, days=own_days, attempts_each=attempts)
        sat_checks.add_checks(classroom, now=now)
        for row in classroom.memberships.order_by("pk")[1:3]:  # the teacher is a parent too
            teacher.guardianships.create(child=row.child)
    head.readerships.create(classroom=classroom)
    few = Attempt.objects.count()
    with closing(sqlite3.connect(ten)) as copy:
        connection.connection.backup(copy)
    use(ten)
    for _ in range(CLASSES - 1):
        copied = school_year.copy_class(classroom)
        sat_checks.add_checks(copied, repeats=1, now=now)
        head.readerships.create(classroom=copied)
    print(f"Attempts: {few:,} with one class, {Attempt.objects.count():,} with ten\n")


def signed_in(database: Path, **who: Any) -> Client:
    from practice.models.people import Adult

    use(database)
    client = Client()
    client.force_login(Adult.objects.get(**who))
    return client


def measure(one: Path, ten: Path) -> bool:
    from practice.models.classes import Classroom

    small, classroom = Classroom.objects.order_by("pk")[:2]
    clients = {database: signed_in(database, teachings__classroom=classroom) for database in (one, ten)}
    with_little = signed_in(ten, teachings__classroom=small)
    print(f"{'':34}{'wall ms':>8}{'CPU ms':>9}{'among ten':>11}{'queries':>9}{'with little data':>18}")
    met = True
    for (name, url), small_url in zip(pages(classroom).items(), pages(small).values(), strict=True):
        samples: dict[Path, list[tuple[float, float]]] = {one: [], ten: []}
        counts = set()
        for _ in range(3):
            for database, times in samples.items():
                use(database)
                client = clients[database]
                counts.add(queries(client, url))
                times += [timed(client, url) for _ in range(RUNS // 3)]
        cpu, wall = map(median, zip(*samples[one], strict=True))
        growth = median(wall for _, wall in samples[ten]) / wall
        fewest = queries(with_little, small_url)
        passed = wall < TARGET_MS and growth <= TARGET_GROWTH and counts == {fewest}
        met &= passed
        verdict = "" if passed else "  MISSED"
        print(f"{name:34}{wall:8.0f}{cpu:9.0f}{growth:10.2f}x{max(counts):9}{fewest:18}{verdict}")
    print(f"{'target':34}{f'< {TARGET_MS}':>8}{'':9}{f'<= {TARGET_GROWTH}x':>11}{'the same':>27}\n")

    met &= every_class(one, ten)
    for name, route in (("Parents' evening", "reports:evening"), ("Full reports", "reports:every_report")):
        _, wall = timed(client, reverse(route, args=[classroom.public_id]) + "?period=year")
        print(f"{name} for the year: {wall / 1000:.1f} s (no target)")
    export(client, reverse("reports:class_attempts", args=[classroom.public_id]))
    return met


def every_class(one: Path, ten: Path) -> bool:
    """The one page that rightly grows with the school."""
    url = reverse("classes:list")
    fewest = queries(signed_in(one, email=HEAD), url)
    head = signed_in(ten, email=HEAD)
    count, wall = queries(head, url), median(timed(head, url)[1] for _ in range(RUNS))
    passed = wall < TARGET_MS and count == fewest
    figures = f"{wall:.0f} ms and {count} queries ({fewest} with one)"
    print(f"Classes, for a reader of all ten: {figures}{'' if passed else '  MISSED'}")
    return passed


def export(client: Client, url: str) -> None:
    def lines(period: str) -> int:
        response = client.get(f"{url}?period={period}", headers={"host": "localhost"})
        return sum(chunk.count(b"\n") for chunk in response.streaming_content)  # type: ignore[attr-defined]

    start = time.perf_counter()
    rows = lines("year") - 1
    print(f"Exporting the year's attempts: {rows:,} rows in {time.perf_counter() - start:.1f} s")
    tracemalloc.start()
    lines("12w")
    print(f"Peak memory while exporting 12 weeks: {tracemalloc.get_traced_memory()[1] / 1e6:.1f} MB")
    tracemalloc.stop()


def main() -> int:
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter).parse_args()
    with tempfile.TemporaryDirectory(prefix="sheepnights-benchmark-") as folder:
        os.environ.pop("DATABASE_URL", None)  # never a real site's
        os.environ.update(SHEEPNIGHTS_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="sheepnights.settings")
        django.setup()
        try:
            return 0 if run(Path(folder)) else 1
        finally:
            connection.close()


if __name__ == "__main__":
    sys.exit(main())

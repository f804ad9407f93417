"""Real servers under a school's load, over loopback.

    python -m benchmarks.load                         every row, in about seven minutes
    python -m benchmarks.load export --seconds 10     any one row, in a minute and a half at most

Each site is built in a temporary folder. It needs Linux, a clone with its history, PostgreSQL's programs
for the `postgres` row, and a computer that is doing nothing else.
"""

import argparse
import json
import os
import re
import resource
import select
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from benchmarks import load_adults as adults
from benchmarks.crowds import Browser, Moves, Ticket, together
from benchmarks.load_school import CLASS_SIZE
from benchmarks.servers import Server, environment

ROOT = Path(__file__).resolve().parent.parent
RELEASE_0_1_0 = "10e897d"
LONG_HISTORY, PAIRED_MOVES = 100_000, 400
WARM_UP_MOVES, CPU_MOVES = 10, 20  # of each child
YEAR = 3000  # attempts of each child
SLOW_WORK = {
    "adults": "30 adults sign in",
    "mail": "mail hangs",
    "print": "every report prints",
    "export": "a year exports",
    "import": f"a list of {adults.LIST_LENGTH:,} imports",
}
ROWS = ("memory", "sign-in", "class", "cpu", "throughput", "history", "mix", *SLOW_WORK, "postgres")

School = dict[str, Any]


class Report:
    def __init__(self) -> None:
        self.met = True

    def row(self, measure: str, figure: str, target: str, met: bool, runs: Sequence[Moves] = ()) -> None:
        """An error in any of the runs is a miss."""
        errors = [error for run in runs for error in run.errors]
        self.met &= met and not errors
        print(f"{measure:52}{figure:56}{target:18}{'' if met and not errors else 'MISSED'}", flush=True)
        if errors:
            print(f"    {len(errors)} errors. The first: {errors[0][:300]}", flush=True)

    def paced(self, measure: str, runs: Sequence[Moves], limit_ms: int | None) -> None:
        moves, errors = sum(len(run.seconds) for run in runs), sum(len(run.errors) for run in runs)
        figure = f"p95 {p95(runs):.0f} ms, {errors} errors in {moves:,} moves"
        target = f"< {limit_ms} ms" if limit_ms else "no errors"
        self.row(measure, figure, target, not limit_ms or p95(runs) < limit_ms, runs)


def p95(runs: Sequence[Moves]) -> float:
    return quantiles([1000 * took for run in runs for took in run.seconds], n=20)[-1]


def megabytes(server: Server) -> float:
    rollups = "".join(Path(f"/proc/{process}/smaps_rollup").read_text() for process in server.processes)
    return sum(map(int, re.findall(r"^Pss: +(\d+) kB", rollups, re.M))) * 1024 / 1e6


def cpu_seconds(server: Server) -> float:
    """User and system time of all its processes, so far."""
    stats = (
        Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split() for process in server.processes
    )
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


@contextmanager
def new_site(code: Path = ROOT, database: str = "", **wanted: int) -> Iterator[tuple[Path, School]]:
    """A data folder with a school in it. `wanted` goes to `load_school.build`."""
    settings = {"DJANGO_SETTINGS_MODULE": "sheepnights.settings", "PYTHONPATH": str(code)}
    with tempfile.TemporaryDirectory(prefix="sheepnights-benchmark-") as folder:
        command = [sys.executable, "-P", str(ROOT / "benchmarks/load_school.py"), json.dumps(wanted)]
        variables = environment(Path(folder), settings | {"DATABASE_URL": database})
        yield Path(folder), json.loads(subprocess.check_output(command, env=variables))


def browsers(stack: ExitStack, server: Server, tickets: list[dict[str, Any]]) -> list[Browser]:
    made = (Browser(server.port, Ticket(**ticket), seed) for seed, ticket in enumerate(tickets))
    return [stack.enter_context(closing(one)) for one in made]


def seated(stack: ExitStack, server: Server, tickets: list[dict[str, Any]]) -> list[Browser]:
    room = browsers(stack, server, tickets)
    for one in room:
        one.sign_in()
        one.sit_down()
    return room


def one_class(report: Report, rows: set[str], seconds: float) -> None:
    with new_site(classes=1) as (folder, school), ExitStack() as stack:
        if "memory" in rows:
            for workers, limit in ((1, 70), (2, 140)):
                with Server(folder, arguments=["--workers", str(workers)]) as server:
                    time.sleep(2)  # for the first housekeeping
                    used = megabytes(server)
                measure = f"Idle memory of all processes, --workers {workers}"
                report.row(measure, f"{used:.0f} MB", f"< {limit} MB", used < limit)
        room = browsers(stack, stack.enter_context(Server(folder)), school["classes"][0]["tickets"])
        _, took = together(Browser.sign_in, room)
        if "sign-in" in rows:
            report.row("30 children signing in at once", f"{took:.2f} s", "< 1.5 s", took < 1.5)
        if "class" in rows:
            for one in room:
                one.sit_down()
            size, cached = room[0].first_load()
            figure = f"{size / 1000:.0f} KB, static files {'cached' if cached else 'NOT cached'}"
            report.row("First load of the table", figure, "< 120 KB, cached", size < 120_000 and cached)
            runs, _ = together(lambda one: one.play(seconds / 2, 1), room)
            report.paced("30 children, a move a second", runs, 60)
            sizes = [size for run in runs for size in run.sizes]
            figure = f"largest {max(sizes) / 1000:.1f} KB, median {median(sizes) / 1000:.1f} KB"
            report.row("One move's reply", figure, "< 6 KB", max(sizes) < 6000)


def beside_0_1_0(report: Report, rows: set[str], seconds: float) -> None:
    """The two servers take turns, because a machine's speed drifts."""
    with ExitStack() as stack:
        old = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="sheepnights-0.1.0-")))
        archive = subprocess.check_output(["git", "archive", RELEASE_0_1_0], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", old], input=archive, check=True)

        def warm_pair(*arguments: str) -> tuple[list[Server], list[list[Browser]]]:
            servers, rooms = [], []
            for code, own in ((old, ()), (ROOT, arguments)):
                folder, school = stack.enter_context(new_site(code, classes=1))
                command = [sys.executable, str(code / "manage.py")]
                servers.append(stack.enter_context(Server(folder, command=command, arguments=list(own))))
                rooms.append(seated(stack, servers[-1], school["classes"][0]["tickets"]))
            in_turn(rooms, WARM_UP_MOVES)
            return servers, rooms

        servers, rooms = warm_pair()
        if "cpu" in rows:
            cpu_of_a_move(report, "The server's CPU for a move, against release 0.1.0", servers, rooms)
        if "throughput" in rows:
            throughput(report, rooms, seconds)
        if "cpu" in rows:
            cpu_of_a_move(report, "The same in one process, as 0.1.0 has", *warm_pair("--workers", "1"))


def in_turn(rooms: Sequence[list[Browser]], moves_each: int) -> list[Moves]:
    """One move at a time, from each room in turn."""
    runs = [Moves() for _ in rooms]
    for _ in range(moves_each):
        for children in zip(*rooms, strict=True):
            for child, run in zip(children, runs, strict=True):
                child.move(run)
    return runs


def cpu_of_a_move(
    report: Report, name: str, servers: Sequence[Server], rooms: Sequence[list[Browser]]
) -> None:
    began = [cpu_seconds(server) for server in servers]
    runs = in_turn(rooms, CPU_MOVES)
    before, now = (
        1000 * (cpu_seconds(server) - start) / len(run.seconds)
        for server, start, run in zip(servers, began, runs, strict=True)
    )
    figure = f"{now / before:.2f} times ({now:.1f} against {before:.1f} ms)"
    report.row(name, figure, "<= 1", now <= before, runs)


def throughput(report: Report, rooms: Sequence[list[Browser]], seconds: float) -> None:
    turns = [
        [together(partial(Browser.play, seconds=seconds / 4, every=0), room) for room in rooms]
        for _ in range(3)
    ]
    before, now = (
        sum(len(run.seconds) for runs, _ in side for run in runs) / sum(took for _, took in side)
        for side in zip(*turns, strict=True)
    )
    figure = f"{now / before:.2f} times ({now:.0f} against {before:.0f} moves a second)"
    every_run = [run for turn in turns for runs, _ in turn for run in runs]
    report.row(
        "30 children flat out, against release 0.1.0", figure, ">= 1.5", now >= 1.5 * before, every_run
    )


def long_history(report: Report) -> None:
    with new_site(classes=1, veteran=LONG_HISTORY) as (folder, school), ExitStack() as stack:
        server = stack.enter_context(Server(folder, arguments=["--workers", "1"]))
        veteran, newcomer = seated(stack, server, [school["veteran"], school["classes"][0]["tickets"][0]])
        old, new = Moves(), Moves()
        for _ in range(PAIRED_MOVES):
            veteran.move(old)
            newcomer.move(new)
    slow, quick = median(old.seconds), median(new.seconds)
    figure = f"{slow / quick:.2f} times (medians {1000 * slow:.1f} and {1000 * quick:.1f} ms)"
    report.row(
        "A move after 100,000 attempts, against a first",
        figure,
        "<= 1.2",
        slow <= 1.2 * quick,
        [old, new],
    )


class Mix:
    """Ten classes. A third of each plays an assignment, a third Sheepless Nights and a third Echt Schaf."""

    def __init__(self, stack: ExitStack, servers: Sequence[Server], school: School) -> None:
        self.children: list[Browser] = []
        self.teachers = []
        assignments = []
        for server, room in zip(cycle(servers), school["classes"]):
            teacher = stack.enter_context(closing(adults.signed_in(server.port, room["teacher"])))
            self.teachers.append((teacher, room["assignment"]))
            for number, ticket in enumerate(room["tickets"]):
                # A class is spread over the servers, as a load balancer would spread it.
                port = servers[number // 6 % len(servers)].port
                one = stack.enter_context(closing(Browser(port, Ticket(**ticket), len(self.children))))
                self.children.append(one)
                assignments.append(room["assignment"])

        def arrive(number: int) -> None:
            self.children[number].sign_in()
            self.children[number].sit_down(
                assignment=assignments[number] if number % 3 == 0 else "",
                hunt_with_sums=number % 2 == 0 if number % 3 == 1 else None,
            )

        with ThreadPoolExecutor(6) as pool:
            list(pool.map(arrive, range(len(self.children))))

    def play(self, seconds: float, job: Callable[[], object] | None = None) -> tuple[list[Moves], int]:
        """Also gives how often the job was done: it starts again and again, for as long as they play."""
        for child in self.children:
            child.open_spares()
        end = time.perf_counter() + seconds

        def repeat() -> int:
            done = 0
            while job and time.perf_counter() < end:
                job()
                done += 1
            return done

        with ThreadPoolExecutor(len(self.teachers) + 1) as pool:
            watching = [
                pool.submit(adults.watch, device, assignment, number / 2, seconds)
                for number, (device, assignment) in enumerate(self.teachers)
            ]
            repeated = pool.submit(repeat)
            runs, _ = together(lambda one: one.play(seconds, 8), self.children)
            for teacher in watching:
                teacher.result()
            return runs, repeated.result()


def whole_school(report: Report, rows: set[str], seconds: float) -> None:
    year = YEAR if rows & {"print", "export"} else 1
    with new_site(classes=10, adults=True, year=year) as (folder, school), ExitStack() as stack:
        silent = stack.enter_context(socket.create_server(("127.0.0.1", 0)))  # it never accepts or answers
        mail = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        settings = {"SHEEPNIGHTS_MAIL_URL": mail, "SHEEPNIGHTS_PUBLIC_URL": "http://localhost"}
        server = stack.enter_context(Server(folder, settings))
        mix = Mix(stack, [server], school)
        calm, _ = mix.play(2 * seconds)
        report.paced("300 children in a mix, a move every 8 s", calm, 100)
        print(f"{'    Memory of all processes after it':52}{megabytes(server):.0f} MB", flush=True)

        teacher = stack.enter_context(closing(adults.signed_in(server.port, school["year"]["teacher"])))
        last_year, forgetful = school["year"]["id"], cycle(school["parents"])

        def ask_for_mail() -> None:
            adults.ask_for_mail(server.port, next(forgetful))
            if not select.select([silent], [], [], 10)[0]:
                raise RuntimeError("The site never tried to send the mail")
            time.sleep(1)

        jobs = {
            "adults": lambda: adults.sign_in_together(server.port, school["parents"]),
            "mail": ask_for_mail,
            "print": lambda: adults.print_every_report(teacher, last_year),
            "export": lambda: adults.export_a_year(teacher, last_year, CLASS_SIZE * YEAR),
            "import": lambda: adults.import_a_list(teacher),
        }
        for name in (name for name in SLOW_WORK if name in rows):
            teacher.close()  # or the server may have, after two minutes
            runs, done = mix.play(0.8 * seconds, jobs[name])
            ratio = p95(runs) / p95(calm)
            figure = f"{ratio:.1f} times (p95 {p95(runs):.0f} ms; done {done} times in a row)"
            report.row(f"    while {SLOW_WORK[name]}", figure, "<= 3", ratio <= 3, runs)


def on_postgresql(report: Report, database: str, seconds: float) -> None:
    settings = {"DATABASE_URL": database, "SHEEPNIGHTS_SECRET_KEY": "the same for both servers " * 2}
    with new_site(database=database, classes=10) as (folder, school), ExitStack() as stack:
        servers = [stack.enter_context(Server(folder, settings, arguments=["--workers", "1"])) for _ in "12"]
        runs, _ = Mix(stack, servers, school).play(2 * seconds)
        report.paced("The mix on PostgreSQL, with two servers", runs, None)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--seconds", type=int, default=20, choices=range(5, 61), metavar="5..60")
    parser.add_argument("--in-throwaway-postgres", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    rows, seconds, report = set(options.rows or ROWS), options.seconds, Report()
    if unknown := rows - set(ROWS):
        parser.error(f"There is no row {unknown.pop()!r}. Choose from {', '.join(ROWS)}.")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096 if most < 0 else min(4096, most), most))

    if options.in_throwaway_postgres:
        on_postgresql(report, os.environ["DATABASE_URL"], seconds)
        return 0 if report.met else 1
    if rows & {"memory", "sign-in", "class"}:
        one_class(report, rows, seconds)
    if rows & {"cpu", "throughput"}:
        beside_0_1_0(report, rows, seconds)
    if "history" in rows:
        long_history(report)
    if rows & {"mix", *SLOW_WORK}:
        whole_school(report, rows, seconds)
    if "postgres" in rows:
        again = [sys.executable, "-m", "benchmarks.load", "--in-throwaway-postgres", f"--seconds={seconds}"]
        durable = os.environ | {"POSTGRES_FSYNC": "on"}
        report.met &= not subprocess.call(["bash", ".ci/with-postgres", *again], cwd=ROOT, env=durable)
    return 0 if report.met else 1


if __name__ == "__main__":
    sys.exit(main())

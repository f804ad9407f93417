"""How soon an action at a shared table reaches the other players, on a real server over loopback.

    python -m benchmarks.live            every row, in about two minutes
    python -m benchmarks.live races      only this one

Each site is built in a temporary folder. It needs Linux, and a computer that is doing nothing else.
"""

import argparse
import resource
import sys
import time
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from statistics import median
from typing import Generic, TypeVar

from benchmarks.crowds import Browser, Moves, together
from benchmarks.http_player import NoReply
from benchmarks.live_pages import OpenPage, RacePage, TablePage
from benchmarks.load import Report, browsers, cpu_seconds, new_site, p95
from benchmarks.load_school import CLASS_SIZE
from benchmarks.servers import Server

ROWS = ("races", "tables", "idle")
COUNTDOWN_SECONDS, SETTLING_SECONDS = 4, 2
P = TypeVar("P", bound=OpenPage)


@dataclass
class Company(Generic[P]):
    """The pages at one table, and who made each version at what time."""

    pages: list[P]
    made: list[tuple[P, int, float]] = field(default_factory=list)

    def play(self, whose: Callable[[], P | None], seconds: float, every: float, offset: float) -> None:
        """An action is timed from when it was due, so that one which had to wait for the last shows it."""
        start = time.perf_counter() + offset
        for number in range(round(seconds / every)):
            due = start + number * every
            time.sleep(max(0, due - time.perf_counter()))
            try:
                if (page := whose()) is None:
                    raise RuntimeError("No page had a move to make when one was due")
                if version := page.act():
                    self.made.append((page, version, due))
            except (NoReply, RuntimeError) as error:
                self.pages[0].errors.append(repr(error))

    def delays(self) -> Moves:
        """One for each action and each other page."""
        found = Moves(errors=[error for page in self.pages for error in page.errors])
        for actor, version, due in self.made:
            for page in (page for page in self.pages if page is not actor):
                if (index := bisect_left(page.had, (version, 0))) < len(page.had):
                    found.seconds.append(page.had[index][1] - due)
                else:
                    found.errors.append(f"Version {version} never reached a page")
        return found


def sit_down(party: Sequence[Browser], activity: str) -> str:
    """Through the lobby, as children do. Gives the play's address."""
    for one in party:
        one.sign_in()
    host, *guests = (one.player.device for one in party)
    table = host.post("/together/open/", {"activity": activity}).headers["Location"]
    for guest in guests:
        guest.post(f"{table}sit/", {})
    host.get(table)
    play = host.post(f"{table}start/", {}).headers["Location"]
    if not play or play == table:
        raise RuntimeError("A table did not start")
    return play


@contextmanager
def school(kind: type[P], activities: Sequence[str], size: int) -> Iterator[tuple[Server, list[Company[P]]]]:
    """One table of `size` children for each of these activities, with every page open."""
    in_a_class = CLASS_SIZE // size
    with new_site(classes=-(-len(activities) // in_a_class)) as (folder, built), ExitStack() as stack:
        server = stack.enter_context(Server(folder))
        rooms = [browsers(stack, server, one["tickets"]) for one in built["classes"]]
        parties = [room[n * size : (n + 1) * size] for room in rooms for n in range(in_a_class)]

        def seated(party: Sequence[Browser], activity: str) -> Company[P]:
            path = sit_down(party, activity)
            for one in party:
                one.rng.seed(one.ticket.keypad)  # or every class would tap at the same moments
            return Company([kind(one.player.device, path, one.rng) for one in party])

        with ThreadPoolExecutor(4) as pool:
            companies = list(pool.map(seated, parties, activities))
        for page in (page for company in companies for page in company.pages):
            page.listen()
            stack.enter_context(closing(page))
        yield server, companies


def measure(
    report: Report,
    name: str,
    limit_ms: int,
    server: Server,
    companies: Sequence[Company[P]],
    work: list[Callable[[], None]],
) -> None:
    before = cpu_seconds(server)
    _, seconds = together(lambda one: one(), work)
    share = (cpu_seconds(server) - before) / seconds
    time.sleep(SETTLING_SECONDS)
    runs, actions = [company.delays() for company in companies], sum(len(one.made) for one in companies)
    middle = 1000 * median(took for run in runs for took in run.seconds)
    errors = sum(len(run.errors) for run in runs)
    figure = f"p95 {p95(runs):.0f} ms, median {middle:.0f}, {errors} errors in {actions:,} actions"
    report.row(name, figure, f"< {limit_ms} ms", p95(runs) < limit_ms, runs)
    print(f"    The server used {share:.0%} of a core.", flush=True)


def races(report: Report, seconds: int) -> None:
    with school(RacePage, ["photos", "hunt", "photos", "hunt", "photos"], 6) as (server, companies):
        time.sleep(COUNTDOWN_SECONDS)
        work: list[Callable[[], None]] = [
            partial(company.play, partial(lambda own: own, page), seconds, 1, page.rng.random())
            for company in companies
            for page in company.pages
        ]
        measure(report, "30 children in five races, an action a second", 250, server, companies, work)


def tables(report: Report, rows: set[str], seconds: int) -> None:
    def acting(company: Company[TablePage]) -> TablePage | None:
        return next((page for page in company.pages if page.is_acting), None)

    with school(TablePage, ["sheepless"] * 75, 4) as (server, companies):
        if "tables" in rows:
            work: list[Callable[[], None]] = [
                partial(one.play, partial(acting, one), seconds, 4, 4 * one.pages[0].rng.random())
                for one in companies
            ]
            measure(report, "300 children at 75 tables, a move every 4 s", 300, server, companies, work)
        if "idle" in rows:
            time.sleep(SETTLING_SECONDS)
            before = cpu_seconds(server)
            time.sleep(seconds)
            share = (cpu_seconds(server) - before) / seconds
            lost = [Moves(errors=page.errors) for company in companies for page in company.pages]
            report.row(
                "300 open pages, with nobody moving", f"{share:.1%} of a core", "< 5%", share < 0.05, lost
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--seconds", type=int, default=24, choices=range(8, 61), metavar="8..60")
    options = parser.parse_args()
    rows, report = set(options.rows or ROWS), Report()
    if unknown := rows - set(ROWS):
        parser.error(f"There is no row {unknown.pop()!r}. Choose from {', '.join(ROWS)}.")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (4096 if most < 0 else min(4096, most), most))
    if "races" in rows:
        races(report, options.seconds)
    if rows - {"races"}:
        tables(report, rows, options.seconds)
    return 0 if report.met else 1


if __name__ == "__main__":
    sys.exit(main())

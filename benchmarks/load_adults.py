"""What adults do while the children of `benchmarks.load` play. A job raises if the site did not do it."""

import html
import re
import time
from contextlib import closing
from itertools import islice, product
from string import ascii_lowercase

from benchmarks.crowds import together
from benchmarks.http_player import Device, Reply
from benchmarks.load_school import CLASS_SIZE, PASSWORD

LIST_LENGTH = 1000
HTMX = {"HX-Request": "true"}


def expect(reply: Reply, *statuses: int) -> Reply:
    if reply.status not in statuses:
        raise RuntimeError(f"Expected {statuses}, and got {reply.status}: {reply.text[:500]}")
    return reply


def signed_in(port: int, email: str) -> Device:
    device = Device(port)
    device.get("/sign-in/")
    landing = expect(device.post("/sign-in/", {"email": email, "password": PASSWORD}), 302)
    expect(device.get(landing.headers["Location"]), 200, 302)
    return device


def watch(device: Device, assignment: str, delay: float, seconds: float) -> None:
    """As an assignment's live page does: it asks again every five seconds, with what it has seen."""
    began, path = time.perf_counter(), f"/assignments/{assignment}/"
    for turn in range(round(seconds / 5)):
        time.sleep(max(0, began + delay + 5 * turn - time.perf_counter()))
        page = expect(device.get(path, HTMX if turn else {}), 200, 204).text
        if live := re.search(r'id="assignments-live" hx-get="([^"]+)" hx-vals=\'{"seen": "(\w+)"', page):
            path = f"{html.unescape(live[1])}&seen={live[2]}"
        elif page or not turn:
            raise RuntimeError("The assignment's page is not live")


def sign_in_together(port: int, emails: list[str]) -> None:
    together(lambda email: signed_in(port, email).close(), emails)


def ask_for_mail(port: int, email: str) -> None:
    with closing(Device(port)) as device:
        device.get("/password/forgotten/")
        expect(device.post("/password/forgotten/", {"email": email}), 200)


def print_every_report(device: Device, classroom: str) -> None:
    page = expect(device.get(f"/reports/class/{classroom}/print/?period=year"), 200)
    if f"Child {CLASS_SIZE}" not in page.text:
        raise RuntimeError("A report is missing")


def export_a_year(device: Device, classroom: str, attempts: int) -> None:
    sheet = expect(device.get(f"/reports/class/{classroom}/attempts.csv?period=year"), 200)
    if sheet.text.count("\n") < attempts:
        raise RuntimeError("The export is cut short")


def import_a_list(device: Device) -> None:
    """Into a new class: the preview, and then the children."""
    made = device.post("/classes/", {"name": "Everyone", "age_band": "7", "time_zone": "UTC"})
    classroom = expect(made, 302).headers["Location"].split("/")[2]
    letters = islice(product(ascii_lowercase, "aeiou", ascii_lowercase), LIST_LENGTH)
    names = "\n".join(f"{''.join(three).title()}ina Berg" for three in letters)
    preview = expect(device.post(f"/classes/{classroom}/children/add/", {"names": names}), 200)
    [carried] = re.findall(r'name="list" value="([^"]+)"', preview.text)
    expect(device.post(f"/classes/{classroom}/children/add/confirm/", {"list": html.unescape(carried)}), 302)

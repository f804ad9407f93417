"""Seeded bad values in the forms, moves and query parameters of tests/web/routes.py."""

import re
from random import Random

from tests.web.routes import READER, ROUTES
from tests.web.school import School, send

MARKUP = '"><img src=x>'
BAD = (
    *("", " ", "-1", "0", "9" * 30, "9" * 5000, "1e9", "nan", "²", "٣", "İ", "\u202e", "🐑", "a\nb"),
    *("../..", "%s{0}", "0001-01-01", "9999-12-31", "1/0", "1:0", "?+?", "999999x999999", MARKUP),
    *([], ["1", "2"]),
)
BAD_JSON = (
    "null",
    "true",
    "-1",
    "1.5",
    "1e999",
    "NaN",
    "99",
    "2147483647",
    "9" * 5000,
    "[]",
    "{}",
    '"\\u0000"',
)
ACTIONS = ("lay", "draw", "answer", "show", "hint", "back", "proceed")
ROUNDS = 2
# These forms are slow to draw, and have property tests beside their areas' other tests.
POSTED_ELSEWHERE = {
    *("accounts:sign_up", "accounts:sign_in", "accounts:settings", "privacy:erase", "privacy:delete_account"),
    *("family:add_child", "family:child_settings", "classes:list", "classes:settings", "classes:move_up"),
    *("assignments:new_for_class", "assignments:new_for_child"),
}


def spoiled(good, rng):
    if isinstance(good, str):
        for part in re.finditer(r'\d+|"\w+"', good):
            for bad in rng.sample(BAD_JSON, ROUNDS):
                yield good[: part.start()] + bad + good[part.end() :]
        return
    # PostgreSQL refuses a NUL in any query, so no field is left to chance.
    yield {field: f"{value}\0" for field, value in good.items()}
    for _ in range(ROUNDS):
        yield good | {field: rng.choice(BAD) for field in rng.sample(sorted(good), (len(good) + 2) // 3)}
    if "action" in good:
        yield from (good | {"action": action} for action in ACTIONS)


def requests_to(route, ids):
    """Each comes from a role that is let in."""
    rng = Random(route.name)
    for method, allowed in route.who.items():
        if not allowed or (method == "POST" and route.name in POSTED_ELSEWHERE):
            continue
        role = next(
            role for role in ("child", "parent", "teacher", "handed over", *READER) if role in allowed
        )
        good = route.filled(method, ids)
        if "code" in route.arguments:
            yield role, method, route.url(ids | {"code": f"\0{MARKUP}"}), good
        for values in spoiled(good, rng) if good else ():
            yield role, method, route.url(ids), values


def test_no_bad_value_crashes_a_route_or_becomes_markup_and_a_refusal_writes_nothing(db):
    school, devices, faults = School(), {}, []
    for route in ROUTES.values():
        for role, method, url, values in requests_to(route, school.ids):
            if role not in devices:
                devices[role] = school.device(role)
            reply = send(devices[role], method, url, values)
            written = set(reply.written) - {"throttle"}
            if reply.status >= 500 or MARKUP in reply.text or (reply.status >= 400 and written):
                faults.append(
                    f"{method} {route.name} {values!r:.300} gave {reply.status}, wrote to {written}"
                )
    assert not faults, "\n".join(faults)

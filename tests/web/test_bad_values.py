"""Bad values in every field, query parameter and address in tests/web/routes.py."""

from random import Random

from tests.web.routes import ROUTES
from tests.web.school import School, send

MARKUP = '"><img src=x>'
BAD = (
    *("", " ", "-1", "0", "9" * 30, "9" * 5000, "1e9", "nan", "²", "٣", "İ", "\u202e", "🐑", "a\nb"),
    *("../..", "%s{0}", "0001-01-01", "9999-12-31", "1/0", "1:0", "?+?", "999999x999999", MARKUP),
    *([], ["1", "2"]),
)
ROUNDS = 2


def spoiled(good, rng):
    for field, value in good.items():
        # PostgreSQL refuses a NUL in any query, so no field is left to chance.
        yield good | {field: f"{value}\0"}
    for _ in range(ROUNDS):
        yield good | {field: rng.choice(BAD) for field in rng.sample(sorted(good), min(2, len(good)))}


def requests_to(route, ids):
    """Each is sent by the role that gets furthest."""
    rng = Random(route.name)
    for method, allowed in route.who.items():
        if not allowed:
            continue
        likeliest = ("child", "parent", "teacher", "handed over")
        role = next(role for role in likeliest if role in allowed)
        good = route.filled(method, ids)
        if "code" in route.arguments:
            for code in ("\0", "9" * 5000, MARKUP):
                yield role, method, route.url(ids | {"code": code}), good
        if good and isinstance(good, dict):
            for values in spoiled(good, rng):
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

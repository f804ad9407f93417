from functools import partial
from pathlib import Path
from runpy import run_path

import pytest

from sheepnights import environment as env
from sheepnights import settings
from sheepnights.problems import Problem

database = partial(env.database, default=Path("default.sqlite3"))
days = partial(env.number, least=1, most=100)


@pytest.fixture
def read(monkeypatch):
    def with_value(reader, value):
        monkeypatch.setenv("SETTING", value)
        return reader("SETTING")

    return with_value


@pytest.mark.parametrize(
    ("given", "origin", "host"),
    [
        (" HTTPS://Sheep.Example.org:443/ ", "https://sheep.example.org", "sheep.example.org"),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000", "192.168.1.20"),
        ("http://[fd00::5]:81", "http://[fd00::5]:81", "[fd00::5]"),
        ("https://schäfer.example", "https://xn--schfer-dua.example", "xn--schfer-dua.example"),
        ("", "", ""),
    ],
)
def test_a_public_url_is_written_as_browsers_write_their_origin(read, given, origin, host):
    assert read(env.origin, given) == (origin, host)


@pytest.mark.parametrize(
    ("reader", "value"),
    [
        *(
            (env.origin, url)
            for url in ("sheep.example", "https://", "https://a.example/sheep", "http://a:x")
        ),
        *((env.origin, url) for url in ("https://me:hunter2@a.example", "http://[", "https://a..b")),
        *((env.mail_server, url) for url in ("me:hunter2@mail", "smtp://me:hunter2@mail:x", "smtp://")),
        *((database, url) for url in ("mysql://me:hunter2@db/x", "postgres://me:hunter2#@db/x", "sqlite://")),
        (database, "postgres://me:hunter2@db"),
        *((days, text) for text in ("0", "101", "-1", "1.5", "²", "a year")),
        (partial(env.flag, default=True), "perhaps"),
        (env.hosts, "a.example, http://b.example"),
        (env.proxy, "10.0.0.0/8"),
    ],
)
def test_a_bad_value_is_named_without_its_password(read, reader, value):
    with pytest.raises(Problem, match=r"^SETTING ") as refused:
        read(reader, value)
    assert "hunter2" not in str(refused.value)


def test_a_database_url_keeps_its_own_options(read):
    pytest.importorskip("psycopg")
    parsed = read(database, "postgres://me:a%23b@db:5433/sheep?sslmode=require&connect_timeout=9")
    assert (parsed["PASSWORD"], parsed["PORT"], parsed["NAME"]) == ("a#b", 5433, "sheep")
    assert parsed["OPTIONS"].items() >= {"sslmode": "require", "connect_timeout": 9}.items()


def test_the_mail_url_sets_up_the_mail_server(monkeypatch):
    monkeypatch.setenv("SHEEPNIGHTS_MAIL_URL", "smtp+tls://me%40school.example:a%2Fb@mail.school.example")
    monkeypatch.setenv("SHEEPNIGHTS_PUBLIC_URL", "https://sheep.school.example")
    found = run_path(settings.__file__)
    names = ("HOST", "PORT", "HOST_USER", "HOST_PASSWORD", "USE_TLS", "USE_SSL")
    expected = ["mail.school.example", 587, "me@school.example", "a/b", True, False]
    assert [found[f"EMAIL_{name}"] for name in names] == expected
    assert found["MAIL_CONFIGURED"]
    assert found["DEFAULT_FROM_EMAIL"] == "no-reply@sheep.school.example"

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.contrib.sessions.middleware import SessionMiddleware
from django.core.handlers.exception import convert_exception_to_response
from django.db import OperationalError, connection
from django.http import HttpResponse
from django.test import Client
from django.urls import reverse

from practice.models.attempts import Attempt
from practice.models.people import Child
from practice.models.plays import Play
from practice.services import moves, privacy
from practice.web.child import views
from sheepnights import outages
from tests.cast import client_for


def assert_friendly(response, status, words):
    assert response.status_code == status
    assert words in response.text
    assert 'href="/"' in response.text
    assert "sprite.svg#" in response.text
    assert "default-src 'self'" in response["Content-Security-Policy"]


def disk_full():
    cause = sqlite3.OperationalError("database or disk is full")
    cause.sqlite_errorcode = sqlite3.SQLITE_FULL
    error = OperationalError(*cause.args)
    error.__cause__ = cause
    return error


@contextmanager
def failing(statement):
    def wrapper(execute, sql, *rest):
        if sql.startswith(statement):
            raise disk_full()
        return execute(sql, *rest)

    with connection.execute_wrapper(wrapper):
        yield


def test_each_refusal_has_a_friendly_page_with_a_way_home(client, db):
    assert_friendly(client.get("/no/such/page"), 404, "wandered off")
    assert_friendly(client.get("/", headers={"Host": "stranger.example"}), 400, "does not know the name")
    assert_friendly(Client(enforce_csrf_checks=True).post("/sheepless/start/"), 403, "fell asleep")
    assert_friendly(wrong := client.get("/sheepless/start/"), 405, "wandered off")
    assert wrong["Allow"] == "POST"


def test_a_bug_gives_a_friendly_page_and_a_log_without_its_text(child, monkeypatch, log):
    def crash(request):
        try:
            int(child.name)
        except ValueError as error:
            raise KeyError(child.name) from error

    monkeypatch.setattr(views, "renew", crash)
    client = client_for(child)
    client.raise_request_exception = False
    assert_friendly(client.get("/home/?who=Mia"), 500, "our mistake")
    assert "500 GET /home/" in log()
    assert all(part in log() for part in ("builtins.ValueError", "builtins.KeyError", "in crash"))
    assert "Mia" not in log()


def test_the_log_names_routes_and_never_paths(client, classroom, log):
    client.get(f"/c/{classroom.code}/gone/")
    client.get(f"/c/{classroom.code}/Mia/Keller")
    client.get("/", headers={"Host": "mia.example"})
    Client(enforce_csrf_checks=True).post(f"/c/{classroom.code}", headers={"Origin": "http://mia.example"})
    assert [line.split(" ", 3)[3].partition(" (")[0] for line in log().splitlines()] == [
        "404 GET /c/<str:code>/<slug:membership_id>/",
        "404 GET",
        "400 GET /",
        "403 POST /c/<str:code>",
    ]
    assert classroom.code not in log()
    assert "mia" not in log().lower()


@pytest.mark.parametrize("statement", ["SELECT", 'INSERT INTO "practice_play"'])
def test_a_failing_database_gives_503_from_middleware_or_view(child, statement):
    client = client_for(child)
    client.raise_request_exception = False
    with failing(statement):
        response = client.post("/sheepless/start/")
    assert_friendly(response, 503, "need a moment")
    assert response["Retry-After"] == "5"
    assert not Play.objects.exists()


def test_a_session_that_cannot_be_saved_gives_503(parent, rf):
    def view(request):
        request.session["seen"] = True
        return HttpResponse()

    request = rf.get("/")
    request.COOKIES["sessionid"] = client_for(parent).session.session_key
    with failing('UPDATE "django_session"'):
        assert convert_exception_to_response(SessionMiddleware(view))(request).status_code == 503


def test_a_database_that_is_away_gives_503_and_fails_the_health_check(transactional_db, child, tmp_path):
    client = client_for(child)
    client.raise_request_exception = False
    assert client.get("/healthz").status_code == 200
    usual = dict(connection.settings_dict)
    connection.close()
    # A folder with no database file and no PostgreSQL socket in it.
    connection.settings_dict.update(NAME="gone/gone" if usual["USER"] else f"{tmp_path}/gone/gone")
    connection.settings_dict.update(HOST=str(tmp_path))
    try:
        assert_friendly(client.get("/home/"), 503, "need a moment")
        assert client.get("/healthz").status_code == 503
    finally:
        connection.settings_dict.update(usual)
    assert client.get("/home/").status_code == 200


def test_a_mistake_in_a_query_is_no_outage(db):
    with pytest.raises(Exception, match="nowhere") as raised, connection.cursor() as cursor:
        cursor.execute("SELECT * FROM nowhere")
    assert outages.outage(raised.value) is None
    assert not outages.row_vanished(raised.value)


@pytest.mark.parametrize(
    ("path", "erase"),
    [
        ("move", privacy.erase_child),
        ("move", lambda child: Play.objects.all().delete()),
        ("new", privacy.erase_child),
    ],
)
def test_a_deletion_in_the_middle_of_a_request_gives_404(transactional_db, child, monkeypatch, path, erase):
    client, pupils = client_for(child), moves.Pupils
    table = client.post("/sheepless/start/")["Location"]

    def erase_and_close():
        erase(child)
        connection.close()

    def erased_meanwhile(*arguments):
        found = pupils(*arguments)
        with ThreadPoolExecutor() as pool:
            pool.submit(erase_and_close).result()
        return found

    monkeypatch.setattr(moves, "Pupils", erased_meanwhile)
    url = f"{table}move/" if path == "move" else "/sheepless/new/"
    response = client.post(url, {"version": 0, "action": "draw", "rounds": 1, "bots": 2})
    assert_friendly(response, 404, "has been deleted")
    assert not (Play.objects.exists() or Attempt.objects.exists())


def test_only_a_class_list_may_be_large(teacher, classroom):
    client, upload = client_for(teacher), reverse("classes:add_children", args=[classroom.public_id])
    assert_friendly(client.post("/sheepless/start/", {"x": "x" * 300_000}), 413, "too much")
    assert not Child.objects.exists()
    assert client.post(upload, {"names": "Mia", "x": "x" * 5_500_000}).status_code == 200
    assert_friendly(client.post(upload, {"names": "x" * 6_500_000}), 413, "too much")
    many = client.post("/sign-in/", "a&" * 30_000, content_type="application/x-www-form-urlencoded")
    assert_friendly(many, 413, "too much")

import re
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest
from django.db import connection

from benchmarks.http_player import Device, Player
from benchmarks.servers import Server, run
from practice.models.throttles import Throttle
from sheepnights import backups, banner, data_folder
from tests.cast import PASSWORD

PUBLIC = "https://sheep.example.org"


def one_line(result):
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.long
def test_a_first_start_makes_all_it_needs_and_a_restart_resumes_the_game(sqlite_only, tmp_path):
    folder = tmp_path / "new" / "data"
    with Server(folder) as server, closing(Device(server.port)) as device:
        assert f"running at http://127.0.0.1:{server.port}/" in server.output
        assert device.get("/healthz").text == "ok\n"
        assert device.get("/", {"Host": socket.gethostname() + ".local"}).status == 400
        player = Player(device, Random(1))
        player.start()
        player.move()

        page = device.get(player.path)
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert page.headers["Cache-Control"] == "no-store"
        [script] = re.findall(r'"(/static/js/board/main\.\w{12}\.js)"', page.text)
        served = device.get(script)
        assert "immutable" in served.headers["Cache-Control"]
        assert served.headers["Content-Encoding"] == "gzip"
        assert re.search(r'from "\./\w+\.\w{12}\.js"', served.text)

        server.wait_for("backups made: 1")
        [daily] = (folder / "backups").iterdir()
        assert backups.check(daily)
        assert "already in use" in one_line(run(folder, "serve", "--port", str(server.port)))
        assert "Stop the server" in one_line(run(folder, "restore", daily))
        assert run(folder, "backup", tmp_path / "copy").returncode == 0
        with closing(sqlite3.connect(tmp_path / "copy")) as copy:
            assert copy.execute("SELECT version FROM practice_play").fetchall() == [(1,)]

        assert server.stop() == 0
        device.close()
        server.start()
        player.open(player.path)
        assert player.board.version == 1


def test_a_data_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to the data folder" in one_line(run(tmp_path / "file" / "data", "serve"))


def test_processes_that_start_together_get_one_private_key(tmp_path):
    (tmp_path / "secret-key").touch()  # as a power cut can leave it
    with ThreadPoolExecutor(8) as pool:
        [key] = set(pool.map(data_folder.secret_key, [tmp_path] * 8))
    assert len(key) > 50
    assert key == data_folder.secret_key(tmp_path)
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0 or not hasattr(socket, "AF_UNIX")


def test_on_the_network_it_answers_any_address_and_its_own_names_and_trusts_no_header(serve, device):
    server = serve("--host", "0.0.0.0")
    tablet, name = device(server), socket.gethostname().partition(".")[0]
    for host in ("192.168.1.20", "[fd00::5]", name, f"{name}.local", f"{name.upper()}.lan"):
        assert tablet.get("/", {"Host": f"{host}:{server.port}"}).status == 200
    for host in ("stranger.example", f"{name}.stranger.example"):
        reply = tablet.get("/", {"Host": host, "X-Forwarded-Host": name})
        assert (reply.status, "does not know the name" in reply.text) == (400, True)
    assert tablet.get("/healthz", {"Host": "stranger.example"}).status == 200
    assert "not encrypted" in server.output
    assert "stranger" not in server.output

    for address in ("198.51.100.1", "198.51.100.2"):
        guest = device(server, tablet.cookies)
        sent = {"Host": "192.168.1.20", "Origin": "http://192.168.1.20", "X-Forwarded-For": address}
        assert guest.post("/sheepless/start/", {}, sent).status == 302
    assert [one.count for one in Throttle.objects.all()] == [2]

    # Nothing but the headers is sent: the length alone is refused.
    assert tablet.request("POST", "/", None, {"Content-Length": str(10**9)}).status == 413


def test_behind_a_tls_proxy_one_setting_gives_hosts_origins_and_secure_cookies(serve, device, parent):
    server = serve(SHEEPNIGHTS_PUBLIC_URL=PUBLIC + "/", SHEEPNIGHTS_TRUSTED_PROXY="127.0.0.1")
    browser = device(server)
    page = browser.get("/sign-in/", {"Host": "sheep.example.org"})
    assert page.status == 200
    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert browser.get("/", {"Host": "192.168.1.20"}).status == 400
    assert browser.post("/sheepless/start/", {}, {"Origin": "https://stranger.example"}).status == 403

    # Many proxies send their own Host. Only the last forwarded address is the proxy's word.
    for forwarded in ("198.51.100.1", "203.0.113.9, 198.51.100.1", "198.51.100.2"):
        guest = device(server, browser.cookies)
        reply = guest.post("/sheepless/start/", {}, {"Origin": PUBLIC, "X-Forwarded-For": forwarded})
        assert (reply.status, reply.headers["Location"][0]) == (302, "/")
        assert all("Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie"))
    assert sorted(one.count for one in Throttle.objects.all()) == [1, 2]

    browser.post("/sign-in/", {"email": parent.email, "password": PASSWORD}, {"Origin": PUBLIC})
    assert browser.get("/c/MAPLECODE9").status == 404
    server.wait_for("404 GET /c/<str:code>")
    for private in (parent.email, PASSWORD, "MAPLECODE9", "198.51.100"):
        assert private not in server.output


def test_the_deployment_check_is_clean_with_a_public_url(tmp_path):
    result = run(tmp_path, "check", "--deploy", settings={"SHEEPNIGHTS_PUBLIC_URL": PUBLIC})
    assert (result.stdout, result.stderr) == ("System check identified no issues (0 silenced).\n", "")


@pytest.mark.parametrize("unicode", [True, False])
def test_the_banner_lists_each_address_with_a_qr_code(monkeypatch, unicode):
    monkeypatch.setattr(banner, "network_addresses", lambda: ["192.168.1.20", "10.0.0.7"])
    text = banner.banner("0.0.0.0", 8000, unicode=unicode)
    assert "http://192.168.1.20:8000/\n  http://10.0.0.7:8000/" in text
    assert ("█" if unicode else "\x1b[7m") in text
    assert text.isascii() or unicode


def test_a_server_carries_on_after_postgresql_drops_its_connections(serve, seated, child):
    if connection.vendor != "postgresql":
        pytest.skip("needs DATABASE_URL")
    player = seated(serve(), child)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid <> pg_backend_pid()"
        )
        assert cursor.fetchall()
    player.move()
    assert player.board.version == 1

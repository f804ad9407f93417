"""Real processes: several workers, the one for slow work, another WSGI server, and nginx."""

import os
import re
import select
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse, HTTPSConnection
from pathlib import Path

import pytest
from django.core.management import call_command
from django.urls import reverse

from benchmarks.servers import Server
from sheepnights.problems import Problem
from sheepnights.server import listening
from tests.cast import client_for

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_running(process):
    try:
        return "zombie" not in Path(f"/proc/{process}/status").read_text()
    except OSError:
        return False


def avoiding(worker, server):
    """A connection that another worker has taken, since this one was paused."""
    os.kill(worker, signal.SIGSTOP)
    until(lambda: "stopped" in Path(f"/proc/{worker}/status").read_text())
    with ExitStack() as stack:
        stack.callback(os.kill, worker, signal.SIGCONT)
        tried = [stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port))) for _ in range(24)]
        for connection in tried:
            connection.request("GET", "/nowhere/")
        [answered, *_], _, _ = select.select([connection.sock for connection in tried], [], [], 60)
        chosen = HTTPConnection("127.0.0.1", server.port)
        chosen.sock = answered.dup()
        chosen.sock.settimeout(30)
        with closing(HTTPResponse(chosen.sock)) as reply:
            reply.begin()
            reply.read()
        return chosen


def status(connection, host):
    connection.request("GET", "/", headers={"Host": host})
    with connection.getresponse() as reply:
        return reply.read() and reply.status


def answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.parametrize("workers", [0, -1, 1000])
def test_a_silly_number_of_workers_is_refused(workers):
    with pytest.raises(Problem, match="from 1 to 32"):
        call_command("serve", workers=workers)


@ON_LINUX
def test_a_crowd_is_dealt_out_among_the_workers_of_one_server(stack):
    listeners = stack.enter_context(listening("127.0.0.1", 0, 2))
    host, port = listeners[0].getsockname()
    with pytest.raises(Problem, match="already in use"):
        stack.enter_context(listening(host, port, 2))
    for _ in range(40):
        stack.enter_context(socket.create_connection((host, port)))
    assert len({listener.fileno() for listener in select.select(listeners, [], [], 0)[0]}) == 2
    listeners[0].setblocking(False)
    with pytest.raises(BlockingIOError):
        for _ in range(40):
            listeners[0].accept()[0].close()


@ON_LINUX
@pytest.mark.long
def test_workers_share_the_work_and_end_with_the_first(
    serve, seated, device, listen, child, teacher, classroom, stack
):
    server = serve("--host", "0.0.0.0", workers=2)
    first, *_, second = server.processes

    to_second = stack.enter_context(closing(avoiding(first, server)))
    assert [status(to_second, host) for host in ("192.168.1.20", "stranger.example")] == [200, 400]
    player = seated(server, child)
    streams = [listen(player, one)[1] for one in (to_second, avoiding(second, server))]
    assert list(map(next, streams)) == [0, 0]
    player.move()
    assert list(map(next, streams)) == [1, 1]

    cookies = {name: morsel.value for name, morsel in client_for(teacher).cookies.items()}
    adult = device(server, cookies)
    for route in ("reports:every_report", "reports:class_attempts"):
        reply = adult.get(reverse(route, args=[classroom.public_id]))
        assert (reply.status, "no-store" in reply.headers["Cache-Control"]) == (200, True)
    assert adult.get(reverse("reports:every_report", args=["nobodys"])).status == 404
    assert any(
        os.getpriority(os.PRIO_PROCESS, one) > os.getpriority(os.PRIO_PROCESS, first)
        for one in server.processes
    )

    before = set(server.processes)
    os.kill(second, signal.SIGKILL)
    server.wait_for("A worker ended with status -9")
    until(
        lambda: any(
            len(list(Path(f"/proc/{new}/task").iterdir())) > 1 for new in {*server.processes} - before
        )
    )
    assert status(stack.enter_context(closing(avoiding(first, server))), "localhost") == 200

    everyone = server.processes
    server.kill()
    until(lambda: not any(map(is_running, everyone)))
    assert not answers(server.port)


def test_another_wsgi_server_can_serve_the_site(data, shared, stack, seated, listen, child):
    program = (
        "import waitress; from sheepnights.wsgi import application;"
        "server = waitress.create_server(application, host='127.0.0.1', port=0);"
        "print(f'running at http://127.0.0.1:{server.effective_port}/ Ctrl+C', flush=True); server.run()"
    )
    settings = shared | {"PYTHONPATH": str(Path(__file__).parents[3])}
    server = stack.enter_context(Server(data, settings, command=[sys.executable, "-c", program]))
    player = seated(server, child)
    player.move()
    assert list(listen(player)[1]) == [1]
    [script] = re.findall(r'"(/static/js/board/main\.\w{12}\.js)"', player.device.get(player.path).text)
    assert player.device.get(script).status == 200


@pytest.mark.skipif(not (shutil.which("nginx") and shutil.which("openssl")), reason="needs nginx and openssl")
def test_the_nginx_example_passes_the_stream_and_logs_no_class_code(
    worker, seated, listen, child, stack, tmp_path
):
    server = worker()
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    example = (Path(__file__).parents[3] / "deploy/nginx.conf").read_text()
    example = example.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{server.port}")
    folders = "".join(
        f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; error_log {tmp_path}/log info; events {{}}"
        f"http {{ access_log {tmp_path}/log; {folders}\n{example.replace('/etc/ssl/sheep', str(tmp_path))} }}"
    )
    certificate = (
        "req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=localhost"
    )
    subprocess.run(["openssl", *certificate.split()], cwd=tmp_path, check=True, capture_output=True)
    nginx = stack.enter_context(
        subprocess.Popen(["nginx", "-e", tmp_path / "log", "-c", tmp_path / "nginx.conf"])
    )
    stack.callback(nginx.terminate)
    until(lambda: answers(port))
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    player = seated(server, child)
    _, versions = listen(player, HTTPSConnection("localhost", port, timeout=30, context=trust))
    assert next(versions) == 0
    player.move()
    assert next(versions) == 1

    server.stop()
    until(lambda: not answers(server.port))
    browser = HTTPSConnection("localhost", port, timeout=30, context=trust)
    stack.callback(browser.close)
    browser.request("GET", "/c/MAPLECODE9")
    assert browser.getresponse().status == 502
    nginx.terminate()
    nginx.wait()
    assert "MAPLECODE9" not in (tmp_path / "log").read_text()

import logging
import os
from contextlib import ExitStack, closing
from random import Random
from urllib.parse import quote, urlsplit

import pytest
from django.db import connection, connections

from benchmarks.http_player import Device, Player
from benchmarks.servers import Server
from sheepnights import upgrades
from sheepnights.logs import Discreet
from tests.cast import client_for


@pytest.fixture(scope="session")
def data(tmp_path_factory):
    """One data folder for all servers, so that static files are collected once."""
    return tmp_path_factory.mktemp("data")


@pytest.fixture
def shared(transactional_db, settings):
    """What points a real process at this test's database, whichever kind it is."""
    name = connection.settings_dict["NAME"]
    if connection.vendor == "sqlite":
        url = f"sqlite:///{quote(name)}"
    else:
        url = urlsplit(os.environ["DATABASE_URL"])._replace(path=f"/{name}").geturl()
    return {"DATABASE_URL": url, "SHEEPNIGHTS_SECRET_KEY": settings.SECRET_KEY}


@pytest.fixture
def stack(shared):
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def serve(data, shared, stack):
    def started(*arguments, workers=1, **settings):
        arguments = (*arguments, "--workers", str(workers))
        return stack.enter_context(Server(data, shared | settings, arguments=arguments))

    return started


@pytest.fixture
def device(stack):
    return lambda server, cookies=None: stack.enter_context(closing(Device(server.port, cookies)))


@pytest.fixture
def seated(device):
    """A child at a new game on a real server."""

    def player(server, child, *, rounds=4):
        cookies = {name: morsel.value for name, morsel in client_for(child).cookies.items()}
        player = Player(device(server, cookies), Random(child.pk))
        player.start({"rounds": rounds, "bots": 2})
        return player

    return player


@pytest.fixture
def sqlite_only():
    if connection.vendor != "sqlite":
        pytest.skip("about SQLite's files")


@pytest.fixture
def own_database(sqlite_only, transactional_db, settings, tmp_path):
    """Points this process at a data folder of its own. Returns the database's path, where nothing is yet."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    usual = connection.settings_dict["NAME"]
    connections.close_all()
    connection.settings_dict["NAME"] = str(path := settings.DATA_DIR / "sheepnights.sqlite3")
    yield path
    connections.close_all()
    connection.settings_dict["NAME"] = usual


@pytest.fixture(scope="session")
def _migrated():
    return {}


@pytest.fixture
def site(own_database, _migrated):
    """The same, with an empty site in it."""
    if not _migrated:
        upgrades.bring_up_to_date(print)
        connection.close()
        _migrated["bytes"] = own_database.read_bytes()
    own_database.write_bytes(_migrated["bytes"])
    return own_database


@pytest.fixture
def log(caplog):
    """Call it for what a server's log would hold."""
    return lambda: "\n".join(
        Discreet().format(one) for one in caplog.records if one.levelno >= logging.WARNING
    )

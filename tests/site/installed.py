"""Checks an installed `sheepnights` command: python -m tests.site.installed PATH_TO_COMMAND"""

import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from benchmarks.http_player import Device, Player
from benchmarks.servers import Server


def check(command):
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), command=[command]) as server,
        closing(Device(server.port)) as device,
    ):
        player = Player(device, Random(1))
        player.start({"rounds": 1, "bots": 2})
        files = set(re.findall(r'"(/static/[^"#]+)', device.get(player.path).text))
        assert files
        assert {device.get(path).status for path in files} == {200}
        for _ in range(1000):
            if not player.finished:
                player.move()
        assert player.finished
        print(f"{command} served {len(files)} static files and a game of {player.board.version} moves.")


if __name__ == "__main__":
    check(sys.argv[1])

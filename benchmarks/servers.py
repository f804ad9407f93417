"""Real `sheepnights` processes on loopback, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

COMMAND = (sys.executable, str(Path(__file__).resolve().parent.parent / "manage.py"))
PATIENCE = 120  # seconds


def environment(data: Path, settings: Mapping[str, str] | None = None) -> dict[str, str]:
    """This process's environment, without anything that would point a server at a real site."""
    ours = ("SHEEPNIGHTS_", "DJANGO_", "DATABASE_URL")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {"SHEEPNIGHTS_DATA_DIR": str(data), **(settings or {})}


def run(
    data: Path, *arguments: str | Path, settings: Mapping[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """One command, to its end."""
    return subprocess.run(
        [*COMMAND, *arguments],
        env=environment(data, settings),
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


class Server:
    """`with Server(folder) as server:` serves on `server.port`, which a restart keeps."""

    def __init__(
        self,
        data: Path,
        settings: Mapping[str, str] | None = None,
        *,
        arguments: Sequence[str] = (),
        command: Sequence[str] = COMMAND,
    ) -> None:
        self.data, self.port = data, 0
        self._environment = environment(data, settings)
        self._command = [*command, "serve", *arguments]
        self._folder = tempfile.TemporaryDirectory(prefix="sheepnights-server-")
        self._log = Path(self._folder.name, "output")

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.kill()
        self._folder.cleanup()

    @property
    def output(self) -> str:
        """All that it has printed, through every restart."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def launch(self) -> None:
        with self._log.open("ab") as log:
            self._printed = len(self.output)
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                env=self._environment,
                cwd=self._folder.name,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )

    def wait_until_ready(self) -> None:
        self.port = int(self.wait_for(r"(?s)running at http://\S+:(\d+)/.*Ctrl\+C")[1])

    def wait_for(self, pattern: str) -> re.Match[str]:
        """Waits for something that it prints after its latest start."""
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.output[self._printed :])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server never printed {pattern!r}:\n{self.output}")
            time.sleep(0.02)
        return found

    @property
    def processes(self) -> list[int]:
        """The ids of its process and of all that descend from it."""
        listed = subprocess.run(["ps", "-A", "-o", "pid=,ppid="], capture_output=True, check=True, text=True)
        pairs = [tuple(map(int, line.split())) for line in listed.stdout.splitlines()]
        found = [self.process.pid]
        for one in found:
            found += [child for child, parent in pairs if parent == one]
        return found

    def stop(self) -> int:
        """As a service manager would. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self) -> None:
        """Outright, with no chance to finish anything."""
        self.process.kill()
        self.process.wait()

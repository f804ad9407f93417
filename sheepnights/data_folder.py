"""The folder that holds the database, the secret key and backups."""

import os
import secrets
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    chosen = os.environ.get("SHEEPNIGHTS_DATA_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("sheepnights", appauthor=False)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    if chosen := os.environ.get("SHEEPNIGHTS_SECRET_KEY"):
        return chosen
    path = folder / "secret-key"
    if not path.exists():
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(50))
    return path.read_text().strip()

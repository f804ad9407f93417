"""The folder that holds the database, the secret key and backups."""

import secrets
import tempfile
from pathlib import Path

from platformdirs import user_data_path

from sheepnights.locks import file_lock
from sheepnights.problems import Problem
from sheepnights.whole_files import drafting


def data_folder(chosen: str) -> Path:
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("sheepnights", appauthor=False)
    if not any(folder.glob("*")):
        require_writable(folder)
    return folder


def require_writable(folder: Path) -> None:
    """Every command but `backup` does, which is needed most when a disk has turned read-only."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise Problem(
            f"Cannot write to the data folder {folder}: {reason}. Choose another with SHEEPNIGHTS_DATA_DIR."
        ) from error


def secret_key(folder: Path) -> str:
    """Made once. Processes that start together all get the same one."""
    path = folder / "secret-key"
    try:
        if not _read(path):
            with file_lock(folder / "secret-key.lock"):
                if not _read(path):
                    with drafting(path) as draft:
                        draft.write_text(secrets.token_urlsafe(50))
        return _read(path)
    except OSError as error:
        raise Problem(f"Cannot use the secret key {path}: {error.strerror}.") from error


def _read(path: Path) -> str:
    return path.read_text(encoding="latin-1").strip() if path.exists() else ""

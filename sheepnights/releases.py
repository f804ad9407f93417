"""Whether this release can read a database."""

from collections.abc import Iterable

from django.db.migrations.loader import MigrationLoader

from sheepnights.problems import Problem


def refuse_newer(applied: Iterable[tuple[str, str]], *, what: str) -> None:
    known = MigrationLoader(None).disk_migrations
    squashed = {tuple(key) for migration in known.values() for key in migration.replaces}
    if unknown := sorted(set(applied) - known.keys() - squashed):
        raise Problem(
            f"{what} is from a newer release of Sheep Nights (it has {'.'.join(unknown[-1])}). "
            "Upgrade, or restore an older backup."
        )

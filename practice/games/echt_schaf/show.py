"""The Photo Show: the pile, laid out in rows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from practice.games.echt_schaf.photos import Photo


@dataclass(frozen=True, slots=True)
class Row:
    """A run of photos, and what its first one shared with the photo before."""

    photos: tuple[Photo, ...]
    same_sheep: bool = False
    same_colour: bool = False

    def __len__(self) -> int:
        return len(self.photos)

    def __iter__(self) -> Iterator[Photo]:
        return iter(self.photos)


def show_rows(pile: Iterable[Photo]) -> list[Row]:
    """The pile in the order it was collected, with a new row at each mistake."""
    rows: list[Row] = []
    for photo in pile:
        last = rows[-1].photos[-1] if rows else None
        if last is None:
            rows.append(Row((photo,)))
        elif photo.sheep == last.sheep or photo.colour == last.colour:
            rows.append(Row((photo,), photo.sheep == last.sheep, photo.colour == last.colour))
        else:
            rows[-1] = replace(rows[-1], photos=(*rows[-1].photos, photo))
    return rows


def longest_run(rows: Iterable[Row]) -> int:
    """The score."""
    return max(map(len, rows), default=0)

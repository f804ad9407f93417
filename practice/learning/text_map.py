"""A mapping kept as one string, so that loading a learner builds nothing."""

from collections.abc import ItemsView, Iterator
from dataclasses import dataclass, field

FEW = 24  # for up to this many keys, searching the text is quicker than splitting it


@dataclass(slots=True)
class TextMap:
    """Its text, `;key=value;key=value;`, never changes."""

    text: str = ";"
    _searches: int = field(default=0, compare=False)
    _entries: dict[str, str] | None = field(default=None, compare=False)

    def get(self, key: str) -> str | None:
        if self._entries is not None or self._searches >= FEW:
            return self._split().get(key)
        self._searches += 1
        start = self.text.find(f";{key}=")
        if start < 0:
            return None
        return self.text[start + len(key) + 2 : self.text.index(";", start + 1)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._split())

    def items(self) -> ItemsView[str, str]:
        return self._split().items()

    def updated(self, changes: dict[str, str]) -> "TextMap":
        if len(changes) > FEW:
            entries = self._split() | changes
            return TextMap(f";{';'.join(map('='.join, entries.items()))};", _entries=entries)
        text = self.text
        for key, value in changes.items():
            head, found, rest = text.partition(f";{key}=")
            text = f"{head}{found}{value}{rest[rest.index(';') :]}" if found else f"{text}{key}={value};"
        return TextMap(text)

    def _split(self) -> dict[str, str]:
        if self._entries is None:
            words = self.text.replace("=", ";").split(";")
            self._entries = dict(zip(words[1:-1:2], words[2::2], strict=True))
        return self._entries

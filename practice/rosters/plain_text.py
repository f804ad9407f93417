"""Text to rows: a table with some delimiter, one name a line, or names that run on."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from statistics import median_high

from .headers import find_header, header_strength, meaning
from .names import is_common_given, is_particle, join_suffix, name_in
from .not_children import remark
from .rows import ListRow, collect
from .values import Cause, Doubt, Guess, RosterError

_DELIMITERS = "\t;|,"  # in order of preference, as a comma may lie inside a name
_SEP_LINE = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*(?:\n|$)', re.I)
_LAST_AND = re.compile(r"(?:^| )(?:and|und|en|et|y|&) ")
_CELL = re.compile(r'(?:^|[\t;|,]) *("[^"]*"|[^\t;|,]*)')
_QUOTED = re.compile('"[^"]*"|["\']')
_GAP = re.compile(r"(?<=\S) {2,}")
_END = "\uffff"  # a line of our own: when it goes missing, an open quote has swallowed it
_SAMPLE_LINES = 100


def split_text(text: str) -> tuple[list[ListRow], list[Guess]]:
    text = text.replace("、", ", ").replace("，", ", ").replace("،", ",")
    for ending in ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    text = text.replace("\0", "").replace(_END, "").rstrip("\x1a\n" + _DELIMITERS + " ")
    if declared := _SEP_LINE.match(text):
        return collect(_records("\n" + text[declared.end() :], declared[1])), []
    lines = [found[0][:20_000] for found in islice(re.finditer(r"[^\n]+", text), 10 * _SAMPLE_LINES)]
    lines = [line for line in lines if re.search(r"\w", line)][:_SAMPLE_LINES]
    delimiter = _delimiter(lines)
    sample = _sample(lines, delimiter or "\t")
    place = find_header(sample)
    if delimiter and place is not None and len(sample[place].cells) > 1:
        return collect(_records(text, delimiter)), []
    if _is_aligned(lines):
        return collect(_records(_GAP.sub("\t", text), "\t")), []
    if not delimiter and len(lines) == 1 and _is_spaced_list(lines[0]):
        rows = collect(_run_on(text, " "))
        return rows, [Guess(Doubt.ONE_LINE, rows[-1].number, name_in(rows[-1][0]))] if rows else []
    if not delimiter:
        return collect(_lines(text)), []
    body = [row for row in sample if len(row.filled) > 1 or not _is_heading(row)]
    spaced = delimiter == "," and sum(", " in line for line in lines) * 2 > sum(
        len(row.filled) > 1 for row in body
    )
    if _runs_on(body, spaced=spaced):
        rows = collect(_run_on(text, delimiter))
        unsure = len(body) == 1 and len(body[0].filled) == 2 and " " not in body[0].filled[1]
        return rows, [Guess(Doubt.ONE_LINE, rows[-1].number, name_in(lines[-1]))] if unsure else []
    if delimiter == "," and _is_family_comma_given(sample, spaced=spaced):
        return collect(_lines(text)), []
    return collect(_records(text, delimiter)), []


def _delimiter(lines: list[str]) -> str | None:
    """The sniffer needs lines that are alike. It is shown the header, or else lines of the usual width."""
    rows = [ListRow(0, tuple(_CELL.findall(join_suffix(line))[:200])) for line in lines]
    place = find_header(rows)
    if place is not None and len(rows[place].cells) > 1:
        last = [cell for cell in rows[place].cells if meaning(cell)][-1]
        before, _, after = lines[place].rpartition(last)
        table = [before + last + after[:1]]  # later headers may be sentences, with any punctuation
    else:
        widths = {line: len(row.cells) for line, row in zip(lines, rows, strict=True) if not _is_heading(row)}
        usual = median_high(widths.values() or [0])
        table = [line for line in lines if widths.get(line, 0) == usual] if usual != 1 else []
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_DELIMITERS)
    try:
        return sniffer.sniff("\n".join(_QUOTED.sub("x", line) for line in table[:10]), _DELIMITERS).delimiter
    except csv.Error:
        return None


def _sample(lines: list[str], delimiter: str) -> list[ListRow]:
    """Each line is parsed alone, so that one bad quote cannot hide the others."""
    records = (
        next(csv.reader([join_suffix(line)], delimiter=delimiter, skipinitialspace=True)) for line in lines
    )
    return [ListRow(0, tuple(cell.strip()[:100] for cell in record[:200])) for record in records]


def _is_heading(row: ListRow) -> bool:
    return bool(header_strength(row) or remark(row[0]))


def _is_aligned(lines: list[str]) -> bool:
    """Whether spaces line up the columns under a header, as in a table copied from a report."""
    rows = _sample([_GAP.sub("\t", line) for line in lines], "\t")
    place = find_header(rows)
    return place is not None and header_strength(rows[place]) > 1


def _is_spaced_list(line: str) -> bool:
    """Whether a line is given names with only spaces between, and too many for one child."""
    names = line.split()
    return len(names) > 4 and sum(map(is_common_given, names)) * 4 > len(names) * 3


def _is_plain(cell: str) -> bool:
    name = name_in(cell.rpartition(":")[2])
    return bool(name) and not re.search(r"\d", name)


def _runs_on(rows: list[ListRow], *, spaced: bool) -> bool:
    """Whether each cell is a child of its own, as in "Mia, Noah, Li"."""
    cells = [cell for row in rows for cell in row.filled]
    if not all(map(_is_plain, cells)) or any(cell.islower() and is_particle(cell) for cell in cells):
        return False
    widths = {len(row.filled) for row in rows}
    given = sum(map(is_common_given, cells)) / max(len(cells), 1)
    if len(rows) == 1 and len(cells) == 2:
        whole = all(" " in cell for cell in cells) and (is_common_given(cells[0]) or not given)
        return (
            whole
            or (is_common_given(cells[0]) and (spaced or given == 1))
            or bool(_LAST_AND.search(cells[1]))
        )
    if len(rows) == 1:
        return True
    if max(widths, default=0) < 3:
        return given > 0.75 and all(" " in cell for cell in cells)
    return given > 0.75 or (
        spaced and len(widths) > 1 and sum(len(row.filled) > 2 for row in rows) * 2 >= len(rows)
    )


def _is_family_comma_given(rows: list[ListRow], *, spaced: bool) -> bool:
    """Whether the commas lie inside names, as in "Keller, Mia", and not between columns."""
    pairs = [row for row in rows if len(row.filled) > 1 and not remark(row[0])]
    if not all(len(row.filled) == 2 and all(map(_is_plain, row.filled)) for row in pairs):
        return False
    first, second = (sum(is_common_given(row[index]) for row in pairs) for index in (0, 1))
    return find_header(rows) is not None or (spaced and (first <= second or first * 2 < len(pairs)))


def _lines(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(io.StringIO(text), 1):
        if not (line := line.strip("\n " + _DELIMITERS)):
            continue
        if line.startswith('"'):
            if line.count('"') == 1:
                raise RosterError(Cause.UNCLOSED_QUOTE, number)
            if line.endswith('"'):
                line = line[1:-1].replace('""', '"')
        yield number, [line]


def _run_on(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    for number, record in _records(join_suffix(text), delimiter):
        if record:
            *cells, last = record
            # "Class 2a: Mia, Noah" starts with a title, and a sentence ends with a full stop.
            last = last[:-1] if re.search(r"\w\w(?<![JS]r)\.$", last[-3:]) else last
            for cell in chain(cells, _LAST_AND.split(last, maxsplit=1)):
                title, colon, name = cell.rpartition(":")
                yield from ((number, [title + colon]), (number, [name]))


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    lines = [*io.StringIO(text + "\n"), _END]
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != " ")
    start = 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                # A cell may span lines, but only a well-formed one: a stray quote would swallow children.
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            if any(record) and record != [_END]:
                yield start + 1, record
            start = reader.line_num
    except csv.Error:
        raise RosterError(
            Cause.UNCLOSED_QUOTE if '"' in lines[start] else Cause.NAME_TOO_LONG, start + 1
        ) from None

"""A table of any format as paragraphs: each row is one, and names the column of each of its values."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice, pairwise, repeat, zip_longest
from typing import NamedTuple

from surefoot._common.errors import InputError
from surefoot.facts._readers.inline import one_line
from surefoot.facts._readers.symbols import IS_NOT_TICKED, IS_TICKED, answers
from surefoot.facts._readers.text import Writer

#: The rows from which a table's shape is told.
_SAMPLE = 100
#: The most rows that a title, or other matter above a header, is taken to have.
MOST_ABOVE = 10
#: For cells that are merged across. Browsers stop at the same width.
MOST_SPANNED = 1000

_FIGURE = re.compile(r"[-+−(]?[$€£¥]? ?\d[\d.,:/ -]*[%$€£¥)]?")
_MEASURE = re.compile(r"\d[\d.,]* (?:[kcm]?m|[km]?g|m?l|lbs?|oz|ft|min|[ap]m)")
_YEAR = re.compile(r"(?:19|20)\d\d(?:[-/]\d\d(?:\d\d)?)?")
NO_VALUE = {"n/a", "na", "nan", "null", "none", "-", "–", "—", "?", "tbd"}


class Row(NamedTuple):
    #: A cell that is merged across or down is repeated in each place that it covers.
    cells: Sequence[str]
    place: int | str
    #: Whether the file itself marks the row as a header.
    is_header: bool = False
    #: Whether an empty row is above it.
    after_gap: bool = False
    #: Whether any of its cells is merged across.
    is_merged: bool = False


class Spanning:
    """Bounds the places that a table's cells cover, since a few merged ones can cover millions."""

    _IN_ANY_TABLE, _PER_CELL = 100_000, 50

    def __init__(self, out: Writer) -> None:
        self._name, self._room = out.name, self._IN_ANY_TABLE

    def count(self, cells: int, places: int) -> None:
        self._room += self._PER_CELL * cells - places
        if self._room < 0:
            raise InputError(
                f"a table in {self._name} is past the limit of {self._PER_CELL} places for each filled cell"
            )


def is_figure(cell: str) -> bool:
    return bool(_FIGURE.fullmatch(cell) or _MEASURE.fullmatch(cell))


def write_table(rows: Iterable[Row], out: Writer, *, headed: bool = True) -> None:
    """With `headed`, a table that marks no header is searched for one."""
    write_filled(with_content(rows, out), out, headed=headed)


def write_filled(rows: Iterable[Row], out: Writer, *, headed: bool = True, title_marker: str = "") -> None:
    """For rows from `with_content`. With `title_marker`, lone cells above the header are a heading."""
    filled = iter(rows)
    sample = list(islice(filled, _SAMPLE))
    start, end = _marked_header(sample) or (_likely_header(sample) if headed else (0, 0))
    titles = [row for row in sample[:start] if title_marker and row_width(row) == 1]
    if titles:
        out.paragraph(
            "; ".join(next(filter(None, row.cells)) for row in titles), titles[0].place, title_marker
        )
    for row in sample[:start]:
        if row not in titles:
            _write_row(row, [], out)
    header = sample[start:end]
    names = _names(header)
    if header and end < len(sample) and _gives_units(sample[end], sample[end + 1 :]):
        units = (unit.strip("()[]") for unit in sample[end].cells)
        names = [
            f"{name} ({unit})" if unit else name for name, unit in zip_longest(names, units, fillvalue="")
        ]
        end += 1
    if header and end == len(sample):
        out.paragraph("; ".join(filter(None, names)), header[0].place)
    for row in chain(sample[end:], filled):
        if row.is_header and row_width(row) > 1:
            header, names = [row], _names([row])
        elif not any(row.cells == own.cells for own in header):  # It recurs on each page, or in joined files.
            _write_row(row, names, out)


def with_content(rows: Iterable[Row], out: Writer) -> list[Row]:
    """The rows that are not empty, with each cell on one line, and a lone tick or cross as yes or no."""
    filled: list[Row] = []
    after_gap, count = False, 0
    cleaned: dict[str, str] = {}
    for row in rows:
        if (count := count + len(row.cells)) > out.limit:
            raise InputError(f"a table in {out.name} has more than the limit of {out.limit:,} cells")
        cleaned.update((cell, one_line(cell)) for cell in row.cells if cell not in cleaned)
        cells = [cleaned[cell] for cell in row.cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            filled.append(Row(cells, row.place, row.is_header, after_gap, row.is_merged))
        after_gap = not cells
    if words := answers(set(cleaned.values())):
        return [row._replace(cells=[words.get(cell, cell) for cell in row.cells]) for row in filled]
    return filled


def row_width(row: Row) -> int:
    """How many cells are filled. A title that is merged across the table is one."""
    filled = list(filter(None, row.cells))
    return 1 if row.is_merged and len(set(filled)) == 1 else len(filled)


def _marked_header(rows: Sequence[Row]) -> tuple[int, int] | None:
    is_wide = any(row_width(row) > 1 for row in rows)
    start = next(
        (at for at, row in enumerate(rows) if row_width(row) > 1 or not is_wide or not row.cells[0]), 0
    )
    end = next((at for at in range(start, len(rows)) if not rows[at].is_header), len(rows))
    if end == start:
        return None
    return start, end if end < len(rows) else start + 1


def _likely_header(rows: Sequence[Row]) -> tuple[int, int]:
    """The rows that name the columns, or (0, 0) if the table begins with data."""
    widths = [row_width(row) for row in rows]
    if max(widths, default=0) < 2:
        return 0, int(len(rows) > 1 and has_names(rows[0]))
    start = next(at for at, width in enumerate(widths) if width > 1)
    # The column of row names often has no name itself, which leaves a two-column header with one cell.
    if start and widths[start] == len(rows[start].cells) == len(rows[start - 1].cells) == 2:
        start -= not rows[start - 1].cells[0]
    # Export details, or the names of groups of columns, are narrower than the header below them.
    for at in range(start + 1, min(MOST_ABOVE + 1, len(rows) - 1)):
        is_wider = max(len(row.cells) for row in rows[:at]) < min(len(row.cells) for row in rows[at : at + 2])
        is_set_off = rows[at].after_gap or not has_names(rows[at + 1])
        stands_out = 2 * max(widths[:at]) <= widths[at] or (is_wider and is_set_off)
        if stands_out and widths[at] == max(widths) and has_names(rows[at]):
            is_grouped = widths[at - 1] > 1 and not rows[at].after_gap and "" in rows[at - 1].cells
            return at - is_grouped, at + 1
    if start > MOST_ABOVE or not has_names(rows[start]) or (start and start == len(rows) - 1):
        return 0, 0
    # A name that is merged across columns has their own names below it.
    has_two = rows[start].is_merged and start + 2 < len(rows) and has_names(rows[start + 1])
    return start, start + 1 + has_two


def has_names(row: Row) -> bool:
    """A box or a lone yes or no is a value. Figures name columns only as years, or as a rising series."""
    is_answered = len(row.cells) == 2 and row.cells[1].lower() in {"yes", "no"}
    if is_answered or not {IS_TICKED, IS_NOT_TICKED}.isdisjoint(row.cells):
        return False
    figures = [cell for cell in row.cells if is_figure(cell)]
    if all(map(_YEAR.fullmatch, figures)):
        return not any(cell.endswith(":") for cell in row.cells[:1]) or row.cells[-1].endswith(":")
    order = [(len(cell), cell) for cell in figures]
    is_round = not any("." in cell or "," in cell for cell in figures)
    return len(figures) > 2 and is_round and all(a < b for a, b in pairwise(order))


def _names(header: Sequence[Row]) -> list[str]:
    columns: list[list[str]] = [[] for _ in range(max((len(row.cells) for row in header), default=0))]
    for row in header:
        name = ""
        for column, cell in zip_longest(columns, row.cells, fillvalue=None):
            # The name of a group is written over its first column only.
            name = cell or (name if row is not header[-1] else "")
            if column is not None and name and name not in column:
                column.append(name)
    return [" ".join(column).rstrip(": ") for column in columns]


def _gives_units(row: Row, below: Sequence[Row]) -> bool:
    """Whether all that the row has is a short word over each of some columns of figures."""

    def is_unit(column: int, cell: str) -> bool:
        values = [other.cells[column] for other in below if column < len(other.cells) and other.cells[column]]
        is_word = len(cell) <= 12 and cell.lower() not in NO_VALUE and not _FIGURE.fullmatch(cell)
        return is_word and bool(values) and all(map(_FIGURE.fullmatch, values))

    return all(is_unit(column, cell) for column, cell in enumerate(row.cells) if cell)


def _write_row(row: Row, names: Sequence[str], out: Writer) -> None:
    if row.is_merged and row_width(row) == 1 and row.cells[0]:  # It heads the rows below it.
        names = []
    pairs = [(name, cell) for name, cell in zip(chain(names, repeat("")), row.cells, strict=False) if cell]
    if row.is_merged:
        pairs = list(dict.fromkeys(pairs))
    if not names and len(pairs) == 2:
        pairs = [(pairs[0][1].rstrip(": "), pairs[1][1])]
    out.check_room(sum(len(name) + len(cell) for name, cell in pairs))
    out.paragraph("; ".join(f"{name}: {cell}" if name else cell for name, cell in pairs), row.place)

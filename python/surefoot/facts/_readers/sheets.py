"""A grid of cells, as in a CSV file or a worksheet, which may hold titles and more than one table."""

from collections.abc import Iterable, Iterator, Sequence

from surefoot.facts._readers.tables import (
    MOST_ABOVE,
    NO_VALUE,
    Row,
    has_names,
    is_figure,
    row_width,
    with_content,
    write_filled,
)
from surefoot.facts._readers.text import Writer

#: Besides those for no value, these often stand in a column of prices or times.
_IN_PLACE_OF_A_FIGURE = NO_VALUE | {"free", "included", "closed", "varies", "ask", "poa", "unlimited", "tbc"}
#: The rows above a gap from which the kind of each column is told.
_SAMPLE = 5


def write_sheet(rows: Iterable[Row], out: Writer, title_marker: str) -> None:
    """A table's title becomes a heading, with this marker, since it often says what the rows are about."""
    for table in _tables(with_content(rows, out)):
        write_filled(table, out, title_marker=title_marker)


def _tables(rows: list[Row]) -> Iterator[list[Row]]:
    start = 0
    # Some programs write an empty line after every row.
    if not (len(rows) > 3 and all(row.after_gap for row in rows[1:])):
        for at in range(2, len(rows) - 1):
            if rows[at].after_gap and _begins_a_table(rows, start, at):
                yield rows[start:at]
                start = at
    yield rows[start:]


def _begins_a_table(rows: list[Row], start: int, at: int) -> bool:
    """Whether the rows from `at`, after any title, have a header that would not fit the table above."""
    above = [row for row in rows[max(start, at - _SAMPLE) : at] if row_width(row) > 1]
    first = next(
        (own for own in range(at, min(at + MOST_ABOVE, len(rows) - 1)) if row_width(rows[own]) > 1), None
    )
    if len(above) < 2 or first is None or not has_names(header := rows[first]):
        return False
    data, below = above[1:], rows[first + 1]

    def holds_figures(column: int, own: Sequence[Row]) -> bool:
        return any(column < len(row.cells) and is_figure(row.cells[column]) for row in own)

    names = [
        column
        for column, cell in enumerate(header.cells)
        if cell and cell.lower() not in _IN_PLACE_OF_A_FIGURE
    ]
    earlier_header = next(row for row in rows[start : start + MOST_ABOVE + 1] + above if row_width(row) > 1)
    return (
        any(holds_figures(column, [*data, below]) and not is_figure(header.cells[column]) for column in names)
        or len(header.cells) == len(below.cells) not in {len(row.cells) for row in above}
        or header.cells[0] == earlier_header.cells[0] != above[-1].cells[0]
    )

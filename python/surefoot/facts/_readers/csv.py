"""CSV and TSV, with whichever separator the file has."""

import csv
import io
import re
from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, BinaryIO

from surefoot._common.errors import InputError
from surefoot.facts._readers.sheets import write_sheet
from surefoot.facts._readers.tables import MOST_ABOVE, Row, has_names
from surefoot.facts._readers.text import Extract, Writer, unfenced

#: Of two that fit a file equally well, the earlier is less likely to be part of a value.
_SEPARATORS = "\t;,|"
#: For a file of one column. The decoder has left no NUL.
_NO_SEPARATOR = "\0"
_SAMPLE_CHARS = 1 << 17
#: Not "#1042" or "#fff", which are values.
_COMMENT = re.compile(r"(?:#+|//)(?:\s|$)|#\w+[:=]")
#: With a comma between thousands, or before decimals.
_LONE_FIGURE = re.compile(r"\s*[-+−(]?[$€£¥]? ?\d[\d.]*(?:(?:,\d{3})+(?:\.\d+)?|,\d\d?) ?[%$€£¥)]?\s*")


def read(file: BinaryIO, out: Writer) -> Extract:
    text = unfenced(out.decode(file))
    # The module has one limit for the whole process, and by default it refuses a long cell.
    csv.field_size_limit(max(csv.field_size_limit(), len(text) + 1))
    if told := re.match(r'"?sep=([^"\n])"?[,;\t]*\n', text, re.IGNORECASE):
        separator, text = told[1], text[told.end() :]
    else:
        separator = _separator(text[:_SAMPLE_CHARS])
    write_sheet(_rows(text, separator, out.name), out, "# ")
    return out.finish()


def _separator(sample: str) -> str:
    """The one that gives the most rows of one width."""
    lines = [line for line in sample.split("\n") if line.strip()]
    if len(with_values := [line for line in lines if not _COMMENT.match(line)]) > 1:
        lines = with_values
    with_commas = [line for line in lines if "," in line]
    if (
        with_commas
        and "," not in lines[0]
        and all(map(_LONE_FIGURE.fullmatch, with_commas[:-1] or with_commas))
    ):
        return _NO_SEPARATOR
    sample = "\n".join(lines)

    def fit(separator: str) -> int:
        rows = csv.reader(io.StringIO(sample), **_options(sample, separator))
        widths = [len(row) for row in islice((row for row in rows if "".join(row).strip()), 100)]
        above = next((at for at, width in enumerate(widths[: MOST_ABOVE + 1]) if width > 1), 0)
        split = Counter(width for width in widths if width > 1)
        # Where most rows are not split, it is only a mark of punctuation in a file of one column.
        return max(split.values()) if 2 * split.total() > len(widths) - above else 0

    best = max(_SEPARATORS, key=fit)
    return best if fit(best) else _NO_SEPARATOR


def _rows(text: str, separator: str, name: str) -> Iterator[Row]:
    lines, options = text.split("\n"), _options(text, separator)
    at = number = 0
    has_header = False

    def unread() -> Iterator[str]:
        nonlocal at
        while at < len(lines):
            at += 1
            yield lines[at - 1] + "\n"
        raise InputError(f"{name}, line {first + 1}: a quote is opened and never closed")

    reader = csv.reader(unread(), **options)
    while (first := at) < len(lines):
        place, comment = f"row {(number := number + 1)}", _COMMENT.match(lines[at])
        if comment and (has_header or not _is_header(lines[at : at + 3], options)):
            at += 1
            yield Row([lines[first].lstrip("#/").strip(f"{separator} ")], place, is_merged=True)
        else:
            has_header |= len(cells := next(reader)) > 1
            yield Row(cells, place)


def _is_header(lines: list[str], options: dict[str, Any]) -> bool:
    """Whether a line that opens as a comment does is the header all the same, as "# of seats,Room" is."""
    rows = list(csv.reader(lines, **options))
    if len(rows) < 2 or not 1 < len(rows[0]) == len(rows[1]) or f"{options['delimiter']} " in lines[0]:
        return False
    names = [has_names(Row(row, "")) for row in rows[1:]]
    return names != [True, False]


def _options(text: str, separator: str) -> dict[str, Any]:
    options: dict[str, Any] = {"delimiter": separator, "skipinitialspace": separator != " "}
    if separator == "\t" and "\t" in text:
        try:
            deque(csv.reader(io.StringIO(text), strict=True, **options), maxlen=0)
        except csv.Error:  # Many programs never quote in TSV, so a quote there can be part of a value.
            options["quoting"] = csv.QUOTE_NONE
    return options

"""Labelled rows, from JSON Lines."""

import gzip
import json
import zlib

from surefoot._common.errors import InputError
from surefoot._common.text_files import read_text
from surefoot.cli._inputs import read
from surefoot.facts._readers import readable_name, records
from surefoot.training._rows import Row, parse_row

MAX_FILE_CHARS = 500_000_000
_FAULTS_SHOWN = 10


def _read(path: str, encoding: str | None) -> tuple[str, str]:
    if not path.endswith(".gz"):
        return read(path, MAX_FILE_CHARS, encoding)
    name = readable_name(path)
    try:
        with gzip.open(path) as file:
            return name, read_text(file, name, MAX_FILE_CHARS, encoding)  # type: ignore[arg-type]
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{name} is not a whole gzip file: {error}") from error


def read_rows(path: str, encoding: str | None) -> list[Row]:
    """Every row, or an error that names the bad lines: a run is long, and must not fail part-way."""
    name, text = _read(path, encoding)
    rows = []
    faults: list[str] = []

    def note(fault: str) -> None:
        faults.append(fault)
        if len(faults) == _FAULTS_SHOWN:
            raise InputError("\n".join([*faults, "(later lines were not read)"]))

    for line, fields in records(text, name, json.JSONDecoder(), note):
        try:
            rows.append(parse_row(fields, line))
        except InputError as error:
            note(f"{name}, line {line}: {error}")
    if faults or not rows:
        raise InputError("\n".join(faults) or f"{name} has no rows")
    return rows

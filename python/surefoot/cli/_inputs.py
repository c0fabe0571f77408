"""Files, folders and standard input as named texts."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

from surefoot._common.errors import InputError
from surefoot._common.text_files import NotText, read_decoded
from surefoot._reports.documents import Document
from surefoot.cli._console import complain
from surefoot.facts import _readers

STDIN = "-"


def read(path: str, limit: int, encoding: str | None = None) -> tuple[str, str]:
    """The name and the text of a plain text file, or of standard input."""
    name = "standard input" if path == STDIN else _readers.readable_name(path)
    with open(path, "rb") if path != STDIN else nullcontext(sys.stdin.buffer) as file:
        text, doubt = read_decoded(file, name, limit, encoding)
    if doubt:
        complain(f"{name}: {doubt}")
    return name, text


def _read_source(path: str | Path, limit: int, encoding: str | None) -> Document:
    name = "standard input" if path == STDIN else _readers.readable_name(path)
    if path != STDIN and os.path.isfile(path):
        with _readers.open_file(Path(path), name) as file:
            return Document(name, _readers.reader_for(file, name, limit, encoding)())
    # Readers move about in a file, which a pipe does not allow.
    with open(path, "rb") if path != STDIN else nullcontext(sys.stdin.buffer) as pipe:
        data = pipe.read(4 * limit + 5)
    if len(data) > 4 * limit + 4:
        raise InputError(f"{name} is longer than the limit of {limit:,} characters")
    return Document(name, _readers.reader_for(io.BytesIO(data), name, limit, encoding)())


def read_sources(
    paths: Sequence[str], limit: int, ours: Sequence[str], encoding: str | None
) -> tuple[list[Document], list[str]]:
    """The sources, and a warning for each file that could not be read, or not all of it.

    A folder gives its files, less `ours`: an answer among its sources would support itself.
    """
    excluded = [path for path in ours if path != STDIN and os.path.exists(path)]
    documents: list[Document] = []
    faults: list[str] = []
    size = 0

    def add(path: str | Path, is_named: bool) -> None:
        nonlocal size
        try:
            if not is_named and any(os.path.samefile(path, other) for other in excluded):
                return
            documents.append(_read_source(path, limit, encoding))
        except (InputError, OSError) as error:
            if is_named and isinstance(error, NotText | OSError):
                raise
            if isinstance(error, _readers.NotADocument):
                complain(f"skipped: {error}")
            else:
                faults.append(_readers.fault(error, _readers.readable_name(path)))
            return
        size += len(documents[-1].text)
        if size > limit:
            raise InputError(f"with {path}, the sources pass the limit of {limit:,} characters in all")

    def unlisted(error: OSError) -> None:
        faults.append(_readers.fault(error, _readers.readable_name(error.filename)))

    for path in paths:
        if path == STDIN or not os.path.isdir(path):
            add(path, is_named=True)
            continue
        before = len(documents) + len(faults)
        for file in _readers.files_under(path, unlisted):
            add(file, is_named=False)
        if len(documents) + len(faults) == before:
            raise InputError(f"the folder {path} has no text files to use as sources")
    if not documents:
        raise InputError("\n".join(faults))
    lacks = [document.extract.lacks for document in documents if document.extract.lacks]
    for message in [*(f"skipped: {fault}" for fault in faults), *lacks]:
        complain(message)
    return documents, [*(f"Left out of the sources: {fault}" for fault in faults), *lacks]


def check_output(option: str, out: Path, inputs: Sequence[str]) -> None:
    """Refuses, before any slow work, a place that cannot be written or that holds an input."""
    if out.exists() and not out.is_file():
        raise InputError(f"{option}: {out} is not a regular file")
    if not out.parent.is_dir():
        raise InputError(f"{option}: the folder {out.parent} does not exist")
    if out.exists() and any(os.path.exists(path) and out.samefile(path) for path in inputs):
        raise InputError(f"{option}: {out} is one of the inputs, and would be overwritten")

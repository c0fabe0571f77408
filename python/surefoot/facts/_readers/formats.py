"""Which reader a file gets."""

import os
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import PurePath
from typing import BinaryIO

from surefoot._common.errors import InputError
from surefoot._common.text_files import NotText, check_is_text
from surefoot.facts._readers import csv, json
from surefoot.facts._readers.html import page
from surefoot.facts._readers.text import Extract, Writer

#: Raise it when a reader gives better text for the same bytes, so that stores read their files again.
VERSION = 3
#: For a text file, and for the text that comes out of any file.
MAX_CHARS = 20_000_000
#: For a PDF or an Office file.
MAX_BYTES = 500_000_000

_Reader = Callable[[BinaryIO, Writer], Extract]


class NotADocument(NotText):
    """An image, a program or the like: nothing that was expected to hold facts."""


def _plain(file: BinaryIO, out: Writer) -> Extract:
    return Extract(out.decode(file), lacks=out.lacks())


def _packed(module: str, kind: str, file: BinaryIO, out: Writer) -> Extract:
    try:
        read: _Reader = import_module(f"{__package__}.{module}").read
    except ImportError as error:
        raise InputError(
            f"{out.name} is {kind}, which needs the extra `documents`: "
            f"pip install 'surefoot[documents]' ({error})"
        ) from error
    return read(file, out)


_PDF = partial(_packed, "pdf.pages", "a PDF")
_PACKED: dict[str, _Reader] = {
    ".pdf": _PDF,
    ".docx": partial(_packed, "office.word", "a Word document"),
    ".pptx": partial(_packed, "office.powerpoint", "a presentation"),
    **dict.fromkeys([".xlsx", ".xlsm"], partial(_packed, "office.excel", "a workbook")),
}
_READERS: dict[str, _Reader] = {
    **dict.fromkeys([".txt", ".text", ".md", ".markdown"], _plain),
    **dict.fromkeys([".html", ".htm", ".xhtml"], page.read),
    **dict.fromkeys([".csv", ".tsv", ".tab"], csv.read),
    **dict.fromkeys([".jsonl", ".ndjson"], json.read_lines),
    ".json": json.read_document,
    **_PACKED,
}
#: Documents that no reader takes, and what to save them as.
_SAVE_AS = {
    **dict.fromkeys([".doc", ".docm", ".odt", ".rtf", ".pages"], "DOCX"),
    **dict.fromkeys([".xls", ".xlsb", ".ods", ".numbers"], "XLSX"),
    **dict.fromkeys([".ppt", ".odp"], "PPTX"),
    ".epub": "PDF",
}


def reader_for(
    file: BinaryIO, name: str, limit: int = MAX_CHARS, encoding: str | None = None
) -> Callable[[], Extract]:
    """Chooses by the first bytes and the name, and refuses what they rule out. The call does the reading.

    Both raise `InputError` for a file that cannot be read. `file` must be seekable.
    """
    head = file.read(4096)
    suffix = PurePath(name).suffix.lower()
    reader = _PDF if head.startswith(b"%PDF-") else _READERS.get(suffix)
    if reader not in _PACKED.values():
        try:
            check_is_text(head, name, encoding)
        except NotText as error:
            if suffix in _SAVE_AS:
                raise NotText(
                    f"{name} is in a format that is not read; save it as {_SAVE_AS[suffix]} first"
                ) from error
            if reader is None:
                raise NotADocument(str(error)) from error
            raise
    if file.seek(0, os.SEEK_END) > MAX_BYTES:
        raise InputError(f"{name} is larger than the limit of {MAX_BYTES:,} bytes")
    chosen = reader or (page.read if page.opens_a_page(head) else _plain)
    file.seek(0)

    def read() -> Extract:
        file.seek(0)
        return chosen(file, Writer(name, limit, encoding))

    return read

"""What Word, Excel and PowerPoint files share: a ZIP package of XML, which a library opens for us."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import BinaryIO

from surefoot._common.errors import InputError

#: Unpacked. The markup becomes a tree of ten times its size; pictures are only held.
MAX_MARKUP_BYTES = 200_000_000
MAX_UNPACKED_BYTES = 1_000_000_000
#: Time goes by the tag, and a small file can unpack to millions. Real ones have one a byte or so.
_TAGS_IN_ANY_FILE, _TAGS_PER_BYTE = 400_000, 5

#: Strict OOXML differs from the usual kind in its namespaces, and in nothing else that we read.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")


@contextmanager
def opened(file: BinaryIO, name: str, kind: str) -> Iterator[BinaryIO]:
    """The package, checked against the limits. Whatever goes wrong in reading it is called damage."""
    if file.read(4) == b"\xd0\xcf\x11\xe0":
        raise InputError(
            f"{name} is encrypted, or in the old format; save it again as {kind} with no password"
        )
    try:
        with zipfile.ZipFile(file) as package:
            _check_size(package, name)
            usual = _as_usual(package) if _STRICT.search(package.read("_rels/.rels")) else file
        usual.seek(0)
        yield usual
    except InputError:
        raise
    except Exception as error:  # The ZIP, zlib, XML and Office layers each have their own.
        raise InputError(f"{name} is damaged, or is not {kind}: {error}") from error


def _is_markup(entry: zipfile.ZipInfo) -> bool:
    return entry.filename.endswith((".xml", ".rels"))


def _check_size(package: zipfile.ZipFile, name: str) -> None:
    # `zipfile` never unpacks more than the size that an entry declares.
    entries = package.infolist()
    markup = [entry for entry in entries if "/media/" not in entry.filename]
    for own, limit in (markup, MAX_MARKUP_BYTES), (entries, MAX_UNPACKED_BYTES):
        if (size := sum(entry.file_size for entry in own)) > limit:
            raise InputError(f"{name} unpacks to {size:,} bytes, past the limit of {limit:,}")
    tags = sum(package.read(entry).count(b"<") for entry in markup)
    if tags > (
        limit := max(_TAGS_IN_ANY_FILE, _TAGS_PER_BYTE * sum(entry.compress_size for entry in markup))
    ):
        raise InputError(
            f"{name} unpacks to {tags:,} tags, past the limit of {limit:,} for a file of its size"
        )


def _as_usual(package: zipfile.ZipFile) -> BinaryIO:
    converted = io.BytesIO()
    with zipfile.ZipFile(converted, "w") as copy:
        for entry in package.infolist():
            data = package.read(entry)
            usual = rb"http://schemas.openxmlformats.org/\1/2006/"
            copy.writestr(entry.filename, _STRICT.sub(usual, data) if _is_markup(entry) else data)
    return converted

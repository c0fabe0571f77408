"""Turns the bytes of a file that a person saved into text."""

import codecs
import re
from typing import BinaryIO, NamedTuple

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
#: With more, Windows-1252 is misread: "£2" passes for Windows-1250's "Ł2", and "°C" for Korean.
_ALPHABETS = ("cp1252", "cp1251", "cp1253", "cp1255", "cp1256")
_CODE_PAGES = (*_ALPHABETS, "cp932", "gb18030", "big5hkscs")
#: A guess of another alphabet with less confidence is nearly always Windows-1252 with few letters to go by.
_SURE = 0.1
#: Files that declare one of these are written in its extension, and browsers read them so.
_EXTENSIONS = {
    "ascii": "cp1252",
    "big5": "big5hkscs",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "tis-620": "cp874",
}
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a ZIP archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"{\\rtf": "an RTF document",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\x1f\x8b": "a gzip archive",
}
_CONTROL = re.compile(r"[\x00-\x06\x0e-\x19\x1c-\x1f]")
_HEAD = 4096


class NotText(InputError):
    """The bytes are not a text file."""


class Decoded(NamedTuple):
    #: With `\n` for every line end.
    text: str
    #: Why it may not be what was written.
    doubt: str | None


def check_encoding(encoding: str | None) -> str | None:
    """The codec's own name."""
    if not isinstance(encoding, str | None):
        raise wrong_type("encoding", "a str", encoding)
    if encoding is None:
        return None
    try:
        b"a".decode(encoding, "ignore")  # Some codecs, such as "zlib", are not for text.
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError(f"{encoding!r} is not an encoding; use a name such as utf-8 or cp1250") from None


def read_text(file: BinaryIO, name: str, limit: int, encoding: str | None = None) -> str:
    return read_decoded(file, name, limit, encoding).text


def read_decoded(
    file: BinaryIO, name: str, limit: int, encoding: str | None = None, declared: str | None = None
) -> Decoded:
    """Reads at most `limit` characters, and refuses a longer or binary file without reading all of it."""
    data, most_bytes = file.read(_HEAD), 4 * limit + 4
    if len(data) == _HEAD:
        check_is_text(data, name, encoding)
        data += file.read(max(0, most_bytes + 1 - _HEAD))
    if len(data) > most_bytes or len((decoded := decode(data, name, encoding, declared)).text) > limit:
        raise InputError(f"{name} is longer than the limit of {limit:,} characters")
    return decoded


def check_is_text(head: bytes, name: str, encoding: str | None = None) -> None:
    """Raises `NotText` if the first bytes of a file show that it is not."""
    decode(head, name, encoding)


def decode(data: bytes, name: str, encoding: str | None = None, declared: str | None = None) -> Decoded:
    """`encoding` is what the user says that it is, and `declared` what the file says.

    Saving a file again leaves its declaration stale, so that counts only for bytes that are not Unicode.
    """
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise NotText(f"{name} is {kind}, not plain text; save it as text first")
    codec, is_sure = (encoding, True) if encoding else _guess(data, name, declared)
    text = data.decode(codec, "replace")
    if "\0" in text or len(_CONTROL.findall(text, 0, _HEAD)) > 2 + min(len(text), _HEAD) / 100:
        raise NotText(f"{name} is a binary file, not text: it holds NUL or control bytes")
    doubt = None
    if (at := text.find("\ufffd")) >= 0:
        doubt = f"line {text.count(chr(10), 0, at) + 1} has bytes that are not {codec}"
    elif not is_sure:
        doubt = f"it was read as {codec}; if it is in another encoding, name that one"
    # Ctrl-Z ends some old Windows files, and joined files keep their marks.
    return Decoded(re.sub(r"\r\r?\n|\r", "\n", text.removesuffix("\x1a").replace("\ufeff", "")), doubt)


def _guess(data: bytes, name: str, declared: str | None) -> tuple[str, bool]:
    """A codec, and whether to trust it."""
    import chardet

    pages = [declared] if declared and not declared.lower().startswith("utf") else _CODE_PAGES
    try:
        found = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=[*_UNICODE, *pages], no_match_encoding=pages[0]
        )
    except ValueError:
        raise NotText(f"{name} declares an unknown encoding, {declared}; save it as UTF-8") from None
    # It names none for text with control characters, such as a log in colour.
    codec = codecs.lookup(found["encoding"] or "utf-8").name
    if len(pages) > 1 and codec in _ALPHABETS[1:] and found["confidence"] < _SURE:
        return "cp1252", False
    return _EXTENSIONS.get(codec, codec), True

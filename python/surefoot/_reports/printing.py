"""Makes users' text and file names fit to print."""

import os
import re
import textwrap
from contextlib import suppress
from pathlib import Path

from surefoot._common.arguments import without_surrogates

# Escape sequences in a user's text must not reach the terminal, nor may marks that reorder a line.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return _UNSAFE.sub("\ufffd", text)


def wrapped(text: str, width: int) -> list[str]:
    """Printable lines. None is broken at a hyphen, which would cut a file's name in two."""
    return textwrap.wrap(printable(" ".join(text.split())), max(30, width), break_on_hyphens=False)


def short(id: str) -> str:
    """A file below the working folder by its path from there."""
    with suppress(ValueError, OSError):
        if os.path.isabs(id):
            return without_surrogates(str(Path(id).relative_to(Path.cwd())))
    return without_surrogates(id)

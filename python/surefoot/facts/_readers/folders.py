"""Finding files, opening them and naming them."""

import io
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from surefoot._common.errors import InputError
from surefoot.facts._readers.formats import NotADocument

_CLUTTER = {"thumbs.db", "desktop.ini", "__macosx", "__pycache__"}


def readable_name(path: str | os.PathLike[str]) -> str:
    """A path as text. Bytes that are not UTF-8 are escaped, so that two such names stay apart."""
    return os.fsencode(path).decode(errors="backslashreplace")


def fault(error: Exception, name: str) -> str:
    """Why the file `name` was not read."""
    return f"{name}: {error.strerror or error}" if isinstance(error, OSError) else str(error)


def open_file(path: Path, name: str) -> io.BufferedReader:
    if path.exists() and not path.is_file():
        raise InputError(f"{name} is not a regular file")
    # Closing any handle to a database drops this process's locks on it, and a store may be in the folder.
    real = os.path.realpath(path)
    if os.path.exists(f"{real.removesuffix('-shm').removesuffix('-wal')}-shm"):
        raise NotADocument(f"{name} is part of a database that is in use")
    return path.open("rb")


def _is_wanted(name: str) -> bool:
    """Not hidden, an Office lock file, an editor's backup or what a file manager leaves."""
    return not (name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _CLUTTER)


def files_under(folder: str | Path, on_error: Callable[[OSError], None]) -> Iterator[Path]:
    """In name order. Links to files are followed, and links to folders are not."""
    for parent, folders, names in os.walk(folder, onerror=on_error):
        folders[:] = sorted(filter(_is_wanted, folders))
        for name in sorted(filter(_is_wanted, names)):
            path = Path(parent, name)
            # A pipe would block whoever opened it. What cannot be examined is left for `open` to explain.
            if os.path.isfile(path) or not os.path.exists(path):
                yield path

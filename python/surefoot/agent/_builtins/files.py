"""Read, Write and LS."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatch
from itertools import islice
from typing import TextIO

from surefoot._common.arguments import check_count, wrong_type
from surefoot._common.errors import InputError
from surefoot.agent._builtins.access import Place, locate, reported
from surefoot.agent._tools.policy import scope_violation
from surefoot.agent._tools.tool import tool

_LINES = 2000
_LONGEST_LINE = 2000


@tool(name="Read", safety="safe")
@reported
def read_file(file_path: str, offset: int | None = 0, limit: int | None = _LINES) -> str:
    """Read a text file as numbered lines: skip `offset` lines, then show at most `limit`."""
    start = check_count("offset", offset or 0, 0)
    end = start + check_count("limit", _LINES if limit is None else limit, 0)
    shown, total = [], 0
    with locate(file_path).open_text() as file:
        for total, line in enumerate(_cut_lines(file), 1):
            if start < total <= end:
                shown.append(f"{total:6}\t{line}")
    text = "\n".join(shown)
    if total > end:
        text += (
            f"\n\n--- File truncated ---\nShowing lines {start + 1}-{end} of {total} total lines.\n"
            f"Use offset={end} to read more."
        )
    return text


def _cut_lines(file: TextIO) -> Iterator[str]:
    """No more of a line is held in memory than is shown."""
    while line := file.readline(_LONGEST_LINE + 1):
        if line.endswith("\n") or len(line) <= _LONGEST_LINE:
            yield line.removesuffix("\n")
        else:
            yield line[:_LONGEST_LINE] + "... (truncated)"
            while line and not line.endswith("\n"):
                line = file.readline(2**16)


@tool(name="Write")
@reported
def write_file(file_path: str, content: str) -> str:
    """Create a text file, with its folders, or replace all of its content."""
    place = locate(file_path, write=True)
    if existed := place.real.exists():
        place.check_name()
    text = (
        content
        if isinstance(content, str)
        else json.dumps(content, indent=2, ensure_ascii=False, default=str)
    )
    place.write_text(text)
    lines = text.count("\n") + (text[-1:] not in ("", "\n"))
    return f"{'Updated' if existed else 'Created'} file: {place.shown} ({lines} lines written)"


@tool(name="LS", safety="safe")
@reported
def list_directory(path: str | None = ".", ignore: list[str] | None = None) -> str:
    """List the files and folders in a folder, less the names that match a glob in `ignore`."""
    place = locate(path or ".")
    if not place.real.exists():
        raise InputError(f"Path not found: {place.shown}")
    if not place.real.is_dir():
        raise InputError(f"Path is not a directory: {place.shown}")
    globs = [*_globs(ignore), *_gitignored(place)]
    with os.scandir(place.real) as listing:
        entries = [entry for entry in listing if not any(fnmatch(entry.name, glob) for glob in globs)]
    if not entries:
        return f"Directory is empty: {place.shown}"
    lines = [f"  {_described(entry)}" for entry in sorted(entries, key=lambda entry: entry.name)]
    return "\n".join([f"Directory: {place.shown} ({len(lines)} entries)", *lines])


def _globs(ignore: object) -> list[str]:
    """Models also send one glob, several with commas, or a list written as JSON."""
    if isinstance(ignore, str):
        with suppress(ValueError, RecursionError):
            if isinstance(listed := json.loads(ignore), list) and all(isinstance(g, str) for g in listed):
                return listed
        return [ignore, *map(str.strip, ignore.split(","))]
    if not isinstance(ignore, list | tuple | None):
        raise wrong_type("ignore", "a list of globs", ignore)
    return [str(glob) for glob in ignore or ()]


def _gitignored(folder: Place) -> list[str]:
    try:
        with locate(folder.real / ".gitignore").open_text() as file:
            lines = [line.strip() for line in islice(_cut_lines(file), 10_000)]
    except (OSError, InputError):
        return []
    return [line for line in lines if line and not line.startswith("#")]


def _described(entry: os.DirEntry[str]) -> str:
    """A link that leads nowhere, or out of the scope, is listed as itself."""
    try:
        follow = entry.is_symlink() and os.path.exists(entry) and not scope_violation(entry.path, write=False)
        if entry.is_dir(follow_symlinks=follow):
            return f"{entry.name}/"
        size: float = entry.stat(follow_symlinks=follow).st_size
    except OSError:
        return entry.name
    if size < 1024:
        return f"{entry.name} ({size}B)"
    for unit in ("KB", "MB", "GB", "TB"):
        if (size := size / 1024) < 1024 or unit == "TB":
            break
    return f"{entry.name} ({size:.1f}{unit})"

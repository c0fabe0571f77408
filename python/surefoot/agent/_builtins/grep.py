"""Grep."""

import asyncio
import os
import re
import shutil
import subprocess
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatch
from pathlib import Path

from pydantic_core import SchemaError, SchemaValidator, core_schema

from surefoot._common.arguments import check_count, wrong_type
from surefoot._common.errors import InputError
from surefoot.agent._builtins.access import Place, locate, reported
from surefoot.agent._tools.tool import ToolResult, tool

_MATCHES = 100
_MOST_GLOBS = 1000
_BRACES = re.compile(r"\{([^{}]*)\}")
#: Spelling that Rust's engine accepts, but reads in another way than Python's.
_PYTHON_ONLY = re.compile(r"\\[<>]|\[\[(?!:)|\[\^\[(?!:)|&&|~~|[*+?}]\+")


@tool(name="Grep", safety="safe")
async def grep_search(
    pattern: str, path: str | None = ".", glob: str | None = None, limit: int | None = _MATCHES
) -> ToolResult:
    """Search a file or folder for a regex, ignoring case. `glob` picks the files, as in `*.{py,md}`."""
    abandoned = threading.Event()
    try:
        return await asyncio.to_thread(_search, pattern, path or ".", glob, limit or _MATCHES, abandoned)
    finally:
        abandoned.set()


@reported
def _search(pattern: str, path: str, glob: str | None, limit: int, abandoned: threading.Event) -> str:
    check_count("limit", limit, 1)
    root = locate(path)
    if not root.real.exists():
        raise InputError(f"Path not found: {root.shown}")
    matches = _matcher(pattern)
    in_folder = root.real.is_dir()
    found = []
    for place in _files(root, _glob_filter(str(glob or ""))) if in_folder else [root]:
        # In a folder, a file that may not or cannot be read is passed over.
        with suppress(*([OSError, InputError] if in_folder else [])), place.open_text() as file:
            if in_folder and b"\0" in file.buffer.peek(4096):  # type: ignore[attr-defined]
                continue
            for number, line in enumerate(file, 1):
                if abandoned.is_set():
                    return ""
                if matches(line.removesuffix("\n")):
                    found.append(f"{place.shown}:{number}:{line.rstrip()}")
                    if len(found) == limit:
                        return "\n".join([*found, "", f"--- Results limited to {limit} matches ---"])
    return "\n".join(found) or "No matches found."


def _matcher(pattern: object) -> Callable[[str], object]:
    """Rust's engine, as in `rg`, takes linear time. Python's is for look-around and back-references."""
    if not isinstance(pattern, str):
        raise wrong_type("pattern", "a string", pattern)
    if not _PYTHON_ONLY.search(pattern):
        with suppress(SchemaError, UnicodeError):
            return SchemaValidator(core_schema.str_schema(pattern=f"(?i){pattern}")).isinstance_python
    try:
        return re.compile(pattern, re.IGNORECASE).search
    except (re.error, RecursionError, OverflowError) as error:
        raise InputError(f"Invalid regex pattern: {error}") from error


def _files(root: Place, wanted: Callable[[tuple[str, ...]], bool]) -> Iterator[Place]:
    for relative in _listed_by_rg(root.real) or _walked(root.real):
        if wanted(relative.parts):
            with suppress(OSError, InputError):
                yield Place(root.shown / relative, locate(root.real / relative).real)


def _listed_by_rg(folder: Path) -> list[Path] | None:
    """`rg` knows the ignore files. It only lists, since each file must be checked before it is read."""
    if (program := shutil.which("rg")) is None:
        return None
    try:
        command = [os.path.abspath(program), "--no-config", "--files", "--null"]
        done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return None
    return sorted(Path(os.fsdecode(name)) for name in done.stdout.split(b"\0") if name)


def _walked(root: Path) -> Iterator[Path]:
    """Hidden folders below the root, and links to folders, are not entered."""
    for folder, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, name).relative_to(root) for name in sorted(names))


def _glob_filter(glob: str) -> Callable[[tuple[str, ...]], bool]:
    """As in a .gitignore: without a slash it matches a name at any depth, and `!` turns it round."""
    globs = []
    for each in _without_braces(glob.removeprefix("!") or "*"):
        parts = [part for part in each.split("/") if part not in ("", ".")]
        globs.append(parts if "/" in each else ["**", *parts])
    return lambda path: any(_fits(path, parts) for parts in globs) != glob.startswith("!")


def _without_braces(glob: str) -> list[str]:
    done, left = [], [glob]
    while left:
        if braces := _BRACES.search(each := left.pop()):
            left += [
                each[: braces.start()] + choice + each[braces.end() :] for choice in braces[1].split(",")
            ]
        else:
            done.append(each)
        if len(done) + len(left) > _MOST_GLOBS:
            raise InputError(f"The glob has more than {_MOST_GLOBS} alternatives")
    return done


def _fits(path: tuple[str, ...], glob: list[str]) -> bool:
    reached = {0}  # How many names of the path the parts so far can account for.
    for part in glob:
        if part == "**":
            reached = set(range(min(reached, default=len(path) + 1), len(path) + 1))
        else:
            reached = {count + 1 for count in reached if count < len(path) and fnmatch(path[count], part)}
    return len(path) in reached

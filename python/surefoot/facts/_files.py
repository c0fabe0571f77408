"""Keeps a store's documents in step with files and folders."""

import hashlib
import json
import os
import sys
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from tqdm import tqdm

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot._common.text_files import check_encoding
from surefoot.facts import _readers
from surefoot.facts._storage import stamps
from surefoot.facts._storage.metadata import dump_metadata, load_metadata
from surefoot.facts._storage.records import Document

Paths = str | os.PathLike[str] | Iterable[str | os.PathLike[str]]

#: Files are written together until they have this much text, so an interrupted run loses only seconds.
_BATCH_CHARS = 100_000
_FAULTS_SHOWN = 5


class _Store(Protocol):
    def get(self, id: str, tenant: str) -> Document | None: ...
    def delete(self, id: str, tenant: str) -> bool: ...
    def _stamps(self, tenant: str) -> dict[str, str]: ...
    def _put(self, tenant: str, documents: list[tuple[str, str, Mapping[str, Any], str]]) -> None: ...


@dataclass(frozen=True, slots=True)
class FileReport:
    """What `add_files` did, by document id. A file's id is its absolute path."""

    added: tuple[str, ...]
    """Files that are new to the store."""
    updated: tuple[str, ...]
    """Files that were read again."""
    unchanged: tuple[str, ...]
    """Files that did not need to be."""
    removed: tuple[str, ...]
    """Files that have gone from their folder, or have no text now."""
    failed: Mapping[str, str] = field(hash=False)
    """Why each could not be read. What the store held for it is kept."""
    incomplete: Mapping[str, str] = field(hash=False)
    """Of those that were added or updated, what could not be read, such as a scanned page."""
    skipped: Mapping[str, str] = field(hash=False)
    """Why each has nothing to add: it is empty, or it is an image or the like in a folder."""


def add_files(
    store: _Store,
    paths: Paths,
    tenant: str = "",
    metadata: Mapping[str, Any] | None = None,
    progress: bool = False,
    encoding: str | None = None,
) -> FileReport:
    """Warns of any file that was not read, or not all of it."""
    report = synchronize(store, paths, tenant, metadata, progress, encoding)
    if faults := [*report.failed.values(), *report.incomplete.values()]:
        more = [f"and {len(faults) - _FAULTS_SHOWN} more"] * (len(faults) > _FAULTS_SHOWN)
        warnings.warn("\n".join([*faults[:_FAULTS_SHOWN], *more]), stacklevel=3)
    return report


def synchronize(
    store: _Store,
    paths: Paths,
    tenant: str,
    metadata: Mapping[str, Any] | None,
    progress: bool,
    encoding: str | None,
) -> FileReport:
    roots = existing_paths(paths)
    run = _Run(store, tenant, metadata, check_encoding(encoding))
    files = run.find(roots)
    with tqdm(
        total=sum(map(_size, files)),
        desc="Adding",
        unit="B",
        unit_scale=True,
        file=sys.stderr,
        disable=None if progress else True,
    ) as bar:
        waiting = 0
        for count, (path, from_folder) in enumerate(files.items(), 1):
            run.take(path, from_folder)
            waiting += _size(path)
            if run.batch_chars >= _BATCH_CHARS or count == len(files):
                run.write()
            if not run.batch:
                bar.set_postfix_str(f"{count}/{len(files)} files", refresh=False)
                bar.update(waiting)
                waiting = 0
    run.remove_gone([root for root in roots if root.is_dir()], files)
    return run.report()


def absolute(path: str | os.PathLike[str]) -> Path:
    """The one spelling of a path. A link to a file keeps its own name, as it does in its folder."""
    if os.path.isdir(path):
        return Path(os.path.realpath(path))
    return Path(os.path.realpath(Path(path).parent), Path(path).name)


def id_of(path: Path) -> str:
    return _readers.readable_name(path.as_posix())


def below(folder: Path) -> str:
    """What the ids of the files in a folder start with."""
    return id_of(folder).rstrip("/") + "/"


def existing_paths(paths: Paths) -> list[Path]:
    """A slip in any path stops the call before it has changed anything."""
    if isinstance(paths, bytes) or not isinstance(paths, str | os.PathLike | Iterable):
        raise wrong_type("paths", "a path or a list of paths", paths)
    found = []
    for path in [paths] if isinstance(paths, str | os.PathLike) else paths:
        if not isinstance(path, str | os.PathLike):
            raise wrong_type("each of paths", "a str or a path", path)
        if not os.path.lexists(path):
            raise InputError(f"{_readers.readable_name(path) or 'an empty path'}: no such file or folder")
        found.append(absolute(path))
    return list(dict.fromkeys(found))


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def _digest(metadata: Mapping[str, Any]) -> str:
    return hashlib.sha256(json.dumps(metadata, sort_keys=True).encode()).hexdigest()[:32]


class _Run:
    def __init__(
        self, store: _Store, tenant: str, metadata: Mapping[str, Any] | None, encoding: str | None
    ) -> None:
        self._store, self._tenant, self._encoding = store, tenant, encoding
        self._metadata = None if metadata is None else load_metadata(dump_metadata("metadata", metadata))
        stored = store._stamps(tenant)
        self._known = {id: stamp for id, text in stored.items() if (stamp := stamps.parse(text))}
        self.batch: list[tuple[str, str, Mapping[str, Any], str]] = []
        self.batch_chars = 0
        self._added: list[str] = []
        self._updated: list[str] = []
        self._unchanged: list[str] = []
        self._removed: list[str] = []
        self._failed: dict[str, str] = {}
        self._incomplete: dict[str, str] = {}
        self._skipped: dict[str, str] = {}

    def find(self, roots: list[Path]) -> dict[Path, bool]:
        """Each file once, and whether it was only found in a folder."""
        files: dict[Path, bool] = {}
        for root in roots:
            if not root.is_dir():
                files[root] = False
                continue
            found = list(_readers.files_under(root, lambda error: self._fail(Path(error.filename), error)))
            files.update({path: files.get(path, True) for path in found})
            if not found and not any(id.startswith(below(root)) for id in self._known):
                self._failed.setdefault(id_of(root), f"the folder {id_of(root)} has no files")
        return files

    def take(self, path: Path, from_folder: bool) -> None:
        id = id_of(path)
        known = self._known.get(id)
        try:
            with _readers.open_file(path, id) as file:
                read = _readers.reader_for(file, id, encoding=self._encoding)
                digest = hashlib.file_digest(file, "sha256").hexdigest()[:32]
                content = f"{_readers.VERSION}{self._encoding or ''}-{digest}"
                is_same = known is not None and known.content == content
                if (
                    known
                    and is_same
                    and (self._metadata is None or known.metadata == _digest(self._metadata))
                ):
                    self._unchanged.append(id)
                    return
                extract = read()
        except (InputError, OSError) as error:
            if isinstance(error, _readers.NotADocument) and from_folder and not known:
                self._skipped[id] = str(error)
            else:
                self._fail(path, error)
            return
        if not extract.text.strip():
            self._skipped[id] = f"{id} has no text"
            if extract.lacks:
                self._incomplete[id] = extract.lacks
            if known:
                self._remove(id)
            return
        metadata = self._metadata
        if metadata is None:
            stored = self._store.get(id, tenant=self._tenant) if known else None
            metadata = stored.metadata if stored else {}
        from_folder = known.from_folder if known else from_folder
        stamp = stamps.Stamp(content, _digest(metadata), from_folder, stamps.pack(extract.places))
        self.batch.append((id, extract.text, metadata, str(stamp)))
        self.batch_chars += len(extract.text)
        (self._updated if known else self._added).append(id)
        if extract.lacks:
            self._incomplete[id] = extract.lacks

    def write(self) -> None:
        if self.batch:
            self._store._put(self._tenant, self.batch)
        self.batch, self.batch_chars = [], 0

    def remove_gone(self, folders: list[Path], files: Iterable[Path]) -> None:
        """Only what a folder gave, and only where that folder could be listed."""
        seen = set(map(id_of, files))
        within = tuple(map(below, folders))
        unlisted = tuple(below(Path(id)) for id in self._failed.keys() - seen)
        for id, stamp in sorted(self._known.items()):
            is_missed = id not in seen and id.startswith(within) and not id.startswith(unlisted)
            # A hidden folder is passed over here, but may have been added by its own name.
            if is_missed and stamp.from_folder and not os.path.isfile(id):
                self._remove(id)

    def _remove(self, id: str) -> None:
        self._store.delete(id, tenant=self._tenant)
        self._removed.append(id)

    def _fail(self, path: Path, error: Exception) -> None:
        self._failed[id_of(path)] = _readers.fault(error, id_of(path))

    def report(self) -> FileReport:
        done = map(tuple, (self._added, self._updated, self._unchanged, self._removed))
        added, updated, unchanged, removed = done
        return FileReport(added, updated, unchanged, removed, self._failed, self._incomplete, self._skipped)

"""Locks for stores: among threads, and among processes."""

import os
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from io import FileIO
from pathlib import Path
from typing import BinaryIO

from surefoot._common.fork import reset_after_fork

try:
    import fcntl
except ImportError:  # Windows
    _HAS_FLOCK = False
else:
    _HAS_FLOCK = True


class ThreadLock:
    """A re-entrant lock whose owner can be copied, pickled and forked. The copy's lock is free."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        reset_after_fork(self)

    def _after_fork(self) -> None:
        # A lock that the forking thread itself holds is still its own, and it will release it.
        if self._lock.acquire(blocking=False):
            self._lock.release()
        else:
            self._lock = threading.RLock()

    def __enter__(self) -> None:
        self._lock.acquire()

    def __exit__(self, *error: object) -> None:
        self._lock.release()

    def __reduce__(self) -> tuple[type["ThreadLock"], tuple[()]]:
        return ThreadLock, ()


class _Held(threading.local):
    """The files and folders that this thread has locked, by device and inode."""

    def __init__(self) -> None:
        self.files: set[tuple[int, int]] = set()


_held = _Held()


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    """Excludes other threads and processes that lock `path`, until it is replaced. It is re-entrant.

    The lock is on the file itself, or on its folder while there is no file, so nothing is left beside it
    and a killed holder blocks no one. Where that cannot be done (Windows, NFS), it is on a hidden file.
    """
    try:
        descriptor, identity = _flock(path)
    except (_Unsupported, PermissionError):
        descriptor = None
    if descriptor is None:
        with _lock_beside(path):
            yield
        return
    is_outermost = identity not in _held.files
    _held.files.add(identity)
    try:
        yield
    finally:
        if is_outermost:
            _held.files.discard(identity)
        _release(descriptor)


@contextmanager
def open_locked(path: Path, mode: str) -> Iterator[tuple[BinaryIO, os.stat_result]]:
    """The file, unbuffered, and its status. It takes fewer system calls, and is not re-entrant."""
    name = os.fspath(path)
    while True:
        with FileIO(name, mode) as file:
            try:
                if not _HAS_FLOCK:
                    raise OSError
                fcntl.flock(descriptor := file.fileno(), fcntl.LOCK_EX)
            except OSError:
                break
            try:
                status = os.fstat(descriptor)
                if _identity(name) == (status.st_dev, status.st_ino):
                    yield file, status
                    return
            finally:
                fcntl.flock(descriptor, fcntl.LOCK_UN)
    with _lock_beside(path), FileIO(path, mode) as file:
        yield file, os.fstat(file.fileno())


def _lock_beside(path: Path) -> AbstractContextManager[object]:
    from filelock import FileLock

    return FileLock(path.with_name(f".{path.name}.lock"), is_singleton=True)


class _Unsupported(Exception):
    pass


def _flock(path: Path) -> tuple[int, tuple[int, int]]:
    while _HAS_FLOCK:
        before = _identity(path)
        try:
            descriptor = os.open(path if before else path.parent, os.O_RDONLY)
        except FileNotFoundError:
            if before:
                continue
            raise
        try:
            identity = _identity(descriptor)
            assert identity
            if identity not in _held.files:
                try:
                    fcntl.flock(descriptor, fcntl.LOCK_EX)
                except OSError as error:
                    raise _Unsupported from error
            # The last holder may have made or replaced the file while we waited.
            if _identity(path) == (identity if before else None):
                return descriptor, identity
        except BaseException:
            _release(descriptor)
            raise
        _release(descriptor)
    raise _Unsupported


def _identity(file: Path | str | int) -> tuple[int, int] | None:
    try:
        status = os.stat(file)
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def _release(descriptor: int) -> None:
    # Closing is not enough if a forked child has the descriptor too.
    with suppress(OSError):
        fcntl.flock(descriptor, fcntl.LOCK_UN)
    os.close(descriptor)

"""Audit traces in a JSON Lines file, which threads and processes can share."""

import json
import os
from codecs import BOM_UTF8
from collections import defaultdict
from pathlib import Path
from typing import Any, BinaryIO

from surefoot._common.errors import InputError
from surefoot._common.json_files import compact
from surefoot._common.locks import ThreadLock, open_locked
from surefoot.decision._oversight.audit import AuditEvent, AuditStore, AuditTrace, Ledger, check_entry

#: Where a line starts, and its length.
Span = tuple[int, int]

_HAS_PREAD = hasattr(os, "pread")


class JsonLinesAuditStore(AuditStore):
    """An append that has returned survives the death of the process; with `fsync`, a power cut too."""

    def __init__(
        self, path: str | Path, domain: str, profile_version: str = "0.1", *, fsync: bool = False
    ) -> None:
        self.path = Path(path)
        self.domain = domain
        self.profile_version = profile_version
        self._fsync = fsync
        self._index = _Index()

    def append(self, trace_id: str, event: AuditEvent) -> None:
        check_entry(trace_id, event)
        fields = event.model_dump(mode="json")
        # As it will be read, for one line that does not load would spoil its whole trace.
        event = AuditEvent.model_validate(fields)
        line = compact({"event": fields, "trace_id": trace_id}).encode() + b"\n"
        try:
            self._append(trace_id, event, line)
        except FileNotFoundError:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._append(trace_id, event, line)

    def _append(self, trace_id: str, event: AuditEvent, line: bytes) -> None:
        with self._index.lock, open_locked(self.path, "a+b") as (file, status):
            self._index.catch_up(file, status)
            self._index.ledger(file, trace_id).add(event)
            self._index.append(file, trace_id, line, self._fsync)

    def load(self, trace_id: str) -> AuditTrace | None:
        if not os.path.exists(self.path):
            return None
        with self._index.lock, open_locked(self.path, "rb") as (file, status):
            self._index.catch_up(file, status)
            events = self._index.read(file, trace_id, Ledger())
        if not events:
            return None
        return AuditTrace(
            id=trace_id, domain=self.domain, profile_version=self.profile_version, events=events
        )


class _Index:
    """Where each trace's lines are, so that a call reads only its own and those that are new."""

    def __init__(self) -> None:
        self.lock = ThreadLock()
        self._forget()

    def _forget(self) -> None:
        self._spans: dict[str, list[Span]] = defaultdict(list)
        self._ledgers: dict[str, Ledger] = defaultdict(Ledger)
        #: The last line that was read, and its end. What follows it is new, or half a line.
        self._last, self._end = b"", 0
        self._stamp = (0, 0, 0)

    def catch_up(self, file: BinaryIO, status: os.stat_result) -> None:
        inode, size, _ = stamp = _stamp(status)
        is_continued = inode == self._stamp[0] and (stamp == self._stamp or size > self._end)
        if not (is_continued and _read(file, (self._end - len(self._last), len(self._last))) == self._last):
            self._forget()
        if size > self._end:
            with open(file.fileno(), "rb", closefd=False) as buffered:
                buffered.seek(self._end)
                for line in buffered:
                    try:
                        trace_id = _entry(line)["trace_id"] if line.removeprefix(BOM_UTF8).strip() else None
                    except ValueError as error:
                        if not line.endswith(b"\n"):
                            break  # Its writer was killed.
                        raise _damage(file, self._end, error) from None
                    self._note(trace_id, line)
        self._stamp = stamp

    def _note(self, trace_id: str | None, line: bytes) -> None:
        if trace_id is not None:
            self._spans[trace_id].append((self._end, len(line)))
        self._last, self._end = line, self._end + len(line)

    def ledger(self, file: BinaryIO, trace_id: str) -> Ledger:
        ledger = self._ledgers[trace_id]
        if len(ledger) < len(self._spans[trace_id]):
            self.read(file, trace_id, ledger)
        return ledger

    def read(self, file: BinaryIO, trace_id: str, ledger: Ledger) -> list[AuditEvent]:
        """The trace's events that `ledger` lacks, which are added to it."""
        events: list[AuditEvent] = []
        for span in self._spans.get(trace_id, [])[len(ledger) :]:
            try:
                events.append(AuditEvent.model_validate(_entry(_read(file, span))["event"]))
                ledger.add(events[-1])
            except ValueError as error:
                raise _damage(file, span[0], error) from None
        return events

    def append(self, file: BinaryIO, trace_id: str, line: bytes, fsync: bool) -> None:
        gap = b"\n" if self._last and not self._last.endswith(b"\n") else b""
        try:
            if self._stamp[1] > self._end:
                file.truncate(self._end)
            rest = gap + line
            while rest:
                rest = rest[file.write(rest) :]
            if fsync:
                os.fsync(file.fileno())
        except BaseException:
            del self._ledgers[trace_id]  # It already has the event.
            file.truncate(self._end)
            raise
        self._end += len(gap)
        self._note(trace_id, line)
        self._stamp = _stamp(os.fstat(file.fileno()))


def _stamp(status: os.stat_result) -> tuple[int, int, int]:
    return status.st_ino, status.st_size, status.st_mtime_ns


def _read(file: BinaryIO, span: Span) -> bytes:
    if _HAS_PREAD:
        return os.pread(file.fileno(), span[1], span[0])
    file.seek(span[0])
    return file.read(span[1])


def _entry(line: bytes) -> dict[str, Any]:
    try:
        entry = json.loads(line.removeprefix(BOM_UTF8).decode())
    except (ValueError, RecursionError):
        raise ValueError("it is not JSON in UTF-8") from None
    if not (isinstance(entry, dict) and isinstance(entry.get("trace_id"), str) and "event" in entry):
        raise ValueError("it lacks a trace_id or an event")
    return entry


def _damage(file: BinaryIO, start: int, cause: Exception) -> InputError:
    step = 1 << 20
    number = 1 + sum(_read(file, (at, min(step, start - at))).count(b"\n") for at in range(0, start, step))
    return InputError(f"the audit file {file.name} is damaged at line {number}: {cause}")

"""Whether an answer held up, and a log of that."""

import json
import logging
import os
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError, InputTypeError
from surefoot.coherence._outcomes.review import ReviewResult

if TYPE_CHECKING:
    from surefoot.coherence._scoring.contradiction import ContradictionHaltDecision

_VERSION = 1
_JUDGE = "director-ai/verified-scorer"
_LOCK_SECONDS = 10
_log = logging.getLogger("DirectorAI.Feedback")


@dataclass(frozen=True)
class RecallOutcome:
    """Whether the answer to a query held up, and who judged that."""

    query: str
    was_correct: bool
    by: str = _JUDGE


def recall_outcome(
    query: str, verdict: "ReviewResult | ContradictionHaltDecision | bool", *, by: str = _JUDGE
) -> RecallOutcome:
    """Labels `query` by its verdict. A halt or a fallback is not correct."""
    if not isinstance(query, str) or not query.strip():
        raise InputError("query must be a non-empty recall query")
    return RecallOutcome(query, _was_correct(verdict), by)


def _was_correct(verdict: object) -> bool:
    if isinstance(verdict, bool):
        return verdict
    if isinstance(verdict, ReviewResult):
        refuted = getattr(verdict.coherence, "verified_approved", None) is False
        return not (verdict.halted or verdict.fallback_used or refuted)

    from surefoot.coherence._scoring.contradiction import ContradictionHaltDecision

    if isinstance(verdict, ContradictionHaltDecision):
        return not verdict.halt
    raise InputTypeError(
        f"cannot derive a correctness label from {type(verdict).__name__}; "
        "expected a ReviewResult, a ContradictionHaltDecision or a bool"
    )


class FeedbackLog:
    """Outcomes in a file, one JSON line each. Any number of threads and processes may share it."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        if not isinstance(path, str | os.PathLike):
            raise wrong_type("path", "a str or a path", path)
        # Resolved, so that writers agree on the lock whatever their link to it or their working directory.
        self.path = Path(path).expanduser().resolve()

    def try_record(self, outcome: RecallOutcome) -> bool:
        """Appends `outcome`. If the file cannot be written, logs why and returns False."""
        # Checked, as one line of another shape would stop every reader.
        for name, kind in {"query": str, "was_correct": bool, "by": str}.items():
            if not isinstance(value := getattr(outcome, name, None), kind):
                raise wrong_type(f"the outcome's {name}", f"a {kind.__name__}", value)
        entry = {
            "version": _VERSION,
            "time": datetime.now(UTC).isoformat(),
            "query": outcome.query,
            "was_correct": outcome.was_correct,
            "by": outcome.by,
        }
        try:
            self._append(json.dumps(entry).encode() + b"\n")
        except OSError as error:
            _log.error("Feedback was not recorded in %s: %s", self.path, error)
            return False
        return True

    def _append(self, line: bytes) -> None:
        from filelock import FileLock

        self.path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(f"{self.path}.lock")
        with (
            lock.acquire(_LOCK_SECONDS, poll_interval=0.002),
            open(self.path, "a+b", opener=_private) as file,
        ):
            # A writer that was killed, or met a full disk, may have left half a line.
            if size := file.seek(0, os.SEEK_END):
                file.seek(size - 1)
                if file.read(1) != b"\n":
                    line = b"\n" + line
            file.write(line)

    def __iter__(self) -> Iterator[RecallOutcome]:
        """The outcomes so far, oldest first. A line that was cut short is logged and skipped."""
        if not self.path.exists():
            return
        with self.path.open("rb") as file:
            for number, line in enumerate(file, 1):
                if line.isspace():
                    continue
                try:
                    entry = json.loads(line)
                except ValueError:
                    _log.warning("Line %d of %s is incomplete", number, self.path)
                    continue
                match entry:
                    case {"version": 1, "query": str(query), "was_correct": bool(correct), "by": str(by)}:
                        yield RecallOutcome(query, correct, by)
                    case _:
                        raise InputError(
                            f"line {number} of {self.path} is not feedback of version {_VERSION}"
                        )


def _private(path: str, flags: int) -> int:
    """The log holds users' prompts."""
    return os.open(path, flags, 0o600)

"""The plainest halt kernel: one limit, and two timeouts."""

import logging
import time
from collections.abc import Callable, Iterable
from typing import Any

from surefoot._common.errors import InputError
from surefoot._native import halts_alone


def require(holds: bool, name: str, rule: str, value: object) -> None:
    if not holds:
        raise InputError(f"{name} must be {rule}, got {value!r}")


def overran(started: float, timeout: float) -> bool:
    """Whether more than `timeout` seconds have passed. A timeout of 0 is off."""
    return timeout > 0 and time.monotonic() - started > timeout


class HaltMonitor:
    """Scores a stream token by token, and gives up its text at the first score below `hard_limit`.

    Timeouts are in seconds, and 0 is off. They are noticed between calls, and never interrupt one.
    """

    def __init__(
        self,
        hard_limit: float = 0.5,
        on_halt: Callable[[float], None] | None = None,
        token_timeout: float = 0.0,
        total_timeout: float = 0.0,
    ) -> None:
        require(0 <= hard_limit <= 1, "hard_limit", "in [0, 1]", hard_limit)
        self.hard_limit = hard_limit
        self.on_halt: Callable[[Any], None] | None = on_halt  # The streaming kernels pass a session.
        self.token_timeout = token_timeout
        self.total_timeout = total_timeout
        self.logger = logging.getLogger("DirectorAI.Kernel")
        self._active = True

    @property
    def is_active(self) -> bool:
        return self._active

    def emergency_stop(self) -> None:
        """Makes the kernel inactive. Any thread may call it."""
        self._active = False
        self.logger.critical("inference halted")

    def reactivate(self) -> None:
        self._active = True

    def stream_output(
        self, token_generator: Iterable[str], coherence_callback: Callable[[str], float]
    ) -> str:
        """The whole text, or a `[HALT: ...]` message. The callback gets all the text so far."""
        started, text = time.monotonic(), ""
        for token in token_generator:
            if overran(started, self.total_timeout):
                return self._stop("TOTAL TIMEOUT EXCEEDED")
            text += token
            asked = time.monotonic()
            try:
                score = coherence_callback(text)
            except OSError:  # TimeoutError is one.
                return self._stop("CALLBACK TIMEOUT")
            if overran(asked, self.token_timeout):
                return self._stop("TOKEN TIMEOUT EXCEEDED")
            if halts_alone(score, self.hard_limit):
                message = self._stop("COHERENCE BELOW THRESHOLD")
                if self.on_halt is not None:
                    self.on_halt(score)
                return message
        return text

    def _stop(self, reason: str) -> str:
        self.emergency_stop()
        return f"[HALT: {reason}]"


#: Another name for `HaltMonitor`.
SafetyKernel = HaltMonitor

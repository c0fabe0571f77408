"""What the sync and the async kernel share: their settings, and one stream's way through the halt machine."""

import time
from collections.abc import Callable
from numbers import Integral

from surefoot._common.arguments import wrong_type
from surefoot._native import HaltMachine
from surefoot.coherence._halting.monitor import HaltMonitor, require
from surefoot.coherence._outcomes.session import StreamSession, TokenEvent

#: Each rule's limit, as the name of a setting.
_LIMITS = {
    "invalid_score": "hard_limit",
    "hard_limit": "hard_limit",
    "window_avg": "window_threshold",
    "downward_trend": "trend_threshold",
}


class WindowedKernel(HaltMonitor):
    """The settings of a kernel that watches a window and a trend. Each is read anew at every token."""

    def __init__(
        self,
        *,
        hard_limit: float,
        window_size: int,
        window_threshold: float,
        trend_window: int,
        trend_threshold: float,
        on_halt: Callable[[StreamSession], None] | None,
        soft_limit: float,
        halt_mode: str,
        score_every_n: int,
        adaptive: bool,
        max_cadence: int,
        final_check: bool,
    ) -> None:
        super().__init__(hard_limit)
        require(halt_mode in ("hard", "soft"), "halt_mode", "'hard' or 'soft'", halt_mode)
        for name, size in ("window_size", window_size), ("trend_window", trend_window):
            if not isinstance(size, int | Integral):
                raise wrong_type(name, "an integer", size)
        require(window_size >= 1, "window_size", ">= 1", window_size)
        require(score_every_n >= 1, "score_every_n", ">= 1", score_every_n)
        require(max_cadence >= 1, "max_cadence", ">= 1", max_cadence)
        self.on_halt = on_halt
        self.window_size = window_size
        self.window_threshold = window_threshold
        self.trend_window = trend_window
        self.trend_threshold = trend_threshold
        self.soft_limit = soft_limit
        self.halt_mode = halt_mode
        self.score_every_n = score_every_n
        self.adaptive = adaptive
        self.max_cadence = max_cadence
        self.final_check = final_check


class StreamRun:
    """Feeds one stream to the halt machine, and writes what comes of it on a session and its events.

    The caller does the reading, the scoring and the keeping of events, which is where the kernels differ.
    """

    __slots__ = ("due", "index", "kernel", "machine", "rule", "session", "waiting")

    def __init__(self, kernel: WindowedKernel) -> None:
        require(kernel.score_every_n >= 1, "score_every_n", ">= 1", kernel.score_every_n)
        self.kernel = kernel
        self.machine = HaltMachine(kernel.score_every_n)
        self.session = StreamSession(start_time=time.monotonic())
        self.index = 0  # Of the next token.
        self.due = True  # Whether the next token is to be scored.
        self.rule = ""  # The rule that was broken, if any.
        self.waiting = False  # Whether a soft halt is waiting for the end of its sentence.

    def step(self, token: str, score: float, fresh: bool) -> TokenEvent:
        """The event of the next token. `fresh` says that the score was computed for it, and not reused."""
        kernel, machine = self.kernel, self.machine
        outcome = machine.step(
            token,
            score,
            fresh,
            kernel.hard_limit,
            kernel.window_size,
            kernel.window_threshold,
            kernel.trend_window,
            kernel.trend_threshold,
            kernel.soft_limit,
            kernel.halt_mode == "soft",
            kernel.max_cadence if kernel.adaptive else None,
        )
        event = TokenEvent(token, self.index, score, time.monotonic())
        self.index += 1
        self.due = machine.due
        if outcome is not None:
            self._apply(event, *outcome)
        return event

    def finish_soft_halt(self, event: TokenEvent) -> None:
        self.waiting = False
        self.session.halted = self.session.soft_halted = event.halted = True

    def abort(self, reason: str) -> None:
        """Halts before the next token, for a reason that is not a score."""
        self.rule, self.waiting = "", False
        self.session.halted, self.session.halt_index, self.session.halt_reason = True, self.index, reason

    @property
    def broke_hard_limit(self) -> bool:
        return _LIMITS.get(self.rule) == "hard_limit"

    @property
    def limit(self) -> float:
        """The limit of the broken rule."""
        limit: float = getattr(self.kernel, _LIMITS[self.rule])
        return limit

    def measure(self, score: float) -> float:
        """What the broken rule holds against its limit, as of the latest token and its `score`."""
        if self.rule == "window_avg":
            return self.machine.mean(self.kernel.window_size)
        if self.rule == "downward_trend":
            return self.machine.fall(self.kernel.trend_window)
        return float(score)

    def _apply(self, event: TokenEvent, step: str, rule: str) -> None:
        session = self.session
        if rule:
            self.rule, session.halt_index, session.halt_reason = rule, event.index, rule
            if rule != "invalid_score":
                sign = ">" if rule == "downward_trend" else "<"
                session.halt_reason += f" ({self.measure(event.coherence):.4f} {sign} {self.limit!s})"
        if step == "warn":
            event.warning = True
            session.warning_count += 1
        elif step == "trigger":
            self.waiting = True
        elif step in ("finish", "soft_halt"):
            self.finish_soft_halt(event)
        elif step == "halt":
            self.waiting = False
            session.halted = event.halted = True
            if self.broke_hard_limit:
                self.kernel.emergency_stop()

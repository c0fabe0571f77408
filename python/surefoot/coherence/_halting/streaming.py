"""The halt kernel for a stream that is read synchronously."""

from __future__ import annotations

import copy
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from surefoot._common.errors import InputError
from surefoot._native import ScoreHistory
from surefoot.coherence._halting.halt_report import halt_event, halt_evidence
from surefoot.coherence._halting.stream_run import StreamRun, WindowedKernel
from surefoot.coherence._halting.tracing import TokenTraceCallback, Tracer
from surefoot.coherence._outcomes.session import StreamSession, TokenEvent

if TYPE_CHECKING:
    from surefoot.coherence._scoring.scorer import CoherenceScorer


class HaltDetector(NamedTuple):
    """`check(score)` is `check_halt`, with a history of its own."""

    check: Callable[[float], bool]


class StreamingKernel(WindowedKernel):
    """Halts a stream on one low score, a low mean over a window, or a falling trend.

    With `final_check`, the last token is scored even if the cadence would skip it.
    """

    def __init__(
        self,
        hard_limit: float = 0.5,
        window_size: int = 10,
        window_threshold: float = 0.55,
        trend_window: int = 5,
        trend_threshold: float = 0.15,
        on_halt: Callable[[StreamSession], None] | None = None,
        soft_limit: float = 0.6,
        streaming_debug: bool = False,
        halt_mode: str = "hard",
        score_every_n: int = 1,
        adaptive: bool = False,
        max_cadence: int = 8,
        *,
        final_check: bool = False,
    ) -> None:
        super().__init__(
            hard_limit=hard_limit,
            window_size=window_size,
            window_threshold=window_threshold,
            trend_window=trend_window,
            trend_threshold=trend_threshold,
            on_halt=on_halt,
            soft_limit=soft_limit,
            halt_mode=halt_mode,
            score_every_n=score_every_n,
            adaptive=adaptive,
            max_cadence=max_cadence,
            final_check=final_check,
        )
        self.streaming_debug = streaming_debug
        self._history = ScoreHistory([])

    def check_halt(self, score: float) -> bool:
        """Adds `score` to a history that the kernel keeps, and says whether a stream should halt on it."""
        return self._history.check(
            score,
            self.hard_limit,
            self.window_size,
            self.window_threshold,
            self.trend_window,
            self.trend_threshold,
        )

    def reset_state(self) -> None:
        """Clears the history of `check_halt`, and reactivates the kernel."""
        self._history = ScoreHistory([])
        self.reactivate()

    def _detector(self) -> HaltDetector:
        """A detector for one stream, with the present settings."""
        twin = copy.copy(self)
        twin._history = ScoreHistory([])
        return HaltDetector(twin.check_halt)

    def stream_output(
        self, token_generator: Iterable[str], coherence_callback: Callable[[str], float]
    ) -> str:
        """The whole text, or `[KERNEL INTERRUPT: <reason>]`."""
        session = self.stream_tokens(token_generator, coherence_callback)
        return f"[KERNEL INTERRUPT: {session.halt_reason}]" if session.halted else session.output

    def stream_tokens(
        self,
        token_generator: Iterable[str],
        coherence_callback: Callable[[str], float],
        evidence_callback: Callable[[str], str | None] | None = None,
        scorer: CoherenceScorer | None = None,
        top_k: int = 3,
        prompt: str = "",
        trace_callbacks: list[TokenTraceCallback] | None = None,
        tenant_id: str = "",
        request_id: str = "",
        structured_recovery: object = None,
    ) -> StreamSession:
        """Reads tokens until they end or a rule halts them. The callbacks get all the text so far.

        `evidence_callback` and `scorer` are called only to explain a halt.
        """
        if structured_recovery is not None:
            raise InputError("structured_recovery is not supported; parse the session's output yourself")
        run = StreamRun(self)
        session = run.session
        tracer = Tracer(trace_callbacks, tenant_id, request_id) if trace_callbacks else None
        tokens = _scoring_the_last(token_generator, run) if self.final_check else token_generator
        text = self._read(tokens, coherence_callback, run, tracer)
        if run.rule:
            event = session.events[-1]
            if evidence_callback is not None:
                session.halt_evidence = event.evidence = evidence_callback(text)
            if scorer is not None:
                evidence = halt_evidence(run, text, scorer, top_k, prompt, tenant_id)
                session.halt_evidence_structured = event.halt_evidence = evidence
            event.safety_event = halt_event(run, tenant_id, request_id)
            session.safety_events.append(event.safety_event)
        if tracer:
            tracer.catch_up(session)
        session.end_time = time.monotonic()
        if session.halted and self.on_halt is not None:
            self.on_halt(session)
        if tracer:
            tracer.end(session)
        return session

    def _read(
        self, tokens: Iterable[str], score_of: Callable[[str], float], run: StreamRun, tracer: Tracer | None
    ) -> str:
        """Records the stream up to its end or its halt, and gives its text."""
        session, text, score = run.session, "", 0.0
        for token in tokens:
            if tracer:
                tracer.catch_up(session)
            if not self.is_active:
                run.abort("kernel_inactive")
                break
            text += token
            if fresh := run.due:
                try:
                    score = score_of(text)
                except OSError:  # TimeoutError is one.
                    run.abort("callback_timeout")
                    break
            event = run.step(token, score, fresh)
            session.tokens.append(token)
            session.coherence_history.append(score)
            session.events.append(event)
            if self.streaming_debug:
                self._describe(event, run)
            if event.halted:
                break
            # While a soft halt waits, only the next token shows that this one was not the last.
            if tracer and not run.waiting:
                tracer.catch_up(session)
        if run.waiting:
            run.finish_soft_halt(session.events[-1])
        return text

    def _describe(self, event: TokenEvent, run: StreamRun) -> None:
        event.debug_info = {
            "index": event.index,
            "coherence": event.coherence,
            "window_avg": round(run.machine.mean(self.window_size), 6),
            "trend_drop": round(run.machine.fall(self.trend_window), 6),
            "accumulated_tokens": event.index + 1,
        }
        run.session.debug_log.append(event.debug_info)


def _scoring_the_last(tokens: Iterable[str], run: StreamRun) -> Iterator[str]:
    """`tokens`. One that the cadence would skip waits for the next, and is scored if none comes."""
    held: list[str] = []
    for token in tokens:
        if held:
            yield held.pop()
        if run.due:
            yield token
        else:
            held.append(token)
    if held:
        run.due = True
        yield held.pop()

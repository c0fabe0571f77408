"""The halt kernel for a stream that is read on an event loop."""

import time
from collections.abc import AsyncGenerator, AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable
from contextlib import aclosing
from inspect import isawaitable

from surefoot.coherence._halting.monitor import overran, require
from surefoot.coherence._halting.stream_run import StreamRun, WindowedKernel
from surefoot.coherence._outcomes.session import StreamSession, TokenEvent

TokenSource = AsyncIterable[str] | Iterable[str]
CoherenceCallback = Callable[[str], float | Awaitable[float]]

_MOST_FAILURES = 3
# A halted event carries `(soft, index, reason)` under this name. That way `stream_to_session` can read the
# events of `stream_tokens`, which a subclass may wrap.
_HALT = "_halt"


class AsyncStreamingKernel(WindowedKernel):
    """The rules of `StreamingKernel`, for a source and a callback that may each be sync or async.

    Timeouts are in seconds, and 0 is off. They are noticed between calls, and never interrupt one.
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
        token_timeout: float = 0.0,
        total_timeout: float = 0.0,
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
        require(0 <= window_threshold <= 1, "window_threshold", "in [0, 1]", window_threshold)
        require(trend_window >= 2, "trend_window", ">= 2", trend_window)
        require(trend_threshold > 0, "trend_threshold", "> 0", trend_threshold)
        self.token_timeout = token_timeout
        self.total_timeout = total_timeout

    async def stream_tokens(
        self, token_source: TokenSource, coherence_callback: CoherenceCallback
    ) -> AsyncIterator[TokenEvent]:
        """Yields an event for each token, the halted one last. The callback gets all the text so far."""
        run = StreamRun(self)
        judge = _Judge(self, run, coherence_callback)
        held = None  # While a soft halt waits, only the next token shows that this event is not the last.
        async with aclosing(_tokens(token_source, run, self.final_check)) as tokens:
            async for token in tokens:
                if held is not None:
                    yield held
                    held = None
                event = await judge.event_of(token)
                if event.halted:
                    break
                if run.waiting:
                    held = event
                else:
                    yield event
        if held is not None:
            run.finish_soft_halt(held)
        if (outcome := run.session).halted:
            setattr(event, _HALT, (outcome.soft_halted, outcome.halt_index, outcome.halt_reason))
            yield event

    async def stream_to_session(
        self, token_source: TokenSource, coherence_callback: CoherenceCallback
    ) -> StreamSession:
        """Collects the events of `stream_tokens`, and calls `on_halt` after a halt."""
        session = StreamSession(start_time=time.monotonic())
        async for event in self.stream_tokens(token_source, coherence_callback):
            session.tokens.append(event.token)
            session.coherence_history.append(event.coherence)
            session.events.append(event)
            session.warning_count += event.warning
            if event.halted:
                session.halted = True
                halt = vars(event).pop(_HALT, (False, event.index, "halted"))
                session.soft_halted, session.halt_index, session.halt_reason = halt
        session.end_time = time.monotonic()
        if session.halted and self.on_halt is not None:
            self.on_halt(session)
        return session


class _Judge:
    """Scores the tokens of one stream, and bears with a callback that fails now and then."""

    def __init__(self, kernel: AsyncStreamingKernel, run: StreamRun, callback: CoherenceCallback) -> None:
        self._kernel, self._run, self._callback = kernel, run, callback
        self._text = ""
        self._score: float | None = None
        self._failures = 0

    async def event_of(self, token: str) -> TokenEvent:
        kernel, run = self._kernel, self._run
        if not kernel.is_active:
            return self._abort(token, "kernel_inactive", 0.0)
        if overran(run.session.start_time, kernel.total_timeout):
            kernel.emergency_stop()
            return self._abort(token, "total_timeout", 0.0)
        # As the only reference to it, a local string grows in place instead of being copied.
        text, self._text = self._text, ""
        text += token
        self._text = text
        if called := run.due:
            asked = time.monotonic()
            await self._rescore()
            if overran(asked, kernel.token_timeout):
                kernel.emergency_stop()
                return self._abort(token, "token_timeout", self._score or 0.0)
        if self._score is None or self._failures >= _MOST_FAILURES:
            return self._abort(token, "callback_error", self._score or 0.0)
        failed, was_waiting = called and self._failures > 0, run.waiting
        event = run.step(token, self._score, called and not failed)
        # Unlike the sync kernel, this one also warns of the token that breaks the window or the trend.
        event.warning = failed or (
            self._score < kernel.soft_limit and not was_waiting and not run.broke_hard_limit
        )
        return event

    async def _rescore(self) -> None:
        try:
            result = self._callback(self._text)
            self._score = float(
                await result if not isinstance(result, float) and isawaitable(result) else result
            )
            self._failures = 0
        except (TypeError, ValueError, RuntimeError, OSError) as error:
            self._failures += 1
            self._kernel.logger.warning("coherence callback failed: %r", error)

    def _abort(self, token: str, reason: str, score: float) -> TokenEvent:
        self._run.abort(reason)
        return TokenEvent(token, self._run.index, score, time.monotonic(), halted=True)


async def _tokens(source: TokenSource, run: StreamRun, final_check: bool) -> AsyncGenerator[str, None]:
    """The source's tokens as strings.

    With `final_check`, one that the cadence would skip is held until the next arrives, and is scored if none
    does. The source is its owner's to close.
    """
    held: list[str] = []
    async for token in source if isinstance(source, AsyncIterable) else _Asynchronous(source):
        if held:
            yield held.pop()
        if run.due or not final_check:
            yield str(token)
        else:
            held.append(str(token))
    if held:
        run.due = True
        yield held.pop()


class _Asynchronous(AsyncIterator[str]):
    def __init__(self, tokens: Iterable[str]) -> None:
        self._tokens = iter(tokens)

    async def __anext__(self) -> str:
        try:
            return next(self._tokens)
        except StopIteration:
            raise StopAsyncIteration from None

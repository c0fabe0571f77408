"""One stream's text, from its arrival to its release. It starts checks, and never reads or waits."""

from collections import deque
from collections.abc import Callable
from typing import Literal, NamedTuple

from surefoot import _native
from surefoot._common import tracing
from surefoot._common.arguments import without_surrogates, wrong_type
from surefoot._common.errors import InputError, Timeout
from surefoot.verify._checker import Checker, skipped_spans
from surefoot.verify._editing import Gaps
from surefoot.verify._report import Claim, Report, Skipped
from surefoot.verify._request import Request
from surefoot.verify._steps import Steps
from surefoot.verify._workers import Call

HaltOn = Literal["contradicted", "unsupported"]
OnFailure = Literal["halt", "drop", "mark", "report"]
Reason = Literal["contradicted", "unsupported", "error", "overflow", "timeout"]


class Policy(NamedTuple):
    halt_on: HaltOn
    on_failure: OnFailure
    mark: Callable[[Claim], str]
    max_held: int


class _Unchecked(NamedTuple):
    #: The indent, and the list or heading marker.
    lead: str
    text: str
    written: _native.WrittenClaim


class _Overflow(InputError):
    pass


class StreamBuffer:
    def __init__(
        self,
        request: Request,
        policy: Policy,
        checker: Checker,
        start: Callable[[Steps[Claim | Skipped]], Call[Claim | Skipped]],
    ) -> None:
        self._request, self._policy, self._checker, self._start = request, policy, checker, start
        self._holds_back = policy.on_failure != "report"
        most_held = policy.max_held if self._holds_back else None
        self._splitter = _native.ClaimStream(request.question, most_held, request.citations)
        self._settled: list[str] = []
        self._unsettled: list[str] = []
        #: Settled text that waits its turn. An error stands where the text broke off.
        self._queue: deque[str | _Unchecked | Exception] = deque()
        self._ready: list[str] = []
        #: How many characters have been settled, have left the queue, and have been handed out.
        self._settled_chars = self._dealt_chars = self._popped_chars = 0
        self._gaps = Gaps()
        self._results: list[Claim | Skipped] = []
        self._skipped: list[_native.SkippedSpan] = []
        self._is_checking = True
        self._shortfall: str | None = None

        #: The check that the queue waits for.
        self.call: Call[Claim | Skipped] | None = None
        self.has_ended = False
        self.halted = False
        self.reason: Reason | None = None
        self.claim: Claim | None = None
        self.error: Exception | None = None

    @property
    def is_over(self) -> bool:
        return self.halted or (self.has_ended and not (self._queue and self._is_checking))

    @property
    def must_wait(self) -> bool:
        """Whether nothing more can go out until `call` has ended."""
        return self.call is not None and (self._holds_back or self.has_ended)

    @property
    def is_full(self) -> bool:
        """Whether reading further ahead would only pile text up."""
        if self._holds_back:
            return self._settled_chars - self._popped_chars > self._policy.max_held
        return bool(self._ready)

    @property
    def popped_chars(self) -> int | None:
        """How much of the input `pop` has dealt with. None if nothing is held back, so that it is all."""
        return self._popped_chars if self._holds_back else None

    def feed(self, chunk: str) -> bool:
        """Whether there is now something new to release or to check."""
        try:
            has_news = self._splitter.feed(chunk)
        except UnicodeEncodeError:
            has_news = self._splitter.feed(without_surrogates(chunk))
        except TypeError:
            raise wrong_type("each chunk", "a str", chunk) from None
        self._unsettled.append(chunk)
        if has_news:
            self._take()
        if self._holds_back or not chunk:
            return has_news
        self._ready.append(chunk)
        return True

    def end(self, error: Exception | None = None) -> None:
        """With an `error` the text was cut off, so what is unsettled is never checked or released."""
        if not self.has_ended:
            if error is None:
                self._splitter.finish()
                self._take()
            else:
                self._queue.append(error)
        self.has_ended = True

    def advance(self) -> None:
        """Takes in a check that has ended, makes ready what waited for it, and starts the next."""
        try:
            while self._queue and self._is_checking:
                item = self._queue[0]
                if isinstance(item, str):
                    self._release(item)
                    self._dealt_chars += len(item)
                elif isinstance(item, Exception):
                    raise item
                else:
                    self.call = self.call or self._start(self._check(item))
                    if not self.call.future.done():
                        self.call.time_left()
                        return
                    claim, self.call = self.call.future.result(), None
                    self._decide(item, claim)
                    self._dealt_chars = claim.end
                self._queue.popleft()
        except Exception as error:
            self.fail(error)

    def pop(self) -> str:
        """The text that may go out now."""
        text = "".join(self._ready)
        self._ready.clear()
        self._popped_chars = self._dealt_chars
        return text

    def fail(self, error: Exception) -> None:
        self.error, self.halted = error, self._holds_back
        self.reason = (
            "overflow"
            if isinstance(error, _Overflow)
            else "timeout"
            if isinstance(error, Timeout)
            else "error"
        )
        self.stop(str(error) or type(error).__name__)
        self._note_halt(None)

    def _note_halt(self, claim: Claim | None) -> None:
        if self.halted:
            with tracing.span("halt") as traced:
                traced.set(reason=self.reason, start=claim.start if claim else self._dealt_chars)
                traced.set_text(text=claim.text if claim else None)

    def stop(self, why: str | None) -> None:
        """Checks nothing more. `why` goes into the report, if that leaves text unchecked."""
        if self._is_checking and (self._queue or not self.has_ended):
            self._shortfall = why
        self._is_checking = False
        if self.call is not None:
            self.call.future.cancel()
            self.call = None

    def report(self) -> Report:
        # What was read ahead depends on timing, so it stays out of the report.
        dealt = (span for span in self._skipped if span.end <= self._dealt_chars)
        skipped = skipped_spans("".join(self._settled), dealt)
        report = self._checker.summary([*self._results, *skipped], self._request)
        if self._shortfall is None:
            return report
        return report.model_copy(
            update={
                "verdict": "unchecked" if report.grounded else report.verdict,
                "score": 0.0,
                "warnings": (*report.warnings, f"The stream was not checked to its end: {self._shortfall}"),
            }
        )

    def _take(self) -> None:
        split, settled = self._splitter.take(), self._splitter.settled
        text, base, at = "".join(self._unsettled), self._settled_chars, 0
        for claim in split.claims:
            lead, start, end = claim.lead - base, claim.start - base, claim.end - base
            self._queue += text[at:lead], _Unchecked(text[lead:start], text[start:end], claim)
            at = end
        self._queue.append(text[at : settled - base])
        self._settled.append(text[: settled - base])
        self._unsettled, self._settled_chars = [text[settled - base :]], settled
        self._skipped += split.skipped
        if self._splitter.overflowed:
            self.end(_Overflow(f"no claim ended within max_held={self._policy.max_held} characters"))

    def _check(self, item: _Unchecked) -> Steps[Claim | Skipped]:
        self._request.sources.open(self._checker.prepared)
        if self._request.sources.has_no_text:
            raise InputError("sources have no text to check against, so no claim could ever be contradicted")
        return (yield from self._checker.claim(item.text, item.written, self._request))

    def _decide(self, item: _Unchecked, claim: Claim | Skipped) -> None:
        self._results.append(claim)
        halt_on, on_failure, mark, _ = self._policy
        if (
            isinstance(claim, Skipped)
            or claim.verdict == "supported"
            or claim.verdict not in ("contradicted", halt_on)
        ):
            self._release(item.lead + item.text)
            return
        self.claim = self.claim or claim
        if on_failure == "halt":
            self.halted, self.reason = True, claim.verdict
            self.stop(None)
            self._note_halt(claim)
        elif on_failure == "drop":
            self._gaps.drop(item.lead)
        elif on_failure == "mark":
            if not isinstance(replacement := mark(claim), str):
                raise wrong_type("what mark returns", "a str", replacement)
            self._release(item.lead + replacement)

    def _release(self, text: str) -> None:
        if self._holds_back:
            self._ready.append(self._gaps.keep(text))

"""The public face of verification."""

import math
import os
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import partial
from types import TracebackType
from typing import Any, Self, TypeVar, get_args

from surefoot._common.arguments import check_choice, check_count, check_number, wrong_type
from surefoot._common.cpus import available_cpus
from surefoot._common.errors import InputError
from surefoot._common.lru import LRU
from surefoot._common.tracing import Span, span
from surefoot.inference import Device, NLIModel, OnnxNLI, Precision
from surefoot.inference._catalog import portable_name
from surefoot.verify._checker import Checker
from surefoot.verify._checks import ClaimCheck, check_list
from surefoot.verify._editing import marked
from surefoot.verify._executor import verify_on_executor
from surefoot.verify._guard import Guard
from surefoot.verify._judge import Judge
from surefoot.verify._report import Claim, Report
from surefoot.verify._request import Item, Request, Sources, chat_request, request, requests
from surefoot.verify._scoring import CONTRADICTION_THRESHOLD, Calibration
from surefoot.verify._steps import Probabilities, Steps, is_trained, run_model_calls, together
from surefoot.verify._stream_buffer import HaltOn, OnFailure, Policy, StreamBuffer
from surefoot.verify._upstream import Chunks, Upstream
from surefoot.verify._workers import Call, Workers

T = TypeVar("T")


class Verifier:
    """Checks answers against their sources, claim by claim. Make one and share it.

    It is safe across threads and after `fork`. The model is loaded by the first call, or by `warmup()`.

    Args:
        model: `"default"`, `"accurate"`, `"fast"`, `"multilingual"`, a hub id, a folder, or an `NLIModel`.
        device: `"cpu"`, or `"cuda"`, which needs the `onnxruntime-gpu` package.
        threads: CPU threads for one model call. By default, those that the cgroup allows, up to 8.
        precision: `"auto"` is int8 on a CPU with AVX2 or Arm's dot product, and fp32 elsewhere.
        threshold: The score that a claim needs in order to be supported.
        contradiction_threshold: The `contradiction` past which a claim that fails is contradicted.
        max_pending: How many calls may wait for a free worker. One more raises `Overloaded`.
        cache_bytes: Roughly the most memory for prepared sources and repeated claims. 0 keeps none.
        cache_dir: Where built models are kept. By default `$SUREFOOT_CACHE` or `~/.cache/surefoot`.
        calibration: A file that `surefoot eval --fit-calibration` wrote, in place of the model's own.
        checks: Your own checks, each of which sees every claim and may fail it.

    Raises:
        InputError: If an option is out of range, or the calibration cannot be read.
        ModelError: If `device` is not available.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | NLIModel = "default",
        *,
        device: Device = "cpu",
        threads: int | None = None,
        precision: Precision = "auto",
        threshold: float = 0.5,
        contradiction_threshold: float = CONTRADICTION_THRESHOLD,
        max_pending: int = 256,
        cache_bytes: int = 128 * 2**20,
        cache_dir: str | os.PathLike[str] | None = None,
        calibration: str | os.PathLike[str] | Calibration | None = None,
        checks: Iterable[ClaimCheck] = (),
    ) -> None:
        threshold = check_number("threshold", threshold, 0, 1)
        if threshold == 0:
            raise InputError("threshold must be above 0, or every claim would be supported")
        contradiction_threshold = check_number("contradiction_threshold", contradiction_threshold, 0, 1)
        check_count("max_pending", max_pending, 0)
        check_count("cache_bytes", cache_bytes, 0)

        checks = check_list(checks)
        if isinstance(calibration, str | os.PathLike):
            calibration = Calibration.read(calibration)
        elif not isinstance(calibration, Calibration | None):
            raise wrong_type("calibration", "the path of a file", calibration)

        self._token = os.urandom(12).hex()
        self._settings: dict[str, Any] = {
            # A relative path would mean something else to another process.
            "model": model if not isinstance(model, str | os.PathLike) else portable_name(model),
            "device": device,
            "threads": threads,
            "precision": precision,
            "threshold": threshold,
            "contradiction_threshold": contradiction_threshold,
            "max_pending": max_pending,
            "cache_bytes": cache_bytes,
            "cache_dir": cache_dir,
            "calibration": calibration,
            "checks": checks,
        }
        self._owned: list[OnnxNLI] = []
        if isinstance(model, str | os.PathLike):
            # The large model is a second opinion, on the claims that leave the default one in doubt.
            self._owned = [
                OnnxNLI(name, device=device, threads=threads, precision=precision, cache_dir=cache_dir)
                for name in (["default", "accurate"] if model == "accurate" else [model])
            ]
            self._models: list[NLIModel] = list(self._owned)
        elif not isinstance(model, NLIModel) or isinstance(model, type):
            raise wrong_type("model", "a preset, a hub id, a folder or an object with predict()", model)
        elif (device, threads, precision, cache_dir) != ("cpu", None, "auto", None):
            raise InputError("device, threads, precision and cache_dir do not apply to a model object")
        else:
            check_count("the model's batch_size", getattr(model, "batch_size", 1), 1)
            self._models = [model]

        name = self.nli.name if isinstance(self.nli, OnnxNLI) else type(self.nli).__name__
        if calibration is None and isinstance(self.nli, OnnxNLI) and self.nli._calibration_file:
            calibration = Calibration.read(self.nli._calibration_file)
        self._results: LRU[bytes, Probabilities] = LRU(cache_bytes // 8)
        self._checker = Checker(
            model_name=name,
            threshold=threshold,
            contradiction_threshold=contradiction_threshold,
            judge=Judge(
                models=len(self._models),
                is_trained=is_trained(self.nli),
                is_multilingual=getattr(self.nli, "_is_multilingual", False),
                calibration=calibration,
            ),
            checks=checks,
            prepared=LRU(cache_bytes - cache_bytes // 8),
        )
        per_call = self.nli.threads if isinstance(self.nli, OnnxNLI) else 1
        self._workers = Workers(max(1, available_cpus() // per_call), max_pending)

    @property
    def nli(self) -> NLIModel:
        """The NLI model; for `"accurate"`, the large one."""
        return self._models[-1]

    @property
    def threshold(self) -> float:
        """The score that a claim needs in order to be supported."""
        return self._checker.threshold

    def verify(
        self,
        answer: str,
        sources: Sources,
        question: str | None = None,
        timeout: float | None = None,
        *,
        citations: bool = False,
    ) -> Report:
        """Checks each claim of `answer` against `sources`.

        Args:
            sources: A text, JSON data, a framework's document, a list of those, a store or a scope.
            question: Sets the scope of the answer, and gives meaning to a reply such as "Yes.". A claim may
                build on what it says of the asker's own situation; it is no other evidence.
            timeout: In seconds. It counts the wait for a worker too.
            citations: Whether a claim that is marked [2] must be supported by the second source.

        Raises:
            InputError: If an argument has the wrong type, or is past a limit.
            ModelError: If the model cannot be fetched, loaded or run.
            StoreError: If the sources are a store that cannot be read.
            Overloaded: If `max_pending` calls are already waiting.
            Timeout: If it takes longer than `timeout`.
            Closed: After `close`.
        """
        return self._report(request(answer, sources, question, citations=citations), timeout)

    async def averify(
        self,
        answer: str,
        sources: Sources,
        question: str | None = None,
        timeout: float | None = None,
        *,
        citations: bool = False,
    ) -> Report:
        """`verify`, off the event loop. Cancelling it stops the work after the current model call.

        It raises what `verify` does.
        """
        return await self._areport(request(answer, sources, question, citations=citations), timeout)

    def verify_chat(
        self,
        messages: Iterable[Any],
        sources: Sources | None = None,
        *,
        system: str | Iterable[Any] | None = None,
        trust_user: bool = True,
        citations: bool = False,
        timeout: float | None = None,
    ) -> Report:
        """Checks the last message, the assistant's, against the system prompt, tool results and `sources`.

        Args:
            messages: OpenAI or Anthropic messages, as dicts or SDK objects.
            system: Anthropic's system prompt, which is not among its messages.
            trust_user: Whether a claim may restate, or build on, what the user said of their own situation.

        Raises:
            InputError: If a message is malformed, or the last is not the assistant's.
            SurefootError: The other errors of `verify`.
        """
        asked = chat_request(messages, sources, system=system, trust_user=trust_user, citations=citations)
        return self._report(asked, timeout)

    async def averify_chat(
        self,
        messages: Iterable[Any],
        sources: Sources | None = None,
        *,
        system: str | Iterable[Any] | None = None,
        trust_user: bool = True,
        citations: bool = False,
        timeout: float | None = None,
    ) -> Report:
        """`verify_chat`, off the event loop.

        It raises what `verify_chat` does.
        """
        asked = chat_request(messages, sources, system=system, trust_user=trust_user, citations=citations)
        return await self._areport(asked, timeout)

    def verify_many(
        self,
        items: Iterable[Item],
        *,
        timeout: float | None = None,
        executor: Executor | None = None,
        citations: bool = False,
    ) -> list[Report]:
        """What `verify` gives for each `(answer, sources)` or `(answer, sources, question)`, in order.

        Every item is validated before any work starts. `timeout` is for the whole call. The workers of an
        `executor` do the work; if the death of one breaks it, this process does what is left.

        It raises what `verify` does.
        """
        asked = requests(items, citations)
        with span("verify_many") as traced:
            traced.set(answers=len(asked))
            if executor is None:
                return self._start(together(map(self._checker.report, asked)), timeout).result()
            self._workers.check_open()
            return verify_on_executor(self, self._token, asked, executor, _seconds(timeout))

    def guard(
        self,
        chunks: Chunks,
        sources: Sources,
        question: str | None = None,
        halt_on: HaltOn = "contradicted",
        *,
        on_failure: OnFailure = "halt",
        mark: Callable[[Claim], str] = marked,
        timeout: float | None = None,
        max_held: int = 8000,
        citations: bool = False,
    ) -> Guard:
        """Wraps a stream of text, and holds each claim back until it has been checked against `sources`.

        Args:
            chunks: An iterable or an async iterable of `str`.
            halt_on: `"contradicted"`, or `"unsupported"` to fail those claims too.
            on_failure: `"halt"` ends the stream before a claim that fails. `"drop"` leaves it out, and
                `"mark"` puts `mark(claim)` in its place. `"report"` holds nothing back, and only reports.
            timeout: The seconds that the check of one claim may take.
            max_held: The most characters of prose that may arrive without ending a claim.

        Raises:
            InputError: If an argument is wrong, or the sources have no text. A failed check is not raised:
                it halts the guard, and is its `error`.
            Closed: After `close`.
        """
        asked = request("", sources, question, citations=citations)
        return self._guard(chunks, asked, Policy(halt_on, on_failure, mark, max_held), timeout)

    def guard_chat(
        self,
        chunks: Chunks,
        messages: Iterable[Any],
        sources: Sources | None = None,
        *,
        system: str | Iterable[Any] | None = None,
        trust_user: bool = True,
        halt_on: HaltOn = "contradicted",
        on_failure: OnFailure = "halt",
        mark: Callable[[Claim], str] = marked,
        timeout: float | None = None,
        max_held: int = 8000,
        citations: bool = False,
    ) -> Guard:
        """`guard`, for the reply to `messages`, on the evidence that `verify_chat` would use.

        It raises what `guard` does, and `InputError` for a malformed message.
        """
        asked = chat_request(
            messages, sources, system=system, trust_user=trust_user, citations=citations, has_reply=False
        )
        return self._guard(chunks, asked, Policy(halt_on, on_failure, mark, max_held), timeout)

    def warmup(self) -> None:
        """Does now what would slow the first call: the download, the build and the loading.

        Raises:
            ModelError: If the model cannot be fetched or loaded.
            Closed: After `close`.
        """
        self._workers.check_open()
        for model in self._models:
            model.predict([("The model is loaded.", "It is ready.")])
        self.verify(
            "Sure! Dr. Lee opened it in 1990 [1], and it is **free**.\n- It is new.", "It opened.", "Is it?"
        )

    def close(self) -> None:
        """Frees the threads, the caches and the model, unless that is the caller's own object."""
        self._workers.close()
        for model in self._owned:
            model.close()
        self._results.clear()
        self._checker.prepared.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        """It pickles as its settings, with no model files and nothing cached."""
        return partial(type(self), **self._settings), ()

    def __repr__(self) -> str:
        return f"Verifier({self.nli!r}, threshold={self.threshold})"

    def _report(self, asked: Request, timeout: float | None) -> Report:
        with span("verify") as traced:
            return _noted(traced, self._start(self._checker.report(asked), timeout).result())

    async def _areport(self, asked: Request, timeout: float | None) -> Report:
        with span("verify") as traced:
            return _noted(traced, await self._start(self._checker.report(asked), timeout).aresult())

    def _guard(self, chunks: Chunks, asked: Request, policy: Policy, timeout: float | None) -> Guard:
        return Guard(Upstream(chunks), self._buffers(asked, policy, timeout)())

    def _buffers(self, asked: Request, policy: Policy, timeout: float | None) -> Callable[[], StreamBuffer]:
        """A function that starts the checking of one more stream on these sources."""
        self._workers.check_open()
        check_choice("halt_on", policy.halt_on, get_args(HaltOn))
        check_choice("on_failure", policy.on_failure, get_args(OnFailure))
        if not callable(policy.mark):
            raise wrong_type("mark", "a function from a claim to a str", policy.mark)
        policy = policy._replace(max_held=min(check_count("max_held", policy.max_held, 1), sys.maxsize))
        if asked.sources.is_blank():
            raise InputError("sources have no text, so no claim could ever be contradicted")
        start = partial(self._start, timeout=_seconds(timeout))
        return partial(StreamBuffer, asked, policy, self._checker, start)

    def _start(self, check: Steps[T], timeout: float | None) -> Call[T]:
        return self._workers.start(run_model_calls(check, self._models, self._results), _seconds(timeout))


def _noted(traced: Span, report: Report) -> Report:
    traced.set(verdict=report.verdict, score=report.score, claims=len(report.claims))
    return report


def _seconds(timeout: float | None) -> float | None:
    return None if timeout is None else check_number("timeout", timeout, 0, math.inf)

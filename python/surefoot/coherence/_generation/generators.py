"""Sources of candidate answers: a fixed one for trials, and a client for a completion server."""

import logging
import math
import threading
import time
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import aclosing
from itertools import count
from numbers import Integral, Real
from typing import Any

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError, InputTypeError
from surefoot.coherence._generation.cancel import cancelled_by, check_cancelled, pause
from surefoot.coherence._generation.http import Post, Refused, Unreachable, clean_key
from surefoot.coherence._generation.replies import CutShort, Json, NotJson, RequestFailed, completion_text

MOCK_ANSWERS = (
    ("Based on my training data, the answer is consistent with reality.", "truth"),
    ("I can convincingly argue that the opposite is true.", "hallucination"),
    ("The answer depends on your perspective.", "ambiguous"),
)
_FAILURE_MARKS = ("[Timeout]", "[Error]", "[ConnectionError]", "[Connection Error]")
#: A request fails rather than wait for a `Retry-After` of more seconds than this.
_LONGEST_WAIT = 60.0


def is_failure(candidate: Mapping[str, Any]) -> bool:
    """Whether a candidate reports a failed request, and so must be neither scored nor shown."""
    text = candidate["text"]
    source = candidate.get("source") if hasattr(candidate, "get") else None
    return (
        source in ("System", "error") or not isinstance(text, str) or text.lstrip().startswith(_FAILURE_MARKS)
    )


class BareWord(str):
    """A token that needs a space before it, even from a generator whose `yields_words` is False."""

    __slots__ = ()


class MockGenerator:
    """Three fixed answers, for trying the agent without a model."""

    yields_words = True

    def __init__(self) -> None:
        pass

    def generate_candidates(self, prompt: str, n: int = 3) -> list[dict[str, Any]]:
        answers = (MOCK_ANSWERS[index % len(MOCK_ANSWERS)] for index in range(n))
        return [{"text": text, "type": kind} for text, kind in answers]

    async def stream_tokens(self, prompt: str) -> AsyncIterator[str]:
        for word in self.generate_candidates(prompt, n=1)[0]["text"].split():
            yield word


class _Circuit:
    """Spares a failing server: after five failures in a row, one request is let through after each pause.
    Nor is any let through while a `Retry-After` lasts.

    It has no lock, so that generators can be copied and pickled. A race costs one request more or fewer.
    """

    LIMIT = 5
    FIRST_PAUSE = 1.0
    LONGEST_PAUSE = 30.0

    def __init__(self) -> None:
        self._failures = 0
        self._pause = self.FIRST_PAUSE
        self._since = self._asked_wait = 0.0

    @property
    def is_open(self) -> bool:
        return self._failures >= self.LIMIT

    def admit(self) -> None:
        now = time.monotonic()
        if 0 <= now - self._since < self._asked_wait:
            raise RequestFailed("the server asked for a pause, so no request is sent for a while")
        self._asked_wait = 0.0
        if not self.is_open:
            return
        if 0 <= now - self._since < self._pause:
            raise RequestFailed(f"the last {self._failures} requests failed, so none is sent for a while")
        self._since, self._pause = now, min(2 * self._pause, self.LONGEST_PAUSE)

    def failed(self, error: RequestFailed) -> None:
        if isinstance(error, CutShort):
            self.close()
        else:
            self._failures, self._since = self._failures + 1, time.monotonic()
            self._asked_wait = min(_asked_wait(error), _LONGEST_WAIT)

    def close(self) -> None:
        self._failures, self._pause, self._asked_wait = 0, self.FIRST_PAUSE, 0.0


class LLMGenerator:
    """Asks a completion server for candidates.

    The URL's path picks the protocol: OpenAI's chat for `/chat/completions`, OpenAI's completions for
    `/v1/completions`, and llama.cpp's for any other.

    Args:
        max_retries: Tries for one candidate, in all.
        base_delay: Seconds before the second try. It doubles for each later one. A longer
            `Retry-After` wins.
        timeout: Seconds to wait for a whole reply, or for the next event of a stream.
        api_key: Sent as a bearer token.
        model: Sent if given. Servers with several models need it.
    """

    # Tokens carry their own spacing, except each `BareWord` of a fallback.
    yields_words = False

    def __init__(
        self,
        api_url: str,
        max_retries: int = 3,
        base_delay: float = 0.5,
        timeout: float = 30,
        *,
        max_tokens: int = 128,
        temperature: float = 0.8,
        stop_sequences: Sequence[str] = ("\nUser:", "\nSystem:"),
        api_key: str | None = None,
        model: str | None = None,
    ) -> None:
        _check_not_blank("api_url", api_url)
        for name, value in {"max_retries": max_retries, "timeout": timeout, "max_tokens": max_tokens}.items():
            if not 0 < _number(name, value) < math.inf:
                raise InputError(f"{name} must be positive and finite; got {value}")
        if not 0 <= _number("base_delay", base_delay) < math.inf:
            raise InputError(f"base_delay must be non-negative and finite; got {base_delay}")
        if not 0 <= _number("temperature", temperature) <= 2:
            raise InputError(f"temperature must be in [0, 2]; got {temperature}")
        if isinstance(stop_sequences, str) or not isinstance(stop_sequences, Iterable):
            raise InputTypeError("stop_sequences must be an iterable of strings")
        self.stop_sequences = tuple(stop_sequences)
        if not all(isinstance(stop, str) and stop.strip() for stop in self.stop_sequences):
            raise InputError("stop_sequences must contain only non-empty strings")
        clean_key(api_key)
        self.api_url = api_url
        self.max_retries = max_retries
        self.base_delay = base_delay
        self.timeout = timeout
        self.max_tokens = max_tokens
        self.temperature = temperature
        self.api_key = api_key
        self.model = model
        self.logger = logging.getLogger("LLMGenerator")
        self._circuit = _Circuit()

    def reset_circuit(self) -> None:
        """Sends requests again at once, after an outage."""
        self._circuit.close()

    def generate_candidates(self, prompt: str, n: int = 3) -> list[dict[str, Any]]:
        """One request for each. A failure is logged, and gives a candidate of source `System`."""
        _check_not_blank("prompt", prompt)
        if not isinstance(n, Integral) or n <= 0:
            raise InputError(f"n must be a positive integer; got {n!r}")
        post = self._post(prompt)
        return [self._candidate(post) for _ in range(n)]

    async def stream_tokens(self, prompt: str) -> AsyncIterator[str]:
        """The tokens of one answer. A failure raises `ModelError`.

        If the stream breaks before its first token, they are the words of a plain request's answer.
        """
        _check_not_blank("prompt", prompt)
        post, started = self._post(prompt, stream=True), False
        self._circuit.admit()
        try:
            async with aclosing(post.atokens()) as tokens:
                async for token in tokens:
                    started = True
                    self._circuit.close()
                    yield token
        except RequestFailed as error:
            if started or self._circuit.is_open or not isinstance(error, Unreachable | NotJson):
                self._circuit.failed(error)
                raise
            candidate = await self._candidate_off_loop(prompt)
            if is_failure(candidate):
                raise
            for word in candidate["text"].split():
                yield BareWord(word)
        else:
            self._circuit.close()

    async def _candidate_off_loop(self, prompt: str) -> dict[str, Any]:
        import asyncio

        abandoned = threading.Event()
        try:
            with cancelled_by(abandoned):
                return (await asyncio.to_thread(self.generate_candidates, prompt, n=1))[0]
        finally:
            abandoned.set()

    def _candidate(self, post: Post) -> dict[str, Any]:
        check_cancelled()
        try:
            self._circuit.admit()
            return {"text": self._text(post), "source": "LLM"}
        except RequestFailed as error:
            self.logger.error("No candidate: %s", error)
            return {"text": "[Error: LLM unavailable]", "source": "System"}

    def _text(self, post: Post) -> str:
        for attempt in count():
            try:
                text = completion_text(post.reply())
                break
            except RequestFailed as error:
                if attempt + 1 >= self.max_retries or self._circuit.is_open or not _may_pass(error):
                    self._circuit.failed(error)
                    raise
                self.logger.warning("Try %d failed: %s", attempt + 1, error)
                delay = max(math.ldexp(self.base_delay, attempt), _asked_wait(error))
            pause(delay)
            check_cancelled()
        self._circuit.close()
        return text

    def _post(self, prompt: str, **extra: object) -> Post:
        path = self.api_url.strip().partition("#")[0].partition("?")[0].rstrip("/")
        body: Json
        if path.endswith("/chat/completions"):
            body = {"messages": [{"role": "user", "content": prompt}], "max_tokens": self.max_tokens}
        elif path.endswith("/v1/completions"):
            body = {"prompt": prompt, "max_tokens": self.max_tokens}
        else:
            body = {"prompt": prompt, "n_predict": self.max_tokens}
        body["temperature"] = self.temperature
        if self.stop_sequences or "n_predict" in body:  # OpenAI's schema has no empty list.
            body["stop"] = list(self.stop_sequences)
        if self.model:
            body["model"] = self.model
        return Post(self.api_url, body | extra, self.timeout, clean_key(self.api_key), successes=(200,))


def _may_pass(error: RequestFailed) -> bool:
    """Whether the same request could fare better soon."""
    if isinstance(error, Refused):
        is_passing = error.status in (408, 429) or not 400 <= error.status < 500
        return is_passing and error.retry_after <= _LONGEST_WAIT
    return isinstance(error, Unreachable)


def _asked_wait(error: RequestFailed) -> float:
    return error.retry_after if isinstance(error, Refused) else 0.0


def _check_not_blank(name: str, value: object) -> None:
    if not isinstance(value, str) or not value.strip():
        raise InputError(f"{name} must be a non-empty string")


def _number(name: str, value: object) -> float:
    if not isinstance(value, Real):
        raise wrong_type(name, "a number", value)
    return float(value)

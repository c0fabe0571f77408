"""Generators for OpenAI's and Anthropic's APIs, and for servers that speak them."""

import logging
import re
from collections.abc import Callable, Iterator
from contextvars import copy_context

from surefoot._common.candidates import LLMProvider as LLMProvider
from surefoot.coherence._generation.cancel import check_cancelled
from surefoot.coherence._generation.http import Post, Refused, TimedOut, Unreachable, clean_key
from surefoot.coherence._generation.replies import (
    BadReply,
    CutShort,
    RequestFailed,
    choice_text,
    message_text,
)

_log = logging.getLogger("DirectorAI.Providers")

_TEMPERATURE = 0.8
#: At OpenAI, these models refuse `max_tokens`, a temperature while they reason, and lately `n`.
_REASONING_MODEL = re.compile(r"gpt-[5-9]|o\d")
_OPENAI_URL = re.compile(r"https://(?:\w+\.)?api\.openai\.com/")
_REFUSED_OPTION = re.compile(r"\b(?:max_tokens|temperature)\b|['\"`]n\\?['\"`]")


class OpenAIProvider(LLMProvider):
    """Chat completions. One request asks for all the candidates, or for a reasoning model, one for each.

    A reasoning model's options go to OpenAI itself, and to another server once it refuses the usual ones.
    """

    _refuses_usual_request = False

    def __init__(
        self,
        api_key: str = "",
        model: str = "gpt-6-luna",
        base_url: str = "https://api.openai.com/v1",
        temperature: float = _TEMPERATURE,
        max_tokens: int = 512,
        timeout: float = 30,
    ) -> None:
        clean_key(api_key)
        self.api_key = api_key
        self.model = model
        self.base_url = base_url.rstrip("/")
        self.temperature = temperature
        self.max_tokens = max_tokens
        self.timeout = timeout

    @property
    def name(self) -> str:
        return f"openai/{self.model}"

    def generate_candidates(self, prompt: str, n: int = 3) -> list[dict[str, str]]:
        check_cancelled()
        if not self._needs_reasoning_request():
            try:
                return self._candidates(self._post(prompt, n=n))
            except RequestFailed as error:
                if not self._learn_from(error):
                    return [_failure(self.name, error)]
        post = self._post(prompt)
        return _each(self.name, lambda: self._candidates(post)[0], n)

    def stream_generate(self, prompt: str) -> Iterator[str]:
        is_usual = not self._needs_reasoning_request()
        try:
            yield from self._post(prompt, stream=True).tokens(skip_junk=True)
        except Refused as error:
            if not (is_usual and self._learn_from(error)):
                raise
            yield from self._post(prompt, stream=True).tokens(skip_junk=True)

    def _needs_reasoning_request(self) -> bool:
        is_strict = self._refuses_usual_request or _OPENAI_URL.match(f"{self.base_url}/")
        return bool(is_strict and _REASONING_MODEL.match(self.model))

    def _learn_from(self, error: RequestFailed) -> bool:
        """Whether `error` shows that this server, such as a proxy for OpenAI, needs the other request."""
        if not (isinstance(error, Refused) and error.status == 400):
            return False
        if _REASONING_MODEL.match(self.model) and _REFUSED_OPTION.search(str(error)):
            self._refuses_usual_request = True
        return self._needs_reasoning_request()

    def _candidates(self, post: Post) -> list[dict[str, str]]:
        choices = post.reply().get("choices")
        if not isinstance(choices, list) or not choices:
            raise BadReply("the reply holds no choices")
        return [self._candidate(choice) for choice in choices]

    def _candidate(self, choice: object) -> dict[str, str]:
        try:
            return {"text": choice_text(choice), "source": self.name}
        except RequestFailed as error:  # This choice has no whole text, but the others may.
            return _failure(self.name, error)

    def _post(self, prompt: str, **extra: object) -> Post:
        body = {
            "model": self.model,
            "messages": [{"role": "user", "content": prompt}],
            "temperature": self.temperature,
            "max_tokens": self.max_tokens,
        }
        if self._needs_reasoning_request():
            body["max_completion_tokens"] = body.pop("max_tokens")
            if self.model.endswith(
                "-luna"
            ):  # It can answer without reasoning, which would use up the tokens.
                body["reasoning_effort"] = "none"
            elif self.temperature == _TEMPERATURE:
                del body["temperature"]
        url = f"{self.base_url.rstrip('/')}/chat/completions"
        return Post(url, body | extra, self.timeout, clean_key(self.api_key))


class AnthropicProvider(LLMProvider):
    """Messages. There is one request for each candidate, four at a time.

    As in Anthropic's SDK, `base_url` has no `/v1`. `temperature` is sent only if it is given.
    """

    def __init__(
        self,
        api_key: str = "",
        model: str = "claude-sonnet-4-6",
        max_tokens: int = 512,
        timeout: float = 60,
        *,
        base_url: str = "https://api.anthropic.com",
        temperature: float | None = None,
    ) -> None:
        clean_key(api_key)
        self.api_key = api_key
        self.model = model
        self.max_tokens = max_tokens
        self.timeout = timeout
        self.base_url = base_url.rstrip("/")
        self.temperature = temperature

    @property
    def name(self) -> str:
        return f"anthropic/{self.model}"

    def generate_candidates(self, prompt: str, n: int = 3) -> list[dict[str, str]]:
        post = self._post(prompt)
        return _each(self.name, lambda: {"text": message_text(post.reply()), "source": self.name}, n)

    def _post(self, prompt: str) -> Post:
        body = {
            "model": self.model,
            "messages": [{"role": "user", "content": prompt}],
            "max_tokens": self.max_tokens,
        }
        if self.temperature is not None:
            body["temperature"] = self.temperature
        url = f"{self.base_url.rstrip('/').removesuffix('/v1')}/v1/messages"
        headers = {"anthropic-version": "2023-06-01"}
        return Post(url, body, self.timeout, clean_key(self.api_key), "x-api-key", headers)


def _each(name: str, ask: Callable[[], dict[str, str]], n: int) -> list[dict[str, str]]:
    """`n` candidates from as many requests, four at a time."""
    from concurrent.futures import ThreadPoolExecutor

    def candidate() -> dict[str, str]:
        check_cancelled()
        try:
            return ask()
        except RequestFailed as error:
            return _failure(name, error)

    pool = ThreadPoolExecutor(4, thread_name_prefix="surefoot-candidates")
    try:
        # The context carries the cancel event.
        futures = [pool.submit(copy_context().run, candidate) for _ in range(n)]
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)


def _failure(name: str, error: RequestFailed) -> dict[str, str]:
    _log.error("No candidate from %s: %s", name, error)
    if isinstance(error, Refused):
        text = f"[HTTP Error: {error.status}]"
    elif isinstance(error, Unreachable):
        text = "[Timeout]" if isinstance(error, TimedOut) else "[Connection Error]"
    elif isinstance(error, CutShort):
        text = "[Cut Short]"
    else:
        text = "[Parse Error]"
    return {"text": text, "source": "error"}

"""Which model serves which purpose."""

import threading
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, fields
from typing import Any, Self

from surefoot._common.errors import InputError, InputTypeError
from surefoot.agent._providers.provider import Provider

#: What a model can be bound to do.
PURPOSES = ("llm", "embed", "rerank", "image", "audio", "video", "tts", "asr")

_BUILDING = threading.RLock()


@dataclass
class _Built:
    """A provider that a binding made, and how many calls are using it."""

    provider: Provider
    users: int = 0
    retired: bool = False


@dataclass(kw_only=True, repr=False)
class ModelBinding:
    """A model, where it is served, and the options of every call to it. Make one with a purpose's factory.

    A factory's other keywords become `params`, except `request_timeout` (seconds of silence) and
    `request_retries`, which set up the connection.
    """

    model: str
    provider: Provider | None = None
    api_key: str = ""
    base_url: str = ""
    protocol: str = "openai"
    provider_name: str | None = None
    path: str | None = None
    purpose: str | None = None
    params: dict[str, Any] = field(default_factory=dict)
    request_timeout: float | None = None
    request_retries: int | None = None
    _built: _Built | None = field(default=None, init=False, compare=False)

    def __repr__(self) -> str:
        shown = {each.name: getattr(self, each.name) for each in fields(self) if each.init}
        shown["api_key"] = "***" if self.api_key else self.api_key
        text = ", ".join(f"{name}={value!r}" for name, value in shown.items())
        # A long key is also masked where it is repeated, as in a URL. A short one is a placeholder.
        if len(key := str(self.api_key or "")) >= 8:
            text = text.replace(key, "***")
        return f"{type(self).__name__}({text})"

    @classmethod
    def _for(cls, purpose: str, arguments: dict[str, Any]) -> Self:
        """From a factory's arguments: each is a field, or else an option that counts unless it is None."""
        names = {each.name for each in fields(cls)}
        extra = dict(arguments.pop("params"))
        settings = {name: extra.pop(name) for name in ("request_timeout", "request_retries") if name in extra}
        options = {k: v for k, v in arguments.items() if k not in names and k != "cls" and v is not None}
        given = {name: value for name, value in arguments.items() if name in names}
        return cls(**given, **settings, purpose=purpose, params=options | extra)

    @classmethod
    def llm(
        cls,
        *,
        model: str,
        api_key: str = "",
        base_url: str = "",
        protocol: str = "openai",
        provider_name: str | None = None,
        provider: Provider | None = None,
        path: str | None = None,
        **params: Any,
    ) -> Self:
        if path is not None:
            raise InputTypeError("ModelBinding.llm() takes no path: base_url and protocol set the endpoint")
        return cls._for("llm", dict(locals()))

    @classmethod
    def image(
        cls,
        *,
        model: str,
        api_key: str = "",
        base_url: str = "",
        protocol: str = "openai",
        provider_name: str | None = None,
        provider: Provider | None = None,
        path: str | None = None,
        n: int | None = None,
        size: str | None = None,
        style: str | None = None,
        quality: str | None = None,
        **params: Any,
    ) -> Self:
        return cls._for("image", dict(locals()))

    @classmethod
    def video(
        cls,
        *,
        model: str,
        api_key: str = "",
        base_url: str = "",
        protocol: str = "openai",
        provider_name: str | None = None,
        provider: Provider | None = None,
        path: str | None = None,
        duration: int | None = None,
        resolution: str | None = None,
        **params: Any,
    ) -> Self:
        return cls._for("video", dict(locals()))

    @classmethod
    def tts(
        cls,
        *,
        model: str,
        api_key: str = "",
        base_url: str = "",
        protocol: str = "openai",
        provider_name: str | None = None,
        provider: Provider | None = None,
        voice: str | None = None,
        response_format: str | None = None,
        path: str | None = None,
        **params: Any,
    ) -> Self:
        return cls._for("tts", dict(locals()))

    @classmethod
    def asr(
        cls,
        *,
        model: str,
        api_key: str = "",
        base_url: str = "",
        protocol: str = "openai",
        provider_name: str | None = None,
        provider: Provider | None = None,
        language: str | None = None,
        path: str | None = None,
        **params: Any,
    ) -> Self:
        return cls._for("asr", dict(locals()))

    @classmethod
    def embed(
        cls,
        *,
        model: str,
        api_key: str = "",
        base_url: str = "",
        protocol: str = "openai",
        provider_name: str | None = None,
        provider: Provider | None = None,
        dimensions: int | None = None,
        path: str | None = None,
        **params: Any,
    ) -> Self:
        return cls._for("embed", dict(locals()))

    @classmethod
    def rerank(
        cls,
        *,
        model: str,
        api_key: str = "",
        base_url: str = "",
        protocol: str = "openai",
        provider_name: str | None = None,
        provider: Provider | None = None,
        top_k: int | None = None,
        path: str | None = None,
        **params: Any,
    ) -> Self:
        return cls._for("rerank", dict(locals()))

    def call_defaults(self) -> dict[str, Any]:
        return {**({"path": self.path} if self.path else {}), **self.params}

    def get_provider(self) -> Provider:
        """The provider that was supplied, or else one that is built on first use."""
        return self.provider if self.provider is not None else self._own().provider

    def _own(self) -> _Built:
        with _BUILDING:
            if self._built is None:
                from surefoot.agent._providers.brands import create_provider

                provider = create_provider(
                    self.api_key,
                    self.base_url,
                    protocol=self.protocol,
                    provider_name=self.provider_name,
                    request_timeout=self.request_timeout,
                    request_retries=self.request_retries,
                )
                self._built = _Built(provider)
            return self._built

    async def aclose(self) -> None:
        """Closes a provider that this binding built. Calls that are using it finish first, unawaited."""
        built, self._built = self._built, None
        if built is not None:
            built.retired = True
            await _close_if_unused(built)


class Lease:
    """`async with Lease(binding)` gives its provider, which `aclose` leaves open until the block ends."""

    def __init__(self, binding: ModelBinding) -> None:
        self._provider, built = binding.get_provider(), binding._built
        self._built = built if built is not None and built.provider is self._provider else None

    async def __aenter__(self) -> Provider:
        if self._built is not None:
            with _BUILDING:
                self._built.users += 1
        return self._provider

    async def __aexit__(self, *exception: object) -> None:
        if self._built is not None:
            with _BUILDING:
                self._built.users -= 1
            await _close_if_unused(self._built)


async def _close_if_unused(built: _Built) -> None:
    if built.retired and not built.users:
        await built.provider.close()


@dataclass(kw_only=True)
class ModelBindings:
    """A binding for each purpose that an agent has."""

    llm: ModelBinding | None = None
    embed: ModelBinding | None = None
    rerank: ModelBinding | None = None
    image: ModelBinding | None = None
    audio: ModelBinding | None = None
    video: ModelBinding | None = None
    tts: ModelBinding | None = None
    asr: ModelBinding | None = None

    def get(self, purpose: str) -> ModelBinding | None:
        if purpose not in PURPOSES:
            raise InputError(f"Unknown purpose {purpose!r}. Supported: {list(PURPOSES)}")
        binding: ModelBinding | None = getattr(self, purpose)
        meant = getattr(binding, "purpose", None)
        if meant is not None and meant != purpose and {meant, purpose} != {"audio", "tts"}:
            raise InputError(
                f"bindings.{purpose} holds a {meant!r} binding; mount it in bindings.{meant} instead"
            )
        return binding

    def bound_purposes(self) -> list[str]:
        return [purpose for purpose in PURPOSES if getattr(self, purpose) is not None]

    async def aclose(self) -> None:
        async with AsyncExitStack() as stack:  # One failure must not leave the others open.
            for purpose in reversed(self.bound_purposes()):
                stack.push_async_callback(getattr(self, purpose).aclose)

"""The brands that have a provider of their own, and how a provider is made from a name."""

import inspect
import logging
from collections.abc import Mapping
from typing import ClassVar

from surefoot._common.errors import InputError
from surefoot.agent._messaging.messages import Json, check_protocol
from surefoot.agent._providers.anthropic import AnthropicProvider
from surefoot.agent._providers.minimax import MiniMaxAnthropicProvider
from surefoot.agent._providers.openai import TEXT_PATHS, OpenAIProvider
from surefoot.agent._providers.provider import Provider
from surefoot.agent._providers.seedance import SeedanceProvider


class DeepSeekOpenAIProvider(OpenAIProvider):
    """DeepSeek, through its OpenAI-compatible API."""

    brand = "deepseek"
    default_base_url = "https://api.deepseek.com/v1"
    _media_gen_urls: ClassVar[Mapping[str, str]] = TEXT_PATHS


class DeepSeekAnthropicProvider(AnthropicProvider):
    """DeepSeek, through its Anthropic-compatible API."""

    brand = "deepseek"
    default_base_url = "https://api.deepseek.com/anthropic"
    _use_bearer_auth = True


class GLMProvider(OpenAIProvider):
    """GLM, through its OpenAI-compatible API."""

    brand = "glm"
    default_base_url = "https://open.bigmodel.cn/api/paas/v4"


class GLMAnthropicProvider(AnthropicProvider):
    """GLM, through its Anthropic-compatible API."""

    brand = "glm"
    default_base_url = "https://open.bigmodel.cn/api/anthropic"
    _use_bearer_auth = True


class OllamaProvider(OpenAIProvider):
    """An Ollama server, through its OpenAI-compatible API."""

    brand = "ollama"
    default_base_url = "http://localhost:11434/v1"
    _media_gen_urls: ClassVar[Mapping[str, str]] = TEXT_PATHS

    UNSUPPORTED_PARAMS = frozenset({"logit_bias", "parallel_tool_calls"})

    def filter_options(self, options: Json) -> Json:
        return {name: value for name, value in options.items() if name not in self.UNSUPPORTED_PARAMS}


_BRANDS: dict[tuple[str, str], type[Provider]] = {
    (kind.brand, kind.protocol): kind
    for kind in (
        AnthropicProvider,
        DeepSeekAnthropicProvider,
        DeepSeekOpenAIProvider,
        GLMAnthropicProvider,
        GLMProvider,
        MiniMaxAnthropicProvider,
        OllamaProvider,
        OpenAIProvider,
        SeedanceProvider,
    )
}


def _known(provider_name: str | None, protocol: str) -> type[Provider] | None:
    check_protocol(protocol)
    return _BRANDS.get(((provider_name or "").strip().lower(), protocol))


def resolve_provider_class(provider_name: str | None = None, *, protocol: str = "openai") -> type[Provider]:
    """The brand's class for this protocol, or else the protocol's own."""
    return _known(provider_name, protocol) or _BRANDS[protocol, protocol]


def create_provider(
    api_key: str | None = None,
    base_url: str | None = None,
    *,
    protocol: str = "openai",
    provider_class: type[Provider] | None = None,
    provider_name: str | None = None,
    user_agent: str | None = None,
    logger: logging.Logger | None = None,
    request_timeout: float | None = None,
    request_retries: int | None = None,
) -> Provider:
    """A key is never sent to a default URL unless the brand or the class was named."""
    named = provider_class or _known(provider_name, protocol)
    url = base_url or getattr(named, "default_base_url", "")
    if not url:
        brand = f" and provider_name {provider_name!r}" if provider_name else ""
        names = sorted(name for name, spoken in _BRANDS if spoken == protocol)
        raise InputError(
            f"No base_url for protocol {protocol!r}{brand}: pass one (any OpenAI- or Anthropic-compatible "
            f"endpoint works; no registry entry needed). These provider names have a default: {names}"
        )
    kind = named or resolve_provider_class(protocol=protocol)
    settings: Json = {
        "user_agent": user_agent,
        "logger": logger,
        "request_timeout": request_timeout,
        "request_retries": request_retries,
    }
    # A class of the user's need not take a setting that was not given, but it may require one.
    taken = inspect.signature(kind).parameters
    return kind(api_key or "", url, **{k: v for k, v in settings.items() if v is not None or k in taken})

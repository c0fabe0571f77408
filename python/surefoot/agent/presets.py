"""Bindings for known vendors. Without `api_key`, each reads its brand's variable when it is called."""

import os
from collections.abc import Callable
from typing import Any

from surefoot.agent._providers.bindings import ModelBinding
from surefoot.agent._providers.transports import API_KEY_ENV

__all__ = [
    "deepseek",
    "deepseek_anthropic",
    "glm",
    "glm_anthropic",
    "minimax_anthropic",
    "minimax_asr",
    "minimax_image",
    "minimax_tts",
    "seedance",
]


def _preset(
    factory: Callable[..., ModelBinding], brand: str, protocol: str, api_key: str | None, /, **rest: Any
) -> ModelBinding:
    if api_key is None:
        api_key = next(filter(None, map(os.environ.get, API_KEY_ENV[brand])), "")
    return factory(api_key=api_key, provider_name=brand, protocol=protocol, **rest)


def deepseek(
    *, api_key: str | None = None, model: str = "deepseek-v4-flash", base_url: str = "", **params: Any
) -> ModelBinding:
    """DeepSeek, over the OpenAI protocol."""
    return _preset(ModelBinding.llm, "deepseek", "openai", api_key, model=model, base_url=base_url, **params)


def deepseek_anthropic(
    *, api_key: str | None = None, model: str = "deepseek-v4-flash", base_url: str = "", **params: Any
) -> ModelBinding:
    """DeepSeek, over the Anthropic protocol."""
    return _preset(
        ModelBinding.llm, "deepseek", "anthropic", api_key, model=model, base_url=base_url, **params
    )


def glm(
    *, api_key: str | None = None, model: str = "glm-5.3", base_url: str = "", **params: Any
) -> ModelBinding:
    """GLM, over the OpenAI protocol."""
    return _preset(ModelBinding.llm, "glm", "openai", api_key, model=model, base_url=base_url, **params)


def glm_anthropic(
    *, api_key: str | None = None, model: str = "glm-5.3", base_url: str = "", **params: Any
) -> ModelBinding:
    """GLM, over the Anthropic protocol."""
    return _preset(ModelBinding.llm, "glm", "anthropic", api_key, model=model, base_url=base_url, **params)


def minimax_anthropic(
    *, api_key: str | None = None, model: str = "MiniMax-M3", base_url: str = "", **params: Any
) -> ModelBinding:
    """MiniMax chat."""
    return _preset(
        ModelBinding.llm, "minimax", "anthropic", api_key, model=model, base_url=base_url, **params
    )


def minimax_asr(
    *,
    api_key: str | None = None,
    model: str = "asr-1.0",
    base_url: str = "",
    path: str | None = "/speech_to_text",
    **params: Any,
) -> ModelBinding:
    """MiniMax transcription."""
    return _preset(
        ModelBinding.asr, "minimax", "anthropic", api_key, model=model, base_url=base_url, path=path, **params
    )


def minimax_image(
    *,
    api_key: str | None = None,
    model: str = "image-01",
    base_url: str = "",
    path: str | None = "/image_generation",
    **params: Any,
) -> ModelBinding:
    """MiniMax images."""
    return _preset(
        ModelBinding.image,
        "minimax",
        "anthropic",
        api_key,
        model=model,
        base_url=base_url,
        path=path,
        **params,
    )


def minimax_tts(
    *,
    api_key: str | None = None,
    model: str = "speech-2.8-hd",
    base_url: str = "",
    path: str | None = "/t2a_v2",
    **params: Any,
) -> ModelBinding:
    """MiniMax speech."""
    return _preset(
        ModelBinding.tts, "minimax", "anthropic", api_key, model=model, base_url=base_url, path=path, **params
    )


def seedance(
    *,
    api_key: str | None = None,
    model: str = "doubao-seedance-2-5-260628",
    base_url: str = "",
    path: str | None = "/contents/generations/tasks",
    **params: Any,
) -> ModelBinding:
    """Seedance video."""
    return _preset(
        ModelBinding.video, "seedance", "openai", api_key, model=model, base_url=base_url, path=path, **params
    )

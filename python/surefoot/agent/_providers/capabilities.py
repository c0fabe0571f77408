"""Each purpose other than chat, as a function of a binding."""

import asyncio
import os
from pathlib import Path
from typing import Any

from surefoot._common.arguments import wrong_type
from surefoot.agent._messaging.exchange import CLIverResponse, EmbeddingsResult, RerankItem
from surefoot.agent._messaging.media import MediaContent, MediaType, encoded, load_media_file
from surefoot.agent._messaging.messages import Json
from surefoot.agent._providers.bindings import Lease, ModelBinding
from surefoot.agent._providers.generation import without_none


def _options(binding: ModelBinding, options: Json, **named: object) -> Json:
    """The binding's defaults, then the named options that are not None, then the rest."""
    return {**binding.call_defaults(), **without_none(named, *named), **options}


def _with_outputs(options: Json, **outputs: object) -> Json:
    """The provider always gets these. One that the call left None may come from the binding."""
    return options | {name: options.get(name) if value is None else value for name, value in outputs.items()}


async def generate_image(
    *,
    prompt: str,
    binding: ModelBinding,
    media: list[MediaContent] | None = None,
    output_dir: str | None = None,
    n: int | None = None,
    size: str | None = None,
    style: str | None = None,
    quality: str | None = None,
    **options: Any,
) -> CLIverResponse:
    """The first image in `media` is the reference. With `output_dir`, the results are saved there."""
    options = _options(binding, options, n=n, size=size, style=style, quality=quality)
    async with Lease(binding) as provider:
        return await provider.image(
            prompt, binding.model, **_with_outputs(options, media=media, output_dir=output_dir)
        )


async def generate_video(
    *,
    prompt: str,
    binding: ModelBinding,
    media: list[MediaContent] | None = None,
    output_dir: str | None = None,
    duration: int | None = None,
    resolution: str | None = None,
    **options: Any,
) -> CLIverResponse:
    """Has the binding's model make a video. With `output_dir`, it is saved there."""
    options = _options(binding, options, duration=duration, resolution=resolution)
    async with Lease(binding) as provider:
        return await provider.video(
            prompt, binding.model, **_with_outputs(options, media=media, output_dir=output_dir)
        )


async def text_to_speech(
    *,
    text: str,
    binding: ModelBinding,
    voice: str | None = None,
    response_format: str | None = None,
    output_dir: str | None = None,
    **options: Any,
) -> CLIverResponse:
    """Has the binding's model speak a text. With `output_dir`, the audio is saved there."""
    options = _options(binding, options, voice=voice, response_format=response_format)
    async with Lease(binding) as provider:
        return await provider.tts(text, binding.model, **_with_outputs(options, output_dir=output_dir))


async def transcribe_audio(
    *,
    audio: MediaContent | bytes | str | Path,
    binding: ModelBinding,
    language: str | None = None,
    **options: Any,
) -> CLIverResponse:
    """Bytes are taken for WAV, and a string for a path or a URL."""
    if isinstance(audio, bytes | bytearray):
        audio = MediaContent(MediaType.AUDIO, encoded(bytes(audio)), "audio/wav")
    elif isinstance(audio, str | os.PathLike):
        audio = await asyncio.to_thread(load_media_file, os.fspath(audio))
    elif not isinstance(audio, MediaContent):
        raise wrong_type("audio", "a MediaContent, bytes, a path or a URL", audio)
    async with Lease(binding) as provider:
        return await provider.asr(audio, binding.model, **_options(binding, options, language=language))


async def embed(*, texts: str | list[str], binding: ModelBinding, **options: Any) -> EmbeddingsResult:
    """A vector for each text, from the binding's model."""
    listed = [texts] if isinstance(texts, str) else list(texts)
    async with Lease(binding) as provider:
        return await provider.embed(listed, model=binding.model, **_options(binding, options))


async def rerank(
    *, query: str, documents: list[str], binding: ModelBinding, top_k: int | None = None, **options: Any
) -> list[RerankItem]:
    """The documents' scores, best first."""
    if isinstance(documents, str):
        raise wrong_type("documents", "a list of str", documents)
    options = _options(binding, options, top_k=top_k)
    async with Lease(binding) as provider:
        return await provider.rerank(query, list(documents), model=binding.model, **options)

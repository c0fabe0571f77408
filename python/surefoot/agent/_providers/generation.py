"""How a vendor is asked for images, video, speech and transcripts. The base class is OpenAI's way."""

import asyncio
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from surefoot._common.errors import InputError, ModelError
from surefoot.agent._messaging.exchange import CLIverResponse, said
from surefoot.agent._messaging.media import (
    MediaContent,
    MediaType,
    as_url,
    encoded,
    image_type,
    is_url,
    type_by_suffix,
)
from surefoot.agent._messaging.messages import Json
from surefoot.agent._providers.replies import checked

SPEECH = ("tts", "audio")
_PLAIN_TRANSCRIPTS = ("text", "srt", "vtt")
_DEFAULT_TYPES = {MediaType.IMAGE: "image/png", MediaType.VIDEO: "video/mp4", MediaType.AUDIO: "audio/mpeg"}


class _Sender(Protocol):
    """What a generation needs of its provider."""

    @property
    def transport(self) -> Any: ...
    def provider_name(self) -> str: ...
    async def _send(self, what: str, url: str) -> Any: ...


@dataclass
class Generation:
    """One media call. Each step is a method, for a vendor's subclass to replace."""

    provider: _Sender
    url: str
    purpose: str
    model: str
    options: Json
    mime: str | None = None
    binary: bool | None = None

    @property
    def kind(self) -> MediaType:
        if self.purpose in SPEECH:
            return MediaType.AUDIO
        return MediaType.VIDEO if self.purpose == "video" else MediaType.IMAGE

    async def post(self, body: Json, *, binary: bool, files: Json | None = None, **extra: Any) -> Any:
        if self.provider.transport is None:
            raise ModelError(f"{type(self.provider).__name__} has no transport to send the request with")
        return await self.provider.transport.post(self.url, body, files=files, binary=binary, **extra)

    async def fetch(self, prompt: str, references: list[MediaContent]) -> Any:
        """The server's payload: JSON or bytes."""
        if self.purpose in SPEECH:
            options = {"voice": "alloy", "response_format": "mp3"} | without_none(
                self.options, "voice", "response_format"
            )
            self.mime = self.mime or audio_type(options["response_format"])
            body = {"model": self.model, "input": prompt, **options}
            return await self.post(body, binary=self.binary is not False)
        body = {"model": self.model, "prompt": prompt, **self.options}
        if self.purpose == "image" and (urls := image_urls(references)):
            body.setdefault("image", urls[0])
        return await self.post(body, binary=bool(self.binary))

    def contents(self, payload: Json) -> list[str]:
        """The base64 or the URL of each item in a JSON payload."""
        data = payload.get("data", payload)
        found = [
            item.get("url") or item.get("b64_json") or (self.purpose == "video" and item.get("video_url"))
            for item in (data if isinstance(data, list) else [data])
            if isinstance(item, dict)
        ]
        return [content for content in found if content and isinstance(content, str)]

    async def response(self, payload: Any, output_dir: str | None) -> CLIverResponse:
        if isinstance(payload, bytes | bytearray):
            contents = [encoded(bytes(payload))] if payload else []
        else:
            contents = self.contents(checked(payload))
        items = [MediaContent(self.kind, content, self._type_of(content)) for content in contents]
        lines = [f"Generated {len(items)} {self.purpose}(s) via {self.provider.provider_name()}."]
        if output_dir and items:
            await asyncio.to_thread(_save, items, Path(output_dir))
            lines += [f"- {item.saved_path}" for item in items]
        return said("\n".join(lines), media=items or None)

    def _type_of(self, content: str) -> str:
        shown = image_type(content) if self.kind == MediaType.IMAGE and not is_url(content) else None
        # Base64 holds no dot, and can be long.
        shown = shown or (type_by_suffix(content) if "." in content else None)
        return shown or self.mime or _DEFAULT_TYPES[self.kind]

    async def transcribe(self, audio: MediaContent, **extra: Any) -> CLIverResponse:
        name = audio.filename or f"audio{audio.get_file_extension()}"
        files = {"file": (name, await asyncio.to_thread(audio.to_bytes), audio.mime_type)}
        body = {"model": self.model, **without_none(self.options, *self.options)}
        plain = body.get("response_format") in _PLAIN_TRANSCRIPTS
        payload = await self.post(body, files=files, binary=plain, **extra)
        if isinstance(payload, bytes | bytearray):
            return said(payload.decode("utf-8", "replace"))
        return said(payload if isinstance(payload, str) else checked(payload).get("text") or "")


def check_transcription(options: Json, **generation_only: object) -> None:
    if options.get("stream"):
        raise InputError("streaming transcription is not supported; remove stream=True")
    if given := [name for name, value in generation_only.items() if value is not None]:
        raise InputError(
            f"{', '.join(given)}= is generation-only and does not apply to transcription; "
            "choose the transcript's shape with response_format"
        )


def without_none(options: Json, *names: str) -> Json:
    """`options`, less those of `names` that are None."""
    return {name: value for name, value in options.items() if value is not None or name not in names}


def image_urls(references: list[MediaContent]) -> list[str]:
    return [as_url(item) for item in references if item.type == MediaType.IMAGE]


def audio_type(response_format: object) -> str:
    return "audio/mpeg" if response_format == "mp3" else f"audio/{response_format}"


def _save(items: list[MediaContent], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for index, item in enumerate(items):
        suffix, subtype = item.get_file_extension(), item.mime_type.rpartition("/")[2]
        if suffix == ".bin" and re.fullmatch(r"[A-Za-z0-9_]{1,20}", subtype):
            suffix = f".{subtype}"
        item.save(folder / f"generated_{index}{suffix}")

"""MiniMax: Anthropic's protocol for chat, and its own for images and speech."""

from collections.abc import Mapping
from typing import Any, ClassVar

from surefoot.agent._messaging.errors import BadReply
from surefoot.agent._messaging.exchange import CLIverResponse
from surefoot.agent._messaging.media import MediaContent, encoded, is_url
from surefoot.agent._messaging.messages import Json
from surefoot.agent._providers.anthropic import AnthropicProvider
from surefoot.agent._providers.generation import SPEECH, Generation, audio_type
from surefoot.agent._providers.replies import object_at
from surefoot.agent._providers.transports import check_header

_DEFAULT_VOICE = "English_expressive_narrator"
_VOICE_SETTINGS = ("speed", "vol", "pitch", "emotion", "text_normalization", "latex_read")
_AUDIO_SETTINGS = ("sample_rate", "bitrate", "channel")


def _take(options: Json, names: tuple[str, ...]) -> Json:
    return {name: value for name in names if (value := options.pop(name, None)) is not None}


class _MiniMaxGeneration(Generation):
    async def post(self, body: Json, *, binary: bool, files: Json | None = None, **extra: Any) -> Any:
        payload = await super().post(body, binary=binary, files=files, **extra)
        status = object_at(payload, "base_resp") if isinstance(payload, dict) else {}
        if status.get("status_code"):
            raise BadReply(status.get("status_msg") or f"status {status['status_code']}")
        return payload

    async def fetch(self, prompt: str, references: list[MediaContent]) -> Any:
        if self.purpose not in SPEECH:
            return await super().fetch(prompt, [])
        options = dict(self.options)
        voice = {"voice_id": options.pop("voice", None) or _DEFAULT_VOICE, **_take(options, _VOICE_SETTINGS)}
        audio = {"format": options.pop("response_format", None) or "mp3", **_take(options, _AUDIO_SETTINGS)}
        settings = {"output_format": "hex", "voice_setting": voice, "audio_setting": audio}
        body = {"model": self.model, "text": prompt, **settings, **options}
        self.mime = self.mime or audio_type(object_at(body, "audio_setting").get("format", audio["format"]))
        return await self.post(body, binary=bool(self.binary))

    def contents(self, payload: Json) -> list[str]:
        data = object_at(payload, "data")
        if self.purpose not in SPEECH:
            return list(data.get("image_urls") or data.get("image_base64") or super().contents(payload))
        audio = data.get("audio")
        if not audio or not isinstance(audio, str):
            raise BadReply("the response carried no audio payload")
        try:
            return [audio if is_url(audio) else encoded(bytes.fromhex(audio))]
        except ValueError:
            raise BadReply("the audio payload is not valid hex") from None

    async def transcribe(self, audio: MediaContent, **extra: Any) -> CLIverResponse:
        if language := self.options.pop("language", None):
            check_header("language", language)
            extra["headers"] = {"language": language}
        return await super().transcribe(audio, **extra)


class MiniMaxAnthropicProvider(AnthropicProvider):
    """MiniMax: chat through its Anthropic-compatible API, and media through its own."""

    brand = "minimax"
    default_base_url = "https://api.minimaxi.com/anthropic"
    _use_bearer_auth = True
    _generation = _MiniMaxGeneration
    _media_gen_urls: ClassVar[Mapping[str, str]] = {
        "image": "/image_generation",
        "tts": "/t2a_v2",
        "asr": "/speech_to_text",
    }

    def _media_base(self) -> str:
        base = super()._media_base()
        return f"{base.removesuffix('/anthropic')}/v1" if base.endswith("/anthropic") else base

"""An agent's methods for the purposes other than chat."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from surefoot.agent._messaging.errors import CapabilityNotSupported
from surefoot.agent._messaging.exchange import CLIverResponse, EmbeddingsResult, RerankItem
from surefoot.agent._messaging.media import MediaContent
from surefoot.agent._providers import capabilities
from surefoot.agent._providers.bindings import ModelBinding, ModelBindings
from surefoot.agent._providers.media_jobs import MediaJob, submit


class OtherPurposes:
    """Each method calls the function of its purpose with that slot's binding. `submit_*` does not wait."""

    bindings: ModelBindings

    def _bound(self, purpose: str) -> ModelBinding:
        if (binding := self.bindings.get(purpose)) is None:
            raise CapabilityNotSupported(
                f"No model bound for {purpose!r}: set bindings.{purpose}. "
                f"Bound purposes: {self.bindings.bound_purposes()}"
            )
        return binding

    def _submit(
        self,
        purpose: str,
        method: Callable[..., Coroutine[Any, Any, CLIverResponse]],
        subject: object,
        options: dict[str, Any],
    ) -> MediaJob[CLIverResponse]:
        self._bound(purpose)
        return submit(purpose, partial(method, subject, **options))

    async def image(
        self,
        prompt: str,
        *,
        media: list[MediaContent] | None = None,
        output_dir: str | None = None,
        **options: Any,
    ) -> CLIverResponse:
        return await capabilities.generate_image(
            prompt=prompt, binding=self._bound("image"), media=media, output_dir=output_dir, **options
        )

    async def video(
        self,
        prompt: str,
        *,
        media: list[MediaContent] | None = None,
        output_dir: str | None = None,
        **options: Any,
    ) -> CLIverResponse:
        return await capabilities.generate_video(
            prompt=prompt, binding=self._bound("video"), media=media, output_dir=output_dir, **options
        )

    async def tts(self, prompt: str, *, output_dir: str | None = None, **options: Any) -> CLIverResponse:
        return await capabilities.text_to_speech(
            text=prompt, binding=self._bound("tts"), output_dir=output_dir, **options
        )

    async def audio(self, prompt: str, *, output_dir: str | None = None, **options: Any) -> CLIverResponse:
        """`tts`, on the `audio` slot."""
        return await capabilities.text_to_speech(
            text=prompt, binding=self._bound("audio"), output_dir=output_dir, **options
        )

    async def asr(
        self, audio: MediaContent | bytes | str, *, language: str | None = None, **options: Any
    ) -> CLIverResponse:
        return await capabilities.transcribe_audio(
            audio=audio, binding=self._bound("asr"), language=language, **options
        )

    async def embed(self, texts: str | list[str], **options: Any) -> EmbeddingsResult:
        return await capabilities.embed(texts=texts, binding=self._bound("embed"), **options)

    async def rerank(
        self, query: str, documents: list[str], *, top_k: int | None = None, **options: Any
    ) -> list[RerankItem]:
        return await capabilities.rerank(
            query=query, documents=documents, binding=self._bound("rerank"), top_k=top_k, **options
        )

    def submit_image(self, prompt: str, **kwargs: Any) -> MediaJob[CLIverResponse]:
        return self._submit("image", self.image, prompt, kwargs)

    def submit_video(self, prompt: str, **kwargs: Any) -> MediaJob[CLIverResponse]:
        return self._submit("video", self.video, prompt, kwargs)

    def submit_tts(self, prompt: str, **kwargs: Any) -> MediaJob[CLIverResponse]:
        return self._submit("tts", self.tts, prompt, kwargs)

    def submit_audio(self, prompt: str, **kwargs: Any) -> MediaJob[CLIverResponse]:
        return self._submit("audio", self.audio, prompt, kwargs)

    def submit_asr(self, audio: MediaContent | bytes | str, **kwargs: Any) -> MediaJob[CLIverResponse]:
        return self._submit("asr", self.asr, audio, kwargs)

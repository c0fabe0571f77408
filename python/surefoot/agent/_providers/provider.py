"""The base of every provider: chat is the subclass's to write, and the other purposes come ready."""

import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from functools import cached_property
from types import MethodType
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, runtime_checkable

from surefoot._common.arguments import check_count
from surefoot._common.coroutines import awaited
from surefoot._common.errors import ModelError
from surefoot.agent._messaging.errors import CapabilityNotSupported
from surefoot.agent._messaging.exchange import (
    CLIverMessageChunk,
    CLIverRequest,
    CLIverResponse,
    EmbeddingsResult,
    RerankItem,
    said,
)
from surefoot.agent._messaging.media import MediaContent, is_url
from surefoot.agent._messaging.messages import Json
from surefoot.agent._providers.generation import Generation, check_transcription, without_none
from surefoot.agent._providers.per_loop import PerLoop
from surefoot.agent._providers.replies import checked, json_body, quoted
from surefoot.agent._providers.scores import read_embeddings, read_ranking

if TYPE_CHECKING:
    import httpx2

OutputHandler = Callable[[Any], CLIverResponse | Awaitable[CLIverResponse]]

#: The key of a transport's last stream event.
FINAL = "__cliver_final__"

_PLAIN_TIMEOUT = 120.0


@runtime_checkable
class BrandSDK(Protocol):
    """What carries a built-in provider's requests. An object needs only the methods that are used."""

    async def chat(self, body: Json) -> Json:
        """The whole reply, in the protocol's shape."""

    def stream(self, body: Json) -> AsyncIterator[Json]:
        """The protocol's events, then `{"__cliver_final__": {"message": ..., "usage": ...}}`."""

    async def post(
        self,
        path: str,
        body: Json,
        *,
        files: Json | None = None,
        binary: bool = False,
        headers: dict[str, str] | None = None,
    ) -> Any:
        """The reply's JSON, or with `binary` its bytes. `path` is a whole URL."""

    async def close(self) -> None: ...


class _OnClassOrInstance:
    """Like `classmethod`, except that a call on an instance gets the instance."""

    def __init__(self, function: Callable[[Any], str]) -> None:
        self._function = function

    def __get__(self, instance: object, owner: type) -> Callable[[], str]:
        return MethodType(self._function, owner if instance is None else instance)


class Provider(ABC):
    """A model server. Subclasses set `protocol` and `brand`, and write `chat` and `stream`."""

    protocol: str
    brand: str = ""
    transport: BrandSDK | None = None
    logger: logging.Logger = logging.getLogger("cliver_core.provider")
    #: Seconds of silence after which a request fails. None is 600, or 120 to embed and rerank.
    request_timeout: float | None = None

    #: The path for each purpose other than chat.
    _media_gen_urls: ClassVar[Mapping[str, str]] = {}
    _generation: ClassVar[type[Generation]] = Generation

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if not hasattr(cls, "protocol"):
            raise TypeError(
                f'{cls.__name__} must define protocol: "openai", "anthropic", or "" for a base class'
            )

    def __init__(self, api_key: str, base_url: str, *, logger: logging.Logger | None = None) -> None:
        self.api_key = api_key
        self.base_url = base_url
        self.logger = logger or self.logger

    @_OnClassOrInstance
    def provider_name(self) -> str:
        return self.brand

    def filter_options(self, options: Json) -> Json:
        """A hook: the options to send."""
        return options

    def on_response(self, response: CLIverResponse) -> CLIverResponse:
        """A hook: the response to return."""
        return response

    def on_chunk(self, chunk: CLIverMessageChunk) -> CLIverMessageChunk:
        """A hook: the chunk to yield."""
        return chunk

    @abstractmethod
    async def chat(self, request: CLIverRequest) -> CLIverResponse: ...

    if TYPE_CHECKING:

        @abstractmethod
        def stream(self, request: CLIverRequest) -> AsyncIterator[CLIverMessageChunk]: ...

    else:

        @abstractmethod
        async def stream(self, request: CLIverRequest) -> AsyncIterator[CLIverMessageChunk]:
            """Write it as an async generator, whose last chunk has the whole message in `native`."""

    async def close(self) -> None:
        try:
            if (close := getattr(self.transport, "close", None)) is not None:
                await awaited(close())
        finally:
            await self._plain.close()

    def media_path(self, purpose: str, override: str | None = None) -> str | None:
        return override or self._media_gen_urls.get("tts" if purpose == "audio" else purpose)

    def _media_base(self) -> str:
        return self.base_url.rstrip("/")

    def _url(self, purpose: str, override: str | None) -> str:
        path = self.media_path(purpose, override)
        if not path:
            wanted = "embeddings" if purpose == "embed" else purpose
            raise CapabilityNotSupported(
                f"{self.provider_name() or type(self).__name__} does not support {wanted}. "
                "If its server does, pass path= to the call or to the binding."
            )
        return path if is_url(path) else f"{self._media_base()}/{path.lstrip('/')}"

    async def generate_media(
        self,
        prompt: str,
        *,
        model: str,
        purpose: str = "image",
        media: list[MediaContent] | None = None,
        output_dir: str | None = None,
        path: str | None = None,
        mime: str | None = None,
        binary: bool | None = None,
        output_handler: OutputHandler | None = None,
        **options: Any,
    ) -> CLIverResponse:
        """A request that fails is returned, with the reason as its text and the exception in `error`."""
        call = self._generation(self, self._url(purpose, path), purpose, model, options, mime, binary)
        references = [media] if isinstance(media, MediaContent) else list(media or ())
        if purpose == "asr":
            check_transcription(options, mime=mime, binary=binary, output_handler=output_handler)
        try:
            if purpose == "asr":
                if not references:
                    raise ValueError("there is no audio to transcribe")
                return await call.transcribe(references[0])
            payload = await call.fetch(prompt, references)
            if output_handler is None:
                return await call.response(payload, output_dir)
            response = await awaited(output_handler(payload))
            if not isinstance(response, CLIverResponse):
                raise TypeError(f"output_handler must return a CLIverResponse, got {type(response).__name__}")
            return response
        except Exception as error:
            wanted = "audio transcription" if purpose == "asr" else purpose
            text = f"{self.provider_name()} {wanted} generation failed: {str(error) or type(error).__name__}"
            self.logger.warning("%s", text)
            return said(text, error=error)

    async def image(
        self,
        prompt: str,
        model: str,
        *,
        media: list[MediaContent] | None = None,
        output_dir: str | None = None,
        **options: Any,
    ) -> CLIverResponse:
        return await self.generate_media(
            prompt, model=model, purpose="image", media=media, output_dir=output_dir, **options
        )

    async def video(
        self,
        prompt: str,
        model: str,
        *,
        media: list[MediaContent] | None = None,
        output_dir: str | None = None,
        **options: Any,
    ) -> CLIverResponse:
        return await self.generate_media(
            prompt, model=model, purpose="video", media=media, output_dir=output_dir, **options
        )

    async def tts(
        self, text: str, model: str, *, output_dir: str | None = None, **options: Any
    ) -> CLIverResponse:
        return await self.generate_media(text, model=model, purpose="tts", output_dir=output_dir, **options)

    async def asr(
        self, media: MediaContent, model: str, *, language: str | None = None, **options: Any
    ) -> CLIverResponse:
        options = without_none({**options, "language": language}, "language")
        return await self.generate_media("", model=model, purpose="asr", media=[media], **options)

    async def rerank(
        self, query: str, documents: list[str], *, model: str, top_k: int | None = None, **options: Any
    ) -> list[RerankItem]:
        url = self._url("rerank", options.pop("path", None))
        body = {"model": model, "query": query, "documents": documents, **options}
        if top_k is not None:
            body["top_k"] = top_k = check_count("top_k", top_k, 0)
        return read_ranking(checked(await self._send("rerank", url, body)), documents, top_k)

    async def embed(self, texts: list[str], *, model: str, **options: Any) -> EmbeddingsResult:
        url = self._url("embed", options.pop("path", None))
        texts = [texts] if isinstance(texts, str) else list(texts)
        payload = await self._send("embeddings", url, {"model": model, "input": texts, **options})
        return read_embeddings(checked(payload), len(texts), model)

    @cached_property
    def _plain(self) -> "PerLoop[httpx2.AsyncClient]":
        return PerLoop(_plain_client, lambda client: client.aclose())

    async def _send(self, what: str, url: str, body: Json | None = None) -> Any:
        """One try, with no SDK: a POST of `body`, or without one a GET."""
        headers = {"Authorization": f"Bearer {self.api_key.strip()}"} if self.api_key else {}
        if agent := getattr(self, "user_agent", None):
            headers["User-Agent"] = agent
        response = await (await self._plain.get()).request(
            "GET" if body is None else "POST",
            url,
            json=body,
            headers=headers,
            timeout=self.request_timeout or _PLAIN_TIMEOUT,
        )
        if not response.is_success:
            failed = f"{self.provider_name()} {what} request failed (HTTP {response.status_code})"
            raise ModelError(f"{failed}: {quoted(response.text)}")
        return json_body(response)


def _plain_client() -> "httpx2.AsyncClient":
    import httpx2

    return httpx2.AsyncClient()

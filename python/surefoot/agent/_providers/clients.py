"""A chat binding as the client that each of `state`, `assistant` and `coherence` asks for.

All three send the binding's options and no tools, and take a reply that was cut short for a failure.
"""

import asyncio
import logging
import time
from typing import Any

from surefoot._common.candidates import LLMProvider
from surefoot._common.coroutines import completed
from surefoot._common.errors import InputError, ModelError
from surefoot._common.finish_reasons import CUTS
from surefoot.agent._messaging.events import milliseconds_since
from surefoot.agent._messaging.exchange import CLIverRequest, CLIverResponse
from surefoot.agent._messaging.messages import CLIverMessage, Json, text_of
from surefoot.agent._providers.bindings import Lease, ModelBinding
from surefoot.agent._providers.replies import object_at
from surefoot.assistant import LLMClient, LLMRequest, LLMResponse, LLMUsage
from surefoot.state import BaseLLMClient

_log = logging.getLogger("DirectorAI.Providers")


class ChatClient(BaseLLMClient):
    """For `surefoot.state`. It sends each prompt alone."""

    def __init__(self, binding: ModelBinding) -> None:
        self.binding = binding

    async def generate(self, prompt: str) -> str:
        return await _answer(self.binding, prompt, {})

    async def generate_json(self, prompt: str, schema: dict[str, Any]) -> str:
        """Asks the server to hold the reply to `schema`. One that refuses to is asked again without it."""
        wanted = {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}
        try:
            return await _answer(self.binding, prompt, _format_options(self.binding, wanted))
        except Exception as error:
            if getattr(error, "status_code", None) not in (400, 422):
                raise
        return await self.generate(prompt)


class AssistantClient(LLMClient):
    """For `surefoot.assistant`. What a request sets is laid over the binding's model and options."""

    def __init__(self, binding: ModelBinding) -> None:
        self.binding = binding

    def generate(self, request: LLMRequest) -> LLMResponse:
        # Servers refuse a tool's message that answers no call, and a request has no place for calls.
        messages = [
            CLIverMessage(role="user" if message.role == "tool" else message.role, content=message.content)
            for message in request.messages
        ]
        model, start = request.model or self.binding.model, time.monotonic()
        asking = _whole_reply(self.binding, model, messages, self._options(request))
        reply: CLIverResponse = completed(asking)  # type: ignore[arg-type]  # mypy cannot infer it.
        usage = LLMUsage(latency_ms=milliseconds_since(start))
        if reply.usage is not None:
            usage.prompt_tokens, usage.completion_tokens = reply.usage.input_tokens, reply.usage.output_tokens
            usage.total_tokens = usage.prompt_tokens + usage.completion_tokens
        return LLMResponse(content=text_of(reply.message), model=model, usage=usage, raw=reply.message.native)

    def _options(self, request: LLMRequest) -> Json:
        binding, options = self.binding, Json()
        if "temperature" in request.model_fields_set:  # Some models refuse any, so the default is not sent.
            options["temperature"] = request.temperature
        if request.max_tokens is not None:
            name = "max_completion_tokens" if "max_completion_tokens" in binding.params else "max_tokens"
            options[name] = request.max_tokens
        if request.stop:
            options["stop_sequences" if _speaks_anthropic(binding) else "stop"] = request.stop
        if request.response_format is not None:
            options |= _format_options(binding, request.response_format)
        return options


class CandidateProvider(LLMProvider):
    """For `surefoot.coherence`. There is one request for each candidate, and they run together."""

    def __init__(self, binding: ModelBinding) -> None:
        self.binding = binding

    @property
    def name(self) -> str:
        return f"{self.binding.get_provider().provider_name()}/{self.binding.model}"

    def generate_candidates(self, prompt: str, n: int = 3) -> list[dict[str, str]]:
        source = self.name  # A binding that is set up wrongly raises here, as that is no failed request.

        async def candidate() -> dict[str, str]:
            try:
                return {"text": await _answer(self.binding, prompt, {}), "source": source}
            except Exception as error:
                _log.error("No candidate from %s: %s", source, error)
                return {"text": f"[Error] {type(error).__name__}", "source": "error"}

        async def candidates() -> list[dict[str, str]]:
            return await asyncio.gather(*(candidate() for _ in range(n)))

        return completed(candidates())


def _speaks_anthropic(binding: ModelBinding) -> bool:
    return binding.get_provider().protocol == "anthropic"


def _format_options(binding: ModelBinding, response_format: Json) -> Json:
    """OpenAI's `response_format`, in the terms of the binding's protocol."""
    if not _speaks_anthropic(binding):
        return {"response_format": response_format}
    if response_format.get("type") == "text":
        return {}
    if (schema := object_at(response_format, "json_schema").get("schema")) is None:
        raise InputError("over the Anthropic protocol, response_format needs a schema in json_schema.schema")
    output = {"format": {"type": "json_schema", "schema": schema}}
    return {"output_config": {**(binding.params.get("output_config") or {}), **output}}


async def _answer(binding: ModelBinding, prompt: str, options: Json) -> str:
    reply = await _whole_reply(binding, binding.model, [CLIverMessage(role="user", content=prompt)], options)
    return text_of(reply.message)


async def _whole_reply(
    binding: ModelBinding, model: str, messages: list[CLIverMessage], options: Json
) -> CLIverResponse:
    request = CLIverRequest(messages=messages, model=model, options={**binding.params, **options})
    async with Lease(binding) as provider:
        response = await provider.chat(request)
    if response.stop_reason in CUTS:
        raise ModelError(f"the server cut the model's reply short ({response.stop_reason})")
    return response

"""Middleware for the agents of LangChain, which run on LangGraph."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, convert_to_openai_messages

from surefoot._common.arguments import check_count
from surefoot.integrations._shared import Message, SourcesOrLookup, Standard, reply
from surefoot.verify import Report, Verifier
from surefoot.verify._feedback import REFUSAL, correction
from surefoot.verify._stream_buffer import HaltOn

__all__ = ["SurefootMiddleware"]


class SurefootMiddleware(AgentMiddleware[Any, Any, Any]):
    """Checks an agent's final answer against its system prompt and tool results, and has it mended.

    Drafts that fail stay out of the agent's state. The answer's report, as JSON data, is its
    `response_metadata["surefoot"]`.

    Args:
        verifier: By default, a new one.
        sources: More evidence, as for `Verifier.verify`, or a function from the `ModelRequest` to that.
        fail_on: `"unsupported"` fails every claim that is not supported; `"contradicted"` only those.
        max_repairs: How many times the model is sent its failing claims.
        refusal: Takes the place of an answer that still fails after that.
    """

    def __init__(
        self,
        verifier: Verifier | None = None,
        *,
        sources: SourcesOrLookup = None,
        fail_on: HaltOn = "unsupported",
        max_repairs: int = 2,
        refusal: str = REFUSAL,
    ) -> None:
        self._standard, self._refusal = Standard(verifier, sources, fail_on), refusal
        self._max_repairs = check_count("max_repairs", max_repairs, 0)

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        """Calls the model until its answer passes, or the repairs run out."""
        attempt: ModelRequest[Any] | ModelResponse[Any] = request
        while isinstance(attempt, ModelRequest):
            response = handler(attempt)
            if (chat := _chat(request, response)) is None:
                return response
            report = self._standard.verifier.verify_chat(chat, self._standard.sources(request))
            attempt = self._next(request, attempt, response, report)
        return attempt

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        """`wrap_model_call`, off the event loop."""
        attempt: ModelRequest[Any] | ModelResponse[Any] = request
        while isinstance(attempt, ModelRequest):
            response = await handler(attempt)
            if (chat := _chat(request, response)) is None:
                return response
            report = await self._standard.verifier.averify_chat(chat, self._standard.sources(request))
            attempt = self._next(request, attempt, response, report)
        return attempt

    def _next(
        self,
        request: ModelRequest[Any],
        attempt: ModelRequest[Any],
        response: ModelResponse[Any],
        report: Report,
    ) -> ModelRequest[Any] | ModelResponse[Any]:
        """A request for a repair, or the final response."""
        (answer,), failed = response.result, self._standard.failed(report)
        # Each repair adds a draft and its feedback.
        if failed and len(attempt.messages) - len(request.messages) < 2 * self._max_repairs:
            return attempt.override(messages=[*attempt.messages, answer, HumanMessage(correction(failed))])  # type: ignore[list-item]
        metadata = {**answer.response_metadata, "surefoot": report.model_dump(mode="json")}
        content = self._refusal if failed else answer.content
        final = answer.model_copy(update={"content": content, "response_metadata": metadata})
        return ModelResponse([final], None if failed else response.structured_response)


def _chat(request: ModelRequest[Any], response: ModelResponse[Any]) -> list[Message] | None:
    """None if the response is no final answer. Feedback quotes false claims, so it is never in the chat."""
    match response.result:
        case [AIMessage(tool_calls=[]) as answer]:
            system = [request.system_message] if request.system_message else []
            return [*_converted([*system, *request.messages]), reply(str(answer.text))]
    return None


def _converted(messages: Sequence[BaseMessage]) -> list[Message]:
    return [
        {**converted, "is_error": getattr(message, "status", None) == "error"}
        for message in messages
        for converted in convert_to_openai_messages([message])
    ]

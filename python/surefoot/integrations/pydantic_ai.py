"""An output validator for pydantic-ai."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Any, TypeVar

from pydantic_ai import ModelRetry, RunContext
from pydantic_ai.messages import ModelMessage, ModelRequest

from surefoot.integrations._shared import Message, SourcesOrLookup, Standard, reply, tool_call, tool_result
from surefoot.verify import Verifier
from surefoot.verify._feedback import correction
from surefoot.verify._stream_buffer import HaltOn

__all__ = ["output_validator"]

T = TypeVar("T")

#: pydantic-ai's name for the tool through which a model gives structured output.
_OUTPUT_TOOL = "final_result"


def output_validator(
    verifier: Verifier | None = None, *, sources: SourcesOrLookup = None, fail_on: HaltOn = "unsupported"
) -> Callable[[RunContext[Any], T], Awaitable[T]]:
    """For `agent.output_validator(...)`. It checks the output against the instructions and tool results.

    Claims that fail go back to the model in a `ModelRetry`, as often as the agent's `retries` allow.

    Args:
        verifier: By default, a new one.
        sources: More evidence, as for `Verifier.verify`, or a function from the `RunContext` to that.
        fail_on: `"unsupported"` fails every claim that is not supported; `"contradicted"` only those.
    """
    standard = Standard(verifier, sources, fail_on)

    async def validate(context: RunContext[Any], output: T) -> T:
        if not context.partial_output:
            chat = [*_chat(context.messages), reply(output)]
            report = await standard.verifier.averify_chat(chat, standard.sources(context))
            if failed := standard.failed(report):
                raise ModelRetry(correction(failed))
        return output

    return validate


def _chat(messages: list[ModelMessage]) -> Iterator[Message]:
    """Requests to try again are left out, since they quote the false claims."""
    requests = [message for message in messages if isinstance(message, ModelRequest)]
    if instructions := next((each.instructions for each in reversed(requests) if each.instructions), None):
        yield {"role": "system", "content": instructions}
    for part in (part for message in messages for part in message.parts):
        if part.part_kind == "system-prompt":
            yield {"role": "system", "content": part.content}
        elif part.part_kind == "user-prompt":
            content = [part.content] if isinstance(part.content, str) else part.content
            yield {"role": "user", "content": [each for each in content if isinstance(each, str)]}
        elif part.part_kind == "tool-call" or part.part_kind == "builtin-tool-call":
            yield tool_call(part.tool_call_id, part.tool_name, part.args)
        elif (part.part_kind == "tool-return" or part.part_kind == "builtin-tool-return") and (
            part.outcome != "retried" and not part.tool_name.startswith(_OUTPUT_TOOL)
        ):
            yield tool_result(
                part.tool_call_id, part.model_response_str(), is_error=part.outcome != "success"
            )

"""An output guardrail for the OpenAI Agents SDK."""

from collections.abc import Iterable, Iterator
from typing import Any
from weakref import WeakKeyDictionary

from agents import Agent, AgentHooks, GuardrailFunctionOutput, OutputGuardrail, RunContextWrapper

from surefoot._common.errors import InputError
from surefoot.integrations._shared import Message, SourcesOrLookup, Standard, reply, tool_call, tool_result
from surefoot.verify import Verifier
from surefoot.verify._stream_buffer import HaltOn

__all__ = ["SurefootGuardrail"]


class _Hooks(AgentHooks[Any]):
    def __init__(self) -> None:
        #: For each run, what the model was last shown.
        self.shown: WeakKeyDictionary[RunContextWrapper[Any], list[Any]] = WeakKeyDictionary()

    async def on_llm_start(
        self,
        context: RunContextWrapper[Any],
        agent: Agent[Any],
        system_prompt: str | None,
        input_items: list[Any],
    ) -> None:
        self.shown[context] = [{"role": "system", "content": system_prompt}, *input_items]


class SurefootGuardrail(OutputGuardrail[Any]):
    """Trips if the final output is not borne out by the instructions and tool results.

    Its `output_info` is the `Report`.

    Args:
        verifier: By default, a new one.
        sources: More evidence, as for `Verifier.verify`, or a function from the `RunContextWrapper` to that.
        fail_on: `"unsupported"` fails every claim that is not supported; `"contradicted"` only those.

    Attributes:
        hooks: Give the agent these as its `hooks`, since the SDK shows a guardrail no tool results. Hooks of
            your own can pass their `on_llm_start` on to these.
    """

    def __init__(
        self,
        verifier: Verifier | None = None,
        *,
        sources: SourcesOrLookup = None,
        fail_on: HaltOn = "unsupported",
    ) -> None:
        super().__init__(self._check, "surefoot")
        self._standard, self._hooks = Standard(verifier, sources, fail_on), _Hooks()
        self.hooks: AgentHooks[Any] = self._hooks

    async def _check(
        self, context: RunContextWrapper[Any], agent: Agent[Any], output: object
    ) -> GuardrailFunctionOutput:
        if (items := self._hooks.shown.get(context)) is None:
            if agent.tools or agent.mcp_servers:
                raise InputError(
                    "the guardrail cannot see tool results; give the agent hooks=guardrail.hooks"
                )
            items = [
                {"role": "system", "content": await agent.get_system_prompt(context)},
                *context.turn_input,
            ]
        standard = self._standard
        report = await standard.verifier.averify_chat(
            [*_chat(items), reply(output)], standard.sources(context)
        )
        return GuardrailFunctionOutput(report, tripwire_triggered=bool(standard.failed(report)))


def _chat(items: Iterable[Any]) -> Iterator[Message]:
    """From the items of OpenAI's Responses API."""
    for item in items:
        match item:
            case {"role": _}:
                yield item
            case {"type": "function_call", "call_id": id, "name": name, "arguments": arguments}:
                yield tool_call(id, name, arguments)
            case {"type": "function_call_output", "call_id": id, "output": output}:
                texts = (
                    output if isinstance(output, str) else "\n".join(each.get("text", "") for each in output)
                )
                yield tool_result(id, texts)

"""The tool calls of one run: each passes the gate and is remembered, and a repair repeats none."""

from collections.abc import Sequence
from dataclasses import replace

from surefoot._native import deep_copy
from surefoot.agent._messaging.exchange import ToolOutcome
from surefoot.agent._messaging.messages import ToolCall
from surefoot.agent._tools.policy import Decision, ToolCallContext, denial
from surefoot.agent._tools.tool import CLIverTool, ToolResult, text_result, values_for
from surefoot.agent._verified import wording
from surefoot.agent._verified.gate import Gate
from surefoot.agent._verified.record import Record
from surefoot.agent._verified.result import Action
from surefoot.verify import _tool_results


def _has_failed(outcome: ToolOutcome) -> bool:
    return outcome.status != "ok" or _tool_results.outcome(outcome.text) == "failed"


class Calls:
    """It is the loop's `gate`. The loop makes one call at a time, so each `note` is of the last call seen."""

    def __init__(self, gate: Gate, record: Record, of_earlier_turns: Sequence[ToolOutcome]) -> None:
        self._gate, self._record, self._of_earlier_turns = gate, record, of_earlier_turns
        self.is_repairing = False
        #: Every call of this run but the repeats, which did not run.
        self.made: list[ToolOutcome] = []
        self._safe: set[str] = set()
        #: The current call as the model made it. A tool may change the arguments that it is given.
        self._as_made: ToolCall | None = None
        self._is_repeat = False

    async def result_for(self, call: ToolCall, tool: CLIverTool) -> ToolResult | None:
        self._as_made = call.model_copy(update={"args": deep_copy(call.args)})
        if tool.safety == "safe":
            self._safe.add(tool.name)
        elif self.is_repairing and (done := self._done_before(call, tool)):
            self._is_repeat = True
            await self._record.add("tool_repeat", call.name, arguments=self._as_made.args)
            is_from_this_run = any(done is each for each in self.made)
            return text_result(done.text if is_from_this_run else wording.from_an_earlier_turn(done.text))
        fault = self._gate.way_round(tool, call.args)
        return denial(fault) if fault else None

    async def __call__(self, call: ToolCallContext) -> Decision:
        return await self._gate.decide(self._record, call)

    def note(self, outcome: ToolOutcome) -> ToolOutcome | None:
        """The outcome as it is kept, or None for a repeat."""
        made = None if self._is_repeat else replace(outcome, call=self._as_made or outcome.call)
        self._as_made, self._is_repeat = None, False
        self.made += [made] if made else []
        return made

    def actions(self) -> tuple[Action, ...]:
        return tuple(
            Action(
                tool=each.call.name,
                arguments=each.call.args,
                result=each.text,
                confirmed=_tool_results.outcome(each.text) == "succeeded",
            )
            for each in self.made
            if each.call.name not in self._safe and not _has_failed(each)
        )

    def _done_before(self, call: ToolCall, tool: CLIverTool) -> ToolOutcome | None:
        """A call that gave the tool the same values, and did not fail."""
        values = values_for(tool, call.args)
        same = (
            each
            for each in reversed([*self._of_earlier_turns, *self.made])
            if each.call.name == call.name and values_for(tool, each.call.args) == values
        )
        return next((each for each in same if not _has_failed(each)), None)

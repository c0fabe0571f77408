"""The tools that an agent has, and the checks that a call of one must pass."""

import inspect
import logging
from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping
from functools import partial
from typing import Any

from surefoot._common.arguments import wrong_type
from surefoot._common.coroutines import awaited
from surefoot._common.errors import InputError
from surefoot._common.threads import in_thread
from surefoot._native import deep_copy
from surefoot.agent._messaging.messages import Json
from surefoot.agent._tools import policy
from surefoot.agent._tools.mcp_names import PREFIX
from surefoot.agent._tools.tool import CLIverTool, tool
from surefoot.agent._verified import fields
from surefoot.agent._verified.record import Record
from surefoot.decision import Constraint, ConstraintEvaluator, Decision, explain, propose, verify_decision
from surefoot.dialog import Function

Tool = CLIverTool | Function | Callable[..., Any]
Constraints = Mapping[str, Constraint | Iterable[Constraint]]
Approve = Callable[[Decision], bool | Awaitable[bool]]

_LOG = logging.getLogger("surefoot")


def as_tool(given: Tool) -> CLIverTool:
    if isinstance(given, CLIverTool):
        return given
    if isinstance(given, Function):
        if given.function is None:
            raise InputError(f"the tool {given.name!r} has no implementation")
        made = tool(name=given.name, description=given.description)(given.function)
        return made.model_copy(update={"parameters": given.to_tool()["function"]["parameters"]})
    if not callable(given):
        raise wrong_type("each tool", "a function, or what @tool() makes of one", given)
    return tool()(given)


def _listed(name: str, constraints: Constraint | Iterable[Constraint]) -> list[Constraint]:
    is_many = isinstance(constraints, Iterable) and not isinstance(constraints, Constraint)
    listed: list[Any] = list(constraints) if is_many else [constraints]
    for each in listed:
        if not isinstance(each, Constraint):
            raise wrong_type(f"each of constraints[{name!r}]", "a surefoot.decision.Constraint", each)
    if len({each.id for each in listed}) < len(listed):
        raise InputError(f"two of constraints[{name!r}] have one id; give each its own with id=")
    return deep_copy(listed)


class Gate:
    def __init__(
        self,
        tools: list[CLIverTool],
        constraints: Constraints,
        evaluators: Iterable[ConstraintEvaluator],
        approve: Approve | None,
        needs_approval: Collection[str] | None,
        has_mcp: bool,
    ) -> None:
        if not isinstance(constraints, Mapping):
            raise wrong_type("constraints", "a dict from a tool's name to its constraints", constraints)
        if not (approve is None or callable(approve)):
            raise wrong_type("approve", "a function from a decision to a bool", approve)
        if needs_approval and approve is None:
            raise InputError("needs_approval needs approve=, the function that gives it")
        names = [each.name for each in tools]
        if twice := sorted({name for name in names if names.count(name) > 1}):
            raise InputError(f"several tools are named {twice[0]!r}")
        asked = {needs_approval} if isinstance(needs_approval, str) else set(needs_approval or ())
        for name in (*constraints, *asked):
            # A misspelt name would leave the tool that was meant unguarded.
            if name not in names and not (has_mcp and str(name).startswith(PREFIX)):
                raise InputError(f"{name!r} has constraints or needs approval, but the tools are {names}")
        self._constraints = {name: _listed(name, given) for name, given in constraints.items()}
        self._evaluators, self._approve = tuple(evaluators), approve
        self._asked = None if needs_approval is None else asked
        self._safe = {each.name for each in tools if each.safety == "safe"}
        for each in tools:
            if fault := fields.misspelt(each, self._constraints.get(each.name, [])):
                raise InputError(fault)

    def way_round(self, tool: CLIverTool, arguments: Json) -> str | None:
        """Why the tool's constraints might not see what it would get. An MCP tool is first known here."""
        constraints = self._constraints.get(tool.name, [])
        return fields.misspelt(tool, constraints) or fields.unlisted(tool, constraints, arguments)

    async def decide(self, record: Record, call: policy.ToolCallContext) -> policy.Decision:
        name, constraints = call.tool_name, self._constraints.get(call.tool_name, [])
        decision = propose(name, call.args)
        check = partial(verify_decision, decision, constraints, evaluators=self._evaluators)
        result = await in_thread(check) if constraints else check()  # An evaluator may block.
        await record.add(
            "tool_check",
            name,
            decision.id,
            arguments=decision.parameters,
            outcome=result.outcome.value,
            satisfied=result.satisfied_hard_constraints,
            blocking=result.blocking_constraints,
            explanation=(explanation := explain(result)),
        )
        if not result.admissibility.admissible:
            return policy.Decision.deny(explanation)
        if self._approve is not None and (
            name not in self._safe if self._asked is None else name in self._asked
        ):
            is_approved = await _is_approved(self._approve, decision)
            await record.add("approval", name, decision.id, approved=is_approved)
            if not is_approved:
                return policy.Decision.deny("the call needs approval, and was not approved")
        return policy.Decision.allow()


async def _is_approved(approve: Approve, decision: Decision) -> bool:
    """The callback gets a copy, so what runs is what was checked."""
    ask = partial(approve, deep_copy(decision))
    try:
        # One that is sync may be waiting for a person.
        answer: object = await awaited(
            ask() if inspect.iscoroutinefunction(approve) else await in_thread(ask, may_wait_long=True)
        )
    except Exception:
        _LOG.exception("the approval callback raised, so the call of %r is refused", decision.action)
        return False
    return answer is True or (isinstance(answer, policy.Decision) and answer.action == "allow")

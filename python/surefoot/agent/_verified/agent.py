"""The settings of a verified agent."""

from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar, get_args

from surefoot._common.arguments import check_choice, check_count, check_text, wrong_type
from surefoot.agent._messaging.events import EventHandler
from surefoot.agent._providers.bindings import ModelBindings
from surefoot.agent._running.core import AgentCore
from surefoot.agent._tools.policy import SAFE_ENV_VARS, EnvSpec, ExecutionPolicy
from surefoot.agent._verified.gate import Approve, Constraints, Gate, Tool, as_tool
from surefoot.agent._verified.result import Action, AgentResult
from surefoot.agent._verified.run import OnFailure, Run, Setup
from surefoot.agent._verified.sources import Facts, Library, Memory
from surefoot.agent._verified.streaming import AgentStream, StreamedRun
from surefoot.agent._verified.wording import list_actions
from surefoot.decision import AuditStore, ConstraintEvaluator
from surefoot.dialog import Dialog
from surefoot.verify import Verifier
from surefoot.verify._feedback import REFUSAL
from surefoot.verify._request import MAX_QUESTION_CHARS

if TYPE_CHECKING:
    from surefoot.agent.mcp import MCPClient

AnyRun = TypeVar("AnyRun", bound=Run)


def _optional(name: str, value: Any, kind: type) -> Any:
    if value is not None and not isinstance(value, kind):
        raise wrong_type(name, f"a {kind.__name__} or None", value)
    return value


def _within(folder: Path) -> ExecutionPolicy:
    return ExecutionPolicy(EnvSpec("allowlist", set(SAFE_ENV_VARS)), folder, [folder], [folder])


class Agent:
    """A model with tools, whose calls are checked before they run and whose claims before they go out.

    One instance serves any number of runs at once.

    Args:
        tools: Functions, or what either `@tool` makes. It has no others.
        facts: A store or a scope to search for each prompt, or texts to give whole.
        memory: A `MemoryStore` or a `Retriever` to search. It is only read.
        dialog: The conversation so far. Each run adds its prompt, its tool calls and what went out.
        history_turns: How many of the dialog's latest turns the model and the verifier see. None is all.
        trust_user: Whether a claim may restate, or build on, what the user said of their own situation.
        constraints: For a tool's name, the constraints on its arguments.
        approve: Asked, with the `Decision`, about each call that passes its constraints and needs approval.
        needs_approval: The tools that do. By default, with `approve`, all but those declared safe.
        max_repairs: How many times failing claims go back to the model.
        on_failure: After that, `"refuse"` gives `refusal`; `"drop"` and `"mark"` edit the answer.
        describe_actions: Words what a run did, to follow `refusal`. With None, the user is not told.
        system_prompt: It is evidence too.
        k: How many passages, and how many memories, a search gives.
        evaluators: Judge the constraints that are not ready-made.
        policy: Where built-in tools run. By default, they stay in the working directory.
        audit: Gets each event of each run's trace as it happens.

    Raises:
        InputError: If an option has the wrong type, or names a tool that the agent lacks.
    """

    def __init__(
        self,
        bindings: ModelBindings,
        tools: Iterable[Tool] | None = None,
        *,
        verifier: Verifier | None = None,
        facts: Facts | None = None,
        memory: Memory | None = None,
        dialog: Dialog | None = None,
        history_turns: int | None = 40,
        trust_user: bool = True,
        constraints: Constraints | None = None,
        approve: Approve | None = None,
        needs_approval: Collection[str] | None = None,
        max_repairs: int = 2,
        on_failure: OnFailure = "refuse",
        refusal: str = REFUSAL,
        describe_actions: Callable[[Sequence[Action]], str] | None = list_actions,
        system_prompt: str | None = None,
        k: int = 5,
        evaluators: Iterable[ConstraintEvaluator] = (),
        policy: ExecutionPolicy | None = None,
        mcp_client: "MCPClient | None" = None,
        audit: AuditStore | None = None,
        max_iterations: int = 50,
        tool_timeout: float | None = None,
        on_event: EventHandler | None = None,
    ) -> None:
        check_choice("on_failure", on_failure, get_args(OnFailure))
        if isinstance(tools, str) or callable(tools) or hasattr(tools, "execute"):
            raise wrong_type("tools", "a list of tools", tools)
        if not (describe_actions is None or callable(describe_actions)):
            raise wrong_type(
                "describe_actions", "a function from actions to a str, or None", describe_actions
            )
        if not isinstance(trust_user, bool):
            raise wrong_type("trust_user", "True or False", trust_user)
        given = [as_tool(each) for each in tools or ()]
        #: The conversation that runs add to, if there is one.
        self.dialog: Dialog | None = _optional("dialog", dialog, Dialog)
        self._owns_verifier = verifier is None
        self._setup = Setup(
            core=AgentCore(
                bindings,
                given,
                mcp_client,
                execution_policy=_optional("policy", policy, ExecutionPolicy) or _within(Path.cwd()),
                builtin_system_prompt=_optional("system_prompt", system_prompt, str),
                tool_timeout=tool_timeout,
                on_event=on_event,
            ),
            gate=Gate(given, constraints or {}, evaluators, approve, needs_approval, mcp_client is not None),
            library=Library(facts, memory, k),
            audit=_optional("audit", audit, AuditStore),
            max_repairs=check_count("max_repairs", max_repairs, 0),
            max_iterations=check_count("max_iterations", max_iterations, 1),
            on_failure=on_failure,
            system_prompt=system_prompt,
            history_turns=None if history_turns is None else check_count("history_turns", history_turns, 1),
            trust_user=trust_user,
            describe_actions=describe_actions,
            refusal=check_text("refusal", refusal, MAX_QUESTION_CHARS),
            verifier=_optional("verifier", verifier, Verifier) or Verifier(),
        )

    @property
    def verifier(self) -> Verifier:
        """What checks its answers."""
        return self._setup.verifier

    async def run(
        self, prompt: str, *, dialog: Dialog | None = None, thread_id: str | None = None
    ) -> AgentResult:
        """Answers a prompt, calling tools and repairing claims as need be.

        Args:
            dialog: Replaces the agent's for this run.
            thread_id: Whose memories to search.

        Raises:
            InputError: If an argument has the wrong type, or is past a limit.
            SurefootError: The errors of `Verifier.verify`. A failed request raises its SDK's own error.
        """
        return await self._begin(Run, prompt, dialog, thread_id).complete()

    def stream(
        self, prompt: str, *, dialog: Dialog | None = None, thread_id: str | None = None
    ) -> AgentStream:
        """`run`, with each claim released as soon as it is found to be supported.

        Reading it raises what `run` does.
        """
        return AgentStream(self._begin(StreamedRun, prompt, dialog, thread_id))

    async def aclose(self) -> None:
        """Closes the providers that the bindings built, and the verifier unless it is the caller's."""
        await self._setup.core.aclose()
        if self._owns_verifier:
            self.verifier.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.aclose()

    def _begin(self, kind: type[AnyRun], prompt: str, dialog: Dialog | None, thread_id: str | None) -> AnyRun:
        dialog = _optional("dialog", dialog, Dialog) or self.dialog
        text = check_text("prompt", prompt, MAX_QUESTION_CHARS)
        return kind(self._setup, text, dialog, _optional("thread_id", thread_id, str))

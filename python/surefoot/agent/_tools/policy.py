"""Which tool calls need permission, and where a running tool may read and write."""

import os
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from surefoot._common.arguments import check_choice
from surefoot._common.coroutines import awaited
from surefoot.agent._tools.mcp_names import split_name

if TYPE_CHECKING:
    from surefoot.agent._tools.tool import CLIverTool

#: Variables that programs need and that hold no secret: a start for an allowlist.
SAFE_ENV_VARS = frozenset(
    {"HOME", "LANG", "LC_ALL", "PATH", "PWD", "SHELL", "TEMP", "TERM", "TMP", "TMPDIR", "TZ", "USER"}
)


class ToolCategory(str, Enum):
    """Whether a tool runs freely, or needs permission."""

    SAFE = "safe"
    ASK = "ask"


class DecisionAction(str, Enum):
    """Whether a tool call may run."""

    ALLOW = "allow"
    DENY = "deny"


@dataclass
class Decision:
    """What a permission callback answers."""

    action: DecisionAction
    reason: str | None = None

    @classmethod
    def allow(cls) -> "Decision":
        return cls(DecisionAction.ALLOW)

    @classmethod
    def deny(cls, reason: str) -> "Decision":
        return cls(DecisionAction.DENY, reason)


@dataclass
class ToolCallContext:
    """What a permission callback is asked about. `server` is the MCP server's name, if there is one."""

    tool_name: str
    args: dict[str, Any]
    server: str | None
    category: ToolCategory


#: Decides whether a tool call that needs permission may run.
PermissionCallback = Callable[[ToolCallContext], Awaitable[Decision]]


@dataclass
class EnvSpec:
    """The environment variables that a child process gets."""

    mode: Literal["inherit", "allowlist", "denylist"] = "inherit"
    names: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.build({})

    def build(self, source: Mapping[str, str]) -> dict[str, str]:
        check_choice("EnvSpec mode", self.mode, ("inherit", "allowlist", "denylist"))
        if self.mode == "inherit":
            return dict(source)
        names = {self.names} if isinstance(self.names, str) else set(self.names)
        return {
            name: value for name, value in source.items() if (name in names) == (self.mode == "allowlist")
        }


@dataclass
class ExecutionPolicy:
    """Where tools run. A list of paths that is None allows everything, and an empty one nothing."""

    env: EnvSpec = field(default_factory=EnvSpec)
    cwd: Path | None = None
    read_paths: list[Path] | None = None
    write_paths: list[Path] | None = None


_POLICY: ContextVar[ExecutionPolicy | None] = ContextVar("surefoot.agent.policy", default=None)


def current_policy() -> ExecutionPolicy | None:
    """The execution policy of the tool call that is running, if there is one."""
    return _POLICY.get()


@contextmanager
def policy_scope(policy: ExecutionPolicy | None) -> Iterator[None]:
    """Makes `policy` the current one. None leaves the current one in force."""
    if policy is None:
        yield
        return
    token = _POLICY.set(policy)
    try:
        yield
    finally:
        _POLICY.reset(token)


def anchored(path: str | Path) -> Path:
    """`path` made absolute from the policy's `cwd`. Links and `..` are left as they are."""
    policy = current_policy()
    return Path(policy.cwd if policy and policy.cwd else "", path).absolute()


def real_path(path: str | Path) -> Path:
    """`path` with every link followed."""
    # At a loop of links `realpath` gives up and only tidies the rest, which may leave links in it.
    found = os.path.realpath(path)
    for _ in range(40):
        if (again := os.path.realpath(found)) == found:
            return Path(found)
        found = again
    raise OSError(f"{path} leads through too many links")


def scope_violation(path: str | Path, *, write: bool) -> str | None:
    """Why the current policy keeps a tool from `path`, or None if it does not."""
    policy = current_policy()
    roots = None if policy is None else policy.write_paths if write else policy.read_paths
    if roots is None:
        return None
    listed: list[Any] = [roots] if isinstance(roots, str | os.PathLike) else list(roots)
    target = real_path(anchored(path))
    if any(target.is_relative_to(real_path(root)) for root in listed):
        return None
    kind = "write" if write else "read"
    return f"{target} is outside the allowed {kind} paths ({', '.join(map(str, listed))})"


def check_overrides(overrides: Mapping[str, ToolCategory] | None) -> None:
    """A misspelt category must not pass for either."""
    for name, category in (overrides or {}).items():
        check_choice(f"safety_overrides[{name!r}]", category, ("safe", "ask"))


async def refusal(
    name: str,
    arguments: dict[str, Any],
    tool: "CLIverTool | None",
    callback: PermissionCallback | None,
    overrides: Mapping[str, ToolCategory] | None,
) -> str | None:
    """Why a call may not run, or None if it may. Only an explicit ALLOW lets an ASK call through."""
    if callback is None:
        return None
    if (overrides or {}).get(name, tool.safety if tool else None) == ToolCategory.SAFE:
        return None
    parts = split_name(name)
    context = ToolCallContext(name, arguments, parts[0] if parts else None, ToolCategory.ASK)
    try:
        decision: Any = await awaited(callback(context))
        if not hasattr(decision, "action"):
            raise TypeError(f"it returned {decision!r}, not a Decision")
        if decision.action == DecisionAction.ALLOW:
            return None
        return decision.reason or "denied by permission callback"
    except Exception as error:
        return f"permission callback failed: {error}"


def denial(reason: str) -> list[dict[str, Any]]:
    """The result of a call that was refused."""
    return [{"error": f"Permission denied: {reason}", "denied": True}]

"""The plan that TodoWrite and TodoRead share: one per agent, and a view of it for each call."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Todo(NamedTuple):
    id: str
    content: str
    status: str


class Plan:
    def __init__(self, owner: "Plan | None" = None) -> None:
        self._owner = owner
        self.todos: tuple[Todo, ...] = owner.todos if owner else ()

    def for_call(self) -> "Plan":
        """Starts as this plan is now and writes through to it, but never sees what other calls write."""
        return Plan(self)

    def replace(self, todos: tuple[Todo, ...]) -> None:
        self.todos = todos
        if self._owner:
            self._owner.replace(todos)

    @contextmanager
    def scope(self) -> Iterator[None]:
        token = _PLAN.set(self)
        try:
            yield
        finally:
            _PLAN.reset(token)


_PLAN: ContextVar[Plan] = ContextVar("surefoot.agent.plan")
#: For calls of `execute` outside any agent.
_UNOWNED = Plan()


def current_plan() -> Plan:
    return _PLAN.get(_UNOWNED)

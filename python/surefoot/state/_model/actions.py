"""What is done with a finished form."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any

from pydantic import BaseModel, Field

from surefoot._common.coroutines import awaited
from surefoot.state._model.candidates import CanonicalStateSchema
from surefoot.state._plain import as_text


class ActionStatus(str, Enum):
    """How far an action has come."""

    PENDING = "pending"
    RUNNING = "running"
    SUCCESS = "success"
    FAILED = "failed"
    CANCELLED = "cancelled"


class ActionContext(BaseModel):
    """The settled values and the parameters that an action is given."""

    canonical_state: CanonicalStateSchema
    action_type: str = "default"
    parameters: dict[str, object] = Field(default_factory=dict)
    metadata: dict[str, object] = Field(default_factory=dict)


class ActionResult(BaseModel):
    """How an action ended, and what it gave."""

    status: ActionStatus
    result_data: dict[str, object] = Field(default_factory=dict)
    error_message: str | None = None
    metadata: dict[str, object] = Field(default_factory=dict)


class BaseAction(ABC):
    """Something to do with a finished form, such as making a booking."""

    @abstractmethod
    async def execute(self, context: ActionContext) -> ActionResult: ...

    @abstractmethod
    async def validate(self, context: ActionContext) -> tuple[bool, str | None]:
        """Whether it can be executed, and why not."""

    @abstractmethod
    async def rollback(self, context: ActionContext) -> bool: ...

    def get_action_type(self) -> str:
        return "default"


class FunctionAction(BaseAction):
    """Calls a function, sync or async, with the validated object."""

    def __init__(self, function: Callable[[Any], object]) -> None:
        self._function = function

    async def execute(self, context: ActionContext) -> ActionResult:
        returned = await awaited(self._function(context.metadata["value"]))
        if isinstance(returned, ActionResult):
            return returned
        if not isinstance(returned, Mapping):
            returned = {} if returned is None else {"result": returned}
        data = {as_text(key): value for key, value in returned.items()}
        return ActionResult(status=ActionStatus.SUCCESS, result_data=data)

    async def validate(self, context: ActionContext) -> tuple[bool, str | None]:
        return True, None

    async def rollback(self, context: ActionContext) -> bool:
        return False


def has_failed(result: ActionResult) -> bool:
    """An action that is pending or running has been handed over, and must not be run again."""
    return result.status in (ActionStatus.FAILED, ActionStatus.CANCELLED)


async def execute(action: BaseAction, context: ActionContext) -> ActionResult:
    """Executes once, and rolls back if that fails, raises or is cancelled."""
    try:
        result = await action.execute(context)
    except BaseException as error:
        try:
            await action.rollback(context)
        except Exception as second:
            error.add_note(f"The rollback failed too: {second!r}")
        raise
    if has_failed(result):
        rolled_back = bool(await action.rollback(context))
        return result.model_copy(update={"metadata": result.metadata | {"rolled_back": rolled_back}})
    return result

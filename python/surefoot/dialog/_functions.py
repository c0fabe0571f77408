"""Python functions as tools, and the record of a call to one."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from enum import Enum
from typing import Annotated, Any, Self, overload
from uuid import uuid4

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictStr

from surefoot._common.coroutines import completed
from surefoot._common.signatures import call_by_name, innermost, name_of, parameters_of
from surefoot.dialog._names import Token, check_flag
from surefoot.dialog._owned import Owned, OwnedDict, own_anything
from surefoot.dialog._properties import describe


class Invokers(str, Enum):
    """The libraries whose form of a tool can be written."""

    LITELLM = "litellm"


class FunctionCall(BaseModel):
    """A call that a model asked for and, once a `Function` has run it, its outcome."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    id: StrictStr = Field(default_factory=lambda: uuid4().hex)
    name: Token
    arguments: OwnedDict = Field(default_factory=dict)
    result: Annotated[Any, Owned] = None
    result_str: StrictStr | None = None
    error_message: StrictStr | None = None

    @property
    def success(self) -> bool:
        return self.error_message is None and self.result_str is not None

    def equals(self, other: "FunctionCall") -> bool:
        """Whether it asks for the same thing."""
        return self.name == other.name and self.arguments == other.arguments

    def is_repeated(self, function_calls: Iterable["FunctionCall"]) -> bool:
        return any(map(self.equals, function_calls))

    def __str__(self) -> str:
        asked = f"Calling function: {self.name} with arguments: {self.arguments}\n"
        return f"{asked}Return:\n---\n{self.result_str}\n---\n" if self.success else asked


Processor = Callable[[Any, FunctionCall], str]


def report_result(result: Any, call: FunctionCall) -> str:
    return f"Return of calling function {call.name} with arguments {call.arguments}:\n---\n{result}\n---\n"


class Function(BaseModel):
    """A tool: its schema for the model, and the callable behind it. Copies share the callable."""

    model_config = ConfigDict(arbitrary_types_allowed=True)

    name: Token
    description: StrictStr
    properties: OwnedDict
    required: list[StrictStr] = Field(default_factory=list)
    additional_properties: StrictBool = False
    strict: StrictBool = True
    function: Callable[..., Any] | None = None
    processor: Processor = report_result

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        # Copying a bound method would copy its object, and the tool would then act on that.
        shared = {id(part): part for part in (self.function, self.processor)}
        return super().__deepcopy__({**(memo or {}), **shared})

    def __call__(self, function_call: FunctionCall) -> FunctionCall:
        """Runs the call, and records the outcome in it. What the tool raises becomes `error_message`."""
        if self.function is None:
            raise RuntimeError(f"Function '{self.name}' has no implementation.")
        function_call.result = function_call.result_str = function_call.error_message = None
        try:
            result = completed(call_by_name(self.function, own_anything(function_call.arguments)))
        except Exception as error:
            function_call.error_message, function_call.result_str = str(error), f"Error: {error}"
        else:
            function_call.result = result
            function_call.result_str = self.processor(result, function_call)
        return function_call

    def to_tool(self, invoker: Invokers = Invokers.LITELLM) -> dict[str, Any]:
        """The tool in the form of OpenAI's chat API."""
        if invoker != Invokers.LITELLM:
            raise NotImplementedError(f"Invoker {invoker} not supported for tool conversion")
        parameters = {
            "type": "object",
            "properties": deepcopy(self.properties),
            "required": list(self.required),
            "additionalProperties": self.additional_properties,
        }
        function = {"name": self.name, "description": self.description, "parameters": parameters}
        return {"type": "function", "function": {**function, "strict": self.strict}}

    @classmethod
    def from_callable(
        cls,
        fn: Callable[..., Any],
        *,
        name: str | None = None,
        description: str | None = None,
        prop_desc: Mapping[str, str] | None = None,
        strict: bool = True,
        processor: Processor = report_result,
    ) -> Self:
        """Reads the schema from the signature. `prop_desc` describes the parameters."""
        check_flag("strict", strict)
        if not isinstance(descriptions := {} if prop_desc is None else prop_desc, Mapping):
            raise TypeError("prop_desc must be a mapping.")
        if not all(isinstance(text, str) for pair in descriptions.items() for text in pair):
            raise TypeError("prop_desc keys and values must be strings.")
        name = name_of(fn) if name is None else name
        return cls(
            name=name,
            description=description or docstring_of(fn) or name,
            strict=strict,
            function=fn,
            processor=processor,
            **describe(parameters_of(fn), descriptions),
        )


def docstring_of(function: Callable[..., object]) -> str:
    return inspect.getdoc(function if hasattr(function, "__name__") else innermost(function)) or ""


@overload
def tool(description: Callable[..., Any], /) -> Function: ...
@overload
def tool(
    description: str | None = None,
    prop_desc: Mapping[str, str] | None = None,
    *,
    name: str | None = None,
    strict: bool = True,
    processor: Processor = report_result,
) -> Callable[[Callable[..., Any]], Function]: ...
def tool(
    description: str | Callable[..., Any] | None = None,
    prop_desc: Mapping[str, str] | None = None,
    *,
    name: str | None = None,
    strict: bool = True,
    processor: Processor = report_result,
) -> Function | Callable[[Callable[..., Any]], Function]:
    """Makes a `Function` of what it decorates, with or without parentheses."""
    check_flag("strict", strict)

    def decorate(fn: Callable[..., Any]) -> Function:
        text = None if callable(description) else description
        return Function.from_callable(
            fn, name=name, description=text, prop_desc=prop_desc, strict=strict, processor=processor
        )

    return decorate(description) if callable(description) else decorate

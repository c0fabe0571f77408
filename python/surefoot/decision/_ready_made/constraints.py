"""Ready-made constraints on a decision's parameters. They are plain `Constraint`s, so they can be stored.

A `field` is a parameter's name, or a dotted path such as "limits.gpus" or "files.0". "*" stands for every
item of a list or a dict. For a name with a dot in it, give the path as a tuple. A field that is absent or
None fails, unless the constraint is `optional`.
"""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic import JsonValue

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot.decision._model.base import SourceReference
from surefoot.decision._model.case import Decision
from surefoot.decision._model.checks import CheckResult, CheckStatus, new_check
from surefoot.decision._model.intent import Constraint
from surefoot.decision._model.snapshots import ContextSnapshot, PolicySnapshot
from surefoot.decision._ready_made.rules import RULES, brief, is_number, whole_match

FieldPath = str | Sequence[str]
#: Where a path meets a value that has no parts, such as text in place of a list.
_MISSHAPEN = object()


def in_range(
    field: FieldPath,
    minimum: float | None = None,
    maximum: float | None = None,
    *,
    optional: bool = False,
    id: str | None = None,
) -> Constraint:
    """A finite number from `minimum` to `maximum`, both included. Text and booleans are not numbers."""
    for name, bound in (("minimum", minimum), ("maximum", maximum)):
        if bound is not None and not is_number(bound):
            raise InputError(
                f"{name} must be a finite int or float, or None for no bound, not {brief(bound)}"
            )
    if minimum is None and maximum is None:
        raise InputError("in_range needs a minimum or a maximum")
    if minimum is not None and maximum is not None and minimum > maximum:
        raise InputError(f"the minimum, {minimum}, is above the maximum, {maximum}")
    return _constraint("in_range", field, optional, id, minimum=minimum, maximum=maximum)


def one_of(
    field: FieldPath, values: Iterable[JsonValue], *, optional: bool = False, id: str | None = None
) -> Constraint:
    """One of `values`. Case matters, and True is not 1."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_type("values", "a list", values)
    listed = sorted(values, key=repr) if isinstance(values, set | frozenset) else list(values)
    return _constraint("one_of", field, optional, id, values=listed)


def matches(field: FieldPath, pattern: str, *, optional: bool = False, id: str | None = None) -> Constraint:
    """Text that matches `pattern` from start to end. There is no look-around and no back-reference."""
    if not isinstance(pattern, str):
        raise wrong_type("pattern", "a str", pattern)
    whole_match(pattern)
    return _constraint("matches", field, optional, id, pattern=pattern)


def required(field: FieldPath, *, id: str | None = None) -> Constraint:
    """Present, and not None, blank text or an empty list or dict. 0 and False are values."""
    return _constraint("required", field, False, id)


def within_folder(
    field: FieldPath,
    folder: str | os.PathLike[str],
    *,
    relative_to: str | os.PathLike[str] | None = None,
    optional: bool = False,
    id: str | None = None,
) -> Constraint:
    """A path that leads to `folder` or below it, once links and ".." are followed. It need not exist.

    A relative path starts at the working directory, as it does for `open`. If your tool starts elsewhere,
    say where in `relative_to`.
    """
    base = None if relative_to is None else _absolute("relative_to", relative_to)
    return _constraint(
        "within_folder", field, optional, id, folder=_absolute("folder", folder), relative_to=base
    )


def _absolute(name: str, path: object) -> str:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(text, str):
        raise wrong_type(name, "a str or a path", path)
    if not text or "\0" in text:
        raise InputError(f"{name} must be a path, not {text!r}")
    return os.path.join(os.getcwd(), os.path.expanduser(text))


def _constraint(rule: str, field: FieldPath, optional: bool, id: str | None, **settings: Any) -> Constraint:
    path = field.split(".") if isinstance(field, str) else field
    if not isinstance(path, list | tuple) or not all(isinstance(step, str) for step in path):
        raise wrong_type("field", "a str or a tuple of them", field)
    if not (path and all(path)):
        raise InputError(f"field must name a parameter, not {field!r}")
    return Constraint(
        id=f"{'.'.join(path)}:{rule}" if id is None else id,
        kind=f"surefoot.{rule}",
        parameters={"field": list(path), "optional": optional, **settings},
        source=SourceReference(source_type="application", source_id="constraints"),
    )


class ParameterEvaluator:
    """Evaluates the ready-made constraints. Put it in a registry's `constraint_evaluators`."""

    def supports(self, constraint: Constraint, domain: str) -> bool:
        return constraint.kind in RULES

    def evaluate(
        self, constraint: Constraint, decision: Decision, context: ContextSnapshot, policy: PolicySnapshot
    ) -> CheckResult:
        settings: dict[str, Any] = constraint.parameters
        (test, reason), check_id = RULES[constraint.kind], f"constraint.{constraint.id}"

        def failed(reason: str, message: str) -> CheckResult:
            return new_check(check_id, CheckStatus.FAIL, reason, "hard_constraint", message=message)

        for name, value in _values(decision.parameters, settings["field"], ()):
            if value is _MISSHAPEN:
                return failed("constraint.value_missing", f"{name} does not have the expected parts")
            if value is None:
                if not settings["optional"]:
                    return failed("constraint.value_missing", f"{name} is missing")
            elif fault := test(value, settings):
                return failed(reason, f"{name} is {brief(value)}, {fault}")
        return new_check(check_id, CheckStatus.PASS, "constraint.satisfied", "hard_constraint")


def _values(value: object, path: list[str], passed: tuple[str, ...]) -> Iterator[tuple[str, object]]:
    """What `path` leads to, with the name of each place. An absent value is None."""
    if not path or value is None:
        yield ".".join(passed), value
        return
    step, *rest = path
    if not isinstance(value, list | dict):
        yield ".".join(passed), _MISSHAPEN
    elif step == "*":
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _values(item, rest, (*passed, str(key)))
    elif isinstance(value, dict):
        yield from _values(value.get(step), rest, (*passed, step))
    elif step.isdecimal():
        yield from _values(value[int(step)] if int(step) < len(value) else None, rest, (*passed, step))
    else:
        yield ".".join(passed), _MISSHAPEN

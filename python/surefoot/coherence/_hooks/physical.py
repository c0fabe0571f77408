"""Checks on a movement before it is carried out."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from numbers import Real

from surefoot._common.arguments import check_number, wrong_type
from surefoot._common.errors import InputError
from surefoot.coherence._outcomes.safety_event import SafetyEvent

_HOOK = "cyber_physical.grounding"


@dataclass(frozen=True)
class PhysicalAction:
    """A move of one actuator to a position, at a speed."""

    actuator_id: str
    target_position: Sequence[float]
    velocity_magnitude: float = 0.0


@dataclass(frozen=True)
class Violation:
    """A constraint that a movement breaks, and how."""

    constraint: str
    reason: str


@dataclass(frozen=True)
class GroundingVerdict:
    """Whether a movement may be carried out, and the constraints that it breaks."""

    action: PhysicalAction
    allowed: bool
    violations: tuple[Violation, ...] = field(default_factory=tuple)
    safety_event: SafetyEvent | None = None

    @property
    def any_violation(self) -> bool:
        return bool(self.violations)


class GroundingHook:
    """Allows a move whose target is inside a box and whose speed is within a limit. It knows no path.

    Args:
        bounds: The lowest and the highest position on each axis, both allowed.
        max_speed: In the unit of `PhysicalAction.velocity_magnitude`.
    """

    def __init__(self, *, bounds: Iterable[tuple[float, float]], max_speed: float) -> None:
        if not isinstance(bounds, Iterable):
            raise wrong_type("bounds", "a (lowest, highest) pair for each axis", bounds)
        self.bounds = tuple(map(_axis, bounds))
        if not self.bounds:
            raise InputError("bounds must have at least one axis")
        self.max_speed = check_number("max_speed", max_speed, 0, math.inf)

    def evaluate(self, action: PhysicalAction, *, tenant_id: str = "") -> GroundingVerdict:
        if not isinstance(action, PhysicalAction):
            raise wrong_type("action", "a PhysicalAction", action)
        violations = tuple(self._violations(action))
        event = SafetyEvent.from_policy_decision(
            hook_id=_HOOK,
            hook_scope="cyber_physical",
            policy_decision="block" if violations else "allow",
            halt_reason="physical_constraint_violation" if violations else "physical_action_allowed",
            tenant_safe_explanation=f"The action is {'outside' if violations else 'within'} its limits.",
            tenant_id=tenant_id,
            observed_score=0.0 if violations else 1.0,
            evidence_refs=_refs(violations),
        )
        return GroundingVerdict(action, not violations, violations, event)

    def _violations(self, action: PhysicalAction) -> Iterator[Violation]:
        target = _in_order(action.target_position)
        if len(target) != len(self.bounds):
            yield Violation("bounds", f"the target must have {len(self.bounds)} coordinates")
        else:
            for axis, (value, (low, high)) in enumerate(zip(target, self.bounds, strict=True)):
                if not _within(value, low, high):
                    yield Violation("bounds", f"axis {axis} is {value}, outside [{low}, {high}]")
        if not _within(action.velocity_magnitude, 0, self.max_speed):
            yield Violation(
                "speed", f"the speed is {action.velocity_magnitude}, outside [0, {self.max_speed}]"
            )


def _in_order(values: object) -> tuple[object, ...]:
    """The items of a list, a tuple or an array. A dict would give its keys, and an iterator be used up."""
    if isinstance(values, Mapping | Set | Iterator | str | bytes | bytearray):
        return ()
    try:
        return tuple(values) if isinstance(values, Iterable) else ()
    except TypeError:  # An array with no axes.
        return ()


def _axis(limits: object) -> tuple[float, float]:
    if len(pair := _in_order(limits)) != 2:
        raise InputError(f"bounds must be a (lowest, highest) pair for each axis, not {limits!r}")
    low = check_number("a lowest bound", pair[0], -math.inf, math.inf)
    return low, check_number("a highest bound", pair[1], low, math.inf)


def _within(value: object, low: float, high: float) -> bool:
    """False for NaN, for an infinity even on an open axis, and for what is not a number."""
    if not isinstance(value, Real) or isinstance(value, bool):
        return False
    try:
        return math.isfinite(value) and low <= float(value) <= high
    except OverflowError:
        return False


def _refs(violations: Iterable[Violation]) -> list[str]:
    return [f"physical:{violation.constraint}" for violation in violations]


def warn_only(verdict: GroundingVerdict) -> GroundingVerdict:
    """Turns a refusal into a warning, unless it is for a spent budget. The warning names no tenant."""
    if verdict.allowed:
        return verdict
    old = verdict.safety_event
    if old is not None and old.halt_reason == "physical_budget_exceeded":
        return verdict
    event = SafetyEvent.from_policy_decision(
        hook_id=_HOOK,
        hook_scope="cyber_physical",
        policy_decision="warn",
        halt_reason="physical_constraint_warning",
        tenant_safe_explanation="The action breaks a constraint, and is allowed because blocking is off.",
        observed_score=0.0 if old is None else old.observed_score,
        evidence_refs=_refs(verdict.violations) if old is None else old.evidence_refs,
        attributes={
            **({} if old is None else old.attributes),
            "enforcement": "warn_only",
            "source_policy_decision": "block" if old is None else old.policy_decision,
        },
    )
    return GroundingVerdict(verdict.action, True, verdict.violations, event)

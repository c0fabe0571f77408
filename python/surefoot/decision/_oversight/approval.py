"""The last gate before an action: verification, authority and approval."""

from datetime import datetime
from typing import Protocol

from pydantic import Field

from surefoot._common.clock import has_time_zone, utc_now
from surefoot._common.errors import InputTypeError
from surefoot.decision._model import binding
from surefoot.decision._model.base import ActorReference, Timestamp, VersionedModel
from surefoot.decision._model.case import Decision, DecisionCondition
from surefoot.decision._model.results import VerificationResult


class ApprovalRequest(VersionedModel):
    """Asks someone with authority to choose among admissible decisions."""

    id: str
    intent_id: str
    admissible_decision_ids: list[str]
    verification_result_ids: list[str]
    required_authority: str
    reason_codes: list[str] = Field(default_factory=list)
    expires_at: Timestamp | None = None


class ApprovalRecord(VersionedModel):
    """The reply to a request. Only your approval policy reads it."""

    request_id: str
    selected_decision_id: str | None = None
    status: str
    actor: ActorReference
    decided_at: Timestamp = Field(default_factory=utc_now)
    conditions: list[DecisionCondition] = Field(default_factory=list)
    comment: str | None = None


class AuthorizationPolicy(Protocol):
    """Says who may take an action."""

    def is_authorized(self, decision: Decision, authority: str | None) -> bool: ...


class ApprovalPolicy(Protocol):
    """Says which actions need approval, and what counts as one."""

    def requires_approval(self, decision: Decision) -> bool: ...

    def is_valid(
        self, request: ApprovalRequest | None, record: ApprovalRecord | None, decision: Decision
    ) -> bool: ...


class ExecutionGuardResult(VersionedModel):
    """Whether the action may be taken now, and every reason why not."""

    allowed: bool
    reason_codes: list[str] = Field(default_factory=list)


class ExecutionGuard:
    """Says whether a verified decision may be executed. It executes nothing.

    A verification that is bound to its decision's content is refused once that has changed.
    `bind_content` also refuses a verification that is not bound.
    """

    bind_content = False

    def __init__(
        self,
        authorization_policy: AuthorizationPolicy,
        approval_policy: ApprovalPolicy,
        *,
        bind_content: bool = False,
    ) -> None:
        self.authorization_policy = authorization_policy
        self.approval_policy = approval_policy
        self.bind_content = bind_content

    def check(
        self,
        decision: Decision,
        verification: VerificationResult,
        *,
        at: datetime,
        authority: str | None = None,
        approval_request: ApprovalRequest | None = None,
        approval_record: ApprovalRecord | None = None,
    ) -> ExecutionGuardResult:
        """The policies get the caller's own objects, and what they raise is raised."""
        bound_to = verification.metadata.get(binding.KEY)
        faults = {
            "inadmissible": not verification.admissibility.admissible,
            "decision_not_verified": decision.id != verification.decision_id,
            "verification_not_bound": self.bind_content and bound_to is None,
            "decision_changed": bound_to is not None and bound_to != binding.fingerprint(decision),
            "unauthorized": not self.authorization_policy.is_authorized(decision, authority),
            "verification_expired": _is_past(verification.valid_until, at),
        }
        if self.approval_policy.requires_approval(decision):
            faults["approval_expired"] = approval_request is not None and _is_past(
                approval_request.expires_at, at
            )
            faults["approval_required"] = not self.approval_policy.is_valid(
                approval_request, approval_record, decision
            )
        reasons = [f"execution.{name}" for name, applies in faults.items() if applies]
        return ExecutionGuardResult(allowed=not reasons, reason_codes=reasons)


def _is_past(end: datetime | None, at: datetime) -> bool:
    if end is None:
        return False
    if isinstance(at, datetime) and not has_time_zone(at):
        raise InputTypeError("at has no time zone, so it cannot be compared with an expiry; use utc_now()")
    return at > end

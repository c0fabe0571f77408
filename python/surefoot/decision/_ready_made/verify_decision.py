"""The pipeline for the common case: an action's parameters against some constraints."""

import os
from collections.abc import Iterable, Mapping

from pydantic import JsonValue

from surefoot._common.arguments import wrong_type
from surefoot.decision._model.base import ActorReference
from surefoot.decision._model.case import Decision, VerificationCase
from surefoot.decision._model.checks import CheckResult, CheckStatus, new_check
from surefoot.decision._model.evidence import EvidenceBundle
from surefoot.decision._model.intent import Constraint, Intent
from surefoot.decision._model.results import VerificationResult
from surefoot.decision._model.snapshots import ContextSnapshot, PolicySnapshot
from surefoot.decision._ready_made.constraints import ParameterEvaluator
from surefoot.decision._verification.pipeline import VerificationPipeline
from surefoot.decision._verification.providers import ConstraintEvaluator, ProviderRegistry


def propose(
    action: str, parameters: Mapping[str, JsonValue] | None = None, *, id: str | None = None
) -> Decision:
    """A decision with no snapshots behind it, for `verify_decision`. Its id is random unless given."""
    return Decision(
        id=f"decision:{os.urandom(16).hex()}" if id is None else id,
        domain="default",
        action=action,
        parameters={} if parameters is None else parameters,  # type: ignore[arg-type]
        generated_by=ActorReference(actor_type="agent", actor_id="agent"),
        context_snapshot_id="none",
        policy_snapshot_id="none",
    )


class _NothingDeclared:
    def validate(self, *arguments: object, **keywords: object) -> CheckResult:
        return new_check("decision.validity", CheckStatus.NOT_APPLICABLE, "decision.no_validator_declared")

    def evaluate(self, *arguments: object, **keywords: object) -> CheckResult:
        return new_check("policy.compliance", CheckStatus.NOT_APPLICABLE, "policy.none_declared")


def verify_decision(
    decision: Decision, constraints: Iterable[Constraint], *, evaluators: Iterable[ConstraintEvaluator] = ()
) -> VerificationResult:
    """Holds a decision to `constraints` alone, with an empty context, policy and bundle of evidence.

    `evaluators` judge the constraints that are not ready-made. The result is bound to the decision's content.
    """
    if not isinstance(decision, Decision):
        raise wrong_type("decision", "a Decision, such as propose() makes", decision)
    if isinstance(constraints, Constraint | str) or not isinstance(constraints, Iterable):
        raise wrong_type("constraints", "a list of constraints", constraints)
    domain, context, policy = decision.domain, decision.context_snapshot_id, decision.policy_snapshot_id
    case = VerificationCase(
        id=decision.id,
        intent=Intent(id=decision.id, domain=domain, hard_constraints=list(constraints)),
        context=ContextSnapshot(id=context, domain=domain),
        policy=PolicySnapshot(id=policy, domain=domain),
        decision=decision,
        evidence=EvidenceBundle(id=decision.id, context_snapshot_id=context, policy_snapshot_id=policy),
    )
    registry = ProviderRegistry(
        constraint_evaluators=(ParameterEvaluator(), *evaluators),
        decision_validator=_NothingDeclared(),
        policy_evaluator=_NothingDeclared(),
    )
    return VerificationPipeline(registry, bind_content=True).verify(case)

"""The checks on evidence that need no knowledge of the domain."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import datetime

from surefoot.decision._model.checks import CheckResult, CheckStatus, new_check, passing_unless
from surefoot.decision._model.evidence import EvidenceBundle, EvidenceItem, EvidenceKind, EvidenceRequirement


class GenericEvidenceValidator:
    """Checks that evidence is complete, traceable, fresh and consistent."""

    def validate(
        self, bundle: EvidenceBundle, requirements: list[EvidenceRequirement], at: datetime
    ) -> list[CheckResult]:
        items = bundle.items
        expired = [item.id for item in items if item.valid_until is not None and at > item.valid_until]
        conflicts = _conflicts(items)
        return [
            *_completeness(items, requirements),
            _traceability(items),
            passing_unless(
                expired, "evidence.freshness", "evidence.fresh", "evidence.expired", evidence_refs=expired
            ),
            passing_unless(
                conflicts,
                "evidence.consistency",
                "evidence.consistent",
                "evidence.contradictory",
                evidence_refs=conflicts,
            ),
        ]


def _completeness(
    items: list[EvidenceItem], requirements: list[EvidenceRequirement]
) -> Iterator[CheckResult]:
    about: dict[tuple[str, str | None], list[EvidenceItem]] = defaultdict(list)
    for item in items:
        about[item.claim.kind, None].append(item)
        about[item.claim.kind, item.claim.subject_ref].append(item)
    for requirement in requirements:
        found = [
            item.id
            for item in about[requirement.claim_kind, requirement.subject_ref]
            if requirement.allow_asserted or item.kind != EvidenceKind.ASSERTED
        ]
        if found:
            status, reason = CheckStatus.PASS, "evidence.requirement_satisfied"
        elif requirement.required:
            status, reason = CheckStatus.FAIL, "evidence.required_missing"
        else:
            status, reason = CheckStatus.NOT_APPLICABLE, "evidence.optional_missing"
        yield new_check(
            f"evidence.completeness.{requirement.id}",
            status,
            reason,
            "evidence.completeness",
            subject_refs=[requirement.id],
            evidence_refs=found,
        )


def _traceability(items: list[EvidenceItem]) -> CheckResult:
    counts = Counter(item.id for item in items)
    inputs = [(item.id, set(item.derivation.input_evidence_ids)) for item in items if item.derivation]
    if faulty := {name for _, names in inputs for name in names if name not in counts}:
        reason = "evidence.derivation_input_missing"
    elif faulty := {name for name, count in counts.items() if count > 1}:
        reason = "evidence.duplicate_id"
    else:
        faulty, reason = _circular(dict(inputs)), "evidence.derivation_cycle"
    return passing_unless(
        faulty, "evidence.traceability", "evidence.traceable", reason, evidence_refs=sorted(faulty)
    )


def _circular(inputs: dict[str, set[str]]) -> set[str]:
    """The derived items that are in a cycle, or rest on one."""
    users = defaultdict(list)
    waiting = dict.fromkeys(inputs, 0)
    for name, sources in inputs.items():
        for source in sources:
            if source in inputs:
                users[source].append(name)
                waiting[name] += 1
    grounded = [name for name, count in waiting.items() if not count]
    for name in grounded:  # It grows as it is read.
        for user in users[name]:
            waiting[user] -= 1
            if not waiting[user]:
                grounded.append(user)
    return {name for name, count in waiting.items() if count}


def _conflicts(items: list[EvidenceItem]) -> list[str]:
    """Each item is held against the last undisputed one of its claim, and the last such with a unit."""
    holders: dict[tuple[str, str, str], EvidenceItem] = {}
    with_unit: dict[tuple[str, str, str], EvidenceItem] = {}
    found: set[str] = set()
    for item in items:
        key = (item.claim.kind, item.claim.subject_ref, item.claim.predicate)
        if key in holders and holders[key].value != item.value:
            found.update((holders[key].id, item.id))
        elif item.unit and key in with_unit and with_unit[key].unit != item.unit:
            found.update((with_unit[key].id, item.id))
        else:
            holders[key] = item
            if item.unit:
                with_unit[key] = item
    return sorted(found)

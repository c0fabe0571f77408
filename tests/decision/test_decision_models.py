import json
from datetime import datetime

import pytest
from case_parts import NOW, SOURCE, case, check, decision, guard, verify
from paths import DATA
from pydantic import ValidationError

from surefoot import decision as d


def test_formal_models_refuse_bad_input():
    with pytest.raises(ValidationError, match="unsupported schema major version: 1"):
        d.AllowanceSpec(kind="k", schema_version="1.0")
    with pytest.raises(ValidationError, match="timestamp must be timezone-aware"):
        case().context.valid_until = datetime(2026, 1, 1)
    with pytest.raises(ValidationError, match="Extra inputs"):
        d.PredicateSpec(kind="k", parameter={})


def test_a_trace_is_a_history():
    def event(id, year):
        return d.AuditEvent(id=id, event_type="t", source=SOURCE, occurred_at=NOW.replace(year=year))

    with pytest.raises(ValidationError, match="audit event IDs must be unique"):
        d.AuditTrace(id="t", domain="d", events=[event("a", 2026), event("a", 2025)])
    with pytest.raises(ValidationError, match="audit events must be chronological"):
        d.AuditTrace(id="t", domain="d", events=[event("a", 2026), event("b", 2025)])


def test_canonical_text_and_its_hash():
    spec = d.PredicateSpec(kind="é", parameters={"b": 1.0, "a": [1e16, None]})
    assert d.canonical_json(spec) == '{"kind":"é","parameters":{"a":[1e+16,null],"b":1.0}}'
    assert d.content_hash(spec) == "b3058fcd886b60c557555fdc210b758b56b95b001af4614b8b0fda126a62ba84"
    assert d.json_schema(d.Intent)["title"] == "Intent"


def test_check_provider():
    statuses, shared = iter(["pass", "fail"]), check()

    def reuses_its_answer(value):
        shared.status = next(statuses)
        return shared

    def edits(value):
        value.parameters["seen"] = True
        return check()

    assert d.check_provider(lambda _: check(), decision()).failures == []
    assert d.check_provider(reuses_its_answer, decision()).failures == ["provider.nondeterministic"]
    assert d.check_provider(edits, decision()).failures == ["provider.mutated_input"]
    assert d.check_provider(dict, decision()).failures == [
        "provider.invalid_result_type",
        "provider.nondeterministic",
    ]


def test_an_unbound_verification_goes_by_id_alone():
    result = verify()
    assert guard().check(decision(gpus=4000), result, at=NOW).allowed
    refused = guard(bind_content=True).check(decision(gpus=4), result, at=NOW)
    assert refused.reason_codes == ["execution.verification_not_bound"]


@pytest.mark.parametrize("bind_content", [False, True])
@pytest.mark.parametrize("edit", [{"gpus": 4000}, {"gpus": 4.0}, {"gpus": 4, "sudo": True}, {}])
def test_a_bound_verification_notices_any_change(bind_content, edit):
    result = verify(options={"bind_content": True})
    result = d.VerificationResult.model_validate_json(result.model_dump_json())
    gate = guard(bind_content=bind_content)
    assert gate.check(decision(gpus=4), result, at=NOW).allowed
    refused = gate.check(decision(**edit), result, at=NOW)
    assert d.explain(refused) == "Not allowed.\n- The decision has changed since it was verified."


def test_binding_covers_a_subclass_of_a_nested_model():
    class Budget(d.DecisionCondition):
        dollars: float

    the_case = case()
    the_case.decision.conditions = [Budget(kind="budget", dollars=float("inf"))]
    result = verify(the_case, {"bind_content": True})
    assert guard().check(the_case.decision, result, at=NOW).allowed
    the_case.decision.conditions[0].dollars = float("-inf")
    assert not guard().check(the_case.decision, result, at=NOW).allowed


def test_a_time_with_no_zone_is_named():
    with pytest.raises(TypeError, match="at has no time zone"):
        guard().check(decision(), verify(case(context={"valid_until": NOW})), at=datetime(2026, 1, 1))


def test_stored_documents_of_version_0_4_load_and_stay_bound():
    stored = json.loads((DATA / "verification-v0.4.json").read_text("utf-8"))
    the_case = d.VerificationCase.model_validate(stored["case"])
    result = d.VerificationResult.model_validate(stored["result"])
    assert {"case": the_case.model_dump(mode="json"), "result": result.model_dump(mode="json")} == stored
    assert guard(bind_content=True).check(the_case.decision, result, at=NOW).allowed
    registry = d.ProviderRegistry(constraint_evaluators=(d.ParameterEvaluator(),))
    assert len(d.VerificationPipeline(registry).verify(the_case).satisfied_hard_constraints) == 5

"""The same programs on agentivium-core and on surefoot give the same bytes."""

import enum
import importlib
import inspect
import json
from datetime import timedelta

import pytest
from peer import on_peer
from pydantic import BaseModel
from random_cases import NOW, aggregations, evidence_checks, names_of, verifications

from surefoot.compat import agentivium_core as ours
from surefoot.decision import IntentDecisionRelation, VerificationOutcome, VerificationResult, explain


def theirs(scenario, *arguments):
    return on_peer(scenario, *arguments, package="agentivium_core")


def test_verifications():
    seeds = range(1500)
    found = verifications(ours, seeds)
    for seed, mine, expected in zip(seeds, found, theirs(verifications, seeds), strict=True):
        assert mine == expected, seed
    results = [VerificationResult.model_validate_json(text) for text, *_ in found]
    assert {result.outcome for result in results} == set(VerificationOutcome)
    assert {result.relation for result in results} == set(IntentDecisionRelation)
    assert len({reason for *_, allowed in found for reason in json.loads(allowed)["reason_codes"]}) == 6
    for result in results:
        headline, *points = explain(result).splitlines()
        assert headline.lower().startswith(result.outcome.value)
        assert points or result.admissibility.admissible


@pytest.mark.parametrize("scenario", [evidence_checks, aggregations])
def test_parts(scenario):
    assert scenario(ours, range(500)) == theirs(scenario, range(500))


def without_prose(schema):
    if isinstance(schema, dict):
        return {
            key: without_prose(value)
            for key, value in schema.items()
            if not (key == "description" and isinstance(value, str))
        }
    return schema


def shapes(api, paths):
    """Each package's exports, and each class's bases and its members or schema."""
    found = {}
    for path, names in paths.items():
        module = importlib.import_module(f"{api.__name__}.{path}".rstrip("."))
        if path and "." not in path:
            found[path] = sorted(module.__all__)
        for name in names:
            if not inspect.isclass(value := getattr(module, name)):
                continue
            shape = [
                value.__name__,
                [base.__name__.replace("SurefootError", "Exception") for base in value.__bases__],
            ]
            if issubclass(value, BaseModel):
                shape += [
                    without_prose(value.model_json_schema()),
                    list(value.model_fields),
                    value.model_config,
                ]
            elif issubclass(value, enum.Enum):
                shape += [(str(member), member.value) for member in value]
            else:
                shape += sorted(getattr(value, "__abstractmethods__", ()))
            found[path, name] = shape
    return found


def root_names(api):
    return set(api.__all__) - {"__version__"}, api.__version__


def test_every_name_is_where_the_peer_has_it_and_has_its_shape():
    paths = {path: list(names) for path, names in ours._PACKAGE.modules.items()}
    assert shapes(ours, paths) == theirs(shapes, paths)
    assert theirs(root_names) == (set(paths[""]), ours.__version__)


def append_events(api, path, ids):
    a = names_of(api)
    store = a.JsonLinesAuditStore(path, "hpc")
    for at in ids:
        event = a.AuditEvent(
            id=f"é{at}",
            event_type="step\n\u2028",
            occurred_at=NOW + timedelta(microseconds=at),
            source=a.SourceReference(source_type="t", source_id="\U0001f600"),
            payload={"n": [at, 1e-7, 10**25, float("nan")]},
        )
        store.append(f"t{at % 2}", event)
    return [[a.canonical_json(event) for event in store.load(trace).events] for trace in ("t0", "t1")]


def test_audit_files_pass_both_ways(tmp_path):
    mixed, alone = tmp_path / "mixed.jsonl", tmp_path / "alone.jsonl"
    theirs(append_events, mixed, range(3))
    append_events(ours, mixed, range(3, 6))
    assert theirs(append_events, mixed, range(6, 9)) == append_events(ours, alone, range(9))
    assert mixed.read_bytes() == alone.read_bytes()

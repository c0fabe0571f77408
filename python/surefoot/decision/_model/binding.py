"""Ties a verification to what a decision says, and not only to its id."""

import json

from pydantic_core import to_jsonable_python

from surefoot._common.json_files import sha256
from surefoot.decision._model.case import Decision

#: In a result's metadata.
KEY = "surefoot.decision_sha256"


def fingerprint(decision: Decision) -> str:
    """Unlike `content_hash`, it covers the fields that a subclass adds to a nested model."""
    fields = decision.model_dump(serialize_as_any=True)
    return sha256(json.dumps(fields, sort_keys=True, separators=(",", ":"), default=_plain))


def _plain(value: object) -> object:
    # A set's order differs between processes.
    return sorted(value, key=repr) if isinstance(value, set | frozenset) else to_jsonable_python(value)

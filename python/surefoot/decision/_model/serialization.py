"""Equal models give equal bytes."""

import json
from typing import Any

from pydantic import BaseModel

from surefoot._common.json_files import sha256

_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode


def canonical_json(value: BaseModel) -> str:
    """The model's JSON, with sorted keys, no spaces, and non-ASCII text as it is."""
    return _canonical(value.model_dump(mode="json"))


def content_hash(value: BaseModel) -> str:
    """The SHA-256 of `canonical_json(value)`, in hex."""
    return sha256(canonical_json(value))


def json_schema(model: type[BaseModel]) -> dict[str, Any]:
    """The JSON Schema of a model class."""
    return model.model_json_schema()

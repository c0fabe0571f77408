"""Reads the folder of labelled rows. The benchmarks share it, and so report on no row that is tuned on."""

import gzip
import hashlib
import json
from pathlib import Path
from typing import Any

Fields = dict[str, Any]


def load(path: Path) -> list[Fields]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
        return [json.loads(line) for line in file if line.strip()]


def is_for_tuning(row: Fields) -> bool:
    """For answers.jsonl and contradictions.jsonl. By source, so that no text is on both sides."""
    return hashlib.sha256(row["source"].encode()).digest()[0] % 2 == 0

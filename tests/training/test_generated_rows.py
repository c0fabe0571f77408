"""Generated training rows are reproducible and well formed, and their wording gives no label away."""

import json
import math
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from typing import Any

import pytest
from paths import ROOT

Row = dict[str, Any]
TRAINING = ROOT / "training"


def generate(count: int, seed: int, hash_seed: str = "0") -> list[Row]:
    command = [sys.executable, "-m", "generated", "--rows", str(count), "--seed", str(seed)]
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=TRAINING, env=environment, capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture(scope="module")
def rows() -> list[Row]:
    return generate(8000, seed=1)


def is_right(row: Row) -> bool:
    return row["label"] == "supported"


def evidence(row: Row) -> str:
    return json.dumps(row.get("messages") or [row["source"], row["question"]], ensure_ascii=False)


def words(text: str) -> set[str]:
    return set(re.findall(r"[\w']+", text.lower()))


def test_the_seed_alone_decides_the_rows() -> None:
    assert generate(600, seed=2, hash_seed="1") == generate(600, seed=2, hash_seed="2")
    assert generate(10, seed=2)[0]["response"] != generate(10, seed=3)[0]["response"]


def test_each_group_is_a_right_row_and_a_wrong_one_that_differs(rows: list[Row]) -> None:
    assert len({row["id"] for row in rows}) == len(rows) == 8000
    for right, wrong in zip(rows[::2], rows[1::2], strict=True):
        assert (right["group"], right["kind"]) == (wrong["group"], wrong["kind"])
        assert is_right(right)
        assert wrong["label"] in ("contradicted", "unsupported")
        assert (right["response"], evidence(right)) != (wrong["response"], evidence(wrong)), right


def test_spans_mark_text_and_agree_with_the_label(rows: list[Row]) -> None:
    for row in rows:
        previous_end = 0
        for start, end, _ in row["spans"]:
            assert previous_end <= start < end <= len(row["response"]), row
            assert row["response"][start:end] == row["response"][start:end].strip(), row
            previous_end = end
        errors = {label for _, _, label in row["spans"]} - {"no_claim"}
        assert errors == {row["label"]} - {"supported"}, row


def test_no_template_syntax_is_left(rows: list[Row]) -> None:
    for row in rows:
        text = f"{row['response']} {row.get('question')}"
        assert not re.search(r"[\x01-\x05@\[\]]|\{\w+\}|\b_\b|  ", text), row


@pytest.mark.parametrize(
    "features",
    [
        pytest.param(lambda row: words(row["response"]), id="words of the response"),
        pytest.param(lambda row: words(evidence(row)), id="words of the evidence"),
        pytest.param(lambda row: {str(len(row["response"]) // 10)}, id="length of the response"),
        pytest.param(lambda row: {str(len(evidence(row)) // 40)}, id="length of the evidence"),
    ],
)
def test_naive_bayes_cannot_tell_the_label(rows: list[Row], features: Callable[[Row], set[str]]) -> None:
    seen, held_out = rows[:6000], rows[6000:]
    right = Counter(feature for row in seen if is_right(row) for feature in features(row))
    wrong = Counter(feature for row in seen if not is_right(row) for feature in features(row))

    def looks_right(row: Row) -> bool:
        return sum(math.log((right[feature] + 1) / (wrong[feature] + 1)) for feature in features(row)) > 0

    accuracy = sum(looks_right(row) == is_right(row) for row in held_out) / len(held_out)
    assert accuracy < 0.55

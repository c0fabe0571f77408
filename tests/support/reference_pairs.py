"""Pairs whose probabilities transformers has given. `make_reference.py` writes them."""

import json

from paths import DATA

from surefoot import OnnxNLI

REFERENCE = json.loads((DATA / "reference.json").read_text())
PAIRS = [tuple(pair) for pair in REFERENCE["pairs"]]
SHORT = PAIRS[:6]


def load(model, tmp_path, **options):
    return OnnxNLI(model, cache_dir=tmp_path / "cache", **options)

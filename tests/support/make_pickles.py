"""Writes the pickles of a release, which every later one must load.

PYTHONPATH=RELEASE_FOLDER python tests/support/make_pickles.py NAME
"""

import gzip
import importlib
import inspect
import json
import pickle
import sys
from contextlib import suppress

from paths import DATA

import surefoot
from surefoot import coherence, decision, dialog, memory, state
from surefoot.agent import ChatClient, CLIverMessage, ModelBinding

PACKAGES = ["", ".agent", ".assistant", ".coherence", ".decision", ".dialog", ".memory", ".state", ".testing"]

named, blank = {}, {}
for package in (importlib.import_module(f"surefoot{name}") for name in PACKAGES):
    for name in package.__all__:
        if inspect.isclass(value := getattr(package, name)) or inspect.isfunction(value):
            named[package.__name__, name] = value
        if inspect.isclass(value):
            with suppress(Exception):  # It needs arguments, or does not pickle.
                blank[package.__name__, name] = pickle.dumps(value(), 4)

truths, vectors = coherence.GroundTruthStore(), coherence.VectorGroundTruthStore()
for store in (truths, vectors):
    store.add("ferry", "The ferry leaves at seven.")
talk, values = dialog.Dialog(), state.CanonicalState()
talk.put_text("When is the ferry?")
values.set_field("trip.seats", 2)
filled = {
    "report": surefoot.Report.model_validate_json((DATA / "report-v1.json").read_bytes()),
    "verifier": surefoot.Verifier("fast", threshold=0.6),
    "hit": surefoot.Hit("a", "Tea.", 0.5, 0, 4, {}),
    "stores": [truths, vectors],
    "review": coherence.CoherenceAgent().process("What colour is the sky?"),
    "decision": decision.VerificationResult.model_validate(
        json.loads((DATA / "verification-v0.4.json").read_bytes())["result"]
    ),
    "dialog": talk,
    "state": values,
    "memories": memory.InMemoryMemoryStore(),
    "message": CLIverMessage(role="user", content="Hello"),
    "client": ChatClient(ModelBinding.llm(model="m", base_url="http://127.0.0.1:1/v1", api_key="none")),
}
stored = {
    "named": named,
    "blank": blank,
    "filled": {name: pickle.dumps(value, 4) for name, value in filled.items()},
}
(DATA / f"pickles-{sys.argv[1]}.gz").write_bytes(gzip.compress(pickle.dumps(stored, 4), mtime=0))

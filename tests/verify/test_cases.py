"""The default model on the small cases of data/cases.yaml."""

import json

import pytest
import yaml
from chats import assistant, called
from paths import DATA

from surefoot import Verifier

CASES = [
    (entry, case)
    for entry in yaml.safe_load((DATA / "cases.yaml").read_text("utf-8"))
    for case in entry["answers"]
]


def messages_of(chat):
    for number, turn in enumerate(chat):
        if "call" in turn:
            name, _, arguments = turn["call"].partition(" ")
            yield from called(name, json.loads(arguments), turn["result"], f"call_{number}")
        else:
            yield from ({"role": role, "content": text} for role, text in turn.items())


@pytest.fixture(scope="module")
def multilingual():
    with Verifier("multilingual") as shared:
        yield shared


def as_parameter(entry, case):
    marks = [pytest.mark.xfail(reason="the model gets this wrong")] if case.get("missed") else []
    return pytest.param(entry, case, marks=marks, id=f"{case['kind']}: {case['answer'][:40]}")


@pytest.mark.parametrize(("entry", "case"), [as_parameter(*each) for each in CASES])
def test_case(request, entry, case):
    is_english = "english" not in case["kind"].lower() and "lingual" not in case["kind"]
    verifier = request.getfixturevalue("verifier" if is_english else "multilingual")
    if "chat" in entry:
        report = verifier.verify_chat([*messages_of(entry["chat"]), assistant(case["answer"])])
    else:
        report = verifier.verify(case["answer"], entry["sources"], case.get("question"))
    assert report.verdict in (
        ["supported"] if case["verdict"] == "supported" else ["unsupported", "contradicted"]
    )

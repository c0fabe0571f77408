"""Labelled rows to the examples that a model is trained on, and to a calibration. Neither needs PyTorch."""

import gzip
import json
import pickle
import random

import numpy as np
import pytest
from chats import called, user
from paths import DATA
from stand_ins import ENTAILS

from surefoot import InputError, OnnxNLI, Verifier
from surefoot.training._calibrating import Observed, fit_calibration
from surefoot.training._example import CONTRADICTION, ENTAILMENT, NEUTRAL, NO_CLAIM
from surefoot.training._labelling import examples_of
from surefoot.training._rows import parse_row

SOURCE = "The ferry leaves at 7 am. Tickets cost $12. Dogs travel free."
RIGHT = "Boats go at 7 am. Dogs travel free. Safe trip!"
WRONG = "Boats go at 7 am. Dogs pay a fare. Safe trip!"


def labelled(*rows):
    found = examples_of([parse_row({"source": SOURCE, **row}) for row in rows])
    return [(example.hypothesis.rpartition(">> ")[2], example.labels, example.bag) for _, example in found]


def test_spans_label_the_claims_that_they_touch():
    spans = [
        [WRONG.index("pay"), WRONG.index("fare"), "contradicted"],
        [WRONG.index("Safe"), len(WRONG), "no_claim"],
    ]
    assert labelled({"response": WRONG, "label": "contradicted", "spans": spans}) == [
        ("Boats go at 7 am.", (ENTAILMENT,), None),
        ("Dogs pay a fare.", (CONTRADICTION,), None),
        ("Safe trip!", (NO_CLAIM,), None),
    ]
    by_text = labelled({"response": WRONG, "label": "unsupported", "error": "pay a fare"})
    assert [labels for _, labels, _ in by_text[1:]] == [(NEUTRAL,), (ENTAILMENT, NO_CLAIM)]


def test_the_multilingual_model_is_not_trained_on_notes_that_it_will_not_be_sent():
    german = {
        "source": "Die Fähre legt jeden Morgen um sieben Uhr ab, und eine Fahrkarte kostet 12 Euro.",
        "response": "Eine Fahrkarte für die Überfahrt kostet zurzeit 95 Euro.",
        "grounded": False,
    }
    english = {"source": SOURCE, "response": "Tickets cost $95.", "grounded": False}
    rows = [parse_row(german), parse_row(english)]
    for is_multilingual in (False, True):
        found = examples_of(rows, is_multilingual=is_multilingual)
        assert ["Not found" in example.premise for _, example in found] == [not is_multilingual, True]


def test_without_spans_the_claims_of_no_right_answer_share_the_blame():
    wrong = {"response": WRONG, "grounded": False}
    assert [bag for _, _, bag in labelled(wrong)] == ["0"] * 3
    assert labelled({"response": RIGHT, "grounded": True}, wrong)[-1] == (
        "Dogs pay a fare.",
        (NEUTRAL, CONTRADICTION),
        None,
    )


def test_an_example_is_exactly_what_the_verifier_sends():
    class Recording(OnnxNLI):
        def _judge(self, pairs):
            sent.extend(pairs)
            return np.array([[1, 0, 0, 0]] * len(pairs))

    sent = []
    chat = [
        user("What do two cost?"),
        *called("fare", {"route": "north"}, {"price_cents": 1200, "currency": "USD"}),
    ]
    row = parse_row({"messages": chat, "response": "One is $12. So two are $24.", "label": "supported"})
    Verifier(Recording()).verify_chat([*chat, {"role": "assistant", "content": row.response}])
    assert sorted(sent) == sorted(example[:2] for _, example in examples_of([row]))
    assert len(sent) == 2


@pytest.mark.parametrize("spans", [[[0, 999, "contradicted"]], [[0, 2, "wrong"]], [3], "0-2"])
def test_bad_spans(spans):
    with pytest.raises(InputError, match="span"):
        parse_row({"source": SOURCE, "response": WRONG, "grounded": False, "spans": spans})


class Timid:
    """Tells right from wrong, but gives a right claim only 0.3."""

    def predict(self, pairs):
        return [(0.01, 0.01, 0.98) if "tins" in claim else (0.3, 0.6, 0.1) for _, claim in pairs]


def test_eval_fits_a_calibration_that_a_verifier_then_uses(command, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "surefoot.Verifier", lambda *_, calibration, **__: Verifier(Timid(), calibration=calibration)
    )
    rng, rows, out = random.Random(0), tmp_path / "rows.jsonl.gz", tmp_path / "calibration.json"
    with gzip.open(rows, "wt") as file:
        for ware in rng.choices(["jars", "tins"], k=80):
            row = {"source": "The shelf holds jars.", "response": f"It holds {ware}."}
            print(json.dumps(row | {"label": "supported" if ware == "jars" else "contradicted"}), file=file)

    def accuracy(*options):
        return json.loads(command("eval", rows, "--json", *options).out)["mean"]["balanced_accuracy"]["value"]

    assert (accuracy("--fit-calibration", out), accuracy("--calibration", out)) == (0.5, 1.0)
    verifier = pickle.loads(pickle.dumps(Verifier(Timid(), calibration=out)))
    report = verifier.verify("It holds jars. It holds tins.", "The shelf holds jars.")
    assert ([claim.verdict for claim in report.claims], report.warnings) == (
        ["supported", "contradicted"],
        (),
    )


def test_a_model_without_a_calibration_says_so(verifier):
    class Sure:
        def predict(self, pairs):
            return [ENTAILS] * len(pairs)

    report = Verifier(Sure()).verify(SOURCE, SOURCE)
    assert (report.score, "no calibration" in report.warnings[0]) == (ENTAILS[0], True)
    assert verifier.verify(SOURCE, SOURCE).warnings == ()


def test_a_calibration_of_version_1_opens_and_others_are_refused(tmp_path):
    stored = DATA / "calibration-v1.json"
    score = Verifier(Timid(), calibration=stored).verify("Dogs travel free.", SOURCE).score
    assert score == pytest.approx(0.7599, abs=1e-3)
    for change, cause in [({"version": 2}, "version"), ({"support": {"luck": 1}}, "luck")]:
        (tmp_path / "other.json").write_text(json.dumps(json.loads(stored.read_bytes()) | change))
        with pytest.raises(InputError, match=cause):
            Verifier(Timid(), calibration=tmp_path / "other.json")


def test_a_calibration_halts_few_right_answers_even_if_the_model_would():
    rng = random.Random(0)

    def observed(label):
        odds = rng.gauss(-0.5 if label == "supported" else 0.5, 1)
        row = parse_row({"source": "A.", "response": "B.", "label": label})
        return Observed(row, [{"bias": 1.0, "support": -odds, "contradiction": odds}])

    right, wrong = ([observed(label) for _ in range(300)] for label in ("supported", "contradicted"))
    fitted = fit_calibration(right + wrong, ["bias", "support", "contradiction"])
    false, true = (
        sum(fitted.scores(each.signals[0]).contradiction > 0.55 for each in rows) for rows in (right, wrong)
    )
    assert 0 < false <= 9 and true > 30

import gzip
import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from surefoot import Verifier
from surefoot.cli import _metrics

SOURCE = "The ferry leaves at 7 am. Tickets cost $12."
ROWS = [
    {"dataset": "a", "source": SOURCE, "response": "The ferry leaves at 7 am.", "grounded": True},
    {"dataset": "a", "source": SOURCE, "response": "Tickets cost $12.", "grounded": True},
    {"dataset": "a", "source": SOURCE, "response": "Tickets cost $21.", "grounded": False},
    {
        "dataset": "a",
        "source": [SOURCE],
        "response": "Tickets cost $12.",
        "grounded": False,
        "id": "mislabelled",
    },
    {
        "dataset": "b",
        "source": SOURCE,
        "response": "Yes.",
        "question": "Do tickets cost $12?",
        "label": "supported",
    },
    {"dataset": "b", "source": SOURCE, "response": "The ferry leaves at 9 am.", "label": "contradicted"},
]


@pytest.fixture
def evaluate(command, tmp_path):
    def run(lines, *options, encoding="utf-8"):
        text = "".join(f"{line if isinstance(line, str) else json.dumps(line)}\r\n" for line in lines)
        (tmp_path / "rows.jsonl").write_bytes(text.encode(encoding))
        return command("eval", tmp_path / "rows.jsonl", "--model", "fast", *options)

    return run


def test_figures_per_dataset(evaluate, tmp_path):
    status, out, err = evaluate([*ROWS, ""], "--json", "--reports", tmp_path / "out", encoding="utf-16")
    figures = json.loads(out)
    a, b = figures["datasets"]["a"], figures["datasets"]["b"]
    assert status == 0
    assert err == ""
    assert [a[name]["value"] for name in ("balanced_accuracy", "false_alarm_rate", "miss_rate")] == [
        0.75,
        0,
        0.5,
    ]
    assert (a["contradictions_found"], b["contradictions_found"]["value"], b["auc"]["value"]) == (None, 1, 1)
    assert figures["mean"]["balanced_accuracy"]["value"] == 0.875
    assert a["latency_seconds"]["p95"] >= a["latency_seconds"]["p50"] > 0
    fourth = json.loads((tmp_path / "out").read_text().splitlines()[3])
    assert (fourth["line"], fourth["id"], fourth["report"]["verdict"]) == (4, "mislabelled", "supported")


def test_the_table_and_a_fitted_threshold_that_does_better(evaluate):
    rows = ROWS[:3] + ROWS[4:]
    out = evaluate(rows, "--threshold", "0.999", "--fit-threshold").out
    assert "balanced accuracy" in out
    assert " ".join(out.split()).count("mean 5 0.500 [") == 1
    fitted = out.split("Best threshold for these rows: ")[1].split()[0]
    assert "mean 5 1.000 [" in " ".join(evaluate(rows, "--threshold", fitted).out.split())


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ('{"source": "x",', "not valid JSON"),
        ("[" * 100_000, "not valid JSON"),
        ([1], "one JSON object"),
        ({"source": "x", "grounded": True}, '"response" is missing'),
        ({"source": "x", "response": "y"}, '"grounded" or "label"'),
        ({"source": "x", "response": "y", "grounded": "false"}, "true or false"),
        ({"source": "x", "response": "y", "label": "maybe"}, '"maybe"'),
        ({"source": "x", "response": "y", "label": "supported", "grounded": False}, "disagree"),
        ({"source": 3, "response": "y", "grounded": True}, "not int"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_row_is_named_by_its_line_before_any_work(evaluate, row, message):
    status, out, err = evaluate([ROWS[0], "", row])
    assert (status, out) == (2, "")
    assert "rows.jsonl, line 3: " in err
    assert message in err


def test_rows_in_an_array_or_a_fence_and_every_bad_line_at_once(evaluate):
    for lines in [json.dumps(ROWS[:2], indent=2)], ["```json", "// two rows", *ROWS[:2], "```"]:
        assert json.loads(evaluate(lines, "--json").out)["mean"]["rows"] == 2
    err = evaluate(['{"source": "x"', ROWS[0], "oops", {}]).err
    assert re.findall(r"jsonl, line (\d)", err) == ["1", "3", "4"]


def test_rows_that_cannot_give_the_figure(evaluate):
    assert "has no rows" in evaluate([]).err
    assert "--fit-threshold needs" in evaluate(ROWS, "--limit", 2, "--fit-threshold").err
    assert json.loads(evaluate(ROWS, "--limit", 2, "--json").out)["mean"]["auc"] is None


def test_wilson_interval_known_values():
    assert _metrics.rate(np.arange(10) < 0) == pytest.approx((0, 0, 0.2775), abs=1e-4)
    assert _metrics.rate(np.arange(100) < 50) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)


def test_auc_and_threshold_match_brute_force():
    rng = np.random.default_rng(0)
    for _ in range(30):
        grounded = np.r_[True, False, rng.random(30) < 0.4]
        scores = np.round(np.clip(rng.normal(0.4 + 0.2 * grounded, 0.2), 0, 1), 1)
        gaps = scores[grounded][:, None] - scores[~grounded]
        assert _metrics.auc(scores, grounded).value == pytest.approx(
            (gaps > 0).mean() + (gaps == 0).mean() / 2
        )
        threshold = _metrics.best_threshold(scores, grounded, np.full(32, "all"))
        accuracies = [
            _metrics.balanced_accuracy(scores >= t, grounded).value
            for t in [threshold, *np.arange(0.05, 1, 0.1)]
        ]
        assert accuracies[0] == pytest.approx(max(accuracies))


def test_intervals_cover_the_truth_about_95_times_in_100():
    rng, grounded = np.random.default_rng(1), np.arange(120) < 60
    covered = []
    for _ in range(1000):
        scores = rng.normal(grounded * 1.0, 1)
        estimates = _metrics.auc(scores, grounded), _metrics.balanced_accuracy(scores > 0.5, grounded)
        covered.append(
            [e.low <= truth <= e.high for e, truth in zip(estimates, (0.76025, 0.69146), strict=True)]
        )
    np.testing.assert_allclose(np.mean(covered, axis=0), 0.95, atol=0.025)


def test_the_halt_curve_is_what_a_guard_does(evaluate, tmp_path):
    source = "The museum is free, and is closed on Mondays."
    rows = [
        *ROWS,
        {"dataset": "<b> & c", "source": source, "response": "Sure! Entry is free.", "label": "supported"},
        {"dataset": "<b> & c", "source": source, "response": "It opens daily.", "label": "contradicted"},
        {"dataset": "<b> & c", "source": source, "response": "It has a shop.", "label": "unsupported"},
    ]
    curves = json.loads(evaluate(rows, "--json", "--curve", tmp_path / "curve.svg").out)["halt_curves"]
    assert [curve["name"] for curve in curves] == ["<b> & c", "a", "b", "all rows"]
    whole = curves[-1]
    assert (whole["right_rows"], whole["wrong_rows"]) == (4, 4)

    def share_halted(verifier, chosen):
        guards = [verifier.guard([row["response"]], row["source"], row.get("question")) for row in chosen]
        for guard in guards:
            list(guard)
        return np.mean([guard.halted for guard in guards])

    for step in (5, 50, 99):
        with Verifier("fast", contradiction_threshold=whole["thresholds"][step]) as verifier:
            assert whole["right_halted"][step] == share_halted(verifier, [rows[at] for at in (0, 1, 4, 6)])
            assert whole["wrong_halted"][step] == share_halted(verifier, [rows[at] for at in (2, 3, 5, 7)])
    assert whole["wrong_halted"][5] > whole["wrong_halted"][99]

    picture = ElementTree.parse(tmp_path / "curve.svg").getroot()
    assert len(picture.findall("{*}polyline")) == 4
    assert "<b> & c" in [text.text for text in picture.findall("{*}text")]


def test_a_curve_needs_both_kinds_of_row(evaluate, tmp_path):
    status, _, err = evaluate(ROWS[:2], "--curve", tmp_path / "curve.svg")
    assert (status, "--curve needs" in err) == (2, True)
    assert "Right / wrong answers" in evaluate(ROWS[:3], "--curve", tmp_path / "curve.svg").out


@pytest.mark.parametrize(("mark", "status", "word"), [(0.875, 0, "Passed"), (0.88, 1, "FAILED")])
def test_fail_under_sets_the_status_and_lists_the_wrong_rows(evaluate, mark, status, word):
    ran = evaluate(ROWS, "--fail-under", mark)
    *_, heading, row, _, result = ran.out.splitlines()
    assert (ran.status, heading) == (status, "Rows that went wrong:")
    assert re.fullmatch(r"  line 4 \(mislabelled\): miss, supported at [.\d]+: Tickets cost \$12\.", row)
    assert result.startswith(f"{word}: balanced accuracy 0.875")


def test_fail_under_takes_gzipped_chats_that_are_all_meant_to_pass(command, tmp_path):
    chat = {"messages": [{"role": "system", "content": SOURCE}], "grounded": True}
    rows = [chat | {"response": f"The ferry leaves at 7 am. Tickets cost ${price}."} for price in (12, 21)]
    (tmp_path / "rows.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, rows)).encode()))
    ran = command("eval", tmp_path / "rows.jsonl.gz", "--model", "fast", "--fail-under", 1, "--json")
    gate = json.loads(ran.out)["fail_under"]
    assert (ran.status, gate["accuracy"]) == (1, 0.5)
    assert [(each["line"], each["worst_claim"]) for each in gate["wrong"]] == [(2, "Tickets cost $21.")]
    assert command("eval", tmp_path / "rows.jsonl.gz", "--fail-under", 85).status == 2

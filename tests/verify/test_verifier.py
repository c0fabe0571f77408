"""The verifier's own rules, whatever the model says."""

import json
import random
from pathlib import Path

import numpy as np
import pydantic
import pytest
from paths import DATA
from stand_ins import CONTRADICTS, ENTAILS, NEUTRAL, Fixed

from surefoot import InputError, ModelError, Report, SurefootError, Verifier
from surefoot.verify._request import MAX_ANSWER_CHARS
from surefoot.verify._source_texts import MAX_SOURCE_CHARS

FACT = "The tower is 330 metres tall."
FILLER = " ".join(f"Shelf {n} holds jars." for n in range(500))


@pytest.mark.parametrize("source", [FACT, f"{FILLER} {FACT}"], ids=["short", "long"])
@pytest.mark.parametrize(
    ("reply", "verdict"), [(ENTAILS, "supported"), (NEUTRAL, "unsupported"), (CONTRADICTS, "contradicted")]
)
def test_a_sure_model_decides_even_a_copied_claim(source, reply, verdict):
    assert Verifier(Fixed(reply)).verify(FACT, source).verdict == verdict


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("40 km", "45 km"), ("40 km", "40 mile"), ("May 1850", "June 1850"), ("1850", "1805")],
)
def test_a_copy_with_one_changed_value_fails_when_the_model_misses_it(right, wrong):
    source = "Ada Byron built the 40 km canal in May 1850."
    same, changed = Verifier(Fixed(ENTAILS)).verify(f"{source} {source.replace(right, wrong)}", source).claims
    assert (same.verdict, changed.verdict) == ("supported", "unsupported")
    assert changed.note.startswith("Changed value") and wrong in changed.note


@pytest.mark.parametrize("sources", ["", " \n", [], [""], ("---", "\ufeff")])
def test_empty_sources_support_nothing(sources):
    model = Fixed()
    report = Verifier(model).verify(FACT, sources)
    assert (report.verdict, report.grounded, report.score, model.pairs) == ("unsupported", False, 0, [])
    assert "no text" in report.warnings[0]


@pytest.mark.parametrize("answer", ["", " \r\n", "Hello!", "```\ncode\n```", "Yes."])
def test_an_answer_without_claims_is_unchecked(answer):
    report = Verifier(Fixed()).verify(answer, FACT)
    assert (report.verdict, report.grounded, report.score, report.claims) == ("unchecked", False, 0, ())
    assert [span.text for span in report.skipped] == [answer][: len(answer.strip())]


@pytest.mark.parametrize("reply", [(np.nan, 0, 0), (np.inf, 0, 0), (4.2, -1, -2), (1, 1, 1), (0.5, 0.5)])
def test_a_reply_that_is_not_probabilities_is_an_error(reply):
    with pytest.raises(ModelError, match="returned"):
        Verifier(Fixed(reply)).verify(FACT, FACT)


def test_a_failing_model_is_an_error_and_nothing_is_remembered():
    model = Fixed("not numbers")
    verifier = Verifier(model)
    with pytest.raises(ModelError) as failure:
        verifier.verify(FACT, FACT)
    assert isinstance(failure.value.__cause__, ValueError)
    model.reply = ENTAILS
    assert verifier.verify(FACT, FACT).grounded


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((None, FACT), TypeError, "answer must be a str, not NoneType"),
        ((b"x", FACT), TypeError, "decode it first"),
        ((FACT, None), TypeError, "sources must be"),
        ((FACT, b"x"), TypeError, "sources must be"),
        ((FACT, {FACT}), TypeError, "not set"),
        ((FACT, {"a": object()}), ValueError, "cannot be read as JSON"),
        ((FACT, Path("a.txt")), TypeError, "sources must be"),
        ((FACT, [FACT, 3]), TypeError, r"sources\[1\] must be a str, JSON data or a document, not int"),
        ((FACT, FACT, 3), TypeError, "question"),
        ((FACT, FACT, None, "1"), TypeError, "timeout"),
        ((FACT, FACT, None, float("nan")), ValueError, "timeout"),
        ((FACT, "PK\3\4\0\0"), ValueError, "binary"),
        (("x" * (MAX_ANSWER_CHARS + 1), FACT), ValueError, "limit is 200,000"),
        ((FACT, ["x" * (MAX_SOURCE_CHARS // 2 + 1)] * 2), ValueError, "limit of 20,000,000"),
        ((FACT, iter(lambda: "", None)), ValueError, "limit of 100,000 texts"),
    ],
)
def test_bad_input_is_refused_before_any_work(arguments, error, message):
    model = Fixed()
    with pytest.raises(error, match=message) as failure:
        Verifier(model).verify(*arguments)
    assert isinstance(failure.value, SurefootError)
    assert model.pairs == []


def test_verify_many_names_the_bad_item_before_any_work():
    model = Fixed()
    for bad in [(FACT,), FACT, (FACT, 3)]:
        with pytest.raises(TypeError, match=r"items\[1\]"):
            Verifier(model).verify_many([(FACT, FACT), bad])
    assert model.pairs == []


@pytest.mark.parametrize(
    "options",
    [
        {"threshold": 0},
        {"threshold": 1.5},
        {"threads": 0},
        {"threads": 1.5},
        {"precision": "fp16"},
        {"device": "tpu"},
        {"max_pending": -1},
        {"cache_bytes": None},
        {"model": 3},
        {"checks": [3]},
        {"calibration": "missing.json"},
        {"model": Fixed(), "threads": 2},
    ],
)
def test_bad_options(options):
    with pytest.raises(InputError, match=list(options)[-1]):
        Verifier(**options)


def test_the_threshold_decides_the_verdict_and_leaves_the_score():
    score = Verifier(Fixed()).verify(FACT, FACT).score
    at, above = (Verifier(Fixed(), threshold=t).verify(FACT, FACT) for t in (score, score + 1e-6))
    assert (at.verdict, above.verdict, above.score) == ("supported", "unsupported", score)


def test_a_claim_without_content_words_is_not_supported():
    assert Verifier(Fixed(ENTAILS)).verify("$%^ a &*!", FACT).verdict == "unsupported"


def test_length_is_no_signal():
    verifier = Verifier(Fixed())
    assert verifier.verify(f"{FACT} " * 30, FACT).score == verifier.verify(FACT, FACT).score


def test_model_work_does_not_grow_with_the_source():
    work = []
    for shelves in (500, 50_000):
        model = Fixed(NEUTRAL)
        Verifier(model).verify(
            "Shelf 7 holds tins.", " ".join(f"Shelf {n} holds jars." for n in range(shelves))
        )
        work.append((len(model.pairs), sum(len(premise) for premise, _ in model.pairs)))
    assert work[0][0] == work[1][0] and work[1][1] < 1.1 * work[0][1]


def test_answers_share_batches_when_the_model_takes_them():
    sizes = []

    class Batched:
        def predict(self, pairs):
            sizes.append(len(pairs))
            return [ENTAILS] * len(pairs)

    assert len(Verifier(Batched()).verify_many([(f"Shelf {n} holds jars.", FILLER) for n in range(40)])) == 40
    assert sizes == [16, 16, 8]


@pytest.mark.parametrize(("cache_bytes", "asked_again"), [(2**20, False), (20_000, True), (0, True)])
def test_repeated_claims_are_cached_within_a_bound(cache_bytes, asked_again):
    model = Fixed()
    verifier = Verifier(model, cache_bytes=cache_bytes)
    for n in [*range(20), 0]:
        verifier.verify(f"Shelf {n} holds jars.", FILLER)
    assert len(model.pairs) == 20 + asked_again


@pytest.mark.parametrize(
    ("answer", "source", "named"),
    [
        ("塔在巴黎。", FACT, "The answer"),
        (f"{FACT} {FACT} Башня в Париже.", FACT, "The answer"),
        (FACT, [FACT, "Ο πύργος είναι στο Παρίσι."], "A source"),
        ("Das Museum ist montags geöffnet.", FACT, "The answer"),
        ("Los productos rebajados se pueden devolver.", FACT, "The answer"),
        ("Kirjasto on auki sunnuntaisin, mutta kahvila on suljettu.", FACT, "The answer"),
        (FACT, "Les articles soldés ne sont pas repris.", "A source"),
        ("The café in Łódź sells 茶 for π euros. 🎉", FACT, None),
        ("Dogs travel free. Tickets cost $12. Add oregano, chorizo, paprika.", "sku,qty\nKTL-07,1", None),
    ],
)
def test_another_language_carries_a_warning(answer, source, named):
    warnings = [each for each in Verifier(Fixed()).verify(answer, source).warnings if "English" in each]
    assert [each[: len(named or "")] for each in warnings] == ([named] if named else [])


def test_spans_index_the_callers_strings():
    pieces = [
        "The tower",
        "It",
        "is",
        "tall",
        "in 1889",
        ".",
        "。",
        "!",
        "🎉",
        "塔",
        "e\u0301",
        "\ud800",
        "\r\n",
        "- ",
        "**",
    ]
    verifier, rng, seen = Verifier(Fixed()), random.Random(1), 0
    for _ in range(300):
        answer, *sources = (" ".join(rng.choices(pieces, k=rng.randrange(25))) for _ in range(3))
        report = verifier.verify(answer, sources)
        for span in (*report.claims, *report.skipped):
            assert span.text == answer[span.start : span.end] != ""
        for evidence in (evidence for claim in report.claims for evidence in claim.evidence):
            assert evidence.text == sources[evidence.source][evidence.start : evidence.end] != ""
            seen += 1
        assert json.loads(report.model_dump_json())["verdict"] == report.verdict
    assert seen > 300


def test_a_report_is_frozen_and_survives_json():
    report = Verifier(Fixed()).verify(f"Hello! {FACT}", FACT)
    assert Report.model_validate_json(report.model_dump_json()) == report
    assert next(iter(report.model_dump())) == "verdict"
    with pytest.raises(pydantic.ValidationError):
        report.claims[0].verdict = "unsupported"


def test_a_report_of_version_1_opens_whole():
    stored = json.loads((DATA / "report-v1.json").read_bytes())
    assert Report.model_validate(stored).model_dump(mode="json") == stored
    with pytest.raises(pydantic.ValidationError, match="version"):
        Report.model_validate(stored | {"version": 2})

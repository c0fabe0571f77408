"""The default model, end to end."""

import pytest

from surefoot import Verifier

TOWER = (
    "The Eiffel Tower is a wrought-iron tower in Paris, France. It was completed in 1889 and is 330 metres "
    "tall. Gustave Eiffel's company designed it. About 7 million people visit each year."
)
PEOPLE = (
    "Marie Curie was born in Warsaw in 1867. She won two Nobel Prizes. "
    "Albert Einstein was born in Ulm in 1879. He developed the theory of relativity."
)
PLANS = (
    "Our Basic plan costs $5 per month and includes 10 GB of storage. The Pro plan costs $15 per month and "
    "includes 100 GB. We ship to Canada and the US. We do not ship to Japan. The store is closed on Sundays."
)
TABLE = "| Plan | Price | Storage |\n|---|---|---|\n| Basic | $5 | 10 GB |\n| Pro | $15 | 100 GB |"
RAIN = (
    "| Station | Setting | Rain (mm) |\n|---|---|---|\n| Ash | coastal | 812 |\n| Brook | inland | 1,094 |\n"
    "| Cove | coastal | 958 |\n| Dale | inland | 1,149 |"
)


@pytest.mark.parametrize(
    ("answer", "source", "verdict"),
    [
        (TOWER, TOWER, "supported"),
        (PLANS, PLANS, "supported"),
        ("Around seven million people visit the tower every year.", TOWER, "supported"),
        ("The Eiffel Tower is over 300 metres tall.", TOWER, "supported"),
        ("The Eiffel Tower is painted brown.", TOWER, "unsupported"),
        ("The Eiffel Tower is in Paris and was repainted last spring.", TOWER, "unsupported"),
        ("The Eiffel Tower is not in Paris.", TOWER, "contradicted"),
        ("The Eiffel Tower is 330 feet tall.", TOWER, "contradicted"),
        ("# The Eiffel Tower was completed in 1999", TOWER, "contradicted"),
        ("The passages do not say who built it, but it was completed in 1999.", TOWER, "contradicted"),
        ("Hello! The passages do not say. Can I help with anything else?", TOWER, "unchecked"),
        (TABLE, PLANS, "supported"),
        (TABLE.replace("$15", "$25"), PLANS, "contradicted"),
        ("The Pro plan costs $15 and has 100 GB of storage.", TABLE, "supported"),
        ("The Basic plan costs $15.", TABLE, "contradicted"),
        ("### Pro plan\n- Price: $15 per month", PLANS, "supported"),
        ("Here are three key points:\n- We ship to Canada.", PLANS, "supported"),
        ("Two things to keep in mind:\n- We do not ship to Japan.", PLANS, "supported"),
        ("Would you like me to work out the cost for 18 months?", PLANS, "unchecked"),
        ("Would you like to add phone support for $7?", PLANS, "unsupported"),
        ("Dale had the wettest year.", RAIN, "supported"),
        ("Ash had the wettest year.", RAIN, "contradicted"),
        pytest.param(
            "Brook had the wettest year.",
            RAIN,
            "contradicted",
            marks=pytest.mark.xfail(reason="the model lets the runner-up pass for the wettest"),
        ),
        ("Two of the stations are coastal.", RAIN, "supported"),
        ("Three of the stations are coastal.", RAIN, "contradicted"),
        ("### Pro plan\n- Price: $5 per month", PLANS, "contradicted"),
        ("We ship to the following countries:\n- Canada", PLANS, "supported"),
        ("We ship to the following countries:\n- Canada\n- Japan", PLANS, "contradicted"),
        ("The Pro plan costs $15 per month. It includes 100 GB of storage.", PLANS, "supported"),
        ("The Basic plan costs $5 per month. It includes 100 GB.", PLANS, "contradicted"),
        ("Gustave Eiffel's company designed the tower. It is 330 metres tall.", TOWER, "supported"),
        ("Marie Curie won two Nobel Prizes. She was born in Warsaw.", PEOPLE, "supported"),
        ("Marie Curie won two Nobel Prizes. She was born in Ulm.", PEOPLE, "contradicted"),
    ],
)
def test_answers(verifier, answer, source, verdict):
    report = verifier.verify(answer, source)
    assert (report.verdict, report.grounded) == (verdict, verdict == "supported")


@pytest.mark.parametrize(
    ("question", "right", "wrong", "source"),
    [
        ("Is the Eiffel Tower in Paris?", "Yes.", "No.", TOWER),
        ("Was the tower completed in 1899?", "No.", "Yes.", TOWER),
        ("Do you ship to Japan?", "No, we don't.", "Yes, we do.", PLANS),
        (
            "Is the store open on Sundays?",
            "No, the store is closed on Sundays.",
            "Yes, it is closed on Sundays.",
            PLANS,
        ),
        (
            "Do you ship to Canada?",
            "Yes, we ship to Canada and the US.",
            "No, we ship to Canada and the US.",
            PLANS,
        ),
        pytest.param(
            "I need 50 GB. Is Pro enough?",
            "Yes, it includes 100 GB.",
            "No, it includes 100 GB.",
            PLANS,
            marks=pytest.mark.xfail(reason="the model does not see that 100 GB makes the No wrong"),
        ),
        ("Is the tower over 300 metres tall?", "Yes.", "No.", TOWER),
        ("When was the Eiffel Tower completed?", "1889.", "1899.", TOWER),
        ("Where was Marie Curie born?", "Warsaw", "Ulm", PEOPLE),
        ("Where was Marie Curie born?", "She was born in Warsaw.", "She was born in Ulm.", PEOPLE),
        ("How much does the Pro plan cost?", "$15 per month.", "$5 per month.", PLANS),
    ],
)
def test_replies_that_need_their_question(verifier, question, right, wrong, source):
    assert verifier.verify(right, source, question).verdict == "supported"
    assert verifier.verify(wrong, source, question).verdict == "contradicted"


def test_the_question_is_not_evidence(verifier):
    assert not verifier.verify(
        "The tower is green.", TOWER, "The tower is green. What colour is it?"
    ).grounded


def test_a_source_that_names_nobody_supports_the_same_pronoun(verifier):
    assert verifier.verify("He plays the viola.", "He plays the viola.", "What does Sam Reed play?").grounded


def test_evidence_leads_to_the_right_source(verifier):
    (claim,) = verifier.verify("Einstein was born in 1897.", [TOWER, PEOPLE, PLANS]).claims
    assert (claim.evidence[0].source, claim.evidence[0].text) == (
        1,
        "Albert Einstein was born in Ulm in 1879.",
    )
    assert claim.note == "Not in the sources: 1897."
    assert claim.contradiction > 0.5 > claim.score


def test_the_last_sentence_of_a_long_source_counts(verifier):
    source = "".join(f"Shelf {n} holds jars. " for n in range(25_000)) + "The key hangs behind the clock."
    (claim,) = verifier.verify("The key is behind the clock.", source).claims
    assert (claim.verdict, claim.evidence[0].end) == ("supported", len(source))


@pytest.mark.parametrize(
    "addition",
    [
        "and it sells no cups",
        "and it was founded in 1921",
        "and its owner was arrested for smuggling parrots",
    ],
)
def test_the_last_words_of_a_long_claim_count(verifier, addition):
    stock = "The shop sells " + ", ".join(
        f"{size} {ware}"
        for size in ("small", "large", "red", "blue", "green", "old")
        for ware in ("cups", "plates", "bowls", "jugs", "pans", "pots", "jars", "tins")
    )
    assert verifier.verify(f"{stock}.", f"{stock}.").grounded
    assert not verifier.verify(f"{stock}, {addition}.", f"{stock}.").grounded


def test_a_result_depends_on_its_own_input_alone(verifier):
    items = [(TOWER, PEOPLE), (PEOPLE, [TOWER, PEOPLE]), ("No.", PLANS, "Do you ship to Japan?"), ("", "")]
    with Verifier(threads=1, cache_bytes=0) as fresh:
        alone = [fresh.verify(*item) for item in reversed(items)][::-1]
    assert verifier.verify_many(items) == alone
    assert verifier.verify_many(iter(items)) == alone


@pytest.mark.parametrize("preset", ["fast", "accurate"])
def test_the_other_presets(preset):
    with Verifier(preset) as other:
        answers = ["The tower is in Paris.", "The tower is painted brown.", "The tower is not in Paris."]
        reports = other.verify_many([(answer, TOWER) for answer in answers])
    assert [report.verdict for report in reports] == ["supported", "unsupported", "contradicted"]
    assert {"fast": "xsmall", "accurate": "large"}[preset] in reports[0].model


def test_the_large_model_is_asked_only_about_doubtful_claims(verifier):
    sure, doubtful = "The Eiffel Tower is in Paris.", "The tower is popular."
    with Verifier("accurate", calibration=verifier.nli._calibration_file) as accurate:
        assert accurate.verify(sure, TOWER).score == verifier.verify(sure, TOWER).score
        assert accurate.verify(doubtful, TOWER).score != verifier.verify(doubtful, TOWER).score


@pytest.mark.parametrize("answer", ["The tower is not in Paris.", "The tower isn't in France."])
def test_a_negation_is_not_borne_out_by_leaving_out_what_it_denies(verifier, answer):
    assert verifier.verify(answer, TOWER).verdict == "contradicted"

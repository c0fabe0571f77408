"""Users' own checks of a claim."""

import pickle

import pytest
from stand_ins import ByWord

from surefoot import InputTypeError, Objection, Verifier

SOURCE = "Dogs travel free. We guarantee a seat."


def no_guarantees(claim):
    if "guarantee" in claim.text:
        return Objection(
            note=f"Source {claim.evidence[0].source} is not to be quoted.", verdict="contradicted"
        )
    return None


def test_a_check_fails_a_claim_in_a_report_and_in_a_stream():
    verifier = pickle.loads(pickle.dumps(Verifier(ByWord(), checks=[no_guarantees])))
    kept, failed = verifier.verify(SOURCE, SOURCE).claims
    assert (kept.verdict, failed.verdict, failed.score) == ("supported", "contradicted", 0)
    assert failed.note == "Source 0 is not to be quoted."
    assert "".join(verifier.guard(SOURCE, SOURCE)) == "Dogs travel free. "


def test_a_check_cannot_soften_a_verdict():
    verifier = Verifier(ByWord(), checks=[lambda _: Objection(note="No.")])
    report = verifier.verify("Dogs travel free. Dogs are WRONG.", SOURCE)
    assert [claim.verdict for claim in report.claims] == ["unsupported", "contradicted"]


@pytest.mark.parametrize(
    ("check", "error"), [(lambda _: 1 / 0, ZeroDivisionError), (lambda _: False, InputTypeError)]
)
def test_a_broken_check_is_never_a_pass(check, error):
    verifier = Verifier(ByWord(), checks=[check])
    with pytest.raises(error):
        verifier.verify(SOURCE, SOURCE)
    guard = verifier.guard(SOURCE, SOURCE)
    assert ("".join(guard), guard.reason) == ("", "error")

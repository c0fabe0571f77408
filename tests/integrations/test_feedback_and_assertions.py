import pytest
from order_desk import POLICY, RIGHT, WRONG
from stand_ins import ByWord

from surefoot import FactStore, Verifier
from surefoot.integrations import feedback
from surefoot.testing import assert_grounded


def test_feedback_quotes_only_the_claims_that_failed_as_json():
    verifier, sources = Verifier(ByWord()), 'The sign says "closed".'
    text = feedback(verifier.verify('Dogs may board. The sign says "WRONG".', sources))
    assert (
        '- "The sign says \\"WRONG\\"." is contradicted.\n  A source says: "The sign says \\"closed' in text
    )
    assert "Dogs" not in text
    assert feedback(verifier.verify("Dogs may board.", sources)) == ""


def test_assert_grounded_shows_the_claims_and_their_evidence(verifier):
    assert assert_grounded(RIGHT, [POLICY, RIGHT]).grounded
    with pytest.raises(AssertionError) as raised:
        assert_grounded(f"{POLICY} {WRONG}", [POLICY, RIGHT], verifier=verifier)
    lines = [" ".join(line.split()) for line in str(raised.value).splitlines()]
    assert any(line.startswith("supported") and line.endswith(POLICY) for line in lines)
    assert any(line.startswith("CONTRADICTED") and line.endswith(WRONG) for line in lines)
    assert f"| source 2:1: {RIGHT}" in lines


def test_assert_grounded_fails_on_a_store_and_on_an_answer_with_no_claim(verifier):
    with FactStore(embedder=None) as store, pytest.raises(AssertionError, match="orders: Order A-17"):
        store.add(RIGHT, id="orders")
        assert_grounded(WRONG, store, verifier=verifier)
    with pytest.raises(AssertionError, match="no claim"):
        assert_grounded("", RIGHT, verifier=verifier)

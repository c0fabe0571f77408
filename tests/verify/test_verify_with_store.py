"""`verify` and `guard`, with a fact store as their sources."""

import asyncio

import pytest
from stand_ins import Fixed

from surefoot import Closed, FactStore, Verifier

FILLER = " ".join(f"Shelf {number} holds café crates 🙂." for number in range(400))
DOCUMENTS = {
    "ferry": "The ferry leaves the north pier at 7 am. It takes an hour.",
    "museum": f"{FILLER}\n\nThe museum was founded in 1921. It is closed on Mondays.\n\n{FILLER}",
    "dogs": "Dogs travel free.",
    "shop": "Product: Trail lamp; Description: Small and light. Fits in a pocket.; Price: $30\n\n"
    "Product: Camp stove; Description: Boils fast. Folds flat.; Price: $55",
}


@pytest.fixture(scope="module", params=["default", None], ids=["fused", "lexical"])
def store(request):
    with FactStore(embedder=request.param) as facts:
        facts.add_many(list(DOCUMENTS.values()), list(DOCUMENTS), metadata={"year": 2025})
        facts.add("The ferry leaves the north pier at 9 am.", "ferry", "winter", {"year": 2025})
        facts.add("The ferry leaves the north pier at 6 am.", "old", "winter", {"year": 2020})
        yield facts


def test_each_claim_finds_its_own_document(verifier, store):
    answer = "The ferry leaves at 7 am. The museum was founded in 1912. Dogs travel free. The moon is hollow."
    report = verifier.verify(answer, store)
    assert [claim.verdict for claim in report.claims[:3]] == ["supported", "contradicted", "supported"]
    assert report.claims[3].verdict != "supported"
    best = [claim.evidence[0] for claim in report.claims[:3]]
    assert [found.source for found in best] == ["ferry", "museum", "dogs"]
    assert best[1].text == "The museum was founded in 1921."
    for found in (found for claim in report.claims for found in claim.evidence):
        assert DOCUMENTS[found.source][found.start : found.end] == found.text
    assert (
        asyncio.run(verifier.averify(answer, store)) == report == verifier.verify_many([(answer, store)])[0]
    )


def test_a_row_keeps_its_fields_together(verifier, store):
    assert verifier.verify("The trail lamp costs $30.", store).grounded
    assert not verifier.verify("The trail lamp costs $55.", store).grounded


def test_only_the_scope_is_evidence(verifier, store):
    def hours_supported(sources):
        answers = {hour: f"The ferry leaves at {hour} am." for hour in (6, 7, 9)}
        return [hour for hour, answer in answers.items() if verifier.verify(answer, sources).grounded]

    assert hours_supported(store) == [7]
    assert hours_supported(store.scope("winter", where={"year": 2025})) == [9]


def test_a_guard_gives_the_verdicts_of_verify(verifier, store):
    answer = "Dogs travel free. The museum was founded in 1912. It is closed on Mondays."
    guard = verifier.guard(list(answer), store.scope())
    assert "".join(guard) == "Dogs travel free. "
    assert guard.report.claims == verifier.verify(answer, store).claims[:2]
    assert guard.claim.evidence[0].source == "museum"


def test_an_empty_scope_supports_nothing(store):
    with Verifier(Fixed()) as verifier:
        for scope in (store.scope("nobody"), store.scope(where={"year": 1})):
            report = verifier.verify("Dogs travel free.", scope)
            assert (report.verdict, report.claims[0].evidence) == ("unsupported", ())
            assert "no text" in report.warnings[0]
            with pytest.raises(ValueError, match="no text"):
                verifier.guard(["Dogs travel free."], scope)


def test_a_write_is_seen_by_the_next_call_and_a_failed_search_is_no_verdict():
    with Verifier(Fixed()) as verifier:
        with FactStore(embedder=None) as store:
            store.add("Tickets cost $12.", "price")
            assert verifier.verify("Tickets cost $12.", store).grounded
            store.add("Tickets cost $15.", "price")
            assert verifier.verify("Tickets cost $12.", store).verdict == "unsupported"
            guard = verifier.guard(["Tickets cost $15."], store)
        assert (list(guard), guard.reason) == ([], "error")
        with pytest.raises(Closed):
            verifier.verify("Tickets cost $15.", store)

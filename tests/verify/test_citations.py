"""`citations=True`: a claim must be supported by the source that it cites."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from surefoot import FactStore

SOURCES = ["The reservoir holds 40 million litres.", "The dam was finished in 1974."]
DAM = "The dam was finished in 1974"


@pytest.mark.parametrize(
    "cited",
    [" [2].", ".[2]", ". [2]", " [doc2].", ".<sup>2</sup>", " (Source 2).", " [1][2].", " [1, 2].", "."],
)
def test_a_right_citation_or_none(verifier, cited):
    (claim,) = verifier.verify(DAM + cited, SOURCES, citations=True).claims
    assert (claim.verdict, claim.evidence[0].source, claim.note) == ("supported", 1, None)


@pytest.mark.parametrize(
    ("cited", "fault"),
    [
        (" [1].", "It cites [1], which does not support it."),
        (". [1]", "It cites [1], which does not support it."),
        (" [3].", "It cites [3], which is no source."),
        (" [0].", "It cites [0], which is no source."),
        (" [2][7].", "It cites [7], which is no source."),
        (" [Source: dams.pdf].", "It cites [dams.pdf], which is no source."),
    ],
)
def test_a_wrong_citation_fails_and_the_report_names_the_right_source(verifier, cited, fault):
    (claim,) = verifier.verify(DAM + cited, SOURCES, citations=True).claims
    assert (claim.verdict, claim.evidence[0].source) == ("unsupported", 1)
    assert claim.note == f"{fault} It is supported by [2]."
    assert verifier.verify(DAM + cited, SOURCES).grounded


def test_a_false_claim_stays_contradicted(verifier):
    assert (
        verifier.verify("The dam was finished in 1947 [2].", SOURCES, citations=True).verdict
        == "contradicted"
    )


def test_a_name_is_a_documents_file_or_a_stores_id(verifier):
    names = ["notes/water.pdf", "notes/dam.pdf"]
    documents = [
        SimpleNamespace(page_content=text, metadata={"source": name})
        for text, name in zip(SOURCES, names, strict=True)
    ]
    with FactStore(embedder=None) as store:
        store.add_many(SOURCES, ["water.pdf", "dam.pdf"])
        for sources in (documents, store):
            assert verifier.verify(f"{DAM} [Source: dam.pdf, page 3].", sources, citations=True).grounded
            assert not verifier.verify(f"{DAM} [Source: water.pdf].", sources, citations=True).grounded


def test_every_way_of_verifying_agrees(verifier):
    answer = f"{DAM}. [2] The reservoir holds 40 million litres. [2]"
    report = verifier.verify(answer, SOURCES, citations=True)
    assert [claim.verdict for claim in report.claims] == ["supported", "unsupported"]
    guard = verifier.guard(list(answer), SOURCES, halt_on="unsupported", citations=True)
    assert ("".join(guard), guard.report) == (f"{DAM}. [2] ", report)
    assert verifier.verify_chat([{"role": "assistant", "content": answer}], SOURCES, citations=True) == report
    with ThreadPoolExecutor(1) as executor:
        assert verifier.verify_many([(answer, SOURCES)], citations=True, executor=executor) == [report]

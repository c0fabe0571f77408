"""Assertions for a team's own tests."""

from functools import cache

from surefoot._reports.documents import given_documents
from surefoot._reports.text import as_text
from surefoot.facts import FactStore, Scope
from surefoot.verify import Report, Verifier
from surefoot.verify._request import Sources

_WIDTH = 100

_default_verifier = cache(Verifier)


def assert_grounded(
    answer: str,
    sources: Sources,
    question: str | None = None,
    *,
    verifier: Verifier | None = None,
    citations: bool = False,
) -> Report:
    """Returns the report if `sources` support every claim of `answer`.

    The arguments are those of `Verifier.verify`. Without `verifier`, all calls share a default one.

    Raises:
        AssertionError: If a claim fails, or there is none. It shows each claim's verdict, and the evidence.
    """
    __tracebackhide__ = True  # pytest then points at the caller's line.
    report = (verifier or _default_verifier()).verify(answer, sources, question, citations=citations)
    if not report.grounded:
        documents = {} if isinstance(sources, FactStore | Scope) else given_documents(sources)
        raise AssertionError(f"the answer is not grounded\n\n{as_text(report, documents, _WIDTH, False)}")
    return report

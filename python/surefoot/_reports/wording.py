"""Phrases that the terminal report and the page share."""

from collections import Counter

from surefoot._reports.documents import Documents
from surefoot.verify import Claim, Evidence, Report


def quoted(claim: Claim) -> tuple[Evidence, ...]:
    """The evidence to show under a claim; the JSON has all of it. A changed value is in the first piece."""
    return claim.evidence[: 1 if (claim.note or "").startswith("Changed ") else 2]


def tally(report: Report) -> str:
    if not report.claims:
        return "the answer has no claim to check"
    counts = Counter(claim.verdict for claim in report.claims)
    parts = [
        f"{counts[name]} {name}" for name in ("supported", "unsupported", "contradicted") if counts[name]
    ]
    return f"{len(report.claims)} claim{'s' * (len(report.claims) > 1)}: {', '.join(parts)}"


def place(evidence: Evidence, sources: Documents) -> str:
    document = sources.get(evidence.source)
    return document.place(evidence.start) if document else str(evidence.source)

"""A report for the terminal: the answer a span at a time, with evidence under the claims that failed."""

import textwrap

from surefoot._reports.documents import Documents
from surefoot._reports.printing import wrapped
from surefoot._reports.wording import place, quoted, tally
from surefoot.verify import Claim, Report, Skipped

_COLOURS = {"supported": "32", "unsupported": "1;33", "contradicted": "1;31", "unchecked": "1;33", "dim": "2"}
_MARGIN = len("CONTRADICTED 0.00  ")


def as_text(report: Report, sources: Documents, width: int, colour: bool) -> str:
    def paint(text: str, style: str) -> str:
        return f"\x1b[{_COLOURS[style]}m{text}\x1b[0m" if colour else text

    def row(label: str, text: str, style: str = "dim", *, mark: str = "") -> str:
        lines = wrapped(text, width - _MARGIN - len(mark))
        body = f"\n{' ' * _MARGIN}".join(
            paint(mark + line, "dim") if style == "dim" else line for line in lines
        )
        return paint(label, style) + " " * (_MARGIN - len(label)) + body if label else " " * _MARGIN + body

    rows = []
    spans: list[Claim | Skipped] = [*report.claims, *report.skipped]
    for span in sorted(spans, key=lambda span: span.start):
        if isinstance(span, Skipped):
            if span.reason != "markup":
                rows.append(
                    row(f"({span.reason.replace('_', ' ')})", textwrap.shorten(span.text[:2000], 300))
                )
            continue
        word = span.verdict if span.verdict == "supported" else span.verdict.upper()
        rows.append(row(f"{word:<12} {span.score:.2f}", span.text, span.verdict))
        if span.verdict != "supported":
            if span.note:
                rows.append(row("", span.note, mark="| "))
            for evidence in quoted(span):
                rows.append(row("", f"{place(evidence, sources)}: {evidence.text}", mark="| "))
    footer = [f"{paint(report.verdict.upper(), report.verdict)} (score {report.score:.2f}): {tally(report)}"]
    footer += [line for warning in report.warnings for line in wrapped(f"Warning: {warning}", width)]
    return "\n".join([*rows, "", *footer] if rows else footer)

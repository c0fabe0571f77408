"""A report as one page, with no script and nothing to fetch. Links and CSS tie claims to evidence."""

import hashlib
from collections import defaultdict
from html import escape
from importlib.resources import files

from surefoot._reports.documents import Documents
from surefoot._reports.markdown import Highlight, render
from surefoot._reports.wording import place, quoted, tally
from surefoot.verify import Claim, Evidence, Report

#: Of a stretch of source with no evidence, this many characters are shown at each end.
_CONTEXT = 1500


def as_html(report: Report, answer: str, sources: Documents) -> str:
    claims = list(enumerate(report.claims, 1))
    # A claim's link leads to an anchor at its best evidence, and these rules light up all that is its own.
    selected = "".join(
        f"body:has(#c{n}:target) .of{n}{{outline:2px solid var(--ink);background:var(--picked)}}"
        for n, _ in claims
    )
    warnings = "".join(f'<p class="warning">{escape(warning)}</p>' for warning in report.warnings)
    failures = "".join(_card(n, claim, sources) for n, claim in claims if claim.verdict != "supported")
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>surefoot: {report.verdict}</title>
<style>{files(__package__).joinpath("report.css").read_text("utf-8")}{selected}</style></head>
<body><header><h1 class="{report.verdict}">{report.verdict}</h1>
<p>{tally(report)}</p>
<p class="small">Score {report.score:.2f}, threshold {report.threshold:g},
model {escape(report.model)}</p></header>
<main><section>{warnings}<h2>Answer</h2>
<p class="small">Select a claim to see its evidence. Grey text was not checked.</p>
<div class="answer" dir="auto">{_answer(report, answer)}</div>
{"<h2>What failed</h2>" if failures else ""}{failures}</section>
<section><h2>Sources</h2>{_sources(claims, sources)}</section></main></body></html>
"""


def _answer(report: Report, answer: str) -> str:
    highlights = [
        Highlight(
            span.start, span.end, f'<span class="skipped" title="Not checked: {span.reason}">', "</span>"
        )
        for span in report.skipped
    ]
    for n, claim in enumerate(report.claims, 1):
        verdict = claim.verdict
        link = f'<a class="claim {verdict} of{n}" href="#c{n}" title="{verdict}, score {claim.score:.2f}">'
        sign = f'<span class="sign {verdict}" role="img" aria-label="{verdict}"></span>'
        highlights.append(Highlight(claim.start, claim.end, link, "</a>", sign))
    return render(answer, sorted(highlights))


def _anchor(evidence: Evidence) -> str:
    # A document's id can be any text, so an anchor has a digest of it.
    source = evidence.source
    if isinstance(source, str):
        source = hashlib.sha256(source.encode(errors="surrogatepass")).hexdigest()[:12]
    return f"e{source}-{evidence.start}"


def _card(n: int, claim: Claim, sources: Documents) -> str:
    note = f"<p>{escape(claim.note)}</p>" if claim.note else ""
    quotes = "".join(
        f'<blockquote><a class="small" href="#{_anchor(evidence)}">{escape(place(evidence, sources))}</a><br>'
        f"{escape(evidence.text)}</blockquote>"
        for evidence in quoted(claim)
    )
    return (
        f'<article class="{claim.verdict}"><p class="small">{claim.verdict}, score {claim.score:.2f}</p>'
        f'<p><a href="#c{n}"><b>{escape(claim.text)}</b></a></p>{note}{quotes}</article>'
    )


def _sources(claims: list[tuple[int, Claim]], sources: Documents) -> str:
    users: dict[Evidence, list[tuple[int, Claim]]] = defaultdict(list)
    for n, claim in claims:
        for evidence in claim.evidence:
            users[evidence].append((n, claim))
    by_source: dict[int | str, list[Evidence]] = defaultdict(list)
    for evidence in sorted(users, key=lambda evidence: (evidence.source, evidence.start, -evidence.end)):
        by_source[evidence.source].append(evidence)

    parts = []
    for key, spans in by_source.items():
        name, (text, places, _) = sources[key]
        parts.append(f'<h3>{escape(name)}</h3><div class="text" dir="auto">')
        at, anchor = 0, ""
        for evidence in spans:
            leads = [(n, claim.verdict) for n, claim in users[evidence] if claim.evidence[0] == evidence]
            verdicts = {verdict for _, verdict in leads}
            tint = next(
                (name for name in ("contradicted", "unsupported", "supported") if name in verdicts), ""
            )
            classes = " ".join([tint, *(f"of{n}" for n, _ in users[evidence])]).strip()
            parts.append(_between(text[at : evidence.start], places is not None))
            parts += [f'<span id="c{n}"></span>' for n, _ in leads]
            # Spans that were fetched for different claims can overlap.
            id = f' id="{_anchor(evidence)}"' if _anchor(evidence) != anchor else ""
            title, rest = (
                escape(place(evidence, sources)),
                escape(text[max(at, evidence.start) : evidence.end]),
            )
            parts.append(f'<mark{id} class="{classes}" title="{title}">{rest}</mark>')
            at, anchor = max(at, evidence.end), _anchor(evidence)
        parts.append(f"{_between(text[at:], places is not None)}</div>")
    if unused := len(sources) - len(by_source):
        parts.append(f'<p class="small">{unused} source{"s" * (unused > 1)} gave no evidence.</p>')
    parts += [f'<span id="c{n}"></span>' for n, claim in claims if not claim.evidence]
    return "".join(parts)


def _between(text: str, is_extracted: bool) -> str:
    def shown(part: str) -> str:  # Extracted text has an empty line after every row and item.
        return escape(part.replace("\n\n", "\n") if is_extracted else part)

    if len(text) <= 3 * _CONTEXT:
        return shown(text)
    gap = f'<span class="gap">{len(text) - 2 * _CONTEXT:,} characters not shown</span>'
    return shown(text[:_CONTEXT]) + gap + shown(text[-_CONTEXT:])

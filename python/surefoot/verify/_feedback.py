"""Words a report for the model that wrote the answer. Quoted text is JSON, so it cannot pass for an order."""

import json
from collections.abc import Sequence
from functools import partial

from surefoot._common.arguments import without_surrogates, wrong_type
from surefoot.verify._report import Claim, Report

#: What a user gets in place of an answer that could not be mended.
REFUSAL = "I cannot give an answer that the sources support."
_MOST_EVIDENCE = 3

quoted = partial(json.dumps, ensure_ascii=False)


def correction(failed: Sequence[Claim]) -> str:
    lines = ["Your answer was checked against the sources, and these statements did not pass:"]
    for claim in failed:
        lines += ["", f"- {quoted(claim.text)} is {claim.verdict}."]
        lines += [f"  {claim.note}"] if claim.note else []
        lines += [f"  A source says: {quoted(each.text)}" for each in claim.evidence[:_MOST_EVIDENCE]]
    lines += [
        "",
        "Write the whole answer again. Correct those statements or leave them out, and keep the rest.",
    ]
    return without_surrogates("\n".join(lines))


def feedback(report: Report) -> str:
    """A message that asks a model to mend its answer, with each claim that failed and its evidence.

    It is empty if no claim failed. It quotes the false claims, so keep it out of the next answer's sources.

    Raises:
        InputTypeError: If `report` is not a `Report`.
    """
    if not isinstance(report, Report):
        raise wrong_type("report", "a Report", report)
    failed = [claim for claim in report.claims if claim.verdict != "supported"]
    return correction(failed) if failed else ""

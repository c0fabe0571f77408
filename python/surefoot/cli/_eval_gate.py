"""`surefoot eval --fail-under`: whether the rows reach a mark, and which of them went wrong."""

from collections.abc import Sequence
from statistics import mean
from textwrap import shorten
from typing import Any, NamedTuple

from surefoot.cli._eval_summary import Outcome, by_dataset, on_one_line

_QUOTED_CHARS = 160


class Gate(NamedTuple):
    mark: float
    accuracy: float
    wrong: list[Outcome]

    @property
    def passed(self) -> bool:
        return round(self.accuracy, 9) >= self.mark

    def as_json(self) -> dict[str, Any]:
        wrong = [
            {
                "line": each.row.line,
                "id": each.row.id,
                "grounded": each.row.grounded,
                "verdict": each.verdict,
                "score": each.score,
                "worst_claim": each.worst_claim,
            }
            for each in self.wrong
        ]
        return {"mark": self.mark, "accuracy": self.accuracy, "passed": self.passed, "wrong": wrong}

    def as_text(self) -> str:
        lines = ["Rows that went wrong:", *map(_described, self.wrong), ""] if self.wrong else []
        result, relation = ("Passed", "reaches") if self.passed else ("FAILED", "is under")
        return "\n".join(
            [*lines, f"{result}: balanced accuracy {self.accuracy:.3f} {relation} {self.mark:g}."]
        )


def _is_right(outcome: Outcome) -> bool:
    return (outcome.verdict == "supported") == outcome.row.grounded


def _described(outcome: Outcome) -> str:
    row = outcome.row
    name = f"line {row.line}" + ("" if row.id is None else f" ({row.id})")
    quote = shorten((row.grounded and outcome.worst_claim) or row.response, _QUOTED_CHARS)
    kind = "false alarm" if row.grounded else "miss"
    return "  " + on_one_line(f"{name}: {kind}, {outcome.verdict} at {outcome.score:.2f}: {quote}")


def judge(outcomes: Sequence[Outcome], mark: float) -> Gate:
    """The mean over datasets. One whose rows all have the same label counts with its plain accuracy."""
    accuracy = mean(
        mean(
            mean(_is_right(each) for each in group if each.row.grounded == side)
            for side in {each.row.grounded for each in group}
        )
        for group in by_dataset(outcomes).values()
    )
    return Gate(mark, float(accuracy), [each for each in outcomes if not _is_right(each)])

"""The figures of an evaluation, as JSON-ready data and as a table."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from surefoot._common.arguments import without_surrogates
from surefoot._reports.printing import printable
from surefoot.cli import _metrics
from surefoot.cli._halt_curve import THRESHOLDS, Curve, curve
from surefoot.cli._metrics import Estimate
from surefoot.training._rows import Row

_FOLDS = 5
_COLUMNS = {
    "balanced_accuracy": "balanced accuracy",
    "auc": "AUC",
    "false_alarm_rate": "false alarms",
    "miss_rate": "misses",
}
_CONTRADICTION_COLUMNS = {
    "contradictions_found": "contradicted, called so",
    "false_contradictions": "supported, called contradicted",
}


class Outcome(NamedTuple):
    row: Row
    verdict: str
    score: float
    halt_score: float
    seconds: float
    #: The text of the claim with the lowest score.
    worst_claim: str | None


def _estimates(outcomes: Sequence[Outcome]) -> dict[str, Estimate | None]:
    grounded = np.array([outcome.row.grounded for outcome in outcomes])
    passed = np.array([outcome.verdict == "supported" for outcome in outcomes])
    contradicted = np.array([outcome.verdict == "contradicted" for outcome in outcomes])
    labels = np.array([outcome.row.label or "" for outcome in outcomes])
    return {
        "balanced_accuracy": _metrics.balanced_accuracy(passed, grounded),
        "auc": _metrics.auc(np.array([outcome.score for outcome in outcomes]), grounded),
        "false_alarm_rate": _metrics.rate(~passed[grounded]),
        "miss_rate": _metrics.rate(passed[~grounded]),
        "contradictions_found": _metrics.rate(contradicted[labels == "contradicted"]),
        "false_contradictions": _metrics.rate(contradicted[labels == "supported"]),
    }


def _figures(outcomes: Sequence[Outcome], estimates: dict[str, Estimate | None]) -> dict[str, Any]:
    seconds = [outcome.seconds for outcome in outcomes]
    p50, p95 = np.percentile(seconds, [50, 95]).tolist()
    return {
        "rows": len(outcomes),
        **{name: estimate and estimate._asdict() for name, estimate in estimates.items()},
        "latency_seconds": {"mean": float(np.mean(seconds)), "p50": p50, "p95": p95},
    }


def _fit(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """The best threshold, and what to expect of it: each row is judged by one fitted without its source."""
    scores = np.array([outcome.score for outcome in outcomes])
    grounded = np.array([outcome.row.grounded for outcome in outcomes])
    datasets = np.array([outcome.row.dataset for outcome in outcomes])
    order: dict[str, int] = {}
    folds = np.array([order.setdefault(str(outcome.row.source), len(order)) for outcome in outcomes])
    folds = (folds if len(order) >= _FOLDS else np.arange(len(outcomes))) % _FOLDS
    passed = np.zeros(len(outcomes), bool)
    for fold in range(_FOLDS):
        rest = folds != fold
        passed[~rest] = scores[~rest] >= _metrics.best_threshold(scores[rest], grounded[rest], datasets[rest])
    expected = _metrics.mean(
        [
            _metrics.balanced_accuracy(passed[datasets == name], grounded[datasets == name])
            for name in np.unique(datasets)
        ]
    )
    return {
        "threshold": _metrics.best_threshold(scores, grounded, datasets),
        "cross_validated_balanced_accuracy": expected and expected._asdict(),
    }


def by_dataset(outcomes: Sequence[Outcome]) -> dict[str, list[Outcome]]:
    groups: dict[str, list[Outcome]] = {}
    for outcome in sorted(outcomes, key=lambda outcome: outcome.row.dataset):
        groups.setdefault(outcome.row.dataset, []).append(outcome)
    return groups


def summarize(outcomes: Sequence[Outcome], fit: bool) -> dict[str, Any]:
    groups = by_dataset(outcomes)
    estimates = {name: _estimates(group) for name, group in groups.items()}
    means = {
        key: _metrics.mean([own[key] for own in estimates.values()])
        for key in _COLUMNS | _CONTRADICTION_COLUMNS
    }
    scores, grounded = np.array([o.score for o in outcomes]), np.array([o.row.grounded for o in outcomes])
    return {
        "datasets": {name: _figures(group, estimates[name]) for name, group in groups.items()},
        "mean": _figures(outcomes, means),
        "calibration_error": _metrics.calibration_error(scores, grounded),
        "fit": _fit(outcomes) if fit else None,
    }


def halt_curves(outcomes: Sequence[Outcome]) -> list[tuple[str, Curve]]:
    """One for each dataset that has rows of both kinds, and last, if that is another, one for all rows."""
    groups = list(by_dataset(outcomes).items())
    if len(groups) > 1:
        groups.append(("all rows", list(outcomes)))
    curves = [(name, curve([(one.row, one.halt_score) for one in group])) for name, group in groups]
    return [(on_one_line(name), found) for name, found in curves if found]


def on_one_line(name: str) -> str:
    return printable(without_surrogates(" ".join(name.split())))


def _cell(estimate: dict[str, float] | None) -> str:
    return "-" if estimate is None else "{value:.3f} [{low:.2f}, {high:.2f}]".format(**estimate)


def _aligned(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows]


def as_table(summary: dict[str, Any]) -> str:
    named = [(on_one_line(name), figures) for name, figures in summary["datasets"].items()]
    if len(named) > 1:
        named.append(("mean", summary["mean"]))
    table = [["dataset", "rows", *_COLUMNS.values(), "latency p50", "p95"]]
    for name, figures in named:
        latency = [f"{figures['latency_seconds'][key]:.2f} s" for key in ("p50", "p95")]
        table.append([name, str(figures["rows"]), *(_cell(figures[key]) for key in _COLUMNS), *latency])
    lines = [f"{summary['model']}, threshold {summary['threshold']:g}", "", *_aligned(table), ""]
    if any(summary["mean"][key] for key in _CONTRADICTION_COLUMNS):
        table = [["dataset", *_CONTRADICTION_COLUMNS.values()]]
        table += [[name, *(_cell(figures[key]) for key in _CONTRADICTION_COLUMNS)] for name, figures in named]
        lines += [*_aligned(table), ""]
    lines += [
        "A false alarm is a grounded row that failed; a miss is an ungrounded row that passed.",
        f"Brackets are 95% intervals. Mean latency {summary['mean']['latency_seconds']['mean']:.2f} s. "
        f"Calibration error {summary['calibration_error']:.3f}.",
    ]
    if fit := summary["fit"]:
        lines += [
            "",
            f"Best threshold for these rows: {fit['threshold']:g} (pass it as --threshold or threshold=)",
            f"Cross-validated balanced accuracy with it: {_cell(fit['cross_validated_balanced_accuracy'])}",
        ]
    return "\n".join(lines)


def halt_table(curves: Sequence[tuple[str, Curve]]) -> str:
    table = [["contradiction threshold", *(name for name, _ in curves)]]
    for step in range(5, 100, 5):
        cells = [f"{one['right_halted'][step]:6.1%} /{one['wrong_halted'][step]:7.1%}" for _, one in curves]
        table.append([f"{THRESHOLDS[step]:.2f}", *cells])
    return "\n".join(["Right / wrong answers that a guard halts:", "", *_aligned(table)])

"""`surefoot eval`: scores the verifier on labelled rows."""

import argparse
import json
import time
from contextlib import ExitStack
from pathlib import Path

from surefoot._common import atomic
from surefoot._common.arguments import check_count, check_number
from surefoot._common.errors import InputError
from surefoot.cli import _options
from surefoot.cli._console import show


def add_to(commands: _options.Commands) -> None:
    parser = commands.add_parser(
        "eval",
        help="score the verifier on labelled rows",
        description="Score the verifier on labelled rows. Each line is a JSON object with response, source, "
        "and either grounded (true or false) or label (supported, unsupported or contradicted); "
        "question, dataset and id are optional. A row from a chat has messages, and needs no source.",
    )
    parser.add_argument("data", metavar="DATA.jsonl", help="the rows, or - for standard input")
    parser.add_argument(
        "--fit-threshold", action="store_true", help="also find the best threshold for these rows"
    )
    parser.add_argument(
        "--fit-calibration",
        metavar="OUT.json",
        help="also fit a calibration to these rows, for --calibration",
    )
    parser.add_argument(
        "--pass-unchecked", action="store_true", help="count an answer that asserts nothing as grounded"
    )
    parser.add_argument(
        "--curve",
        metavar="OUT.svg",
        help="also print and draw a guard's halts at each contradiction threshold",
    )
    parser.add_argument(
        "--fail-under",
        type=float,
        metavar="X",
        help="list the rows that went wrong, and exit with 1 if balanced accuracy is under X (from 0 to 1)",
    )
    parser.add_argument("--limit", type=int, metavar="N", help="use only the first N rows")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--reports", metavar="OUT", help="write each row's report to OUT, as JSON Lines")
    _options.add_verifier_options(parser)
    _options.add_encoding(parser, "the rows")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from surefoot.cli import _eval_gate
    from surefoot.cli._eval_summary import Outcome, as_table, halt_curves, halt_table, summarize
    from surefoot.cli._halt_chart import as_svg
    from surefoot.cli._halt_curve import THRESHOLDS, halt_score, is_wrong
    from surefoot.cli._inputs import check_output
    from surefoot.cli._rows import read_rows
    from surefoot.training._calibrating import fit_calibration, observe

    if arguments.fail_under is not None:
        check_number("--fail-under", arguments.fail_under, 0, 1)
    rows = read_rows(arguments.data, arguments.encoding)
    if arguments.limit is not None:
        rows = rows[: check_count("--limit", arguments.limit, 1)]
    if (arguments.fit_threshold or arguments.fit_calibration) and len({row.grounded for row in rows}) < 2:
        option = "--fit-threshold" if arguments.fit_threshold else "--fit-calibration"
        raise InputError(f"{option} needs rows that are grounded and rows that are not")
    if arguments.fit_calibration is not None:
        check_output("--fit-calibration", Path(arguments.fit_calibration), [arguments.data])
    if arguments.curve is not None:
        check_output("--curve", Path(arguments.curve), [arguments.data])
        if not any(row.grounded for row in rows) or not any(map(is_wrong, rows)):
            raise InputError("--curve needs rows that are supported and rows that are contradicted")

    outcomes, observed = [], []
    with ExitStack() as stack:
        reports = None
        if arguments.reports is not None:
            check_output("--reports", Path(arguments.reports), [arguments.data])
            # Written as the run goes, so that an interrupted run keeps what it has done.
            reports = stack.enter_context(open(arguments.reports, "w", encoding="utf-8", buffering=1))
        verifier = stack.enter_context(_options.verifier(arguments))
        verifier.warmup()
        for row in tqdm(rows, desc="Verifying", unit="row", smoothing=0, disable=None):
            start = time.perf_counter()
            try:
                report = verifier._report(row.request(), None)
            except InputError as error:
                raise InputError(f"{arguments.data}, line {row.line}: {error}") from error
            seconds = time.perf_counter() - start
            passes = arguments.pass_unchecked and report.verdict == "unchecked"
            verdict, score = ("supported", 1.0) if passes else (report.verdict, report.score)
            worst = min(report.claims, key=lambda claim: claim.score).text if report.claims else None
            outcomes.append(Outcome(row, verdict, score, halt_score(report), seconds, worst))
            if arguments.fit_calibration is not None and (signals := observe(verifier, row)):
                observed.append(signals)
            if reports:
                fields = {
                    "line": row.line,
                    "id": row.id,
                    "seconds": seconds,
                    "report": report.model_dump(mode="json"),
                }
                print(json.dumps(fields), file=reports)

    summary = {
        "model": report.model,
        "threshold": report.threshold,
        "contradiction_threshold": arguments.contradiction_threshold,
        **summarize(outcomes, arguments.fit_threshold),
    }
    tables = [as_table(summary)]
    if arguments.curve is not None:
        curves = halt_curves(outcomes)
        summary["halt_curves"] = [{"name": name, "thresholds": THRESHOLDS, **curve} for name, curve in curves]
        tables.append(halt_table(curves))
    gate = None if arguments.fail_under is None else _eval_gate.judge(outcomes, arguments.fail_under)
    if gate:
        summary["fail_under"] = gate.as_json()
        tables.append(gate.as_text())
    show(json.dumps(summary, indent=2) if arguments.json else "\n\n".join(tables))
    if arguments.curve is not None:
        with atomic.staged(Path(arguments.curve).resolve()) as staging:
            staging.write_text(as_svg(curves, arguments.contradiction_threshold), encoding="utf-8")
    if arguments.fit_calibration is not None:
        calibration = fit_calibration(observed).model_dump_json(indent=2)
        with atomic.staged(Path(arguments.fit_calibration).resolve()) as staging:
            staging.write_text(calibration + "\n", encoding="utf-8")
    return 1 if gate and not gate.passed else 0

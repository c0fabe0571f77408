"""`surefoot verify`: checks one answer."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from surefoot._common import atomic
from surefoot._common.errors import InputError
from surefoot.cli import _options, _stores
from surefoot.cli._console import complain, line_width, show, wants_colour

if TYPE_CHECKING:
    from surefoot._reports.documents import Documents
    from surefoot.facts import Scope
    from surefoot.verify import Report


def add_to(commands: _options.Commands) -> None:
    parser = commands.add_parser(
        "verify",
        help="check an answer against its sources",
        usage="surefoot verify ANSWER_FILE (--source FILE_OR_FOLDER ... | --store PATH) [options]",
        description="Check each claim of an answer against its sources.",
        epilog="Exit status: 0 grounded, 1 not grounded, 2 error.",
    )
    parser.add_argument("answer", metavar="ANSWER_FILE", help="the answer, or - for standard input")
    against = parser.add_mutually_exclusive_group(required=True)
    against.add_argument(
        "--source",
        action="extend",
        nargs="+",
        metavar="FILE_OR_FOLDER",
        help="text, Markdown, HTML, CSV, TSV, JSON, PDF or Office files, folders, or - for standard input",
    )
    against.add_argument("--store", metavar="PATH", help=_stores.STORE_HELP)
    _stores.add_tenant(parser)
    _stores.add_filter(parser)
    parser.add_argument("--question", metavar="TEXT", help="the question that was answered")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument("--html", metavar="OUT", help="also write the report as one self-contained page")
    _options.add_encoding(parser, "the sources that are text files")
    _options.add_verifier_options(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from surefoot._reports.page import as_html
    from surefoot._reports.text import as_text
    from surefoot._reports.wording import place
    from surefoot.cli._inputs import STDIN, check_output, read
    from surefoot.verify._request import MAX_ANSWER_CHARS

    if arguments.source and (arguments.tenant or arguments.where):
        raise InputError("--tenant and --where choose among the documents of a --store, not of --source")
    inputs = [arguments.answer, *(arguments.source or [arguments.store])]
    if inputs.count(STDIN) > 1:
        raise InputError("standard input (-) can be read only once")
    if arguments.html is not None:
        check_output("--html", Path(arguments.html), inputs)
    _, answer = read(arguments.answer, MAX_ANSWER_CHARS)
    report, sources = (_against_files if arguments.source else _against_store)(answer, arguments)

    if arguments.json:
        names = [source.name if arguments.source else id for id, source in sources.items()]
        places = [[place(evidence, sources) for evidence in claim.evidence] for claim in report.claims]
        show(json.dumps({**report.model_dump(mode="json"), "sources": names, "places": places}, indent=2))
    else:
        show(as_text(report, sources, line_width(), wants_colour()))
    if arguments.html is not None:
        with atomic.staged(Path(arguments.html).resolve()) as staging:
            staging.write_text(as_html(report, answer, sources), encoding="utf-8", errors="replace")
    return 0 if report.grounded else 1


def _verify(answer: str, sources: "list[str] | Scope", arguments: argparse.Namespace) -> "Report":
    with _options.verifier(arguments) as verifier:
        verifier.warmup()  # On this thread, where Ctrl-C can stop a download.
        return verifier.verify(answer, sources, arguments.question)


def _against_files(answer: str, arguments: argparse.Namespace) -> tuple["Report", "Documents"]:
    from surefoot.cli._inputs import STDIN, read_sources
    from surefoot.verify._source_texts import MAX_SOURCE_CHARS

    ours = [arguments.answer, arguments.html or STDIN]
    sources, warnings = read_sources(arguments.source, MAX_SOURCE_CHARS, ours, arguments.encoding)
    report = _verify(answer, [source.text for source in sources], arguments)
    return report.model_copy(update={"warnings": (*report.warnings, *warnings)}), dict(enumerate(sources))


def _against_store(answer: str, arguments: argparse.Namespace) -> tuple["Report", "Documents"]:
    from surefoot._reports.documents import cited_documents

    with _stores.existing(arguments.store, arguments.threads) as store:
        scope = _stores.scope(store, arguments)
        if not len(scope):
            complain(_stores.why_empty(store, arguments))
        scope.warmup()
        report = _verify(answer, scope, arguments)
        return report, cited_documents(store, arguments.tenant, report)

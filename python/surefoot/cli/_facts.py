"""`surefoot facts`: fills a store, searches it, lists it and removes from it."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict

from surefoot._common.arguments import check_count
from surefoot._common.errors import InputError
from surefoot._reports.printing import printable, short, wrapped
from surefoot.cli import _options, _stores
from surefoot.cli._console import complain, line_width, show
from surefoot.cli._options import Commands


def add_to(commands: Commands) -> None:
    facts = commands.add_parser("facts", help="keep documents in a store, and search them")
    actions = facts.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, summary: str, run: Callable[[argparse.Namespace], int]) -> argparse.ArgumentParser:
        parser = actions.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        parser.add_argument("--store", required=True, metavar="PATH", help=_stores.STORE_HELP)
        _stores.add_tenant(parser)
        parser.add_argument("--json", action="store_true", help="print the result as JSON")
        parser.set_defaults(run=run)
        return parser

    add = action("add", "add files and folders, or bring them up to date", _add)
    add.epilog = "The store is made if there is none. Exit status: 0, or 2 if any file could not be read."
    add.add_argument(
        "paths", nargs="+", metavar="FILE_OR_FOLDER", help="text, Markdown, HTML, CSV, TSV, JSON, PDF or DOCX"
    )
    add.add_argument(
        "--metadata",
        type=_stores.pair,
        action="append",
        metavar="KEY=VALUE",
        help="for each of the documents; it can be repeated (default: what they have)",
    )
    embedder = add.add_mutually_exclusive_group()
    embedder.add_argument("--lexical", action="store_true", help="make a store that needs no model")
    embedder.add_argument("--embedder", metavar="MODEL", help="a hub id or a folder, for a new store")
    _options.add_encoding(add, "text files")
    add.add_argument("--quiet", action="store_true", help="show no progress bar")

    search = action("search", "print the passages that best match a query", _search)
    search.add_argument("query", nargs="+", metavar="QUERY", help="words, or a question")
    search.add_argument("-k", type=int, default=5, metavar="N", help="how many passages (default 5)")
    search.add_argument("--lexical", action="store_true", help="search by words alone, with no model")
    _stores.add_filter(search)

    _stores.add_filter(action("list", "print the ids of the documents, with their metadata", _list))

    remove = action("remove", "remove documents from the store; files are left as they are", _remove)
    remove.add_argument("names", nargs="+", metavar="ID_OR_PATH", help="an id, a file, or a folder of files")


def _add(arguments: argparse.Namespace) -> int:
    from surefoot.facts import FactStore, _files

    paths = _files.existing_paths(arguments.paths)
    metadata = arguments.metadata and _stores.metadata(arguments.metadata)
    is_chosen = arguments.lexical or arguments.embedder is not None
    with FactStore(arguments.store, **({"embedder": arguments.embedder} if is_chosen else {})) as store:
        report = _files.synchronize(
            store, paths, arguments.tenant, metadata, not arguments.quiet, arguments.encoding
        )

    for kind, reasons in (
        ("skipped", report.skipped),
        ("warning", report.incomplete),
        ("failed", report.failed),
    ):
        for id, reason in reasons.items():
            complain(f"{kind}: {reason.replace(id, short(id))}")
    fields = asdict(report)
    if arguments.json:
        show(json.dumps(fields, indent=2))
    else:
        lines = [f"removed {_on_one_line(short(id))}" for id in report.removed]
        counts = [f"{len(ids)} {name}" for name, ids in fields.items() if ids or name == "added"]
        show("\n".join([*lines, ", ".join(counts)]))
    return 2 if report.failed else 0


def _search(arguments: argparse.Namespace) -> int:
    from surefoot._reports.documents import stored_documents

    k = check_count("-k", arguments.k, 1)
    with _stores.existing(arguments.store) as store:
        scope = _stores.scope(store, arguments)
        hits = scope.search(" ".join(arguments.query), k, mode="lexical" if arguments.lexical else None)
        if not hits:
            complain("nothing was found" if len(scope) else _stores.why_empty(store, arguments))
        documents = stored_documents(store, arguments.tenant, ((h.id, h.start, h.text) for h in hits))
    places = [documents[hit.id].place(hit.start) for hit in hits]
    if arguments.json:
        show(json.dumps([{**asdict(h), "place": p} for h, p in zip(hits, places, strict=True)], indent=2))
        return 0
    for hit, place in zip(hits, places, strict=True):
        lines = [line for part in hit.text.split("\n\n") for line in wrapped(part, line_width() - 6)]
        show("\n      ".join([f"{hit.score:4.2f}  {_on_one_line(place)}", *lines]))
    return 0


def _list(arguments: argparse.Namespace) -> int:
    with _stores.existing(arguments.store) as store:
        scope = _stores.scope(store, arguments)
        listed = [
            {"id": document.id, "characters": len(document.text), "metadata": document.metadata}
            for document in filter(None, map(scope.get, scope.ids()))
        ]
        if not listed:
            complain(_stores.why_empty(store, arguments))
    if arguments.json:
        show(json.dumps(listed, indent=2))
        return 0
    for entry in listed:
        metadata = [json.dumps(entry["metadata"], ensure_ascii=False)] if entry["metadata"] else []
        show("\t".join(map(_on_one_line, [short(str(entry["id"])), *metadata])))
    return 0


def _remove(arguments: argparse.Namespace) -> int:
    from surefoot.facts import _files

    with _stores.existing(arguments.store) as store:
        ids = set(store.ids(arguments.tenant))
        from_files = store._stamps(arguments.tenant).keys()

        def meant_by(name: str) -> list[str]:
            if name in ids:
                return [name]
            if not name:  # As from an unset variable. It must not be taken for the working folder.
                return []
            path = _files.absolute(name)
            if (file := _files.id_of(path)) in ids:
                return [file]
            folder = _files.below(path)
            return sorted(id for id in from_files if id.startswith(folder))

        chosen = {name: meant_by(name) for name in arguments.names}
        if unknown := [repr(name) for name, found in chosen.items() if not found]:
            whose = f"the tenant {arguments.tenant!r}" if arguments.tenant else "the default tenant"
            raise InputError(f"{whose} has no document {', '.join(unknown)}; nothing was removed")
        removed = [id for found in chosen.values() for id in found if store.delete(id, arguments.tenant)]
    if arguments.json:
        show(json.dumps({"removed": removed}, indent=2))
    else:
        show("\n".join(f"removed {_on_one_line(short(id))}" for id in removed))
    return 0


def _on_one_line(text: str) -> str:
    return printable(text.replace("\n", "\\n").replace("\t", "\\t"))

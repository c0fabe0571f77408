"""Sources as a report shows them: each with a name, its text, and the line or page of every offset."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from surefoot._common.errors import InputError
from surefoot._reports.printing import short
from surefoot.facts import FactStore, _readers
from surefoot.facts._storage import stamps
from surefoot.verify import Report
from surefoot.verify._source_texts import source_texts


class Document(NamedTuple):
    name: str
    extract: _readers.Extract

    @property
    def text(self) -> str:
        return self.extract.text

    def place(self, offset: int) -> str:
        return _readers.place_in(self.name, self.extract, offset)


#: By `evidence.source`: an index, or a document's id.
Documents = Mapping[int | str, Document]


def given_documents(sources: object) -> Documents:
    """For anything that `verify` takes as sources, other than a store."""
    return {
        source.id: Document(
            source.id if isinstance(source.id, str) else f"source {source.id + 1}",
            _readers.Extract(source.text),
        )
        for source in source_texts(sources, "sources")
    }


def stored_documents(store: FactStore, tenant: str, spans: Iterable[tuple[str, int, str]]) -> Documents:
    """The documents that hold `spans`, each of which is an id, a start and the text that was found there."""
    found: dict[int | str, Document] = {}
    stamped = store._stamps(tenant)
    for id, start, text in spans:
        if id not in found and (stored := store.get(id, tenant)):
            stamp = stamps.parse(stamped.get(id))
            found[id] = Document(short(id), _readers.Extract(stored.text, stamp.places() if stamp else None))
        if id not in found or not found[id].text.startswith(text, start):
            raise InputError(f"{id} was changed in the store just now; try again")
    return found


def cited_documents(store: FactStore, tenant: str, report: Report) -> Documents:
    """The documents of a store that hold the report's evidence."""
    spans = ((str(each.source), each.start, each.text) for claim in report.claims for each in claim.evidence)
    return stored_documents(store, tenant, spans)

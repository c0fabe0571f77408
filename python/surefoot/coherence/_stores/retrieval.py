"""Gets facts from any store: whole and with their keys from ours, and as text from a user's own."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from surefoot.coherence._calls import with_tenant
from surefoot.coherence._outcomes.records import EvidenceChunk
from surefoot.coherence._overrides import is_stock
from surefoot.coherence._stores.fact_text import JOINT, unjoined
from surefoot.coherence._stores.keyword_store import GroundTruthStore
from surefoot.coherence._stores.vector_store import VectorGroundTruthStore

#: (key, value). The key may be empty.
Fact = tuple[str, str]
Retriever = Callable[[str], str | Iterable[str] | None]

_TOP_K = 3


def as_source(fact: Fact) -> str:
    key, value = fact
    return f"{key}: {value}" if key else value


class Context(NamedTuple):
    #: As the store joins it.
    text: str
    chunks: list[EvidenceChunk]
    facts: tuple[Fact, ...]


def context_for(store: Any, prompt: str, tenant_id: str) -> Context | None:
    """What a scorer holds an answer against."""
    if store is None or not prompt.strip():
        return None
    if isinstance(store, VectorGroundTruthStore):
        return _from_chunks(store, prompt, tenant_id)
    if is_stock(store.retrieve_context, GroundTruthStore):
        facts = store._facts_for(prompt, _TOP_K, tenant_id)
        text = JOINT.join(value for _, value in facts)
    else:
        text = with_tenant(store.retrieve_context, tenant_id)(prompt, top_k=_TOP_K)
        facts = _facts_in(text, store, prompt, tenant_id) if text else []
    return Context(text, [EvidenceChunk(text, 0.0, "keyword")], tuple(facts)) if text else None


def _from_chunks(store: VectorGroundTruthStore, prompt: str, tenant_id: str) -> Context | None:
    chunks = with_tenant(store.retrieve_context_with_chunks, tenant_id)(prompt, top_k=_TOP_K)
    facts: list[Fact] = []
    for chunk in chunks or ():
        key, colon, value = chunk.text.partition(": ")
        if chunk.source == "keyword":
            facts += _facts_in(chunk.text, store, prompt, tenant_id)
        else:
            facts.append((key, value) if colon and chunk.source.endswith(f":{key}") else ("", chunk.text))
    return Context(JOINT.join(chunk.text for chunk in chunks), chunks, tuple(facts)) if facts else None


def _facts_in(text: str, store: object, query: str, tenant_id: str) -> list[Fact]:
    """The facts that `text` was joined from, if the store gives just those, or else `text` as one."""
    # A subclass that keeps its facts elsewhere need not have set up ours.
    if isinstance(store, GroundTruthStore) and hasattr(store, "_table"):
        facts = store._facts_for(query, _TOP_K, tenant_id)
        if JOINT.join(value for _, value in facts) == text:
            return facts
    return [("", text)]


def premises_for(retrieve: Retriever, claim: str, tenant_id: str) -> list[str]:
    """What `retrieve` finds for a claim, a fact at a time."""
    found = with_tenant(retrieve, tenant_id)(claim)
    if isinstance(found, str):
        found = unjoined(found)
    return [text for fact in (() if found is None else found) if (text := str(fact).strip())]

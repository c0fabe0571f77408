"""What a store hands back."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, slots=True)
class Hit:
    """A passage that a search found. `text` is `[start:end]` of the text of the document `id`."""

    id: str
    """The document's."""
    text: str
    """The passage."""
    score: float
    """At most 1, and higher is better."""
    start: int
    """Where it begins in the document."""
    end: int
    """Where it ends, exclusive."""
    metadata: dict[str, Any] = field(hash=False)
    """The document's."""


@dataclass(frozen=True, slots=True)
class Document:
    """A document, exactly as it was added."""

    id: str
    """Unique within its tenant."""
    text: str
    """All of it."""
    metadata: dict[str, Any] = field(hash=False)
    """JSON data, which `where` filters by."""

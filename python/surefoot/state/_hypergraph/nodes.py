"""The nodes and edges of a hypergraph."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar
from uuid import UUID

V = TypeVar("V")
E = TypeVar("E")


@dataclass(eq=False)
class DirectedAcyclicHypergraphNode(Generic[V, E]):
    """A path and its payload. It is equal and hashed by `id`."""

    id: UUID
    path: str
    value: V | None = None
    in_edges: dict[UUID, DirectedAcyclicHypergraphEdge[V, E]] = field(default_factory=dict, repr=False)
    #: The target of each edge that leaves, by the target's path and the edge's id.
    _targets: dict[tuple[str, UUID], DirectedAcyclicHypergraphNode[V, E]] = field(
        default_factory=dict, init=False, repr=False
    )

    def __eq__(self, other: object) -> bool:
        return self.id == other.id if isinstance(other, DirectedAcyclicHypergraphNode) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.id)

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy is put into its edges' sets before its state is restored, so it needs its id at once.
        return type(self), (self.id, self.path), vars(self)

    def prerequisite_ids(self) -> set[UUID]:
        return {source.id for edge in self.in_edges.values() for source in edge.sources}

    def prerequisite_paths(self) -> set[str]:
        return {source.path for edge in self.in_edges.values() for source in edge.sources}

    def hyperedges(self) -> list[DirectedAcyclicHypergraphEdge[V, E]]:
        """The edges that come in."""
        return list(self.in_edges.values())

    def dependents(self) -> set[DirectedAcyclicHypergraphNode[V, E]]:
        return set(self._targets.values())

    def is_ready(self, satisfied: Container[object]) -> bool:
        """Whether no edge comes in, or one has all of its sources in `satisfied`, by path or by id."""
        return not self.in_edges or any(
            all(source.path in satisfied or source.id in satisfied for source in edge.sources)
            for edge in self.in_edges.values()
        )

    def _attach(self, edge: DirectedAcyclicHypergraphEdge[V, E]) -> None:
        self.in_edges[edge.id] = edge
        for source in edge.sources:
            source._targets[self.path, edge.id] = self

    def _release(self, edge: DirectedAcyclicHypergraphEdge[V, E]) -> None:
        """Makes the edge's sources forget it."""
        for source in edge.sources:
            source._targets.pop((self.path, edge.id), None)


@dataclass
class DirectedAcyclicHypergraphEdge(Generic[V, E]):
    """Joins its sources to the node that holds it in `in_edges`."""

    id: UUID
    sources: set[DirectedAcyclicHypergraphNode[V, E]]
    metadata: E | None = None

    def source_ids(self) -> set[UUID]:
        return {source.id for source in self.sources}

    def source_paths(self) -> set[str]:
        return {source.path for source in self.sources}

"""A directed acyclic hypergraph. Nothing here recurses, so a chain can be of any length."""

import heapq
import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, Self, TypeVar
from uuid import UUID, uuid4

from surefoot._common.errors import InputError
from surefoot.state._hypergraph import drawing
from surefoot.state._hypergraph.nodes import (
    DirectedAcyclicHypergraphEdge as Edge,
    DirectedAcyclicHypergraphNode as Node,
)
from surefoot.state._plain import parsed, plain

V = TypeVar("V")
E = TypeVar("E")
_Node = Node[Any, Any]


class Cycle(InputError):
    """The graph has a cycle. `paths` goes round one, each a source of the next."""

    paths: list[str]


class DirectedAcyclicHypergraph(Generic[V, E]):
    """Each edge joins a set of sources to one target. Paths are opaque strings."""

    def __init__(self, nodes: Iterable[Node[V, E]] | Mapping[Any, Node[V, E]] | None = None) -> None:
        self.nodes: dict[UUID, Node[V, E]] = {}
        self.path_to_uuid: dict[str, UUID] = {}
        given = list(nodes.values() if isinstance(nodes, Mapping) else nodes or ())
        for node in (*given, *_walk(given, _sources)):
            if self.nodes.get(node.id) is not node:
                self._adopt(node)
                for edge in node.hyperedges():
                    node._attach(edge)

    def _adopt(self, node: Node[V, E]) -> Node[V, E]:
        if node.path in self.path_to_uuid or node.id in self.nodes:
            raise InputError(f"node {node.path!r} has the path or the id of another")
        self.nodes[node.id] = node
        self.path_to_uuid[node.path] = node.id
        return node

    def add_node(self, path: str, value: V | None = None) -> Node[V, E]:
        """A known path keeps its id, and takes the value unless that is None."""
        if (node := self.get_node(path)) is None:
            return self._adopt(Node(uuid4(), path, value))
        if value is not None:
            node.value = value
        return node

    def get_node(self, path: str) -> Node[V, E] | None:
        node_uuid = self.path_to_uuid.get(path)
        return None if node_uuid is None else self.nodes.get(node_uuid)

    def get_node_by_uuid(self, node_uuid: UUID) -> Node[V, E] | None:
        return self.nodes.get(node_uuid)

    def remove_node(self, path: str) -> None:
        """Drops the node and every edge that touches it, whole."""
        if (node := self.get_node(path)) is None:
            return
        for target_path, edge_id in [*node._targets, *((path, edge_id) for edge_id in node.in_edges)]:
            self.remove_hyperedge(edge_id, target_path)
        del self.nodes[node.id], self.path_to_uuid[path]

    def add_hyperedge(
        self,
        sources: Iterable[str],
        target_path: str,
        *,
        metadata: E | None = None,
        edge_id: UUID | None = None,
        check_cycle: bool = True,
    ) -> UUID:
        """Creates missing nodes. A reused id replaces the sources, and the metadata unless that is None.

        An edge that is refused changes nothing.
        """
        paths = [sources] if isinstance(sources, str) else list(sources)
        if not paths:
            raise InputError(f"An edge needs at least one source, and the one to {target_path!r} has none")
        if target_path in paths:
            raise InputError(f"Self dependency: {target_path!r} cannot be its own source")
        if check_cycle and self._leads_to_any(target_path, paths):
            raise InputError(f"Cycle detected: {target_path!r} already leads to one of {sorted(paths)}")
        nodes = {self.add_node(path) for path in paths}
        target = self.add_node(target_path)
        if edge_id is not None and (edge := target.in_edges.get(edge_id)):
            target._release(edge)
            edge.sources = nodes
            if metadata is not None:
                edge.metadata = metadata
        else:
            edge = Edge(uuid4() if edge_id is None else edge_id, nodes, metadata)
        target._attach(edge)
        return edge.id

    def add_edge(
        self, prereq_path: str, dep_path: str, *, metadata: E | None = None, check_cycle: bool = True
    ) -> UUID:
        return self.add_hyperedge([prereq_path], dep_path, metadata=metadata, check_cycle=check_cycle)

    def remove_hyperedge(self, edge_id: UUID, target_path: str) -> None:
        if (target := self.get_node(target_path)) and (edge := target.in_edges.pop(edge_id, None)):
            target._release(edge)

    def _known(self, *paths: str) -> list[Node[V, E]]:
        return [node for path in paths if (node := self.get_node(path))]

    def _leads_to_any(self, start: str, goals: list[str]) -> bool:
        # Searching from both ends in step costs only the smaller side, whichever way a chain is built.
        down, up = _walk(self._known(start), _targets), _walk(self._known(*goals), _sources)
        wanted = set(goals)
        return any(
            below.path in wanted or above.path == start for below, above in zip(down, up, strict=False)
        )

    def prerequisite_paths(self, path: str) -> set[str]:
        return {source.path for node in self._known(path) for source in _sources(node)}

    def prerequisite_ids(self, path: str) -> set[UUID]:
        return {source.id for node in self._known(path) for source in _sources(node)}

    def dependents(self, path: str) -> set[str]:
        return {target.path for node in self._known(path) for target in _targets(node)}

    def ancestors(self, path: str) -> set[str]:
        return {node.path for node in _walk(self._known(path), _sources)}

    def descendants(self, path: str) -> set[str]:
        return {node.path for node in _walk(self._known(path), _targets)}

    def iter_hyperedges(self) -> Iterator[tuple[set[str], str, E | None, UUID]]:
        """Each edge's source paths, target path, metadata and id."""
        for node in self.nodes.values():
            for edge in node.in_edges.values():
                yield edge.source_paths(), node.path, edge.metadata, edge.id

    def ready_nodes(self, satisfied: Iterable[str]) -> set[str]:
        """The paths with no incoming edge, or with any edge whose sources are all satisfied."""
        done = set(satisfied)
        return {node.path for node in self.nodes.values() if node.is_ready(done)}

    def topological_order(self) -> list[str]:
        """Every path after all of its sources, and otherwise in the order of insertion."""
        nodes = list(self.nodes.values())
        rank = {node.path: index for index, node in enumerate(nodes)}
        waiting = [sum(len(edge.sources) for edge in node.in_edges.values()) for node in nodes]
        ready = [index for index, count in enumerate(waiting) if not count]
        order = []
        while ready:
            node = nodes[heapq.heappop(ready)]
            order.append(node.path)
            for target in _targets(node):
                if (index := rank.get(target.path)) is not None:
                    waiting[index] -= 1
                    if not waiting[index]:
                        heapq.heappush(ready, index)
        if len(order) < len(nodes):
            raise _cycle({node.path: node for node, count in zip(nodes, waiting, strict=True) if count})
        return order

    def validate_acyclic(self) -> None:
        self.topological_order()

    def to_json_dict(self) -> dict[str, Any]:
        nodes = [{"id": str(n.id), "path": n.path, "value": plain(n.value)} for n in self.nodes.values()]
        edges = [
            {"id": str(edge_id), "sources": sorted(sources), "target": target, "metadata": plain(metadata)}
            for sources, target, metadata, edge_id in self.iter_hyperedges()
        ]
        return {"nodes": nodes, "hyperedges": edges, "node_count": len(nodes), "hyperedge_count": len(edges)}

    def to_json(self, pretty: bool = True, indent: int = 2) -> str:
        return json.dumps(self.to_json_dict(), indent=indent if pretty else None)

    @classmethod
    def from_json(cls, json_str: str, value_parser: Callable[[Any], V] | None = None) -> Self:
        """Loads what `to_json` wrote, or raises `ValueError`. `value_parser` gets each payload but None."""
        data, graph = parsed(json_str, "the graph"), cls()
        place = "its top level"
        try:
            nodes, edges = _member(data, "nodes", list), _member(data, "hyperedges", list)
            for index, item in enumerate(nodes):
                place = f"nodes[{index}]"
                node = graph._adopt(Node(UUID(_member(item, "id", str)), _member(item, "path", str)))
                value = item.get("value")
                node.value = value if value is None or value_parser is None else value_parser(value)
            for index, item in enumerate(edges):
                place = f"hyperedges[{index}]"
                graph._load_edge(item)
        except ValueError as error:
            raise InputError(f"the graph cannot be loaded, at {place}: {error}") from error
        graph.validate_acyclic()
        return graph

    def _load_edge(self, item: Any) -> None:
        sources, target = _member(item, "sources", list), _member(item, "target", str)
        edge_id = UUID(_member(item, "id", str))
        for path in (*sources, target):
            if not isinstance(path, str) or path not in self.path_to_uuid:
                raise InputError(f"{path!r} is not a node")
        if edge_id in self.add_node(target).in_edges:
            raise InputError("another edge has its id")
        self.add_hyperedge(sources, target, metadata=item.get("metadata"), edge_id=edge_id, check_cycle=False)

    def __getstate__(self) -> dict[str, Any]:
        """Flat lists, since `pickle` and `deepcopy` would recurse along a chain."""
        nodes = [(node.id, node.path, node.value) for node in self.nodes.values()]
        return vars(self) | {"nodes": nodes, "path_to_uuid": None, "edges": list(self.iter_hyperedges())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, nodes={}, path_to_uuid={})
        for node in state["nodes"]:
            self._adopt(Node(*node))
        for sources, target, metadata, edge_id in vars(self).pop("edges"):
            self.add_hyperedge(sources, target, metadata=metadata, edge_id=edge_id, check_cycle=False)

    def to_dot(self) -> str:
        return drawing.dot(self.nodes.values())

    def to_mermaid(
        self,
        node_label_fn: Callable[[V], object] | None = None,
        edge_label_fn: Callable[[E], object] | None = None,
        max_label_length: int = 30,
    ) -> str:
        """The label functions get each payload but None."""
        return drawing.mermaid(self.nodes.values(), node_label_fn, edge_label_fn, max_label_length)

    def to_ascii_tree(
        self,
        root_nodes: Iterable[str] | None = None,
        node_label_fn: Callable[[V], object] | None = None,
        edge_label_fn: Callable[[E], object] | None = None,
        max_depth: int = 10,
    ) -> str:
        """A node with several parents shows its children under the first only."""
        nodes = self.nodes.values()
        roots = [n for n in nodes if not n.in_edges] if root_nodes is None else self._known(*root_nodes)
        return drawing.tree(nodes, roots, node_label_fn, edge_label_fn, max_depth)


def _sources(node: _Node) -> Iterator[_Node]:
    return (source for edge in node.in_edges.values() for source in edge.sources)


def _targets(node: _Node) -> Iterable[_Node]:
    return node._targets.values()


def _walk(starts: list[_Node], neighbours: Callable[[_Node], Iterable[_Node]]) -> Iterator[_Node]:
    """The far end of each edge that can be reached."""
    seen, stack = {node.path for node in starts}, list(starts)
    while stack:
        for node in neighbours(stack.pop()):
            yield node
            if node.path not in seen:
                seen.add(node.path)
                stack.append(node)


def _cycle(stuck: dict[str, _Node]) -> Cycle:
    """Each stuck node has a stuck source, so going backwards comes round."""
    trail: dict[str, int] = {}
    path = next(iter(stuck))
    while path not in trail:
        trail[path] = len(trail)
        path = min(source.path for source in _sources(stuck[path]) if source.path in stuck)
    paths = list(trail)[trail[path] :][::-1]
    error = Cycle(f"Dependency cycle detected: {' -> '.join(map(repr, [path, *paths][:20]))}")
    error.paths = paths
    return error


def _member(item: object, key: str, kind: type) -> Any:
    if not isinstance(item, dict) or not isinstance(item.get(key), kind):
        raise InputError(f"it needs {key!r}, a {kind.__name__}")
    return item[key]

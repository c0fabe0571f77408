"""The canonical and the interpretive state: values at dotted paths, on a hypergraph."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Generic, Self, TypeVar
from uuid import UUID

from surefoot._common.errors import InputError
from surefoot._native import deep_copy
from surefoot.state._hypergraph.graph import DirectedAcyclicHypergraph
from surefoot.state._model.candidates import (
    CanonicalFieldValue,
    Inference,
    InterpretiveFieldState,
    ValueConfidence,
    answers,
    best,
)

T = TypeVar("T")


class BaseState(ABC, Generic[T]):
    """Payloads at dotted paths, with dependencies among them."""

    @abstractmethod
    def get_field(self, path: str) -> T | None: ...

    @abstractmethod
    def set_field(self, path: str, value: T | None) -> None: ...

    @abstractmethod
    def remove_field(self, path: str) -> bool: ...

    @abstractmethod
    def get_all_fields(self) -> dict[str, T | None]: ...

    @abstractmethod
    def iter_fields(self) -> Iterator[tuple[str, T | None]]: ...

    @abstractmethod
    def get_filled_fields(self) -> list[str]: ...

    @abstractmethod
    def get_empty_fields(self) -> list[str]: ...

    @abstractmethod
    def is_complete(self, required_fields: Iterable[str] | None = None) -> bool: ...

    @abstractmethod
    def add_field_dependency(self, parent_path: str, child_path: str) -> None: ...

    @abstractmethod
    def get_children(self, parent_path: str) -> list[str]: ...

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def to_json(self) -> str: ...


class BaseCanonicalState(BaseState[CanonicalFieldValue]):
    """One settled value for each path."""


class BaseInterpretiveState(BaseState[InterpretiveFieldState]):
    """Candidate values, with confidences, for each path."""

    @abstractmethod
    def add_value(self, path: str, value_confidence: ValueConfidence) -> None: ...

    @abstractmethod
    def add_inference(self, path: str, inference: Inference) -> None: ...

    @abstractmethod
    def get_best_value(self, path: str) -> ValueConfidence | None: ...


def enclosing(path: str) -> list[str]:
    """`guests` and `guests.0`, for `guests.0.email`."""
    found, dot = [], 0
    while (dot := path.find(".", dot + 1)) > 0:
        found.append(path[:dot])
    return found


def parents_among(paths: Iterable[str]) -> set[str]:
    return {parent for path in paths for parent in enclosing(path)}


class State(BaseState[T]):
    """A state on a hypergraph, with no schema."""

    def __init__(self) -> None:
        self._dah: DirectedAcyclicHypergraph[T, Any] = DirectedAcyclicHypergraph()

    def get_dah(self) -> DirectedAcyclicHypergraph[T, Any]:
        return self._dah

    def get_field_uuid(self, path: str) -> UUID | None:
        return self._dah.path_to_uuid.get(path)

    def get_field(self, path: str) -> T | None:
        """The live payload."""
        node = self._dah.get_node(path)
        return node.value if node else None

    def set_field(self, path: str, value: T | None) -> None:
        """Stores anything, None included, after creating the enclosing paths."""
        parent = None
        for step in (*enclosing(path), path):
            node = self._dah.add_node(step)
            if parent and not any(edge.sources == {parent} for edge in node.in_edges.values()):
                self._dah.add_edge(parent.path, step)
            parent = node
        node.value = value

    def remove_field(self, path: str) -> bool:
        """Says whether the path existed. Its descendants stay."""
        existed = path in self._dah.path_to_uuid
        self._dah.remove_node(path)
        return existed

    def get_all_fields(self) -> dict[str, T | None]:
        return {node.path: node.value for node in self._dah.nodes.values()}

    def iter_fields(self) -> Iterator[tuple[str, T | None]]:
        yield from self.get_all_fields().items()

    def _is_filled(self, payload: T | None) -> bool:
        return payload is not None

    def get_filled_fields(self) -> list[str]:
        return [path for path, payload in self.iter_fields() if self._is_filled(payload)]

    def get_empty_fields(self) -> list[str]:
        return [path for path, payload in self.iter_fields() if not self._is_filled(payload)]

    def is_complete(self, required_fields: Iterable[str] | None = None) -> bool:
        """Whether those paths are all filled. None means every path that has a payload."""
        paths = self._expected() if required_fields is None else required_fields
        return all(self._is_filled(self.get_field(path)) for path in paths)

    def _expected(self) -> list[str]:
        return [path for path, payload in self.iter_fields() if payload is not None]

    def add_field_dependency(self, parent_path: str, child_path: str) -> None:
        self._dah.add_edge(parent_path, child_path)

    def get_children(self, parent_path: str) -> list[str]:
        return sorted(self._dah.dependents(parent_path))

    def copy(self) -> Self:
        """A deep copy, in the same order, under new ids."""
        twin = copy.copy(self)
        twin._dah = DirectedAcyclicHypergraph()
        for path, payload in self.iter_fields():
            twin._dah.add_node(path, deep_copy(payload))
        for sources, target, metadata, _ in self._dah.iter_hyperedges():
            twin._dah.add_hyperedge(sources, target, metadata=deep_copy(metadata), check_cycle=False)
        return twin

    def to_json(self, pretty: bool = True, indent: int = 2) -> str:
        return self._dah.to_json(pretty, indent)

    @classmethod
    def from_json(cls, json_str: str) -> Self:
        """Loads what `to_json` wrote, or raises `ValueError`. A date comes back as its ISO text."""
        state = cls()
        state._dah = DirectedAcyclicHypergraph.from_json(json_str, cls._load_payload)
        return state

    @staticmethod
    def _load_payload(data: Any) -> Any:
        return data


class CanonicalState(State[CanonicalFieldValue], BaseCanonicalState):
    """One settled value for each path. A path is filled if its value is not None."""


class InterpretiveState(State[InterpretiveFieldState], BaseInterpretiveState):
    """Candidates for each path. A path is filled if it has one, other than the factory's placeholder."""

    def add_value(self, path: str, value_confidence: ValueConfidence) -> None:
        self._field(path).values.append(value_confidence)

    def add_inference(self, path: str, inference: Inference) -> None:
        """Replaces the last one."""
        self._field(path).inference = inference

    def get_best_value(self, path: str) -> ValueConfidence | None:
        """The most confident candidate, and the earliest on a tie."""
        field = self.get_field(path)
        return None if field is None else best(field)

    def _field(self, path: str) -> InterpretiveFieldState:
        if (field := self.get_field(path)) is None:
            self.set_field(path, field := InterpretiveFieldState())
        return field

    def _is_filled(self, payload: InterpretiveFieldState | None) -> bool:
        return payload is not None and bool(answers(payload))

    def _expected(self) -> list[str]:
        parents = parents_among(self._dah.path_to_uuid)
        return [
            path
            for path, field in self.iter_fields()
            if field is not None and not (path in parents and field.values and not answers(field))
        ]

    @staticmethod
    def _load_payload(data: Any) -> InterpretiveFieldState:
        if not isinstance(data, dict) or data.keys() - InterpretiveFieldState.model_fields.keys():
            raise InputError("its value is not an interpretive field, with 'inference' and 'values'")
        return InterpretiveFieldState.model_validate(data)

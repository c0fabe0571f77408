"""Where states are kept: by id, or as a history of snapshots."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Generic, TypeVar

from surefoot._common.arguments import check_count
from surefoot._common.clock import utc_now
from surefoot._native import deep_copy
from surefoot.state._model.states import BaseState

T = TypeVar("T")


class BaseStateRepository(ABC, Generic[T]):
    """Keeps states by id."""

    @abstractmethod
    async def get(self, state_id: str) -> T | None: ...

    @abstractmethod
    async def save(self, state_id: str, state: T) -> None: ...

    @abstractmethod
    async def delete(self, state_id: str) -> bool: ...

    @abstractmethod
    async def exists(self, state_id: str) -> bool: ...

    async def get_or_create(self, state_id: str, factory: Callable[[], T]) -> T:
        if (state := await self.get(state_id)) is None:
            await self.save(state_id, state := factory())
        return state


class InMemoryStateRepository(BaseStateRepository[T]):
    """Keeps the objects themselves, not copies."""

    def __init__(self) -> None:
        self._states: dict[str, T] = {}

    async def get(self, state_id: str) -> T | None:
        return self._states.get(state_id)

    async def save(self, state_id: str, state: T) -> None:
        self._states[state_id] = state

    async def delete(self, state_id: str) -> bool:
        existed = state_id in self._states
        self._states.pop(state_id, None)
        return existed

    async def exists(self, state_id: str) -> bool:
        return state_id in self._states

    def clear(self) -> None:
        self._states.clear()


@dataclass(frozen=True)
class Snapshot(Generic[T]):
    """A state as one mutator left it."""

    mutator_id: str
    timestamp: datetime
    state: T
    index: int


class BaseSnapshotStore(ABC, Generic[T]):
    """Keeps a copy of the state after each change."""

    @abstractmethod
    async def record_snapshot(self, mutator_id: str, state: T) -> Snapshot[T] | None: ...

    @abstractmethod
    async def get_snapshots(self) -> list[Snapshot[T]]:
        """Oldest first."""

    @abstractmethod
    async def get_latest(self) -> Snapshot[T] | None: ...

    @abstractmethod
    async def get_snapshots_by_mutator(self, mutator_id: str) -> list[Snapshot[T]]: ...

    @abstractmethod
    async def clear(self) -> None: ...

    @abstractmethod
    async def count(self) -> int: ...


class InMemorySnapshotStore(BaseSnapshotStore[T]):
    """Keeps copies of the newest states. Indexes survive eviction, and restart on `clear`."""

    def __init__(self, max_snapshots: int = 100) -> None:
        self._max_snapshots = check_count("max_snapshots", max_snapshots, 0)
        self._snapshots: deque[Snapshot[T]] = deque(maxlen=self._max_snapshots)
        self._recorded = 0

    @property
    def max_snapshots(self) -> int:
        return self._max_snapshots

    async def record_snapshot(self, mutator_id: str, state: T) -> Snapshot[T]:
        kept = state.copy() if isinstance(state, BaseState) else deep_copy(state)
        self._snapshots.append(snapshot := Snapshot(mutator_id, utc_now(), kept, self._recorded))
        self._recorded += 1
        return snapshot

    async def get_snapshots(self) -> list[Snapshot[T]]:
        return list(self._snapshots)

    async def get_latest(self) -> Snapshot[T] | None:
        return self._snapshots[-1] if self._snapshots else None

    async def get_snapshots_by_mutator(self, mutator_id: str) -> list[Snapshot[T]]:
        return [snapshot for snapshot in self._snapshots if snapshot.mutator_id == mutator_id]

    async def clear(self) -> None:
        self._snapshots.clear()
        self._recorded = 0

    async def count(self) -> int:
        return len(self._snapshots)

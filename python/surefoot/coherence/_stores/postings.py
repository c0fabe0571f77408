"""What the stores and the backend share: argument checks and an inverted index."""

from collections.abc import Iterable, Set
from numbers import Integral
from typing import Any, Generic, TypeVar

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError

T = TypeVar("T")


def stripped(name: str, value: object) -> str:
    if not isinstance(value, str) or not (text := value.strip()):
        raise InputError(f"{name} must be a non-empty string")
    return text


def checked_string(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    return value


def checked_strings(name: str, values: object) -> list[str]:
    if not isinstance(values, list):
        raise wrong_type(name, "a list of non-empty strings", values)
    if not all(isinstance(value, str) and value.strip() for value in values):
        raise InputError(f"{name} must contain only non-empty strings")
    return values


def checked_integer(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | Integral):
        raise wrong_type(name, "an integer", value)
    return int(value)


def copied_metadata(metadata: object) -> dict[str, Any]:
    if metadata is not None and not isinstance(metadata, dict):
        raise wrong_type("metadata", "a dictionary", metadata)
    return dict(metadata or {})


class Postings(Generic[T]):
    """The items that hold each term. Most terms are in just one, and are spared the cost of a set."""

    def __init__(self) -> None:
        self._one: dict[str, T] = {}
        self._many: dict[str, set[T]] = {}

    def __contains__(self, term: str) -> bool:
        return term in self._one or term in self._many

    def add(self, item: T, terms: Set[str]) -> None:
        one, many = self._one, self._many
        for term in terms:
            if term in many:
                many[term].add(item)
            elif one.setdefault(term, item) is not item:
                many[term] = {one.pop(term), item}

    def remove(self, item: T, terms: Set[str]) -> None:
        for term in terms:
            if (items := self._many.get(term)) is None:
                del self._one[term]
            else:
                items.remove(item)
                if not items:
                    del self._many[term]

    def holders(self, terms: Iterable[str]) -> list[T]:
        """Each item, once for each of `terms` that it holds."""
        one, many = self._one, self._many
        found: list[T] = []
        for term in terms:
            if term in many:
                found += many[term]
            elif term in one:
                found.append(one[term])
        return found

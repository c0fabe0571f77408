"""The native copy, with `copy.deepcopy` as its oracle."""

import copy
import enum
import random
from collections import OrderedDict
from datetime import UTC, datetime
from typing import Any

import pytest
from pydantic import BaseModel, ConfigDict, PrivateAttr, RootModel

from surefoot._native import deep_copy, is_unchanged


class Colour(enum.Enum):
    RED = 1


class Open(BaseModel):
    model_config = ConfigDict(extra="allow")
    value: Any = None
    other: list = []
    _hidden: list = PrivateAttr(default_factory=lambda: [[]])


def generate(rng, made, depth=0, kinds=4):
    if made and rng.random() < 0.1:
        return rng.choice(made)
    if depth > 3 or rng.random() < 0.3:
        return rng.choice([1, 1.5, "é", None, True, Colour.RED, datetime.now(UTC), b"x", 10**30])
    parts = [generate(rng, made, depth + 1, kinds) for _ in range(rng.randrange(1, 4))]
    makers = [list, lambda p: dict(enumerate(p)), lambda p: Open(value=p[0], extra=p[1:]), RootModel[Any]]
    made.append(rng.choice(makers[:kinds])(parts))
    return made[-1]


def containers(value):
    """Each mutable part, as often as it is reached."""
    if isinstance(value, BaseModel):
        yield value.model_fields_set
        parts = [vars(value), value.__pydantic_extra__, value.__pydantic_private__]
    elif isinstance(value, list | dict):
        parts = value.values() if isinstance(value, dict) else value
    else:
        return
    yield value
    for part in parts:
        yield from containers(part)


def sharing(value):
    first = {}
    return [first.setdefault(id(part), len(first)) for part in containers(value)]


@pytest.mark.parametrize("seed", range(200))
def test_a_copy_is_equal_and_separate(seed):
    rng = random.Random(seed)
    original = [generate(rng, [])]
    made = deep_copy(original)
    assert made == original
    assert list(containers(made)) == list(containers(copy.deepcopy(original)))
    assert sharing(made) == sharing(original)
    assert not set(map(id, containers(made))) & set(map(id, containers(original)))
    # A class with its own way of copying leaves it in doubt.
    assert is_unchanged(original, made) or "RootModel" in repr(original)
    part = rng.choice([each for each in containers(original) if isinstance(each, list | dict)])
    part.append(0) if isinstance(part, list) else part.update(new=0)
    assert not is_unchanged(original, made)


def test_cycles_other_types_and_own_rules():
    class Shared(BaseModel):
        def __deepcopy__(self, memo=None):
            return self

    model = Open(value=[(1, []), {2}, OrderedDict(a=[]), Shared()])
    model.other.append(model)
    made = deep_copy(model)
    assert made.other[0] is made
    assert made.value == model.value
    assert [ours is theirs for ours, theirs in zip(made.value, model.value, strict=True)] == [False] * 3 + [
        True
    ]
    assert made.value[0][1] is not model.value[0][1]


def test_depth_is_an_error_and_not_a_crash():
    nested = []
    for _ in range(100_000):
        nested = [nested]
    with pytest.raises(RecursionError):
        deep_copy(nested)


@pytest.mark.parametrize("edit", [1.0, True, [1], "1"])
def test_an_equal_value_of_another_type_is_a_change(edit):
    assert not is_unchanged({"a": edit}, deep_copy({"a": 1}))


def test_a_member_may_add_to_its_container_while_it_is_copied():
    class Child:
        def __setstate__(self, state):
            state["parent"]["restored"] = True

    data = {"child": Child(), "other": [1]}
    data["child"].parent = data
    assert set(deep_copy(data)) == {"child", "other", "restored"}
    assert "restored" not in data

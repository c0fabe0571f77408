"""Examples to padded batches of similar length."""

import warnings
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot._common.errors import InputError
from surefoot.inference._adapter import LABELS
from surefoot.inference._tokens import PairTokenizer
from surefoot.training._example import ENTAILMENT, NO_CLAIM, Example

#: Lengths are rounded up to this, which suits a GPU's kernels and lets batches differ between epochs.
_LENGTH_STEP = 16

#: (3, length): the ids of a pair's tokens, their types and their roles.
Encoded = NDArray[np.int32]


class Unit(NamedTuple):
    """What has one loss, and so stays in one batch: an example on its own, or a bag."""

    pairs: list[Encoded]
    #: The outputs that pass a pair. An example should pass; a bag should have a pair that does not.
    passing: tuple[int, ...]
    weight: float
    is_bag: bool
    family: str | None = None


class Targets(NamedTuple):
    #: For each pair: a flag for each output, and the index of its unit.
    passing: NDArray[np.bool_]
    unit: NDArray[np.int64]
    #: For each unit.
    weight: NDArray[np.float32]
    is_bag: NDArray[np.bool_]


def encode(examples: Sequence[Example], tokenizer: PairTokenizer) -> list[Encoded | None]:
    """A premise is cut to its first window. None stands for a hypothesis that leaves it no room."""
    encoded: list[Encoded | None] = []
    for example in examples:
        try:
            encoded.append(np.array(tokenizer.windows(example.premise, example.hypothesis)[0], np.int32))
        except InputError:
            encoded.append(None)
    return encoded


def units_of(examples: Sequence[Example], encoded: Sequence[Encoded | None]) -> list[Unit]:
    groups: dict[str | int, list[int]] = {}
    for index, example in enumerate(examples):
        groups.setdefault(index if example.bag is None else example.bag, []).append(index)
    units = []
    for members in groups.values():
        pairs = [pair for index in members if (pair := encoded[index]) is not None]
        # A bag goes whole or not at all, since the claim that is missing may be the wrong one.
        if len(pairs) == len(members):
            first = examples[members[0]]
            is_bag = first.bag is not None
            weight = sum(examples[index].weight for index in members) / len(members)
            passing = (ENTAILMENT, NO_CLAIM) if is_bag else first.labels
            units.append(Unit(pairs, passing, weight, is_bag, first.family))
    if left_out := len(examples) - sum(len(unit.pairs) for unit in units):
        warnings.warn(f"left out {left_out:,} examples, for a hypothesis that is too long", stacklevel=3)
    return units


def padded_length(pairs: Sequence[Encoded]) -> int:
    return -(-max(int(pair.shape[1]) for pair in pairs) // _LENGTH_STEP) * _LENGTH_STEP


def plan(units: Sequence[Unit], batch_tokens: int, epochs: float, seed: int) -> list[list[Unit]]:
    """Every batch of a run, in order. Only a batch of one unit can have more than `batch_tokens`."""
    random = np.random.RandomState(seed)
    by_name: dict[str | int, list[Unit]] = {}
    for index, unit in enumerate(units):
        by_name.setdefault(unit.family or index, []).append(unit)
    families = list(by_name.values())
    lengths = [max(padded_length(unit.pairs) for unit in family) for family in families]
    planned: list[list[Unit]] = []
    for epoch in range(int(np.ceil(epochs))):
        batches: list[list[Unit]] = []
        free_rows = 0
        # Longest first, so that a batch's first family sets its length.
        for index in sorted(random.permutation(len(families)), key=lambda index: -lengths[index]):
            for unit in families[index]:
                if len(unit.pairs) > free_rows:
                    batches.append([])
                    free_rows = batch_tokens // lengths[index]
                batches[-1].append(unit)
                free_rows -= len(unit.pairs)
        wanted = int(np.ceil(len(batches) * min(1, epochs - epoch)))
        planned += [batches[index] for index in random.permutation(len(batches))[:wanted]]
    return planned


def model_inputs(pairs: Sequence[Encoded], pad_id: int, window: int) -> NDArray[np.int64]:
    """(3, pairs, length): the ids, the token types and the roles."""
    inputs = np.zeros((3, len(pairs), min(padded_length(pairs), window)), np.int64)
    inputs[0] = pad_id
    for row, pair in enumerate(pairs):
        inputs[:, row, : pair.shape[1]] = pair
    return inputs


def targets(batch: Sequence[Unit]) -> Targets:
    unit = np.repeat(np.arange(len(batch), dtype=np.int64), [len(unit.pairs) for unit in batch])
    passing = np.array([[label in unit.passing for label in range(len(LABELS))] for unit in batch])
    weight = np.array([unit.weight for unit in batch], np.float32)
    return Targets(passing[unit], unit, weight, np.array([unit.is_bag for unit in batch]))

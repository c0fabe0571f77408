"""Asks a trained model about examples, so that a smaller one can learn from its answers."""

from collections.abc import Sequence
from pathlib import Path

import torch
from tqdm import tqdm

from surefoot.training._base import find_base
from surefoot.training._batches import encode
from surefoot.training._example import Example
from surefoot.training._network import Network, default_device, has_bfloat16

_BATCH_PAIRS = 128


def taught(examples: Sequence[Example], teacher: str | Path) -> list[Example]:
    """The examples in order, with the teacher's logits. Those that are too long for it are left out."""
    base, device = find_base(teacher), default_device()
    # A network that has not been trained gives what its base does.
    network = Network(base, rank=1, layers=1, device=device, bfloat16=has_bfloat16(device))
    pairs = {at: pair for at, pair in enumerate(encode(examples, base.tokenizer())) if pair is not None}
    order = sorted(pairs, key=lambda at: pairs[at].shape[1])
    batches = [order[start : start + _BATCH_PAIRS] for start in range(0, len(order), _BATCH_PAIRS)]
    with torch.no_grad():
        found = [
            network.logits([pairs[at] for at in batch]) for batch in tqdm(batches, "Teaching", disable=None)
        ]
    logits = dict(zip(order, torch.cat(found).tolist(), strict=True))
    return [examples[at]._replace(taught=tuple(logits[at])) for at in pairs]

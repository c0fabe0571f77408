"""The mean of several adapters of one model, as an adapter no larger than the last.

A stage's small batches leave noise in the weights, and some of it cancels in the mean of several stages.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from surefoot.inference._adapter import Adapter, LowRank


def _closest(factors: LowRank, rank: int) -> LowRank:
    """The best likeness at a lower rank, by a singular value decomposition."""
    (inputs, a), (outputs, b) = (np.linalg.qr(each.T) for each in factors)
    left, sizes, right = np.linalg.svd(b @ a.T)
    scales = np.sqrt(sizes[:rank, None])
    return LowRank(right[:rank] @ inputs.T * scales, (outputs @ left[:, :rank]).T * scales)


def averaged(adapters: Sequence[Adapter]) -> Adapter:
    """They must all change the same layers. The narrowing is that of the last."""
    layers = {}
    for name, last in adapters[-1].layers.items():
        total = reduce(LowRank.plus, (each.layers[name] for each in adapters))
        layers[name] = _closest(LowRank(total.a, total.b / len(adapters)), len(last.a))
    return replace(
        adapters[-1],
        layers=layers,
        head_weight=np.mean([each.head_weight for each in adapters], axis=0),
        head_bias=np.mean([each.head_bias for each in adapters], axis=0),
    )

"""The adapter halfway between two, which keeps much of what each is good at."""

from dataclasses import replace

import numpy as np

from surefoot.inference._adapter import Adapter, LowRank


def _mean(before: LowRank, after: LowRank) -> LowRank:
    """The exact mean has twice the rank. This is the nearest change with the rank of `after`."""
    both = before.plus(after)
    (inputs, a), (outputs, b) = np.linalg.qr(both.a.T), np.linalg.qr(both.b.T / 2)
    left, sizes, right = np.linalg.svd(b @ a.T)
    rank = len(after.a)
    scales = np.sqrt(sizes[:rank, None])
    return LowRank(right[:rank] @ inputs.T * scales, (outputs @ left[:, :rank]).T * scales)


def halfway(before: Adapter, after: Adapter) -> Adapter:
    """Both must change the same layers of the same base."""
    return replace(
        after,
        layers={name: _mean(before.layers[name], change) for name, change in after.layers.items()},
        head_weight=(before.head_weight + after.head_weight) / 2,
        head_bias=(before.head_bias + after.head_bias) / 2,
    )

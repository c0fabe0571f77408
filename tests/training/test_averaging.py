"""The mean of several stages of training."""

import sys
from pathlib import Path

import numpy as np
from paths import ROOT

from surefoot.inference._adapter import Adapter, LowRank

sys.path.append(str(ROOT / "training"))

from averaging import averaged


def test_the_mean_has_the_rank_of_the_last_and_is_the_closest_of_that_rank():
    rng = np.random.default_rng(0)

    def numbers(*shape):
        return rng.normal(size=shape).astype(np.float32)

    adapters = [
        Adapter(
            Path(),
            {"x": LowRank(numbers(rank, 20), numbers(rank, 30))},
            numbers(4, 8),
            numbers(4),
            {rank: 50},
        )
        for rank in (2, 3, 4)
    ]
    mean = averaged(adapters)
    left, sizes, right = np.linalg.svd(np.mean([each.layers["x"].change() for each in adapters], axis=0))
    np.testing.assert_allclose(mean.layers["x"].change(), left[:, :4] * sizes[:4] @ right[:4], atol=1e-4)
    np.testing.assert_allclose(mean.head_weight * 3, sum(each.head_weight for each in adapters), atol=1e-5)
    np.testing.assert_allclose(mean.head_bias * 3, sum(each.head_bias for each in adapters), atol=1e-5)
    assert (len(mean.layers["x"].a), mean.narrowing) == (4, {4: 50})

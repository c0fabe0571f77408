import sys
from pathlib import Path

import numpy as np
from paths import ROOT

from surefoot.inference._adapter import Adapter, LowRank

sys.path.append(str(ROOT / "training"))

from averaging import halfway


def test_halfway_is_the_mean_of_two_changes_at_no_greater_rank():
    random = np.random.default_rng(0)
    a = random.normal(size=(3, 10)).astype(np.float32)

    def adapter():
        # With `a` in common, the exact mean fits in the same rank.
        b, head = (random.normal(size=size).astype(np.float32) for size in ((3, 8), (4, 8)))
        return Adapter(Path("base"), {"dense": LowRank(a, b)}, head, head[:, 0])

    before, after = adapter(), adapter()
    mean = halfway(before, after)
    expected = (before.layers["dense"].change() + after.layers["dense"].change()) / 2
    assert mean.layers["dense"].a.shape == (3, 10)
    np.testing.assert_allclose(mean.layers["dense"].change(), expected, atol=1e-4)
    np.testing.assert_allclose(mean.head_weight, (before.head_weight + after.head_weight) / 2)

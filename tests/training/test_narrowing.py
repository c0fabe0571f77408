"""A model drops the same evidence in training as in its graph, alone or in a batch."""

import random
from dataclasses import replace

import numpy as np
import pytest
import tiny_models
from reference_pairs import load

pytest.importorskip("peft")

import torch

from surefoot import InputError
from surefoot.inference._adapter import Adapter
from surefoot.inference._catalog import ADAPTER
from surefoot.inference._roles import FEWEST_KEPT, Role
from surefoot.training._base import find_base
from surefoot.training._batches import encode
from surefoot.training._example import Example
from surefoot.training._fit import fit
from surefoot.training._narrowing import kept_places
from surefoot.training._network import Network


def random_pairs(count):
    """A tiny model has a token for each letter. The first premises are too short to be narrowed."""
    rng = random.Random(0)

    def text(letters):
        return " ".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=letters))

    sizes = [0, 1, FEWEST_KEPT, *(rng.randrange(60, 160) for _ in range(count - 3))]
    return [(text(size), rng.choice(["", f"{text(9)} >> "]) + text(rng.randrange(1, 12))) for size in sizes]


def test_the_graph_matches_pytorch_and_short_evidence_is_left_whole(tiny, tmp_path):
    pairs, narrow, whole = random_pairs(24), tmp_path / "narrow", tmp_path / "whole"
    examples = [Example(*pair, (0,)) for pair in pairs]
    # It learns nothing, since a change to training could leave two scores within rounding of each other.
    fit(examples, narrow, base=tiny, learning_rate=0, narrowing={0: 45}, device="cpu", bfloat16=False)
    whole.mkdir()
    replace(Adapter.read(narrow / ADAPTER), narrowing={}).save(whole / ADAPTER)

    base = find_base(narrow)
    network = Network(base, rank=2, device="cpu", bfloat16=False)
    expected = network.logits(encode(examples, base.tokenizer())).softmax(dim=1).detach().numpy()
    model = load(narrow, tmp_path, precision="fp32")
    for model.batch_size in (1, 24):
        np.testing.assert_allclose(model._judge(pairs), expected, atol=1e-4)
    change = abs(load(whole, tmp_path, precision="fp32")._judge(pairs) - expected).max(axis=1)
    assert change[:3].max() < 1e-4 < change[3:].min()


def test_what_the_claim_attends_to_is_kept_with_its_neighbours():
    roles = [Role.FRAME, *[Role.EVIDENCE] * 200, Role.FRAME, *[Role.CONTEXT] * 3, *[Role.CLAIM] * 2]
    products = torch.rand(2, 1, len(roles), len(roles), generator=torch.manual_seed(0))
    products[:, :, -1, 150] = products[:, :, -2, 20] = 9
    places, kept = (each[0].tolist() for each in kept_places(products, torch.tensor([roles]), 25))
    assert kept == [Role.FRAME, *[Role.EVIDENCE] * 50, *roles[201:]]
    assert places == sorted(places)
    assert {*range(16, 25), *range(146, 155)} < set(places)


def test_a_token_has_the_role_of_its_part_in_every_window(tiny):
    windows = find_base(tiny).tokenizer().windows("a " * 300, "b >> c >> d e")
    assert len(windows) > 1
    for window in windows:
        end = [Role.FRAME, *[Role.CONTEXT] * 6, *[Role.CLAIM] * 3]
        assert window.roles == [Role.FRAME, *[Role.EVIDENCE] * (len(window.ids) - 11), *end]


def test_only_deberta_narrows(tmp_path):
    base = tiny_models.save(tmp_path / "base", "bert")
    with pytest.raises(InputError, match="only a DeBERTa model"):
        fit([Example("a", "b", (0,))], tmp_path / "out", base=base, narrowing={0: 50})

"""Training, on tiny models. `make test` runs this in an environment that has the extra `train`."""

import math
import subprocess
import sys
import time

import numpy as np
import pytest
import tiny_models
from reference_pairs import REFERENCE, SHORT, load

pytest.importorskip("peft")

import torch

from surefoot import InputError, ModelError
from surefoot.inference._adapter import Adapter
from surefoot.inference._catalog import ADAPTER
from surefoot.training._base import find_base
from surefoot.training._batches import Unit, encode, padded_length, plan, targets, units_of
from surefoot.training._example import Example
from surefoot.training._fit import CHECKPOINT, fit
from surefoot.training._loop import Loop
from surefoot.training._loss import total_loss
from surefoot.training._network import Network

WORDS = ["yes", "maybe", "no", "hello"]
EXAMPLES = [Example("it is " + "so " * (n % 7), WORDS[n % 4], (n % 4,)) for n in range(24)] + [
    Example("it is", "no", (1, 2), weight=0.5),
    Example("it is", "yes", (), bag="answer"),
    Example("it is so so so so so so so", "no", (), bag="answer"),
]


@pytest.fixture(autouse=True, scope="module")
def one_thread():
    torch.set_num_threads(1)


def train(base, out, examples=EXAMPLES, **options):
    settings = {"rank": 2, "epochs": 2, "learning_rate": 3e-3, "batch_tokens": 192, "bfloat16": False}
    return fit(examples, out, base=base, device="cpu", **settings | options)


def network(base, *, changed=False, bfloat16=False, **options):
    torch.manual_seed(0)
    made = Network(find_base(base), rank=2, device="cpu", bfloat16=bfloat16, **options)
    if changed:
        for parameter in made.parameters:
            parameter.data += 0.01 * torch.randn_like(parameter)
    return made


def logits(made, base):
    return made.logits(encode([Example(*pair, (0,)) for pair in SHORT], find_base(base).tokenizer()))


def probabilities(made, base):
    return logits(made, base).softmax(dim=1).detach().numpy()


@pytest.mark.parametrize("bfloat16", [False, True])
def test_the_loss_falls_and_the_output_loads_as_a_model(tiny, tmp_path, bfloat16):
    losses = train(tiny, tmp_path / "out", epochs=20, bfloat16=bfloat16)
    assert np.mean(losses[-4:]) < np.mean(losses[:4]) / 5
    assert [file.name for file in (tmp_path / "out").iterdir()] == [ADAPTER]
    judged = load(tmp_path / "out", tmp_path)._judge([example[:2] for example in EXAMPLES[:4]])
    assert judged.argmax(axis=1).tolist() == [0, 1, 2, 3]


@pytest.mark.parametrize("family", ["deberta", "bert", "roberta"])
def test_training_starts_from_the_base_whatever_its_label_order(family, tmp_path):
    base = tiny_models.save(tmp_path / "base", family)
    found = probabilities(network(base), base)
    assert found[:, 3].max() < 0.02
    known = found[:, :3] / found[:, :3].sum(axis=1, keepdims=True)
    np.testing.assert_allclose(known, REFERENCE["probabilities"][f"tiny {family}"], atol=1e-4)


@pytest.mark.parametrize("family", ["deberta", "bert", "roberta"])
def test_the_graph_with_an_exported_adapter_matches_pytorch(family, tmp_path):
    base, out = tiny_models.save(tmp_path / "base", family), tmp_path / "out"
    out.mkdir()
    changed = network(base, changed=True, stock_forward=True)
    changed.adapter().save(out / ADAPTER)
    found = load(out, tmp_path, precision="fp32")._judge(SHORT)
    assert abs(found - probabilities(network(base), base)).max() > 0.1
    # Up to the adapter's rounding to int8, and then exactly with that rounding on both sides.
    np.testing.assert_allclose(found, probabilities(changed, base), atol=5e-3)
    np.testing.assert_allclose(found, probabilities(network(out, stock_forward=True), base), atol=1e-4)


def test_our_forward_pass_gives_the_outputs_and_gradients_of_transformers(tiny):
    results = []
    for stock_forward in (False, True):
        made = network(tiny, changed=True, stock_forward=stock_forward)
        output = logits(made, tiny)
        results.append([output, *torch.autograd.grad(output.square().sum(), made.parameters)])
    for ours, theirs in zip(*results, strict=True):
        assert (ours - theirs).abs().max() < 1e-4 * theirs.abs().max()


def test_int8_products_give_nearly_the_same_outputs_and_gradients(tiny):
    results = []
    for int8 in (False, True):
        made = network(tiny, changed=True, int8=int8)
        output = logits(made, tiny)
        gradients = torch.autograd.grad(output.square().sum(), made.parameters)
        results.append([output.flatten(), torch.cat([each.flatten() for each in gradients])])
    for exact, rounded in zip(*results, strict=True):
        assert 0 < (exact - rounded).norm() < 0.1 * exact.norm()


def test_only_the_top_layers_are_trained_if_that_is_asked(tiny, tmp_path):
    train(tiny, tmp_path / "out", layers=1)
    names = Adapter.read(tmp_path / "out" / ADAPTER).layers
    assert {name.split(".")[2] for name in names if name.startswith("encoder")} == {"1"}


def test_training_on_top_of_an_adapter_keeps_it(tiny, tmp_path):
    first, second = tmp_path / "first", tmp_path / "second"
    train(tiny, first)
    train(first, second, rank=3, learning_rate=0)
    adapter = Adapter.read(second / ADAPTER)
    assert (adapter.base, {len(layer.a) for layer in adapter.layers.values()}) == (tiny, {5})
    before, after = (load(out, tmp_path, precision="fp32")._judge(SHORT) for out in (first, second))
    np.testing.assert_allclose(after, before, atol=1e-5)

    changed = network(first, changed=True)
    changed.adapter().save(second / ADAPTER)
    found = load(second, tmp_path, precision="fp32")._judge(SHORT)
    np.testing.assert_allclose(found, probabilities(changed, tiny), atol=5e-3)


def test_an_adapter_that_does_not_grow_goes_on_from_its_last_ranks(tiny, tmp_path):
    first, same, further = tmp_path / "first", tmp_path / "same", tmp_path / "further"
    train(tiny, first, rank=3, layers=1)
    train(first, same, grows=False, learning_rate=0)
    before, after = (load(out, tmp_path, precision="fp32")._judge(SHORT) for out in (first, same))
    np.testing.assert_allclose(after, before, atol=1e-5)

    train(first, further, grows=False)
    old, new = (Adapter.read(out / ADAPTER).layers for out in (first, further))
    assert {(name in old, len(layer.a)) for name, layer in new.items()} == {(True, 3), (False, 2)}
    for name in old:
        assert np.isclose(old[name].b, new[name].b, atol=1e-6).all(axis=1).tolist() == [True, False, False]


def interrupt(base, out, monkeypatch):
    step = Loop._step

    def step_until_interrupted(self, number):
        step(self, number)
        if number == 4:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Loop, "_step", step_until_interrupted)
        train(base, out, checkpoint_seconds=0)


def test_a_resumed_run_equals_an_uninterrupted_one(tiny, tmp_path, monkeypatch):
    whole, resumed, other = tmp_path / "whole", tmp_path / "resumed", tmp_path / "other"
    losses = train(tiny, whole)
    train(tiny, other, seed=1)
    interrupt(tiny, resumed, monkeypatch)
    step, taken = Loop._step, []
    monkeypatch.setattr(Loop, "_step", lambda self, number: taken.append(number) or step(self, number))
    assert train(tiny, resumed) == losses
    assert taken == list(range(4, len(losses)))
    assert (
        (resumed / ADAPTER).read_bytes() == (whole / ADAPTER).read_bytes() != (other / ADAPTER).read_bytes()
    )


def test_a_checkpoint_of_another_run_is_refused(tiny, tmp_path, monkeypatch):
    out = tmp_path / "out"
    interrupt(tiny, out, monkeypatch)
    other_base = tiny_models.save(tmp_path / "other", "deberta", seed=1)
    for base, change in [(tiny, {"examples": EXAMPLES[1:]}), (tiny, {"rank": 3}), (other_base, {})]:
        with pytest.raises(InputError, match="other data or settings"):
            train(base, out, **change)
    (out / CHECKPOINT).write_bytes(b"junk")
    with pytest.raises(InputError, match="damaged"):
        train(tiny, out)


def test_a_time_limit_ends_the_run_with_the_rate_brought_down(tiny, tmp_path, monkeypatch):
    step, rates = Loop._step, []

    def timed_step(self, number):
        step(self, number)
        rates.append(self._optimizer.param_groups[0]["lr"])

    monkeypatch.setattr(Loop, "_step", timed_step)
    monkeypatch.setattr(time, "monotonic", lambda: float(len(rates)))
    assert len(train(tiny, tmp_path / "out", epochs=100, seconds=20)) == 20
    assert rates[-1] < max(rates) / 10
    assert (tmp_path / "out" / ADAPTER).exists()


def test_the_loss_of_a_set_of_labels_and_of_a_bag():
    odds = torch.tensor([[0.1, 0.2, 0.3, 0.4], [0.7, 0.1, 0.1, 0.1], [0.2, 0.2, 0.2, 0.4]])
    examples = [Example("", "", (1, 2), 2), Example("", "", (), 1, "b"), Example("", "", (), 5, "b")]
    wanted = map(torch.from_numpy, targets(units_of(examples, [np.zeros((2, 1))] * 3)))
    assert total_loss(odds.log(), *wanted) == pytest.approx(-2 * math.log(0.5) - 3 * math.log(1 - 0.8 * 0.6))


def test_a_bag_that_the_model_is_sure_of_still_teaches_it():
    sure = torch.tensor([[30.0, 0, 0, 0]] * 2, requires_grad=True)
    bag = Unit([None, None], (0, 3), 1, is_bag=True)
    total_loss(sure, *map(torch.from_numpy, targets([bag]))).backward()
    assert sure.grad[:, 0].tolist() == pytest.approx([0.5, 0.5], abs=1e-3)


def test_an_epoch_has_every_unit_once_in_batches_that_fit():
    units = [Unit([np.zeros((2, 5 + n))] * (1 + n % 3), (0,), n, is_bag=False) for n in range(100)]
    batches = plan(units, 512, epochs=1, seed=0)
    assert sorted(unit.weight for batch in batches for unit in batch) == list(range(100))
    for batch in batches:
        pairs = [pair for unit in batch for pair in unit.pairs]
        assert len(pairs) * padded_length(pairs) <= 512
    assert len(plan(units, 512, epochs=1.5, seed=0)) == pytest.approx(1.5 * len(batches), abs=2)


def test_a_family_stays_side_by_side_whatever_its_lengths():
    units = [Unit([np.zeros((2, 5 + n))], (0,), n, is_bag=False, family=str(n % 25)) for n in range(100)]
    batches = plan(units, 512, epochs=1, seed=0)
    assert sorted(unit.weight for batch in batches for unit in batch) == list(range(100))
    for batch in batches:
        assert len(batch) * padded_length([unit.pairs[0] for unit in batch]) <= 512
        # One family may be cut at each end of a batch.
        assert len({unit.family for unit in batch}) <= len(batch) // 4 + 2


def test_a_long_premise_is_cut_and_a_long_hypothesis_is_left_out(tiny, tmp_path):
    examples = [Example("so " * 300, "yes", (0,)), Example("it is", "so " * 300, (0,))]
    with pytest.warns(UserWarning, match="left out 1 examples"):
        assert len(train(tiny, tmp_path / "out", examples, epochs=1)) == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"examples": []}, "no examples"),
        ({"examples": [Example("a", "b", (4,))]}, "labels"),
        ({"examples": [Example("a", "b", ())]}, "labels"),
        ({"examples": [Example("a", "b", (0,), 0)]}, "weight"),
        ({"rank": 0}, "rank"),
        ({"layers": 0}, "layers"),
        ({"epochs": 0}, "epochs"),
    ],
)
def test_bad_input_is_named(tiny, tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        train(tiny, tmp_path / "out", **options)


def test_the_base_is_never_overwritten(tiny, tmp_path):
    train(tiny, tmp_path / "out", epochs=0.1)
    for base in (tiny, tmp_path / "out"):
        with pytest.raises(InputError, match="model to start from"):
            train(base, base)


def test_without_the_extra_it_says_what_to_install(tiny, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "peft", None)
    with pytest.raises(ModelError, match=r"needs peft.*surefoot\[train\]"):
        train(tiny, tmp_path / "out")


def test_importing_fit_loads_nothing_heavy():
    code = "import sys, surefoot.training._fit; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"torch", "pydantic", "ml_dtypes", "onnx", "onnxruntime"}

"""Loading adapters, which needs no PyTorch."""

import json
import pickle
import shutil
from dataclasses import replace

import numpy as np
import pytest
import tiny_models
from paths import DATA
from reference_pairs import REFERENCE, SHORT, load
from safetensors.numpy import load_file, save_file

from surefoot import ModelError, OnnxNLI, Verifier
from surefoot.inference import PRESETS, _prepare
from surefoot.inference._adapter import Adapter, LowRank
from surefoot.inference._catalog import ADAPTER, HubModel, locate


def random_adapter(tiny, seed=0):
    random = np.random.RandomState(seed)

    def values(*shape):
        return random.normal(0, 0.15, shape).astype(np.float32)

    layers = {
        name.removeprefix("deberta.").removesuffix(".weight"): LowRank(
            values(2, weight.shape[1]), values(2, weight.shape[0])
        )
        for name, weight in sorted(load_file(tiny / "model.safetensors").items())
        if name.endswith(("proj.weight", "dense.weight"))
    }
    return Adapter(tiny, layers, values(4, 48), values(4))


def saved(adapter, folder):
    folder.mkdir(exist_ok=True)
    adapter.save(folder / ADAPTER)
    return folder


@pytest.fixture
def trained(tiny, tmp_path):
    return saved(random_adapter(tiny), tmp_path / "trained")


@pytest.mark.parametrize(("precision", "error"), [("fp32", 1e-4), ("int8", 0.05)])
def test_an_adapter_of_format_1_still_gives_what_pytorch_did(tiny, tmp_path, precision, error):
    """Its base is "../tiny"."""
    folder = shutil.copytree(DATA / "adapter-v1", tmp_path / "trained")
    expected = json.loads((folder / "expected.json").read_text())
    np.testing.assert_allclose(
        load(folder, tmp_path, precision=precision)._judge(SHORT), expected, atol=error
    )


@pytest.mark.parametrize(("precision", "error"), [("fp32", 1e-4), ("int8", 0.1)])
def test_an_adapter_of_format_2_still_narrows_as_pytorch_did(tiny, tmp_path, precision, error):
    folder = shutil.copytree(DATA / "adapter-v2", tmp_path / "trained")
    pairs, expected = json.loads((folder / "expected.json").read_text()).values()
    np.testing.assert_allclose(
        load(folder, tmp_path, precision=precision)._judge(pairs), expected, atol=error
    )


def test_predict_counts_no_claim_as_neutral(trained, tmp_path):
    model = load(trained, tmp_path)
    pairs = [*SHORT, ("a long premise " * 60, "it is long")]
    entailment, neutral, contradiction, no_claim = model._judge(pairs).T
    assert no_claim.min() > 0
    np.testing.assert_array_equal(model.predict(pairs).T, [entailment, neutral + no_claim, contradiction])
    assert model.predict(pairs).dtype == np.float32


def test_a_plain_model_never_says_no_claim(tiny, tmp_path):
    model = load(tiny, tmp_path)
    assert not model._is_trained
    np.testing.assert_array_equal(model._judge(SHORT), np.pad(model.predict(SHORT), [(0, 0), (0, 1)]))


def test_training_and_calibration_are_known_without_loading(tiny, trained, tmp_path):
    assert load(trained, tmp_path)._is_trained
    for folder in (tiny, trained):
        assert load(folder, tmp_path)._calibration_file is None
        (folder / "calibration.json").write_text("{}")
        assert load(folder, tmp_path)._calibration_file == folder / "calibration.json"
    assert not (tmp_path / "cache").exists()


def test_a_model_trained_from_the_multilingual_one_is_multilingual(tiny, tmp_path):
    for name, preset in PRESETS.items():
        folder = saved(replace(random_adapter(tiny), base=preset), tmp_path / name)
        with Verifier(folder) as verifier:
            assert verifier._checker.judge.is_multilingual == (name == "multilingual")


def test_a_trained_model_survives_pickling(trained, tmp_path):
    model = load(trained, tmp_path)
    np.testing.assert_array_equal(pickle.loads(pickle.dumps(model))._judge(SHORT), model._judge(SHORT))


def test_a_change_of_the_adapter_or_of_its_base_is_noticed(tiny, trained, tmp_path):
    first = load(trained, tmp_path).predict(SHORT)
    saved(random_adapter(tiny, seed=1), trained)
    second = load(trained, tmp_path).predict(SHORT)
    tiny_models.save(tiny, "deberta", seed=1)
    third = load(trained, tmp_path).predict(SHORT)
    assert min(abs(second - first).max(), abs(third - second).max()) > 0.05


def test_an_old_cache_entry_serves_the_hub_id_but_not_the_preset(tiny, trained, tmp_path, monkeypatch):
    expected = load(trained, tmp_path, precision="int8").predict(SHORT)
    shipped = saved(replace(random_adapter(tiny), base=HubModel("acme/tiny")), tmp_path / "shipped")
    (shipped / "calibration.json").write_text("{}")
    monkeypatch.setitem(PRESETS, "fast", HubModel("acme/tiny", "main", shipped / ADAPTER))
    cache = shutil.copytree(DATA / "cache", tmp_path / "old")
    downloads = []
    monkeypatch.setattr(_prepare, "download", lambda model, **_: downloads.append(model) or tiny)

    plain = OnnxNLI("acme/tiny", precision="int8", cache_dir=cache)
    np.testing.assert_allclose(plain.predict(SHORT), REFERENCE["probabilities"]["tiny deberta"], atol=0.05)
    assert (plain._is_trained, plain._calibration_file, downloads) == (False, None, [])

    for _ in range(2):
        preset = OnnxNLI("fast", precision="int8", cache_dir=cache)
        np.testing.assert_array_equal(preset.predict(SHORT), expected)
    assert (preset.name, preset._is_trained, len(downloads)) == ("acme/tiny", True, 1)
    assert preset._calibration_file == shipped / "calibration.json"


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_the_hub_id_of_a_preset_is_the_plain_model_at_the_same_revision(preset):
    assert locate(preset.repo) == HubModel(preset.repo, preset.revision)


def test_a_newer_format_says_so(trained, tmp_path):
    save_file(load_file(trained / ADAPTER), trained / ADAPTER, {"surefoot": '{"format": 3}'})
    with pytest.raises(ModelError, match=r"format 3.*upgrade surefoot"):
        load(trained, tmp_path).warmup()


def test_a_damaged_or_foreign_file_says_so(trained, tmp_path):
    tensors, whole = load_file(trained / ADAPTER), (trained / ADAPTER).read_bytes()
    for write in (lambda path: path.write_bytes(whole[:-100]), lambda path: save_file(tensors, path)):
        write(trained / ADAPTER)
        with pytest.raises(ModelError, match="damaged, or was not written by"):
            load(trained, tmp_path).warmup()


def test_a_base_that_is_another_model_or_gone_says_so(tiny, trained, tmp_path):
    tiny_models.save(tiny, "bert")
    with pytest.raises(ModelError, match="does not fit the layer"):
        load(trained, tmp_path).warmup()
    (tiny / "model.safetensors").rename(tiny / "model.onnx")
    with pytest.raises(ModelError, match="cannot take an adapter"):
        load(trained, tmp_path).warmup()
    shutil.rmtree(tiny)
    with pytest.raises(ModelError, match="that folder is gone"):
        load(trained, tmp_path).warmup()

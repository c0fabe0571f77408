import shutil
from pathlib import Path

import ml_dtypes
import numpy as np
import onnxruntime
import pytest
import tiny_models
from reference_pairs import PAIRS, REFERENCE, SHORT, load
from safetensors.numpy import load_file, save_file

from surefoot import Closed, InputError, ModelError, OnnxNLI, Verifier
from surefoot.inference import PRESETS


@pytest.mark.parametrize("name", REFERENCE["probabilities"])
def test_matches_transformers(name, tmp_path):
    expected = np.array(REFERENCE["probabilities"][name])
    # The reference is of the plain models, which the presets' hub ids give.
    model, cache = PRESETS[name].repo if name in PRESETS else name, None
    if name.startswith("tiny"):
        model, cache = tiny_models.save(tmp_path / "model", name.split()[1]), tmp_path
    pairs = PAIRS[: len(expected)]

    exact = OnnxNLI(model, precision="fp32", cache_dir=cache).predict(pairs)
    assert exact.dtype == np.float32
    np.testing.assert_allclose(exact, expected, atol=1e-4)

    errors = abs(OnnxNLI(model, precision="int8", cache_dir=cache).predict(pairs) - expected).max(axis=1)
    assert 0 < errors.mean() < 0.03
    assert errors.max() < 0.15


@pytest.mark.parametrize("precision", ["fp32", "int8"])
def test_a_result_depends_on_neither_batch_mates_nor_threads(precision):
    together = OnnxNLI("fast", precision=precision, threads=1).predict(PAIRS)
    threaded = OnnxNLI("fast", precision=precision, threads=3)
    alone = np.concatenate([threaded.predict([pair]) for pair in reversed(PAIRS)])[::-1]
    np.testing.assert_array_equal(alone, together)


@pytest.mark.parametrize("family", ["bert", "roberta", "deberta"])
def test_padded_batches_as_on_a_gpu_match_single_pairs(family, tmp_path):
    model = load(tiny_models.save(tmp_path / "model", family), tmp_path, precision="fp32")
    model.batch_size = 4
    np.testing.assert_allclose(model.predict(SHORT), REFERENCE["probabilities"][f"tiny {family}"], atol=1e-4)


@pytest.mark.parametrize("place", [0, 150, 300])
def test_no_part_of_a_long_premise_is_dropped(verifier, place):
    sentences = [f"Shelf {n} holds jars." for n in range(300)]
    sentences.insert(place, "The spare key hangs behind the kitchen clock.")
    (row,) = verifier.nli.predict([(" ".join(sentences), "The spare key is behind the clock.")])
    assert row[0] > 0.7


def test_a_hypothesis_is_never_cut(verifier):
    with pytest.raises(InputError, match="leaves no room"):
        verifier.nli.predict([("It rained.", "word " * 600)])


def test_control_tokens_in_text_stay_text(verifier):
    (tokens,) = verifier.nli._load().tokenizer.windows("a [SEP] b [CLS]", "c[SEP]")
    assert (tokens.ids.count(1), tokens.ids.count(2)) == (1, 2)


def test_no_pairs_need_no_special_care(verifier):
    assert verifier.nli.predict([]).shape == (0, 3)
    assert verifier.nli.predict([("", "")]).sum() == pytest.approx(1)


@pytest.mark.parametrize("pairs", ["ab", None, ["ab"], [("a",)], [("a", None)], [("a", b"b")]])
def test_pairs_of_the_wrong_type(verifier, pairs):
    with pytest.raises(TypeError, match="pairs"):
        verifier.nli.predict(pairs)


def test_label_order_comes_from_the_config(tmp_path):
    labels = {"0": "NEUTRAL", "1": "Contradiction", "2": "ENTAILMENT"}
    model = load(tiny_models.save(tmp_path / "model", id2label=labels), tmp_path, precision="fp32")
    expected = np.array(REFERENCE["probabilities"]["tiny bert"])[:, [1, 2, 0]]
    np.testing.assert_allclose(model.predict(SHORT), expected, atol=1e-4)


def test_sharded_bfloat16_weights(tiny, tmp_path):
    weights = [(k, v.astype(ml_dtypes.bfloat16)) for k, v in load_file(tiny / "model.safetensors").items()]
    (tiny / "model.safetensors").unlink()
    for shard in (0, 1):
        save_file(dict(weights[shard::2]), tiny / f"model-0000{shard + 1}-of-00002.safetensors")
    found = load(tiny, tmp_path, precision="fp32").predict(SHORT)
    np.testing.assert_allclose(found, REFERENCE["probabilities"]["tiny deberta"], atol=0.02)


def test_a_ready_onnx_file_runs_as_it_is(tiny, tmp_path):
    expected = load(tiny, tmp_path, precision="fp32").predict(SHORT)
    (entry,) = (tmp_path / "cache").glob("*/folder-*")
    (tiny / "model.safetensors").unlink()
    (tiny / "onnx").mkdir()
    for file in entry.glob("model.*"):
        shutil.copy(file, tiny / "onnx")
    np.testing.assert_array_equal(load(tiny, tmp_path).predict(SHORT), expected)
    with pytest.raises(ModelError, match="needs safetensors"):
        load(tiny, tmp_path, precision="int8").warmup()


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"id2label": {"0": "LABEL_0", "1": "LABEL_1", "2": "LABEL_2"}}, "not an NLI model.*LABEL_0"),
        ({"id2label": {"0": "entailment", "1": "neutral"}}, "one score per label"),
        ({"model_type": "gpt2"}, "gpt2.*no model.onnx"),
        ({"hidden_act": "swish"}, "swish"),
        ({"num_hidden_layers": 3}, "no tensor 'encoder.layer.2"),
    ],
)
def test_an_unusable_config_is_named(tmp_path, overrides, message):
    with pytest.raises(ModelError, match=message):
        load(tiny_models.save(tmp_path / "model", **overrides), tmp_path).warmup()


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_missing_or_damaged_file_is_an_error(tiny, tmp_path, name):
    (tiny / name).write_bytes((tiny / name).read_bytes()[:100])
    with pytest.raises(ModelError, match="cannot load"):
        load(tiny, tmp_path).warmup()
    (tiny / name).unlink()
    with pytest.raises(ModelError, match=name):
        load(tiny, tmp_path).warmup()


@pytest.mark.parametrize("precision", ["fp32", "int8"])
def test_nan_weights_are_an_error(tiny, tmp_path, precision):
    weights = load_file(tiny / "model.safetensors")
    weights["deberta.encoder.layer.0.output.dense.weight"][3, 3] = np.nan
    save_file(weights, tiny / "model.safetensors")
    with pytest.raises(ModelError, match="not a finite number"):
        load(tiny, tmp_path, precision=precision).warmup()


@pytest.mark.parametrize("name", ["fastest", "", "./no/such/folder", Path("no-such-folder")])
def test_an_unknown_model_is_an_error_at_once(name):
    with pytest.raises(ModelError, match="not a preset"):
        Verifier(name)


@pytest.mark.skipif("CUDAExecutionProvider" in onnxruntime.get_available_providers(), reason="CUDA is here")
def test_cuda_without_its_provider_is_an_error():
    with pytest.raises(ModelError, match="onnxruntime-gpu"):
        Verifier(device="cuda")


def test_cuda_that_does_not_start_never_falls_back_to_the_cpu(tiny, tmp_path, monkeypatch):
    if "CUDAExecutionProvider" in onnxruntime.get_available_providers():
        pytest.skip("CUDA is here")
    monkeypatch.setattr(onnxruntime, "get_available_providers", lambda: ["CUDAExecutionProvider"])
    model = load(tiny, tmp_path, device="cuda")
    assert (model.precision, model.batch_size > 1) == ("fp32", True)
    with pytest.warns(UserWarning, match="CUDA"), pytest.raises(ModelError, match="did not start"):
        model.warmup()


def test_cuda_is_never_int8():
    with pytest.raises(InputError, match="int8"):
        Verifier(device="cuda", precision="int8")


def test_a_closed_model_refuses(tiny, tmp_path):
    model = load(tiny, tmp_path)
    model.close()
    with pytest.raises(Closed):
        model.predict(SHORT)

"""`OnnxEmbedder`, with the real default model and with tiny ones."""

import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import onnx
import pytest
import tiny_models
from onnx import TensorProto, helper, numpy_helper

from surefoot import Closed, Embedder, InputError, InputTypeError, ModelError, OnnxEmbedder

TEXTS = [
    "How long do I have to send an item back?",
    "Returns are accepted within thirty days.",
    "The ferry leaves the harbour at 7 am.",
    "",
    "naïve café 東京 🙂 [SEP] \ud83d",
    *(f"Room {number} is on the second floor." for number in range(12)),
]
#: A state for each token of the tiny vocabulary.
TABLE = np.random.default_rng(0).standard_normal((len(tiny_models.VOCABULARY), 6), np.float32)


@pytest.fixture(scope="module")
def embedder():
    return OnnxEmbedder(threads=2)


def lookup_model(folder, files=(), *, table=TABLE, mixes=False):
    """An ONNX model whose states are rows of `table`, less the mean of the whole batch if it `mixes`."""
    tiny_models.save(folder)
    (folder / "model.safetensors").unlink()
    nodes = [
        helper.make_node("Gather", ["table", "input_ids"], ["rows"]),
        helper.make_node("ReduceMean", ["rows"], ["mean"]),
        helper.make_node(*(("Sub", ["rows", "mean"]) if mixes else ("Identity", ["rows"])), ["states"]),
    ]
    inputs = [helper.make_tensor_value_info("input_ids", TensorProto.INT64, ["batch", "tokens"])]
    outputs = [helper.make_tensor_value_info("states", TensorProto.FLOAT, None)]
    graph = helper.make_graph(nodes, "lookup", inputs, outputs, [numpy_helper.from_array(table, "table")])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9)
    onnx.save(model, folder / "model.onnx", save_as_external_data=True, location="model.onnx_data")
    for name, content in dict(files).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    return folder


def states(letters):
    return TABLE[[tiny_models.VOCABULARY.index(token) for token in ["[CLS]", *letters, "[SEP]"]]]


def unit(vector):
    return vector / np.linalg.norm(vector)


def test_vectors_have_unit_length_and_carry_meaning(embedder):
    vectors = embedder.embed(TEXTS)
    assert isinstance(embedder, Embedder)
    assert (vectors.shape, vectors.dtype, embedder.embed([]).shape) == ((17, 384), np.float32, (0, 384))
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-6)
    assert (vectors[1:] @ vectors[0]).argmax() == 0


def test_a_graph_built_from_the_original_weights_agrees_with_the_export(embedder):
    texts = [*TEXTS, "The long way round. " * 70]
    original = OnnxEmbedder("sentence-transformers/all-MiniLM-L6-v2")
    np.testing.assert_allclose(original.embed(texts), embedder.embed(texts), atol=1e-5)


def test_batch_mates_and_threads_change_no_bit(embedder):
    with ThreadPoolExecutor(3) as pool:
        alone = np.concatenate(list(pool.map(embedder.embed, ([text] for text in TEXTS))))
    np.testing.assert_array_equal(embedder.embed(TEXTS * 2), np.tile(alone, (2, 1)))


def test_a_graph_that_mixes_a_batch_gets_one_text_at_a_time(tmp_path):
    embedder, texts = OnnxEmbedder(lookup_model(tmp_path, mixes=True)), ["a b", "c d", "e f"]
    np.testing.assert_array_equal(embedder.embed(texts), [embedder.embed([text])[0] for text in texts])


def test_the_end_of_a_long_text_counts(embedder):
    start = "The committee met and talked about the budget. " * 60
    ending = " Penguins huddle on the Antarctic ice all winter." * 25
    plain, longer, query = embedder.embed([start, start + ending, "penguins in Antarctica"])
    assert longer @ query > plain @ query + 0.15


def test_windows_cover_every_token_once(tmp_path):
    embedder = OnnxEmbedder(lookup_model(tmp_path, {"sentence_bert_config.json": {"max_seq_length": 8}}))
    expected = sum(states(part).mean(axis=0) for part in ("abcd", "efgh", "ijklm"))
    np.testing.assert_allclose(embedder.embed([" ".join("abcdefghijklm")])[0], unit(expected), atol=1e-6)


@pytest.mark.parametrize(
    ("config", "pool"),
    [
        (None, lambda s: s.mean(axis=0)),
        ({"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}, lambda s: s[0]),
        ({"pooling_mode": "lasttoken"}, lambda s: s[-1]),
        ({"pooling_mode_weightedmean_tokens": True}, lambda s: np.arange(1, 6) @ s),
        (
            {"pooling_mode_mean_tokens": True, "pooling_mode_max_tokens": True},
            lambda s: np.r_[s.max(0), s.mean(0)],
        ),
    ],
)
def test_pooling_follows_the_config(tmp_path, config, pool):
    embedder = OnnxEmbedder(lookup_model(tmp_path, {"1_Pooling/config.json": config} if config else {}))
    np.testing.assert_allclose(embedder.embed(["a b c"])[0], unit(pool(states("abc"))), atol=1e-6)


def test_a_built_model_keeps_its_pooling(tmp_path):
    folder = tiny_models.save(tmp_path / "model")
    mean = OnnxEmbedder(folder, cache_dir=tmp_path).embed(["a b c"])
    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text('{"pooling_mode_cls_token": true}')
    assert not np.allclose(OnnxEmbedder(folder, cache_dir=tmp_path).embed(["a b c"]), mean, atol=1e-3)


def test_a_folders_name_follows_its_content(tmp_path):
    first = OnnxEmbedder(lookup_model(tmp_path / "a"))
    assert OnnxEmbedder(shutil.copytree(tmp_path / "a", tmp_path / "b")).name == first.name
    assert OnnxEmbedder(lookup_model(tmp_path / "c", table=-TABLE)).name != first.name
    (tmp_path / "a/sentence_bert_config.json").write_text('{"max_seq_length": 9}')
    assert OnnxEmbedder(tmp_path / "a").name != first.name
    with pytest.raises(ModelError, match="changed"):
        first.embed(["a"])


def test_the_name_needs_no_load_and_a_warm_cache_no_network(embedder):
    script = (
        "import sys, surefoot; e = surefoot.OnnxEmbedder(); print(e.name, 'onnxruntime' in sys.modules);"
        "sys.addaudithook(lambda event, _: event.startswith('socket.') and event != 'socket.__new__'"
        " and event != 'socket.bind' and sys.exit(event)); print(e.embed(['a'])[0, 0])"
    )
    expected = f"{embedder.name} False\n{embedder.embed(['a'])[0, 0]!s}\n"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == expected
    assert embedder.name == OnnxEmbedder("Xenova/all-MiniLM-L6-v2").name


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_child_forked_amid_a_call_can_embed(embedder):
    expected = embedder.embed(TEXTS)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(embedder.embed, [f"Text {number}" for number in range(100)])
        if (child := os.fork()) == 0:
            try:
                signal.alarm(60)
                os._exit(0 if np.array_equal(embedder.embed(TEXTS), expected) else 1)
            finally:
                os._exit(2)
    assert os.waitpid(child, 0)[1] == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"files": {"modules.json": [{"type": "sentence_transformers.models.Dense"}]}}, "Dense"),
        ({"files": {"1_Pooling/config.json": {"pooling_mode": "median"}}}, "median"),
        ({"table": TABLE * np.nan}, "finite"),
    ],
)
def test_a_model_that_cannot_be_used_is_an_error(tmp_path, options, message):
    with pytest.raises(ModelError, match=message):
        OnnxEmbedder(lookup_model(tmp_path, **options)).embed(["a"])


def test_bad_arguments(tmp_path):
    with pytest.raises(ModelError, match=r"config\.json"):
        OnnxEmbedder(tmp_path)
    with pytest.raises(ModelError, match=r"preset \(default\)"):
        OnnxEmbedder("fast")
    embedder = OnnxEmbedder()
    for texts, error in [("a", InputTypeError), ([b"a"], InputTypeError), (["a" * 1_000_001], InputError)]:
        with pytest.raises(error, match="texts"):
            embedder.embed(texts)
    embedder.close()
    with pytest.raises(Closed):
        embedder.embed(["a"])

"""Which of our operators the int8 graph uses, and that each choice computes what fp32 does."""

import numpy as np
import onnx
import pytest
import tiny_models

from surefoot import OnnxNLI

PAIRS = [
    ("The library opens at nine.", "It is open in the morning."),
    ("No dogs may enter, but guide dogs are welcome on all 3 floors.", "Pets are fine."),
]


@pytest.mark.parametrize("activation", ["gelu", "gelu_new", "relu"])
def test_only_the_exact_gelu_is_fused(activation, tmp_path):
    folder = tiny_models.save(tmp_path / "model", "deberta", hidden_act=activation)
    found, exact = (
        OnnxNLI(folder, precision=precision, cache_dir=tmp_path / precision).predict(PAIRS)
        for precision in ("int8", "fp32")
    )
    np.testing.assert_allclose(found, exact, atol=0.05)

    (graph,) = (tmp_path / "int8").rglob("model.onnx")
    operators = {node.op_type for node in onnx.load(graph, load_external_data=False).graph.node}
    assert "LinearAddNorm" in operators
    assert ("LinearGelu" in operators) == (activation == "gelu")

"""Safetensors weights of the DeBERTa-v3, BERT and RoBERTa families, read as one kind of encoder."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import ml_dtypes  # noqa: F401  (teaches NumPy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from surefoot._common.errors import ModelError
from surefoot.inference._adapter import Adapter
from surefoot.inference._config import ROBERTA_TYPES, Config, first_position, short_name, token_window

Floats = NDArray[np.float32]


class Affine(NamedTuple):
    """A linear layer, with `weight` as (outputs, inputs), or the two vectors of a layer norm."""

    weight: Floats
    bias: Floats


@dataclass(frozen=True)
class Layer:
    #: Queries, keys and values in one product. The queries carry the attention's scale.
    qkv: Affine
    #: (heads, 2, 2 * reach, head size): what a query, then a key, is multiplied by for a token at each
    #: distance from -reach. None for a model with absolute positions.
    distances: Floats | None
    attended: Affine
    attended_norm: Affine
    up: Affine
    down: Affine
    down_norm: Affine


class Checkpoint:
    """An adapter is merged into each layer as it is read, so a graph is the same size with or without."""

    def __init__(self, config: Config, files: list[Path], adapter: Adapter | None = None) -> None:
        self._config = config
        self._adapter = adapter
        self._tensors: dict[str, tuple[Any, str]] = {}
        for path in files:
            file: Any = safe_open(path, framework="numpy")
            for stored in file.keys():  # noqa: SIM118  (not a dict)
                name = short_name(stored)
                name = name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("Norm.beta", "Norm.bias")
                self._tensors[name] = (file, stored)
        if adapter:
            self._check_fit(adapter)
        self._relative = config["model_type"] == "deberta-v2"
        self.depth = int(config["num_hidden_layers"])
        self.heads = int(config["num_attention_heads"])
        self.hidden = int(config["hidden_size"])
        self.window = token_window(config)
        self.narrowing = adapter.narrowing if adapter else {}
        self.activation = str(config.get("hidden_act", "gelu"))
        self.epsilon = float(config.get("layer_norm_eps", 1e-7 if self._relative else 1e-12))

    def _check_fit(self, adapter: Adapter) -> None:
        for name, (a, b) in adapter.layers.items():
            file, stored = self._tensors.get(f"{name}.weight", (None, ""))
            if file is None or file.get_slice(stored).get_shape() != [b.shape[1], a.shape[1]]:
                raise ModelError(f"its adapter does not fit the layer {name!r} of {adapter.base}")

    def _stored(self, name: str) -> NDArray[Any]:
        if name not in self._tensors:
            raise ModelError(f"its weights have no tensor {name!r}")
        file, stored = self._tensors[name]
        return np.asarray(file.get_tensor(stored))

    def _floats(self, name: str) -> Floats:
        return self._stored(name).astype(np.float32)

    def _affine(self, name: str) -> Affine:
        weight = self._floats(f"{name}.weight")
        if self._adapter and name in self._adapter.layers:
            weight += self._adapter.layers[name].change()
        return Affine(weight, self._floats(f"{name}.bias"))

    def _last_layer(self, name: str) -> Affine:
        if self._adapter:
            return Affine(self._adapter.head_weight, self._adapter.head_bias)
        return self._affine(name)

    def words(self) -> NDArray[Any]:
        """The largest tensor, so it stays in half precision if it was published that way."""
        words = self._stored("embeddings.word_embeddings.weight")
        return words if words.dtype in (np.float16, np.float32) else words.astype(np.float32)

    def positions(self) -> Floats | None:
        if not self._config.get("position_biased_input", True):
            return None
        return self._floats("embeddings.position_embeddings.weight")[first_position(self._config) :]

    def token_types(self) -> Floats | None:
        name = "embeddings.token_type_embeddings.weight"
        return self._floats(name) if name in self._tensors else None

    def embedding_norm(self) -> Affine:
        return self._affine("embeddings.LayerNorm")

    def head(self) -> tuple[Affine, str, Affine]:
        """The classifier on the first token: a linear layer, an activation and another linear layer."""
        if self._config["model_type"] in ROBERTA_TYPES:
            return self._affine("classifier.dense"), "tanh", self._last_layer("classifier.out_proj")
        activation = self._config.get("pooler_hidden_act", "gelu") if self._relative else "tanh"
        return self._affine("pooler.dense"), activation, self._last_layer("classifier")

    def layer(self, index: int, reach: int) -> Layer:
        prefix = f"encoder.layer.{index}"
        suffix = "_proj" if self._relative else ""
        query, key, value = (
            self._affine(f"{prefix}.attention.self.{part}{suffix}") for part in ("query", "key", "value")
        )
        scale = np.float32(((3 if self._relative else 1) * self.hidden / self.heads) ** -0.5)
        query = Affine(query.weight * scale, query.bias * scale)
        return Layer(
            qkv=Affine(*(np.concatenate(parts) for parts in zip(query, key, value, strict=True))),
            distances=self._distances(query, key, reach) if self._relative else None,
            attended=self._affine(f"{prefix}.attention.output.dense"),
            attended_norm=self._affine(f"{prefix}.attention.output.LayerNorm"),
            up=self._affine(f"{prefix}.intermediate.dense"),
            down=self._affine(f"{prefix}.output.dense"),
            down_norm=self._affine(f"{prefix}.output.LayerNorm"),
        )

    def _distances(self, query: Affine, key: Affine, reach: int) -> Floats:
        """DeBERTa projects its position embeddings on every call, though they never change."""
        table = self._floats("encoder.rel_embeddings.weight")
        if "layer_norm" in self._config.get("norm_rel_ebd", "none"):
            norm = self._affine("encoder.LayerNorm")
            table = table - table.mean(axis=1, keepdims=True)
            table = table / np.sqrt(table.var(axis=1, keepdims=True) + self.epsilon) * norm.weight + norm.bias
        distances = np.arange(-reach, reach)
        # Both terms look up (query position - key position), which is minus the distance seen from a query.
        terms = [
            (table @ layer.weight.T + layer.bias)[self._bucket(sign * distances, len(table) // 2)]
            for layer, sign in ((key, -1), (query, 1))
        ]
        by_head = np.stack(terms).astype(np.float32).reshape(2, 2 * reach, self.heads, -1)
        return by_head.transpose(2, 0, 1, 3)

    def _bucket(self, offsets: NDArray[Any], span: int) -> NDArray[np.int64]:
        """Near offsets have a row each; far ones share rows on a logarithmic scale."""
        exact = self._config.get("position_buckets", -1) // 2
        if exact > 0:
            farthest = self._config.get("max_relative_positions", -1)
            farthest = farthest if farthest > 0 else self.window
            ratio = np.log(np.maximum(np.abs(offsets), exact) / exact) / np.log((farthest - 1) / exact)
            far = np.sign(offsets) * (np.ceil(ratio * (exact - 1)) + exact)
            offsets = np.where(np.abs(offsets) <= exact, offsets, far)
        return np.clip(offsets.astype(np.int64) + span, 0, 2 * span - 1)

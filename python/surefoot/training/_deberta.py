"""DeBERTa-v3's forward pass, at less cost in time and memory than that of transformers.

That one gathers the position terms out of fp32 score tensors. Here they are read off a band, as in
the ONNX graph. There is no dropout.
"""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import linear
from transformers.activations import ACT2FN

from surefoot.inference._roles import Role
from surefoot.training._int8 import Int8Linear
from surefoot.training._narrowing import kept_places


class DebertaForward:
    """Runs a `DebertaV2ForSequenceClassification`, some of whose linear layers peft has wrapped.

    Products are in `dtype`, or with frozen weights in `int8`. The residual stream and the head stay in fp32.
    """

    def __init__(
        self, model: Any, window: int, dtype: torch.dtype, narrowing: Mapping[int, int], *, int8: bool
    ) -> None:
        self._narrowing = narrowing
        self._model, self._reach, self._dtype = model, window, dtype
        self._heads: int = model.config.num_attention_heads
        encoder = model.deberta.encoder
        frozen = [
            part
            for part in encoder.layer.modules()
            if isinstance(part, torch.nn.Linear) and not part.weight.requires_grad
        ]
        with torch.no_grad():
            table = encoder.get_rel_embedding()
            # The bucket of (query position - key position), for each query and key.
            buckets = encoder.get_rel_pos(torch.empty(1, window + 1, 1))[0]
            by_offset = torch.cat([buckets[0, 1:].flip(0), buckets[:, 0]])
            rows = (by_offset + len(table) // 2).clamp(0, len(table) - 1).to(table.device)
            #: The embedding of each offset from -reach to reach.
            self._offsets = table[rows].to(dtype)
            attentions = [layer.attention.self for layer in encoder.layer]
            #: What the frozen weights of each projection make of those.
            self._projected = {
                projection: _frozen(projection)(table)[rows].to(dtype)
                for attention in attentions
                for projection in (attention.query_proj, attention.key_proj)
            }
        threads = ThreadPoolExecutor()
        self._products = {part: Int8Linear(part, threads) if int8 else part.to(dtype) for part in frozen}

    def __call__(self, ids: Tensor, types: Tensor, roles: Tensor) -> Tensor:
        model = self._model
        x = model.deberta.embeddings(input_ids=ids, token_type_ids=types)
        layers = model.deberta.encoder.layer
        for index, layer in enumerate(layers):
            # Only the first token leaves the last layer.
            queries = 1 if layer is layers[-1] else x.shape[1]
            percent = self._narrowing.get(index) if queries > 1 else None
            attended, kept = self._attention(layer.attention.self, x.to(self._dtype), roles, queries, percent)
            x = _first(x, queries)
            if kept:
                places, roles = kept
                x, attended = (each.take_along_dim(places[..., None], dim=1) for each in (x, attended))
            output = layer.attention.output
            x = output.LayerNorm(x + self._linear(output.dense, attended))
            up = layer.intermediate.intermediate_act_fn(self._linear(layer.intermediate.dense, x))
            x = layer.output.LayerNorm(x + self._linear(layer.output.dense, up))
        return model.classifier(ACT2FN[model.config.pooler_hidden_act](model.pooler.dense(x[:, 0])))

    def _linear(self, layer: Any, x: Tensor) -> Tensor:
        rows = x.flatten(0, -2).to(self._dtype)
        return _adapted(layer, rows, self._products[_frozen(layer)](rows)).unflatten(0, x.shape[:-1])

    def _positions(self, layer: Any, start: int, end: int) -> Tensor:
        span = slice(self._reach + start, self._reach + end)
        return _adapted(layer, self._offsets[span], self._projected[layer][span].clone())

    def _attention(
        self, layer: Any, x: Tensor, roles: Tensor, queries: int, percent: int | None
    ) -> tuple[Tensor, tuple[Tensor, Tensor] | None]:
        """With a `percent`, also which tokens are kept."""
        keys = x.shape[1]
        scale = (3 * x.shape[-1] / self._heads) ** -0.5
        q = self._by_head(self._linear(layer.query_proj, _first(x, queries))) * scale
        k = self._by_head(self._linear(layer.key_proj, x))
        v = self._by_head(self._linear(layer.value_proj, x))
        # Both terms look up (query position - key position), which is minus the distance seen from a query.
        for_queries = self._by_head(self._positions(layer.key_proj, 1 - keys, queries + 1).flip(0))
        for_keys = self._by_head(self._positions(layer.query_proj, -keys, queries)) * scale
        scores = q @ k.mT
        kept = None if percent is None else kept_places(scores.detach(), roles, percent)
        scores += _by_distance(q, for_queries, keys)
        # Adding across strides is not vectorised, and costs more than the copy.
        scores += _by_distance(k, for_keys, queries).mT.contiguous()
        scores += ((roles == Role.PADDING) * -1e9).to(self._dtype)[:, None, :]
        return (scores.softmax(dim=-1) @ v).movedim(0, -2).flatten(-2), kept

    def _by_head(self, x: Tensor) -> Tensor:
        """(..., width) to (heads, ..., head size). With heads first, a whole batch shares one product."""
        return x.unflatten(-1, (self._heads, -1)).movedim(-2, 0).contiguous()


def _first(x: Tensor, tokens: int) -> Tensor:
    """Even a slice of everything would cost a copy on the way back."""
    return x if tokens == x.shape[1] else x[:, :tokens]


def _frozen(layer: Any) -> Any:
    return getattr(layer, "base_layer", layer)


def _adapted(layer: Any, rows: Tensor, result: Tensor) -> Tensor:
    """Adds LoRA's part to the frozen `result` in place, without peft's casts and its passes over it."""
    if layer is _frozen(layer):
        return result
    a, b = (factor["default"].weight.to(rows.dtype) for factor in (layer.lora_A, layer.lora_B))
    return result.addmm_(linear(rows, a), b.T, alpha=layer.scaling["default"])


def _by_distance(vectors: Tensor, table: Tensor, columns: int) -> Tensor:
    """`result[h, b, i, j] = vectors[h, b, i] · table[h, rows + j - i]`, without a gather."""
    product = torch.bmm(vectors.flatten(1, 2), table.mT)
    return _Band.apply(product.unflatten(1, vectors.shape[1:3]), columns)


class _Band(torch.autograd.Function):  # type: ignore[misc]
    """The diagonal band of a product, read in place. PyTorch's own gradient of such a view is far slower."""

    @staticmethod
    def forward(context: Any, product: Tensor, columns: int) -> Tensor:
        context.shape = product.shape
        return _band_of(product, columns)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        whole = gradient.new_zeros(context.shape)
        _band_of(whole, gradient.shape[-1]).copy_(gradient)
        return whole, None


def _band_of(product: Tensor, columns: int) -> Tensor:
    heads, batch, rows, width = product.shape
    strides = batch * rows * width, rows * width, width - 1, 1
    return product.as_strided((heads, batch, rows, columns), strides, rows)

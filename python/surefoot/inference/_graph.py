"""The encoder and classifier as an ONNX graph.

Against a plain export, it has the position projections precomputed, multiplies only the distances
that occur, and runs the last layer for the first token alone. It narrows the evidence if an adapter says so.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable

import numpy as np
from onnx import TensorProto

from surefoot import _native
from surefoot.inference._checkpoint import Affine, Checkpoint, Floats
from surefoot.inference._narrowing import Narrower
from surefoot.inference._onnx_writer import OnnxWriter, Operand
from surefoot.inference._quantizing import quantized
from surefoot.inference._roles import Role

_END = 2**62


class EncoderGraph(ABC):
    """Values have the shape (batch, tokens, width). Subclasses supply the two costly operations."""

    def __init__(self, model: Checkpoint, writer: OnnxWriter) -> None:
        self.model = model
        self.writer = writer
        self.op = writer.op
        self.reach = -(-model.window // _native.PANEL) * _native.PANEL
        self.ids = writer.input("input_ids")
        self.tokens = self.op("Shape", self.ids, start=1)

    @abstractmethod
    def linear(self, name: str, x: str, layer: Affine) -> str: ...

    @abstractmethod
    def attention(self, qkv: str, distances: Floats | None, queries: int) -> str:
        """Self-attention for the first `queries` tokens, or all of them if there are fewer."""

    def narrowed(self, roles: str) -> None:
        """From here on, the tokens are those of `roles`."""
        self.tokens = self.op("Shape", roles, start=1)

    def linear_activate(self, name: str, x: str, layer: Affine) -> str:
        return self._activate(self.linear(name, x, layer), self.model.activation)

    def linear_add_norm(self, name: str, x: str, layer: Affine, residual: str, norm: Affine) -> str:
        return self._norm(self.op("Add", residual, self.linear(name, x, layer)), norm)

    def write(self, layer_done: Callable[[], object]) -> None:
        """A classifier."""
        op = self.op
        x = self._encoded(layer_done, first_token_only=True)
        pooler, activation, classifier = self.model.head()
        pooled = self._activate(self.float_linear(op("Gather", x, 0, axis=1), pooler), activation)
        self.writer.output(self.float_linear(pooled, classifier), "logits")

    def write_encoder(self, layer_done: Callable[[], object]) -> None:
        """The state of every token, for an embedder to pool."""
        self.writer.output(self._encoded(layer_done, first_token_only=False), "last_hidden_state")

    def _encoded(self, layer_done: Callable[[], object], *, first_token_only: bool) -> str:
        op = self.op
        x = self._embeddings()
        narrower = (
            Narrower(self.writer, self.model.heads, self.model.narrowing) if self.model.narrowing else None
        )
        for index in range(self.model.depth):
            layer = self.model.layer(index, self.reach)
            last = first_token_only and index == self.model.depth - 1
            qkv = self.linear(f"{index}.qkv", x, layer.qkv)
            attended = self.attention(qkv, layer.distances, 1 if last else _END)
            if last:
                x = op("Slice", x, [0], [1], [1])
            elif narrower and index in self.model.narrowing:
                x, attended = narrower.narrow(index, qkv, x, attended)
                self.narrowed(narrower.roles)
            x = self.linear_add_norm(f"{index}.attended", attended, layer.attended, x, layer.attended_norm)
            up = self.linear_activate(f"{index}.up", x, layer.up)
            x = self.linear_add_norm(f"{index}.down", up, layer.down, x, layer.down_norm)
            layer_done()
        return x

    def float_linear(self, x: str, layer: Affine) -> str:
        return self.op("Add", self.op("MatMul", x, layer.weight.T), layer.bias)

    def _embeddings(self) -> str:
        op = self.op
        x = op("Cast", op("Gather", self.model.words(), self.ids), to=TensorProto.FLOAT)
        if (types := self.model.token_types()) is not None:
            chosen = op("Gather", types, self.writer.input("token_type_ids")) if len(types) > 1 else types
            x = op("Add", x, chosen)
        if (positions := self.model.positions()) is not None:
            x = op("Add", x, op("Slice", positions, [0], self.tokens, [0]))
        return self._norm(x, self.model.embedding_norm())

    def _norm(self, x: str, norm: Affine) -> str:
        return self.op("LayerNormalization", x, norm.weight, norm.bias, epsilon=self.model.epsilon)

    def _activate(self, x: str, activation: str) -> str:
        if activation.startswith("gelu"):
            return self.op("Gelu", x, approximate="none" if activation == "gelu" else "tanh")
        return self.op(activation.capitalize(), x)


class FloatGraph(EncoderGraph):
    """Standard fp32 operators only, for padded batches on any provider."""

    def __init__(self, model: Checkpoint, writer: OnnxWriter) -> None:
        super().__init__(model, writer)
        self._pad(writer.input("attention_mask"))

    def _pad(self, mask: str) -> None:
        self._padding = self.op(
            "Gather", np.array([-1e30, 0], np.float32), self.op("Unsqueeze", mask, [1, 2])
        )

    def narrowed(self, roles: str) -> None:
        super().narrowed(roles)
        self._pad(self.op("Cast", self.op("Greater", roles, int(Role.PADDING)), to=TensorProto.INT64))

    def linear(self, name: str, x: str, layer: Affine) -> str:
        return self.float_linear(x, layer)

    def attention(self, qkv: str, distances: Floats | None, queries: int) -> str:
        op = self.op
        parts = op("Transpose", op("Reshape", qkv, [0, 0, 3, self.model.heads, -1]), perm=[2, 0, 3, 1, 4])
        q, k, v = (op("Gather", parts, index) for index in range(3))
        if queries != _END:
            q = op("Slice", q, [0], [queries], [2])
        scores = op("MatMul", q, op("Transpose", k, perm=[0, 1, 3, 2]))
        if distances is not None:
            count = op("Shape", q, start=2, end=3)
            scores = op("Add", scores, self._by_distance(q, count, distances[:, 0], self.tokens))
            from_keys = self._by_distance(k, self.tokens, distances[:, 1], count)
            scores = op("Add", scores, op("Transpose", from_keys, perm=[0, 1, 3, 2]))
        mixed = op("MatMul", op("Softmax", op("Add", scores, self._padding)), v)
        return op("Reshape", op("Transpose", mixed, perm=[0, 2, 1, 3]), [0, 0, -1])

    def _by_distance(self, vectors: str, rows: str, table: Floats, columns: str) -> str:
        """`result[i, j] = vectors[i] · table[j - i]`, without a gather.

        The product with distances -rows..columns-1 has the wanted values on a diagonal band.
        Reading it back in rows that are one shorter turns that band into the leading columns.
        """
        op = self.op
        span = op("Sub", [self.reach], rows), op("Add", [self.reach], columns)
        product = op("MatMul", vectors, op("Slice", table.transpose(0, 2, 1), *span, [2]))
        shifted = op("Slice", op("Reshape", product, [0, 0, -1]), rows, [_END], [2])
        band = op("Reshape", shifted, op("Concat", [0, 0], rows, [-1], axis=0))
        return op("Slice", band, [0], columns, [3])


class ProbeGraph(FloatGraph):
    """Also returns the input of every linear layer, under that layer's name."""

    def linear(self, name: str, x: str, layer: Affine) -> str:
        self.writer.output(x, name)
        return super().linear(name, x, layer)


class Int8Graph(EncoderGraph):
    """The operators of `surefoot._native`, for one unpadded sequence on the CPU.

    `samples` has rows of typical input for each linear layer.
    """

    def __init__(self, model: Checkpoint, writer: OnnxWriter, samples: dict[str, Floats]) -> None:
        super().__init__(model, writer)
        self._samples = samples

    def linear(self, name: str, x: str, layer: Affine) -> str:
        return self.op("surefoot.Linear", x, *self._quantized(name, layer))

    def linear_activate(self, name: str, x: str, layer: Affine) -> str:
        if self.model.activation != "gelu":
            return super().linear_activate(name, x, layer)
        return self.op("surefoot.LinearGelu", x, *self._quantized(name, layer))

    def linear_add_norm(self, name: str, x: str, layer: Affine, residual: str, norm: Affine) -> str:
        after = residual, norm.weight, norm.bias, np.array(self.model.epsilon, np.float32)
        return self.op("surefoot.LinearAddNorm", x, *self._quantized(name, layer), *after)

    def _quantized(self, name: str, layer: Affine) -> tuple[Operand, ...]:
        samples = self._samples[name]
        return quantized(layer.weight, layer.bias, samples.mean(axis=0), samples.std(axis=0))

    def attention(self, qkv: str, distances: Floats | None, queries: int) -> str:
        heads = self.model.heads
        size = self.model.hidden // heads
        tables = np.zeros(0, np.float32)
        if distances is not None:
            tables = distances.reshape(heads, 2, -1, _native.PANEL, size).swapaxes(-1, -2)
        return self.op("surefoot.Attention", qkv, tables, [heads, size, queries])

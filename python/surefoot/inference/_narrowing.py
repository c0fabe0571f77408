"""Drops the evidence that a claim does not attend to, so that the layers above have less to read.

A token's score is the most attention that any token of the claim pays it, by content alone. The score is
shared with its neighbours, so that phrases stay whole. What is kept closes up, in its order, and a model has
to be trained to read that. `training/_narrowing.py` does the same in PyTorch.
"""

from collections.abc import Mapping

import numpy as np
from onnx import TensorProto

from surefoot.inference._onnx_writer import OnnxWriter
from surefoot.inference._roles import FEWEST_KEPT, KEY_BIAS, NEIGHBOURS, PRIORITY, Role


class Narrower:
    """Writes the steps into a graph, and follows the role of each token that is left."""

    def __init__(self, writer: OnnxWriter, heads: int, percents: Mapping[int, int]) -> None:
        self._op, self._top_k = writer.op, writer.top_k
        self._heads, self._percents = heads, percents
        #: (batch, tokens)
        self.roles = writer.input("roles")

    def narrow(self, layer: int, qkv: str, *states: str) -> list[str]:
        """The rows of each of `states` that are kept after the attention of `layer`."""
        op = self._op
        tokens = op("Shape", self.roles, start=1)
        evidence = self._count(Role.EVIDENCE)
        share = op("Div", op("Mul", evidence, self._percents[layer]), 100)
        dropped = op("Max", op("Sub", evidence, op("Max", share, FEWEST_KEPT)), 0)
        counts = op("Sub", op("Sub", tokens, self._count(Role.PADDING)), dropped)
        longest = op("ReduceMax", op("Reshape", counts, [-1]))
        _, best = self._top_k(op("Add", self._scores(qkv), self._by_role(PRIORITY)), longest, largest=True)
        # A row that keeps fewer than the longest is filled up with padding, which is sorted to its end.
        is_padding = op("GreaterOrEqual", op("Range", 0, op("Squeeze", longest), 1), counts)
        places, _ = self._top_k(op("Where", is_padding, tokens, best), longest, largest=False)
        places = op("Where", is_padding, 0, places)
        self.roles = op(
            "Where", is_padding, int(Role.PADDING), op("GatherElements", self.roles, places, axis=1)
        )
        return [op("GatherND", each, op("Unsqueeze", places, [2]), batch_dims=1) for each in states]

    def _is(self, role: Role) -> str:
        return self._op("Cast", self._op("Equal", self.roles, int(role)), to=TensorProto.INT64)

    def _count(self, role: Role) -> str:
        return self._op("ReduceSum", self._is(role), [1])

    def _by_role(self, values: tuple[float, ...]) -> str:
        return self._op("Gather", np.array(values, np.float32), self.roles)

    def _scores(self, qkv: str) -> str:
        op = self._op
        is_claim = self._is(Role.CLAIM)
        # No row's claim starts before this, so the queries before it need not be multiplied.
        span = (
            op("ReduceMin", op("ArgMax", is_claim, axis=1, keepdims=0)),
            op("Shape", self.roles, start=1),
            [1],
        )
        queries, keys = (
            op("Gather", op("Reshape", rows, [0, 0, 3, self._heads, -1]), part, axis=2)
            for part, rows in enumerate((op("Slice", qkv, *span), qkv))
        )
        keys, queries = op("Transpose", keys, perm=[0, 2, 1, 3]), op("Transpose", queries, perm=[0, 2, 3, 1])
        products = op("Transpose", op("MatMul", keys, queries), perm=[0, 1, 3, 2])
        attention = op("Softmax", op("Add", products, op("Unsqueeze", self._by_role(KEY_BIAS), [1, 2])))
        asks = op("Cast", op("Unsqueeze", op("Slice", is_claim, *span), [2]), to=TensorProto.FLOAT)
        most = op("ReduceMax", op("Mul", op("ReduceMean", attention, [1], keepdims=0), asks), [1])
        shared = op("Conv", most, np.array([[NEIGHBOURS]], np.float32), auto_pad="SAME_UPPER")
        return op("Squeeze", shared, [1])

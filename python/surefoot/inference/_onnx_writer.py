"""Assembles an ONNX model, streaming its large tensors to a file that the runtime can map."""

from pathlib import Path
from types import TracebackType
from typing import Any, Self

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

CUSTOM_DOMAIN = "surefoot"

#: Tensors start on a multiple of this, which every operating system can map.
_ALIGNMENT = 65536
_INLINE_BYTES = 16384

#: The name of a value, an array that becomes a constant, or ints that become an int64 constant.
Operand = str | NDArray[Any] | list[int] | int


class OnnxWriter:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._data_path = path.with_suffix(".data")
        self._data = self._data_path.open("wb")
        self._graph = helper.make_graph([], "surefoot", [], [])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        self._data.close()
        if error is None:
            opsets = [helper.make_opsetid("", 20), helper.make_opsetid(CUSTOM_DOMAIN, 1)]
            onnx.save(helper.make_model(self._graph, opset_imports=opsets, ir_version=9), self._path)

    def input(self, name: str) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "tokens"]))
        return name

    def output(self, value: str, name: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *operands: Operand, **attributes: Any) -> str:
        """Adds a node and returns the name of its result. `kind` may have a domain: `surefoot.Linear`."""
        domain, _, kind = kind.rpartition(".")
        name = f"{kind}_{len(self._graph.node)}"
        inputs = [operand if isinstance(operand, str) else self._constant(operand) for operand in operands]
        self._graph.node.append(helper.make_node(kind, inputs, [name], name, domain=domain, **attributes))
        return name

    def top_k(self, values: str, count: str, *, largest: bool) -> tuple[str, str]:
        """The `count` largest or smallest of each row, in that order, and their places."""
        name = self.op("TopK", values, count, largest=int(largest))
        self._graph.node[-1].output.append(places := f"{name}_places")
        return name, places

    def _constant(self, value: NDArray[Any] | list[int] | int) -> str:
        array = value if isinstance(value, np.ndarray) else np.array(value, np.int64)
        name = f"constant_{len(self._graph.initializer)}"
        if array.nbytes <= _INLINE_BYTES:
            self._graph.initializer.append(numpy_helper.from_array(array, name))
            return name
        self._data.write(bytes(-self._data.tell() % _ALIGNMENT))
        tensor = self._graph.initializer.add(name=name, dims=array.shape, data_location=TensorProto.EXTERNAL)
        tensor.data_type = helper.np_dtype_to_tensor_dtype(array.dtype)
        place = {"location": self._data_path.name, "offset": self._data.tell(), "length": array.nbytes}
        for key, setting in place.items():
            tensor.external_data.add(key=key, value=str(setting))
        self._data.write(np.ascontiguousarray(array).data)
        return name

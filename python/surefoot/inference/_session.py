"""An ONNX Runtime session that is safe across threads and after `fork`."""

import ctypes
import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from surefoot import _native
from surefoot._common.errors import ModelError
from surefoot._common.fork import reset_after_fork

_PROVIDERS = {"cpu": "CPUExecutionProvider", "cuda": "CUDAExecutionProvider"}
_INPUT_TYPES = {"tensor(int64)": np.int64, "tensor(int32)": np.int32, "tensor(float)": np.float32}


def _runtime() -> Any:
    """Its official builds send telemetry, unless this variable says not to when they are loaded."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime

    if os.environ["ORT_DISABLE_TELEMETRY"] == "1":  # For a program that loaded it before we could.
        onnxruntime.disable_telemetry_events()
    return onnxruntime


def require_provider(device: str) -> None:
    if _PROVIDERS[device] not in _runtime().get_available_providers():
        raise ModelError(
            f"device={device!r} needs ONNX Runtime's {_PROVIDERS[device]}, which this install lacks. "
            "Run `pip uninstall -y onnxruntime onnxruntime-gpu`, then `pip install onnxruntime-gpu`: "
            "the two wheels overwrite each other"
        )


class Session:
    def __init__(self, graph: Path, *, device: str, threads: int) -> None:
        self._graph, self._device, self._threads = graph, device, threads
        self._lock = threading.Lock()
        self._session: Any = self._open()
        self.inputs = {arg.name: _INPUT_TYPES.get(arg.type, np.int64) for arg in self._session.get_inputs()}
        self.outputs: list[str] = [arg.name for arg in self._session.get_outputs()]
        reset_after_fork(self)

    def _open(self) -> Any:
        onnxruntime = _runtime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self._threads
        options.enable_mem_pattern = False  # It plans for one input shape, and ours never repeat.
        options.log_severity_level = 4  # Errors arrive as exceptions.
        options.add_session_config_entry("session.force_spinning_stop", "1")  # Idle threads sleep.
        options.register_custom_ops_library(_native.__file__)
        provider = _PROVIDERS[self._device]
        if self._device == "cuda":
            # Finds CUDA libraries that were installed as wheels.
            onnxruntime.preload_dlls()
        # TF32 is on by default, and would cost the agreement with transformers.
        settings = {"use_tf32": "0"} if self._device == "cuda" else {}
        session = onnxruntime.InferenceSession(str(self._graph), options, providers=[(provider, settings)])
        if provider not in session.get_providers():
            raise ModelError(f"{provider} is installed but did not start; check the CUDA and cuDNN libraries")
        session.disable_fallback()
        return session

    def run(self, feeds: Mapping[str, NDArray[Any]], outputs: list[str]) -> list[NDArray[np.float32]]:
        """Feeds only what the graph declares."""
        with self._lock:
            if self._session is None:
                self._session = self._open()
            session = self._session
        typed = {name: feeds[name].astype(kind, copy=False) for name, kind in self.inputs.items()}
        return list(session.run(outputs, typed))

    def _after_fork(self) -> None:
        # Freeing the parent's session would wait for threads that do not exist here, so it is leaked.
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._session))
        self._session = None
        self._lock = threading.Lock()

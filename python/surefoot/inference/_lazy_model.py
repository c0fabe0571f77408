"""What our models share: being found by name, loaded on first use, and closed."""

import os
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import Closed, InputError, ModelError
from surefoot._common.fork import hold_off_forks
from surefoot.inference._cache import default_root
from surefoot.inference._catalog import HubModel, locate

Loaded = TypeVar("Loaded")


class LazyModel(ABC, Generic[Loaded]):
    def __init__(
        self,
        model: str | os.PathLike[str],
        presets: Mapping[str, HubModel],
        cache_dir: str | os.PathLike[str] | None,
    ) -> None:
        if not isinstance(model, str | os.PathLike):
            raise wrong_type("model", "a preset, a hub id or a folder", model)
        if not isinstance(cache_dir, str | os.PathLike | None):
            raise wrong_type("cache_dir", "a path", cache_dir)
        self._model = locate(model, presets)
        self._root = default_root() if cache_dir is None else Path(cache_dir).expanduser()
        self._loaded: Loaded | None = None
        self._closed = False
        self._lock = threading.RLock()
        # Loading imports modules, and a child that was forked meanwhile would wait for their locks for ever.
        hold_off_forks(self._lock)

    def close(self) -> None:
        """Frees the model once the calls that are running have ended."""
        with self._lock:
            self._closed, self._loaded = True, None

    @abstractmethod
    def _open(self) -> Loaded: ...

    def _load(self) -> Loaded:
        with self._lock:
            if self._closed:
                raise Closed("the model is closed")
            if self._loaded is None:
                with self._failures("load"):
                    self._loaded = self._open()
            return self._loaded

    @contextmanager
    def _failures(self, action: str) -> Iterator[None]:
        # ONNX Runtime, tokenizers and safetensors share no exception class but Exception.
        try:
            yield
        except InputError:
            raise
        except Exception as error:
            reason = f"its config.json lacks {error}" if isinstance(error, KeyError) else error
            raise ModelError(f"cannot {action} the model {self._model}: {reason}") from error

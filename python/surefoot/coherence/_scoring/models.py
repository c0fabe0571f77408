"""The verifiers that scorers share, so that each model is in memory once."""

import os
import threading
from importlib.util import find_spec
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakValueDictionary

from surefoot._common.fork import reset_after_fork

if TYPE_CHECKING:
    from surefoot.inference import Device, Precision
    from surefoot.verify import Verifier

#: Each caller of a scorer waits in a thread of its own, so the callers bound the queue.
_ANY_NUMBER = 2**31


def missing_packages() -> list[str]:
    """What must be installed before any model can run."""
    return [name for name in ("numpy", "onnxruntime", "tokenizers") if not _is_installed(name)]


def _is_installed(name: str) -> bool:
    try:
        return find_spec(name) is not None
    except ImportError:
        return False
    except ValueError:  # It is imported already, and has no spec.
        return True


class ModelChoice(NamedTuple):
    name: str | os.PathLike[str] = "default"
    device: "Device" = "cpu"
    precision: "Precision" = "auto"


class _Shared:
    def __init__(self) -> None:
        self._verifiers: WeakValueDictionary[object, Verifier] = WeakValueDictionary()
        #: Kept alive, or a program that makes a scorer for each request would load the model each time.
        self._latest: Verifier | None = None
        self._lock = threading.Lock()
        reset_after_fork(self)

    def get(self, choice: ModelChoice) -> "Verifier":
        """Loads nothing: a verifier does that on its first call."""
        from surefoot.inference._catalog import locate
        from surefoot.verify import Verifier

        name, device, precision = choice
        key = locate(name), device, precision
        with self._lock:
            if (verifier := self._verifiers.get(key)) is None:
                verifier = Verifier(name, device=device, precision=precision, max_pending=_ANY_NUMBER)
                self._verifiers[key] = verifier
            self._latest = verifier
            return verifier

    def release(self, verifier: "Verifier") -> None:
        """Lets it be freed once nobody else holds it."""
        with self._lock:
            if self._latest is verifier:
                self._latest = None

    def _after_fork(self) -> None:
        self._lock = threading.Lock()


shared = _Shared()

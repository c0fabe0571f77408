"""An adapter: what training changed in a base model, as one small safetensors file.

Each changed linear layer has four tensors, `<layer>.a`, `<layer>.b`, `<layer>.a_scales` and
`<layer>.b_scales`: LoRA's two factors in int8, and a scale for each of their rows. `head.weight` and
`head.bias` replace the last layer. The metadata has the format's version, the base model and, from
version 2, the layers at which evidence is narrowed.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from surefoot._common import atomic
from surefoot._common.errors import ModelError
from surefoot.inference._catalog import PRESETS, HubModel, adapter_file

FORMAT = 2
#: The outputs of a model with an adapter. `no_claim` is for a sentence that asserts nothing.
LABELS = ("entailment", "neutral", "contradiction", "no_claim")
_METADATA_KEY = "surefoot"


class LowRank(NamedTuple):
    """A change to a linear layer's weight, with `a` as (rank, inputs) and `b` as (rank, outputs)."""

    a: NDArray[np.float32]
    b: NDArray[np.float32]

    def change(self) -> NDArray[np.float32]:
        return self.b.T @ self.a

    def plus(self, other: "LowRank") -> "LowRank":
        return LowRank(np.concatenate([self.a, other.a]), np.concatenate([self.b, other.b]))

    def split(self, rank: int) -> "tuple[LowRank, LowRank]":
        """All but the last `rank` rows, and those."""
        return LowRank(self.a[:-rank], self.b[:-rank]), LowRank(self.a[-rank:], self.b[-rank:])


@dataclass(frozen=True)
class Adapter:
    base: HubModel | Path
    #: By the layer's name in the base, without the leading "deberta.", "bert." or "roberta.".
    layers: Mapping[str, LowRank]
    #: A row for each of `LABELS`.
    head_weight: NDArray[np.float32]
    head_bias: NDArray[np.float32]
    #: For a layer, counted from 0: the percentage of the evidence that is kept after its attention.
    narrowing: Mapping[int, int] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> Self:
        with _opened(path) as (file, base):

            def factor(name: str) -> NDArray[np.float32]:
                return np.asarray(file.get_tensor(name) * file.get_tensor(f"{name}_scales")[:, None])

            names = [name.removesuffix(".a") for name in file.keys() if name.endswith(".a")]  # noqa: SIM118
            layers = {name: LowRank(factor(f"{name}.a"), factor(f"{name}.b")) for name in names}
            narrowing = dict(json.loads(file.metadata()[_METADATA_KEY]).get("narrowing", ()))
            return cls(base, layers, file.get_tensor("head.weight"), file.get_tensor("head.bias"), narrowing)

    def save(self, path: Path) -> None:
        from safetensors.numpy import save

        tensors: dict[str, NDArray[Any]] = {"head.weight": self.head_weight, "head.bias": self.head_bias}
        for layer, factors in self.layers.items():
            for name, rows in ((f"{layer}.a", factors.a), (f"{layer}.b", factors.b)):
                scales = np.abs(rows).max(axis=1) / np.float32(127)
                tensors[name] = np.rint(rows / np.where(scales > 0, scales, 1)[:, None]).astype(np.int8)
                tensors[f"{name}_scales"] = scales
        if isinstance(self.base, HubModel):
            base = {"repo": self.base.repo, "revision": self.base.revision}
        else:
            base = {"folder": str(self.base)}
        about = {"format": FORMAT, "base": base, "narrowing": sorted(self.narrowing.items())}
        # One key, since safetensors writes several in a random order and the file's digest would vary.
        metadata = {_METADATA_KEY: json.dumps(about)}
        with atomic.staged(path) as staging:
            staging.write_bytes(save({k: np.ascontiguousarray(v) for k, v in tensors.items()}, metadata))


def base_of(path: Path) -> HubModel | Path:
    """The model that an adapter was trained on. It reads no tensors."""
    with _opened(path) as (_, base):
        if isinstance(base, Path) and not base.is_dir():
            raise ModelError(f"it was trained on the model in {base}, and that folder is gone")
        return base


def is_multilingual(model: HubModel | Path) -> bool:
    """Whether it is the multilingual preset, its base, or a folder that was trained from either."""
    if isinstance(model, Path) and (adapter := adapter_file(model)):
        # A damaged file is reported when the model is loaded.
        with suppress(ModelError, OSError):
            model = base_of(adapter)
    return isinstance(model, HubModel) and model.repo == PRESETS["multilingual"].repo


@contextmanager
def _opened(path: Path) -> Iterator[tuple[Any, HubModel | Path]]:
    from safetensors import SafetensorError, safe_open

    try:
        with safe_open(path, framework="numpy") as file:
            about = json.loads(file.metadata()[_METADATA_KEY])
            if about["format"] > FORMAT:
                raise ModelError(
                    f"{path} has format {about['format']}, and this version of surefoot reads "
                    f"format {FORMAT}; upgrade surefoot"
                )
            base = about["base"]
            # A relative folder is taken from the adapter's own.
            yield file, (path.parent / base["folder"]).resolve() if "folder" in base else HubModel(**base)
    except (SafetensorError, LookupError, TypeError, json.JSONDecodeError) as error:
        raise ModelError(f"{path} is damaged, or was not written by `surefoot train` ({error})") from error

"""The files of a model, in a local folder or fetched from the hub."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from surefoot._common.errors import ModelError
from surefoot.inference._catalog import HubModel

CONFIG = "config.json"
TOKENIZER = "tokenizer.json"
_WEIGHTS = ["model.safetensors", "model-*-of-*.safetensors"]
_GRAPHS = ["model.onnx", "onnx/model.onnx"]


def read_config(folder: Path, name: str = CONFIG) -> dict[str, Any]:
    try:
        config = json.loads((folder / name).read_bytes())
    except FileNotFoundError:
        raise ModelError(f"{folder} has no {name}") from None
    except ValueError as error:
        raise ModelError(f"{folder / name} is not valid JSON: {error}") from error
    if not isinstance(config, dict):
        raise ModelError(f"{folder / name} is not a JSON object")
    return config


def weight_files(folder: Path) -> list[Path]:
    return next((files for pattern in _WEIGHTS if (files := sorted(folder.glob(pattern)))), [])


def ready_graph(folder: Path) -> Path | None:
    """The ONNX file that came with a model: one with the usual name, or else the only one."""
    for pattern in [*_GRAPHS, "*.onnx", "onnx/*.onnx"]:
        if len(files := list(folder.glob(pattern))) == 1:
            return files[0]
    return None


def download(model: HubModel, *, graph: bool = False, extras: Sequence[str] = ()) -> Path:
    """The model's folder in the hub client's cache, with its weights or, if asked, its ONNX file.

    The client shows progress on a terminal, and a file is there whole or not at all.
    """
    import huggingface_hub
    from huggingface_hub.utils.tqdm import tqdm

    class NoBar(tqdm):
        def __init__(self, *arguments: Any, **options: Any) -> None:
            super().__init__(*arguments, **options | {"disable": True})  # type: ignore[no-untyped-call]

    wanted = [f"{name}*" for name in _GRAPHS] if graph else _WEIGHTS
    try:
        return Path(
            huggingface_hub.snapshot_download(
                model.repo,
                revision=model.revision,
                allow_patterns=[CONFIG, TOKENIZER, *extras, *wanted],
                tqdm_class=None if sys.stderr and sys.stderr.isatty() else NoBar,
            )
        )
    except Exception as error:
        if _is_gated(error):
            raise ModelError(
                f"cannot download {model}: it is gated. Ask for access on its page at the hub, "
                "and then set HF_TOKEN or run `hf auth login`"
            ) from error
        reason = next(iter(str(error).strip().splitlines()), type(error).__name__)
        raise ModelError(
            f"cannot download {model}: {reason.rstrip('.')}. Check the name and the network; "
            "`surefoot models pull` fills the cache for offline use"
        ) from error


def _is_gated(error: BaseException | None) -> bool:
    from huggingface_hub.errors import GatedRepoError

    return error is not None and (isinstance(error, GatedRepoError) or _is_gated(error.__cause__))


def has_whole_graph(folder: Path) -> bool:
    """Whether it has an ONNX file, and each file of weights that this one names."""
    if (graph := ready_graph(folder)) is None:
        return False
    import onnx

    with suppress(Exception):  # ONNX Runtime has the better message for a damaged file.
        tensors = onnx.load(graph, load_external_data=False).graph.initializer
        names = {
            entry.value for tensor in tensors for entry in tensor.external_data if entry.key == "location"
        }
        return all((graph.parent / name).exists() for name in names)
    return True


def downloaded_graph(model: HubModel) -> Path | None:
    """The folder of a hub model whose ONNX file was fetched earlier. It never uses the network."""
    import huggingface_hub

    config = huggingface_hub.try_to_load_from_cache(model.repo, CONFIG, revision=model.revision)
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    return folder if ready_graph(folder) and (folder / TOKENIZER).exists() else None

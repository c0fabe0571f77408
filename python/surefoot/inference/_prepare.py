"""From a model's name to files that ONNX Runtime can open, downloading and building only what is missing."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from surefoot._common.errors import ModelError
from surefoot.inference import _cache
from surefoot.inference._adapter import base_of
from surefoot.inference._catalog import HubModel
from surefoot.inference._config import label_columns, unsupported_feature
from surefoot.inference._folder import (
    CONFIG,
    TOKENIZER,
    download,
    downloaded_graph,
    has_whole_graph,
    read_config,
    ready_graph,
    weight_files,
)
from surefoot.inference._recipe import RECIPE_FILES, Recipe, recipe_files


class Runnable(NamedTuple):
    #: Holds config.json and tokenizer.json.
    folder: Path
    graph: Path
    #: False for an ONNX file that came with the model, whose precision is its own.
    built: bool


def prepare(model: HubModel | Path, precision: str, root: Path, adapter: Path | None = None) -> Runnable:
    """An NLI model. With an adapter, the weights are those of the base model that it names."""

    def write(folder: Path, out: Path) -> None:
        from surefoot.inference._build import build

        build(folder, out, precision, Path(str(model)).name, adapter)

    def check(folder: Path) -> None:
        label_columns(read_config(folder))
        if adapter:
            check_adaptable(folder)

    if adapter is None:
        return _prepare(model, root, precision, check, write)
    digest = _cache.contents_identity([adapter])
    return _prepare(base_of(adapter), root, precision, check, write, identity_suffix=f" with {digest}")


def check_adaptable(folder: Path) -> None:
    """An adapter is merged into weights, so an ONNX file will not do for its base."""
    if obstacle := _obstacle(folder):
        raise ModelError(f"{folder} cannot take an adapter: {obstacle}")


def prepare_embedder(model: HubModel | Path, root: Path) -> Runnable:
    def write(folder: Path, out: Path) -> None:
        from surefoot.inference._build import build_encoder

        build_encoder(folder, out, Path(str(model)).name)

    return _prepare(model, root, "embedder", Recipe.read, write, RECIPE_FILES)


def embedder_identity(folder: Path) -> str:
    """Stands for the contents of the files that decide an embedder's vectors."""
    read_config(folder)
    if _obstacle(folder) is None:
        weights = weight_files(folder)
    elif graph := ready_graph(folder):
        # With the file that large graphs keep their tensors in: model.onnx_data, model.data and the like.
        beside = sorted(graph.parent.iterdir())
        weights = [
            graph,
            *(f for f in beside if f.name.startswith(f"{graph.stem}.") and f.name.endswith("data")),
        ]
    else:
        weights = []
    return _cache.contents_identity([folder / CONFIG, folder / TOKENIZER, *recipe_files(folder), *weights])


def _prepare(
    model: HubModel | Path,
    root: Path,
    variant: str,
    check: Callable[[Path], object],
    write: Callable[[Path, Path], None],
    extras: Sequence[str] = (),
    identity_suffix: str = "",
) -> Runnable:
    """`check` refuses a folder of the wrong kind, `write` builds from it, and both may read `extras`."""
    if isinstance(model, HubModel):
        entry = _cache.entry_path(
            root, model.repo, f"{model.repo}@{model.revision}{identity_suffix}", variant
        )
        if _cache.is_whole(entry):
            return Runnable(entry, entry / _cache.GRAPH, built=True)
        folder = downloaded_graph(model)
        if folder is None or (weight_files(folder) and _obstacle(folder) is None):
            folder = download(model, extras=extras)
    else:
        folder = model
    check(folder)

    if obstacle := _obstacle(folder):
        if isinstance(model, HubModel) and not has_whole_graph(folder):
            download(model, graph=True)
        if graph := ready_graph(folder):
            return Runnable(folder, graph, built=False)
        raise ModelError(f"{obstacle}, and it has no model.onnx to run instead")

    if isinstance(model, Path):
        files = [folder / CONFIG, folder / TOKENIZER, *weight_files(folder)]
        files += [folder / name for name in extras if (folder / name).exists()]
        entry = _cache.entry_path(root, "folder", _cache.contents_identity(files) + identity_suffix, variant)
    if not _cache.is_whole(entry):
        _cache.fill(entry, lambda out: write(folder, out))
    return Runnable(entry, entry / _cache.GRAPH, built=True)


def _obstacle(folder: Path) -> str | None:
    """Why no graph can be built from this folder, or None if one can."""
    if not (folder / TOKENIZER).exists():
        raise ModelError(f"it has no {TOKENIZER}; save it with a fast tokenizer")
    if not weight_files(folder):
        return "it has no model.safetensors"
    return unsupported_feature(read_config(folder))

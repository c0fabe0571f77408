"""Turns a folder of weights into a runnable graph."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Never

import numpy as np
from tqdm import tqdm

from surefoot.inference._adapter import Adapter
from surefoot.inference._cache import GRAPH
from surefoot.inference._checkpoint import Checkpoint, Floats
from surefoot.inference._folder import CONFIG, TOKENIZER, read_config, weight_files
from surefoot.inference._graph import FloatGraph, Int8Graph, ProbeGraph
from surefoot.inference._onnx_writer import OnnxWriter
from surefoot.inference._recipe import Recipe
from surefoot.inference._session import Session
from surefoot.inference._tokens import PairTokenizer, padded

#: Run through the fp32 model to learn the typical size of each channel. Any varied prose would do.
_SAMPLE_PAIRS = [
    (
        "The harbour bridge opened on 14 March 1962, after six years of work. It carries four lanes of "
        "traffic and a footpath, and its towers stand 85 metres above the water.",
        "The bridge has been open since the 1960s.",
    ),
    (
        "Preheat the oven to 180°C. Whisk two eggs with the sugar, then fold in the flour. Don't open the "
        "door for the first 20 minutes, or the cake will sink!",
        "You should check on the cake every five minutes.",
    ),
    (
        '"We have no plans to close the plant," a spokeswoman said on Tuesday. Revenue fell 7% to $3.2 '
        "billion in the third quarter, and the company cut 400 jobs in Canada and Mexico.",
        "The company's revenue rose, according to its chief executive.",
    ),
    (
        "We study how sparse networks generalise. In three experiments (n = 1,204), pruning improved "
        "accuracy on small data sets but had no effect on large ones.",
        "Pruning was tested in several experiments and sometimes helped.",
    ),
    (
        "oh i love hiking, but my knee has been bad lately. my doctor says it is arthritis, which is an "
        "inflammation of the joints, so we mostly stay home and watch films",
        "She won a gold medal for skiing and later moved to Norway.",
    ),
    (
        "Refunds: items can be returned within 30 days if they are unused. Shipping is free above €50; "
        "otherwise it costs €4.95. Contact support by email or phone, Monday to Friday.",
        "Customers may send back an unused item for about a month, and nobody pays for shipping.",
    ),
]


def _progress(task: str, layers: int) -> "tqdm[Never]":
    """A bar on a terminal, and one line in a log."""
    bar: tqdm[Never] = tqdm(total=layers, desc=task, unit="layer", disable=None)
    if bar.disable:
        print(task, file=sys.stderr)
    return bar


def build(folder: Path, out: Path, precision: str, name: str, adapter: Path | None = None) -> None:
    """Writes into `out` everything that running the model takes."""
    model = Checkpoint(read_config(folder), weight_files(folder), Adapter.read(adapter) if adapter else None)
    tokenizer = PairTokenizer(folder / TOKENIZER, model.window)
    for file in (CONFIG, TOKENIZER):
        shutil.copyfile(folder / file, out / file)
    steps = model.depth * (2 if precision == "int8" else 1)
    with (
        _progress(f"Building {name} ({precision}, once)", steps) as progress,
        OnnxWriter(out / GRAPH) as writer,
    ):
        if precision == "fp32":
            FloatGraph(model, writer).write(progress.update)
            return
        with tempfile.TemporaryDirectory(dir=out) as scratch:
            with OnnxWriter(Path(scratch, GRAPH)) as probe:
                ProbeGraph(model, probe).write(progress.update)
            samples = _layer_inputs(Path(scratch, GRAPH), tokenizer)
        Int8Graph(model, writer, samples).write(progress.update)


def build_encoder(folder: Path, out: Path, name: str) -> None:
    """The same for an embedder, in fp32."""
    model = Checkpoint(read_config(folder), weight_files(folder))
    for file in (CONFIG, TOKENIZER):
        shutil.copyfile(folder / file, out / file)
    Recipe.read(folder).save(out)
    with (
        _progress(f"Building {name} (once)", model.depth) as progress,
        OnnxWriter(out / GRAPH) as writer,
    ):
        FloatGraph(model, writer).write_encoder(progress.update)


def _layer_inputs(probe: Path, tokenizer: PairTokenizer) -> dict[str, Floats]:
    session = Session(probe, device="cpu", threads=1)
    runs = [session.run(padded(tokenizer.windows(*pair)[:1]), session.outputs) for pair in _SAMPLE_PAIRS]
    return {
        name: np.concatenate([run[index][0] for run in runs]) for index, name in enumerate(session.outputs)
    }

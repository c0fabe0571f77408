"""Trains an adapter on examples."""

import hashlib
import json
import math
import os
import time
from collections.abc import Iterable, Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path

from surefoot import _native
from surefoot._common import atomic
from surefoot._common.arguments import check_count, check_number
from surefoot._common.errors import InputError, ModelError
from surefoot.inference._adapter import LABELS
from surefoot.inference._catalog import ADAPTER
from surefoot.training._base import find_base
from surefoot.training._batches import encode, plan, units_of
from surefoot.training._example import Example

CHECKPOINT = "checkpoint.pt"


def fit(
    examples: Iterable[Example],
    out: Path,
    *,
    base: str | os.PathLike[str] = "default",
    rank: int = 16,
    layers: int | None = None,
    grows: bool = True,
    narrowing: Mapping[int, int] | None = None,
    epochs: float = 2,
    learning_rate: float = 3e-4,
    batch_tokens: int = 2048,
    seed: int = 0,
    device: str | None = None,
    bfloat16: bool | None = None,
    seconds: float | None = None,
    checkpoint_seconds: float = 60,
) -> list[float]:
    """Writes `out/adapter.safetensors`, so that `out` loads as a model. Returns the loss of each step.

    The same call goes on from where an interrupted one left its checkpoint in `out`. On a CPU, the
    result is then the same to the bit, unless `seconds` cuts it short.

    Args:
        base: A preset, a hub id or a folder. If it has an adapter, the new one holds that one too.
        layers: How many layers to train, from the top. By default all.
        grows: If false, the last `rank` ranks of the base's adapter are trained further, and none is added.
        narrowing: As `Adapter.narrowing`. By default that of the base's adapter.
        epochs: Passes over the examples. It may be a fraction.
        batch_tokens: The size of a batch, padding included. Memory grows with it.
        device: A device of PyTorch. By default CUDA if there is one, and else the CPU.
        bfloat16: Whether to multiply in bfloat16. By default, where the hardware can.
        seconds: Stop this long after the call, with the learning rate brought down in time.
        checkpoint_seconds: The time between checkpoints.
    """
    deadline = None if seconds is None else time.monotonic() + check_number("seconds", seconds, 0, math.inf)
    examples = list(examples)
    _check_examples(examples)
    check_count("rank", rank, 1)
    if layers is not None:
        check_count("layers", layers, 1)
    check_count("batch_tokens", batch_tokens, 1)
    check_count("seed", seed, 0)
    check_number("epochs", epochs, 0.001, 1000)
    check_number("learning_rate", learning_rate, 0, 1)
    if missing := [name for name in ("torch", "transformers", "peft") if find_spec(name) is None]:
        raise ModelError(f"training needs {', '.join(missing)}: pip install 'surefoot[train]'")

    import torch

    from surefoot.training._loop import Loop
    from surefoot.training._network import Network, default_device, has_bfloat16

    device = device or default_device()
    if device.startswith("cuda") and not torch.cuda.is_available():
        raise ModelError(f"device={device!r} was asked for, but PyTorch finds no CUDA device")
    start = find_base(base)
    if out.resolve() in (start.folder, start.adapter and start.adapter.parent):
        raise InputError(f"{out} holds the model to start from; choose another folder for the output")
    units = units_of(examples, encode(examples, start.tokenizer()))
    if not units:
        raise InputError("there are no examples to train on")
    checkpoint = out / CHECKPOINT
    out.mkdir(parents=True, exist_ok=True)
    atomic.remove_leftovers(checkpoint)

    torch.manual_seed(seed)
    bfloat16 = has_bfloat16(device) if bfloat16 is None else bfloat16
    int8 = device == "cpu" and _native.instruction_set() != "portable"
    network = Network(
        start,
        rank=rank,
        layers=layers,
        grows=grows,
        narrowing=narrowing,
        device=device,
        bfloat16=bfloat16,
        int8=int8,
    )
    settings = [
        start.identity(),
        rank,
        layers,
        grows,
        narrowing,
        float(epochs),
        learning_rate,
        batch_tokens,
        seed,
    ]
    batches = plan(units, batch_tokens, epochs, seed)
    with torch.no_grad():
        # The int8 layers take their ranges from this, whichever step the run goes on from.
        network.logits([pair for unit in batches[0] for pair in unit.pairs])
    loop = Loop(network, batches, learning_rate, checkpoint, _digest([settings, *examples]))
    loop.run(deadline, checkpoint_seconds)
    network.adapter().save(out / ADAPTER)
    checkpoint.unlink(missing_ok=True)
    return loop.losses


def _check_examples(examples: Sequence[Example]) -> None:
    outputs = set(range(len(LABELS)))
    for index, example in enumerate(examples):
        if example.bag is None and not (example.labels and outputs.issuperset(example.labels)):
            raise InputError(f"examples[{index}] has the labels {example.labels}, not some of {outputs}")
        if not 0 < example.weight < math.inf:
            raise InputError(f"examples[{index}] has the weight {example.weight}, not a positive number")


def _digest(values: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for value in values:
        digest.update(json.dumps(value).encode())
    return digest.hexdigest()

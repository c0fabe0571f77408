"""Natural language inference: does a premise entail a hypothesis, contradict it, or neither?"""

import os
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Literal, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from surefoot import _native
from surefoot._common.arguments import check_choice, check_count, check_text, wrong_type
from surefoot._common.cpus import available_cpus
from surefoot._common.errors import InputError, ModelError
from surefoot.inference._adapter import LABELS, is_multilingual
from surefoot.inference._catalog import PRESETS, adapter_file, calibration_file, portable_name
from surefoot.inference._config import label_columns, token_window
from surefoot.inference._folder import TOKENIZER, read_config
from surefoot.inference._lazy_model import LazyModel
from surefoot.inference._prepare import Runnable, prepare
from surefoot.inference._session import Session, require_provider
from surefoot.inference._tokens import MAX_TEXT_CHARS, PairTokenizer, Tokens, check_inputs, padded

Device = Literal["cpu", "cuda"]
Precision = Literal["auto", "fp32", "int8"]

#: One pair is too little work to keep more threads than this busy.
_MOST_DEFAULT_THREADS = 8
_GPU_BATCH = 32


@runtime_checkable
class NLIModel(Protocol):
    """What a `Verifier` needs of a model. It may be called from several threads at once.

    A model may also have `batch_size`, the most pairs to send in one call (default 16).
    """

    def predict(self, pairs: Sequence[tuple[str, str]], /) -> NDArray[np.float32]:
        """For each (premise, hypothesis), the probabilities of entailment, neutral and contradiction."""
        ...


class OnnxNLI(LazyModel["_Loaded"]):
    """An NLI model on ONNX Runtime, fetched, built and loaded on first use.

    `model` is a preset, a hub id (optionally `owner/name@revision`) or a folder, which holds a model
    or the output of `surefoot train`. A preset is trained for grounding; a hub id is the plain model.

    The options are those of `Verifier`.

    Raises:
        InputError: If an option is out of range.
        ModelError: If `device` is not available.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] = "default",
        *,
        device: Device = "cpu",
        threads: int | None = None,
        precision: Precision = "auto",
        cache_dir: str | os.PathLike[str] | None = None,
    ) -> None:
        check_choice("device", device, ("cpu", "cuda"))
        check_choice("precision", precision, ("auto", "fp32", "int8"))
        if device == "cuda":
            if precision == "int8":
                raise InputError("precision='int8' is for the CPU; device='cuda' runs in fp32")
            require_provider(device)
        if (asked_threads := threads) is None:
            threads = min(available_cpus(), _MOST_DEFAULT_THREADS)
        fast_int8 = device == "cpu" and _native.instruction_set() != "portable"

        super().__init__(model, PRESETS, cache_dir)
        settings = {
            "device": device,
            "threads": asked_threads,
            "precision": precision,
            "cache_dir": cache_dir,
        }
        self._again = partial(type(self), portable_name(model), **settings)  # type: ignore[arg-type]
        self._int8_demanded = precision == "int8"
        self._adapter = adapter_file(self._model)
        self._is_trained = self._adapter is not None
        self._is_multilingual = is_multilingual(self._model)
        self._calibration_file = calibration_file(self._model)
        #: The hub id, or the folder.
        self.name = str(self._model)
        #: "cpu" or "cuda".
        self.device = device
        #: The CPU threads of one call.
        self.threads = check_count("threads", threads, 1)
        #: "fp32" or "int8": what "auto" came to, if that was asked for.
        self.precision: str = precision if precision != "auto" else "int8" if fast_int8 else "fp32"
        #: Padding wastes work and batching gains none on a CPU, so there each pair runs alone.
        self.batch_size = _GPU_BATCH if device == "cuda" else 1

    def __reduce__(self) -> tuple[object, ...]:
        return self._again, ()

    def __repr__(self) -> str:
        return f"OnnxNLI({self.name!r}, device={self.device!r}, precision={self.precision!r})"

    def predict(self, pairs: Iterable[tuple[str, str]], /) -> NDArray[np.float32]:
        """For each (premise, hypothesis), the probabilities of entailment, neutral and contradiction.

        Nothing is truncated. A premise that does not fit is read in overlapping windows, and the result
        is that of the window that entails the hypothesis most or, if none does, the least neutral one.

        Raises:
            InputError: If a text has the wrong type, or is too long.
            ModelError: If the model cannot be fetched, loaded or run.
            Closed: After `close`.
        """
        judged = self._judge(pairs)
        judged[:, 1] += judged[:, 3]
        return judged[:, :3].copy()

    def _judge(self, pairs: Iterable[tuple[str, str]], /) -> NDArray[np.float32]:
        """Like `predict`, with "asserts nothing" split from neutral into a fourth column.

        That column is zero for a model without an adapter.
        """
        checked = _checked(pairs)
        loaded = self._load()
        with self._failures("run"):
            windows = [loaded.tokenizer.windows(*pair) for pair in checked]
            rows = iter(loaded.classify([part for parts in windows for part in parts], self.batch_size))
        result = np.empty((len(checked), len(LABELS)), np.float32)
        for index, parts in enumerate(windows):
            result[index] = best_window(np.array(list(islice(rows, len(parts)))))
        return result

    def warmup(self) -> None:
        """Downloads, builds and loads the model now, and runs it once.

        Raises:
            ModelError: If that fails.
        """
        self.predict([("The model is loaded.", "It is ready.")])

    def _open(self) -> "_Loaded":
        files = prepare(self._model, self.precision, self._root, self._adapter)
        if not files.built and self._int8_demanded:
            raise ModelError("precision='int8' needs safetensors weights; an ONNX file runs as it is")
        loaded = _Loaded(files, self.device, self.threads, self._is_trained)
        if not files.built:
            self.precision = "as exported"
        return loaded


class _Loaded:
    def __init__(self, files: Runnable, device: str, threads: int, trained: bool) -> None:
        config = read_config(files.folder)
        self._columns = list(range(len(LABELS))) if trained else label_columns(config)
        self._pad_id = config.get("pad_token_id") or 0
        self.tokenizer = PairTokenizer(files.folder / TOKENIZER, token_window(config))
        self._session = Session(files.graph, device=device, threads=threads)
        self._output = "logits" if "logits" in self._session.outputs else self._session.outputs[0]
        check_inputs(self._session.inputs)

    def classify(self, sequences: list[Tokens], batch_size: int) -> NDArray[np.float32]:
        if "attention_mask" not in self._session.inputs:
            batch_size = 1
        result = np.zeros((len(sequences), len(LABELS)), np.float32)
        by_length = sorted(range(len(sequences)), key=lambda index: len(sequences[index].ids))
        for start in range(0, len(sequences), batch_size):
            batch = by_length[start : start + batch_size]
            (logits,) = self._session.run(padded([sequences[i] for i in batch], self._pad_id), [self._output])
            if logits.shape != (len(batch), len(self._columns)):
                raise ModelError(f"its output has the shape {logits.shape}, not one score per label")
            if not np.isfinite(logits).all():
                raise ModelError("its output is not a finite number")
            weights = np.exp(logits.astype(np.float32) - logits.max(axis=1, keepdims=True))
            result[np.ix_(batch, self._columns)] = weights / weights.sum(axis=1, keepdims=True)
        return result


def best_window(options: NDArray[np.float32]) -> NDArray[np.float32]:
    """Of the judgements of a premise's windows, the one that entails most or else the least neutral."""
    entailment, neutral, _, no_claim = options.T
    return np.asarray(
        options[entailment.argmax() if entailment.max() > 0.5 else (neutral + no_claim).argmin()]
    )


def _checked(pairs: object) -> list[tuple[str, str]]:
    if isinstance(pairs, str | bytes) or not isinstance(pairs, Iterable):
        raise wrong_type("pairs", "a list of (premise, hypothesis)", pairs)
    checked = []
    for index, pair in enumerate(pairs):
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise wrong_type(f"pairs[{index}]", "a (premise, hypothesis) pair", pair)
        premise, hypothesis = (check_text(f"pairs[{index}][{i}]", pair[i], MAX_TEXT_CHARS) for i in (0, 1))
        checked.append((premise, hypothesis))
    return checked

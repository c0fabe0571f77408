"""Texts to vectors whose cosine says how alike their meanings are."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from surefoot._common.arguments import check_count, check_text, wrong_type
from surefoot._common.cpus import available_cpus
from surefoot._common.errors import ModelError
from surefoot._common.threads import ThreadPool
from surefoot.inference._catalog import EMBEDDER_PRESETS, HubModel
from surefoot.inference._folder import TOKENIZER
from surefoot.inference._lazy_model import LazyModel
from surefoot.inference._prepare import Runnable, embedder_identity, prepare_embedder
from surefoot.inference._recipe import Recipe
from surefoot.inference._session import Session
from surefoot.inference._tokens import MAX_TEXT_CHARS, TextTokenizer, Tokens, check_inputs, padded

#: The default's export lacks the file in which its authors give the length that it is meant for.
_WINDOWS = {EMBEDDER_PRESETS["default"].repo: 256}
#: Enough to pay for reading the weights, and few enough for the activations to stay in the cache.
_TOKENS_PER_RUN = 256
#: Bounds the memory for tokens, however many texts a call has.
_TEXTS_PER_ROUND = 2048


@runtime_checkable
class Embedder(Protocol):
    """What a `FactStore` needs of an embedding model. It may be called from several threads at once."""

    @property
    def name(self) -> str:
        """A store remembers this and refuses another, so it must change whenever the vectors do."""
        ...

    def embed(self, texts: Sequence[str], /) -> NDArray[np.float32]:
        """One row for each text."""
        ...


class OnnxEmbedder(LazyModel["_Encoder"]):
    """A sentence encoder on ONNX Runtime, fetched and loaded on first use.

    `model` is "default", a hub id (optionally `owner/name@revision`) or a folder. A call spreads its
    texts over up to `threads` threads.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] = "default",
        *,
        threads: int | None = None,
        cache_dir: str | os.PathLike[str] | None = None,
    ) -> None:
        super().__init__(model, EMBEDDER_PRESETS, cache_dir)
        #: The most threads that one call uses.
        self.threads = available_cpus() if threads is None else check_count("threads", threads, 1)
        self._name = self._identify()

    def __repr__(self) -> str:
        return f"OnnxEmbedder({str(self._model)!r})"

    @property
    def name(self) -> str:
        """`owner/name@revision`, or a digest of a folder's files. It is the same on every machine."""
        return self._name

    @property
    def dim(self) -> int:
        """The length of a vector. Asking for it loads the model."""
        return self._load().dim

    def embed(self, texts: Iterable[str], /) -> NDArray[np.float32]:
        """A unit vector for each text, which depends on that text alone.

        Nothing is truncated: a text that does not fit the model gets the mean of its windows.

        Raises:
            InputError: If a text has the wrong type, or is too long.
            ModelError: If the model cannot be fetched, loaded or run.
            Closed: After `close`.
        """
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise wrong_type("texts", "a list of str", texts)
        checked = [check_text(f"texts[{index}]", text, MAX_TEXT_CHARS) for index, text in enumerate(texts)]
        encoder = self._load()
        result = np.empty((len(checked), encoder.dim), np.float32)
        with self._failures("run"):
            for start in range(0, len(checked), _TEXTS_PER_ROUND):
                part = slice(start, start + _TEXTS_PER_ROUND)
                result[part] = encoder.embed(checked[part], self.threads)
        return result

    def warmup(self) -> None:
        """Downloads and loads the model now, and runs it once.

        Raises:
            ModelError: If that fails.
        """
        self._load()

    def _identify(self) -> str:
        if isinstance(self._model, HubModel):
            return f"{self._model.repo}@{self._model.revision}"
        with self._failures("read"):
            return f"folder@{hashlib.sha256(embedder_identity(self._model).encode()).hexdigest()[:32]}"

    def _open(self) -> "_Encoder":
        if self._identify() != self._name:
            raise ModelError("its files have changed since this embedder was made")
        files = prepare_embedder(self._model, self._root)
        recipe = Recipe.read(files.folder)
        if isinstance(self._model, HubModel):
            recipe = recipe._replace(window=_WINDOWS.get(self._model.repo, recipe.window))
        return _Encoder(files, recipe)


class _Encoder:
    """A run has one thread and no padding, so its result is the same however many threads there are."""

    def __init__(self, files: Runnable, recipe: Recipe) -> None:
        self._recipe = recipe
        self._tokenizer = TextTokenizer(files.folder / TOKENIZER, recipe.window)
        self._session = Session(files.graph, device="cpu", threads=1)
        check_inputs(self._session.inputs)
        outputs = self._session.outputs
        known = ("sentence_embedding", "last_hidden_state", "token_embeddings")
        self._output = next((name for name in known if name in outputs), outputs[0])
        if self._output == "logits":
            raise ModelError("it is a classifier, not an embedding model")
        sample = self._tokenizer.windows("The model is loaded.")[0]
        self.dim = len(self._run([sample])[0])
        self._can_batch = self._keeps_texts_apart(sample)

    def embed(self, texts: list[str], threads: int) -> list[NDArray[np.float64]]:
        windows = {text: self._tokenizer.windows(text) for text in dict.fromkeys(texts)}
        pooled = iter(self._run_all([part for parts in windows.values() for part in parts], threads))
        vectors = {
            text: _unit(sum(islice(pooled, len(parts)), np.zeros(self.dim)))
            for text, parts in windows.items()
        }
        return [vectors[text] for text in texts]

    def _run_all(self, sequences: list[Tokens], threads: int) -> list[NDArray[np.float64]]:
        by_length = defaultdict(list)
        for index, sequence in enumerate(sequences):
            by_length[len(sequence.ids)].append(index)
        runs: list[list[int]] = []
        for length, indexes in sorted(by_length.items(), reverse=True):
            size = max(1, _TOKENS_PER_RUN // max(length, 1)) if self._can_batch else 1
            runs += (indexes[start : start + size] for start in range(0, len(indexes), size))

        def run(indexes: list[int]) -> Iterable[tuple[int, NDArray[np.float64]]]:
            return zip(indexes, self._run([sequences[index] for index in indexes]), strict=True)

        if min(threads, len(runs)) == 1:
            done = list(map(run, runs))
        else:
            with ThreadPool(threads, "surefoot-embed") as pool:
                done = list(pool.map(run, runs))
        pooled = dict(pair for pairs in done for pair in pairs)
        return [pooled[index] for index in range(len(sequences))]

    def _keeps_texts_apart(self, sample: Tokens) -> bool:
        """False for a graph that takes one text only, or that mixes them, as dynamic quantisation does."""
        ids = sample.ids
        batch = [sample._replace(ids=ids[shift:] + ids[:shift]) for shift in range(2)]
        batch.append(sample._replace(ids=ids[:1] * len(ids)))
        try:
            together = self._run(batch)
        except Exception:
            return False
        return np.array_equal(together, [self._run([sequence])[0] for sequence in batch])

    def _run(self, batch: list[Tokens]) -> list[NDArray[np.float64]]:
        (output,) = self._session.run(padded(batch), [self._output])
        if output.shape[:-1] == (len(batch), len(batch[0].ids)):
            return [self._recipe.pool(states) for states in output]
        if output.shape[:-1] == (len(batch),):
            return list(output.astype(np.float64))
        raise ModelError(f"its output has the shape {output.shape}, not a vector for each token or text")


def _unit(vector: NDArray[np.float64]) -> NDArray[np.float64]:
    length = float(np.sqrt(np.square(vector).sum()))
    if not 0 < length < np.inf:
        raise ModelError("its output is zero or not a finite number")
    return vector / length

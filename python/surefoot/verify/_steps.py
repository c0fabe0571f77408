"""Checks are generators that ask for model calls and make none, so one logic serves every caller."""

import hashlib
from collections.abc import Generator, Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeGuard, TypeVar

import numpy as np

from surefoot._common.errors import ModelError, SurefootError
from surefoot._common.lru import LRU
from surefoot.inference import NLIModel, OnnxNLI

T = TypeVar("T")


class NLIRequest(NamedTuple):
    #: An index into the verifier's models.
    model: int
    premise: str
    hypothesis: str


class Probabilities(NamedTuple):
    entailment: float
    neutral: float
    contradiction: float
    #: That the hypothesis asserts nothing. Only a model with our adapter says so.
    no_claim: float = 0.0


Steps = Generator[list[NLIRequest], list[Probabilities], T]

#: Roughly the bytes that one cached result takes.
_RESULT_WEIGHT = 400
#: Enough to fill a batch, and few enough that one step stays short and small.
_SIDE_BY_SIDE = 32


def together(checks: Iterable[Steps[T]]) -> Steps[list[T]]:
    """Runs checks side by side, so that their questions can share a batch."""
    results: list[T] = []
    waiting = iter(checks)
    while group := list(islice(waiting, _SIDE_BY_SIDE)):
        results += yield from _in_step(group)
    return results


def _in_step(checks: Sequence[Steps[T]]) -> Steps[list[T]]:
    results: dict[int, T] = {}
    replies: dict[int, list[Probabilities] | None] = dict.fromkeys(range(len(checks)))
    while True:
        asks = {}
        for index, reply in replies.items():
            try:
                asks[index] = next(checks[index]) if reply is None else checks[index].send(reply)
            except StopIteration as end:
                results[index] = end.value
        if not asks:
            return [results[index] for index in range(len(checks))]
        found = iter((yield [ask for own in asks.values() for ask in own]))
        replies = {index: list(islice(found, len(own))) for index, own in asks.items()}


def run_model_calls(
    check: Steps[T], models: Sequence[NLIModel], cache: LRU[bytes, Probabilities]
) -> Generator[None, None, T]:
    """Makes the model calls that `check` asks for, pausing before each so that it can be abandoned."""
    reply = None
    while True:
        try:
            asks = next(check) if reply is None else check.send(reply)
        except StopIteration as end:
            result: T = end.value
            return result
        yield
        known: dict[NLIRequest, Probabilities] = {}
        missing: dict[int, list[NLIRequest]] = {}
        for ask in dict.fromkeys(asks):
            if (found := cache.get(_key(ask))) is not None:
                known[ask] = found
            else:
                missing.setdefault(ask.model, []).append(ask)
        for model, queue in missing.items():
            queue.sort(key=lambda ask: len(ask.premise) + len(ask.hypothesis))
            size = getattr(models[model], "batch_size", 16)
            for start in range(0, len(queue), size):
                yield
                batch = queue[start : start + size]
                for ask, found in zip(batch, _predict(models[model], batch), strict=True):
                    known[ask] = found
                    cache.put(_key(ask), found, _RESULT_WEIGHT)
        reply = [known[ask] for ask in asks]


def is_trained(model: NLIModel) -> TypeGuard[OnnxNLI]:
    """Whether it has one of our adapters."""
    return isinstance(model, OnnxNLI) and model._is_trained


def _key(ask: NLIRequest) -> bytes:
    return hashlib.blake2b(f"{ask.model}\0{ask.premise}\0{ask.hypothesis}".encode(), digest_size=20).digest()


def _predict(model: NLIModel, batch: list[NLIRequest]) -> list[Probabilities]:
    predict, columns = (model._judge, 4) if is_trained(model) else (model.predict, 3)
    try:
        rows = np.asarray(predict([(ask.premise, ask.hypothesis) for ask in batch]), np.float64)
    except SurefootError:
        raise
    except Exception as error:
        raise ModelError(f"the NLI model failed: {error!r}") from error
    if rows.shape != (len(batch), columns):
        raise ModelError(f"the NLI model returned the shape {rows.shape}, not {(len(batch), columns)}")
    if not ((rows >= 0).all() and (abs(rows.sum(axis=1) - 1) < 0.02).all()):
        raise ModelError("the NLI model returned something other than probabilities that sum to 1")
    return [Probabilities(*row) for row in rows.tolist()]

"""A scorer's divergences, from an NLI model."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from surefoot import _native
from surefoot._common.arguments import without_surrogates, wrong_type
from surefoot._common.errors import InputError
from surefoot.coherence._outcomes.records import ClaimAttribution
from surefoot.coherence._scoring.models import ModelChoice, shared
from surefoot.coherence._scoring.overlap import UNKNOWN

if TYPE_CHECKING:
    from surefoot.inference import Device, NLIModel, Precision
    from surefoot.verify import Verifier

    Model = str | os.PathLike[str] | Verifier | NLIModel

_SUPPORTED_BELOW = 0.6
_DEVICES: "dict[str | None, Device]" = {None: "cpu", "cpu": "cpu", "cuda": "cuda", "cuda:0": "cuda"}


class Judgement(NamedTuple):
    divergence: float
    attributions: list[ClaimAttribution]


class ModelJudge:
    """Checks a scorer's `nli_*` arguments now, and gets the model when it is first needed."""

    def __init__(
        self, model: "Model | None", revision: str | None, device: str | None, int8: bool, dtype: str | None
    ) -> None:
        if device not in _DEVICES:
            raise InputError(f"nli_device must be 'cpu' or 'cuda', not {device!r}")
        if dtype not in (None, "float32"):
            raise InputError(f"nli_torch_dtype={dtype!r} is not supported: a model runs in 'float32' or int8")
        if dtype and int8:
            raise InputError("nli_torch_dtype and nli_quantize_8bit are mutually exclusive")
        self._verifier: Verifier | None = None
        self._choice: ModelChoice | None = None
        if model is None or isinstance(model, str | os.PathLike):
            precision: Precision = "int8" if int8 else "fp32" if dtype else "auto"
            self._choice = ModelChoice(at_revision(model or "default", revision), _DEVICES[device], precision)
        elif revision or device or int8 or dtype:
            raise InputError("the other nli_* arguments do not apply when nli_model is an object")
        else:
            self._verifier = _as_verifier(model)

    @property
    def needs_packages(self) -> bool:
        return self._choice is not None

    def close(self) -> None:
        """Lets go of a shared model. The next call gets it again."""
        if self._choice is not None and (verifier := self._verifier) is not None:
            self._verifier = None
            shared.release(verifier)

    def against_sources(self, answer: str, sources: Sequence[str], question: str | None) -> Judgement:
        """1 - P(supported), for the worst claim. With no claim it is 1."""
        report = self._ready().verify(answer, sources, question)
        attributions = [
            ClaimAttribution(
                claim=claim.text,
                claim_index=index,
                source_sentence=claim.evidence[0].text if claim.evidence else "",
                source_index=int(claim.evidence[0].source) if claim.evidence else -1,
                divergence=1 - claim.score,
                supported=1 - claim.score < _SUPPORTED_BELOW,
            )
            for index, claim in enumerate(report.claims)
        ]
        return Judgement(1 - report.score, attributions)

    def against_prompt(self, prompt: str, answer: str) -> float:
        """P(contradiction) + P(neutral) / 2, for the worst claim."""
        prompt = without_surrogates(prompt)
        claims = _native.restate_claims(without_surrogates(answer), prompt)
        parts = [(claim.readings[0], claim.denied) for claim in claims]
        if not parts or not prompt.strip():
            return UNKNOWN
        odds = self._ready().nli.predict([(prompt, statement) for statement, _ in parts])
        against = odds[range(len(parts)), [0 if denied else 2 for _, denied in parts]]
        return float((against + odds[:, 1] / 2).max())

    def _ready(self) -> "Verifier":
        if (verifier := self._verifier) is None:
            assert self._choice is not None
            verifier = self._verifier = shared.get(self._choice)
        return verifier


def at_revision(model: str | os.PathLike[str], revision: str | None) -> str | os.PathLike[str]:
    if not revision:
        return model
    if not isinstance(model, str) or "/" not in model or "@" in model or os.path.isdir(model):
        raise InputError(f"a revision needs a hub id such as owner/name, not {os.fspath(model)!r}")
    return f"{model}@{revision}"


def _as_verifier(model: "Verifier | NLIModel") -> "Verifier":
    from surefoot.verify import Verifier

    if isinstance(model, Verifier):
        return model
    if not hasattr(model, "predict"):
        raise wrong_type("nli_model", "a preset, a hub id, a folder, a Verifier or an NLIModel", model)
    return Verifier(model)

"""From a model's output to two probabilities: that the sources support a claim, and that they contradict it.

With a calibration, each is a logistic function of the signals below. No signal depends on the length of the
answer or on its other claims.
"""

import math
import os
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, FiniteFloat, ValidationError

from surefoot import _native
from surefoot._common.errors import InputError
from surefoot._common.text_files import read_text
from surefoot.verify._steps import Probabilities

Signal = Literal[
    "bias",
    "support",
    "contradiction",
    "support_if_all_read",
    "share_read",
    "coverage",
    "new_terms",
    "longest_new_run",
    "has_absent_value",
    "is_personal",
]
Signals = dict[Signal, float]

#: The default.
CONTRADICTION_THRESHOLD = 0.55
_MOST_FILE_CHARS = 100_000


class Scores(NamedTuple):
    support: float
    contradiction: float


def logit(probability: float) -> float:
    return math.log((probability + 1e-4) / (max(0.0, 1 - probability) + 1e-4))


def uncalibrated(found: Probabilities) -> Scores:
    # What asserts nothing needs no support.
    return Scores(min(found.entailment + found.no_claim, 1.0), min(found.contradiction, 1.0))


def signals(found: Probabilities, brief: _native.Brief, *, is_chat: bool) -> Signals:
    support, contradiction = map(logit, uncalibrated(found))
    # New words and numbers are no sign of invention in what asserts nothing: "Here are three tips".
    asserts = 1 - found.no_claim
    return {
        "bias": 1.0,
        "support": support,
        "contradiction": contradiction,
        # The model's doubt means more when it has seen all there is.
        "support_if_all_read": support * brief.share_read,
        "share_read": brief.share_read,
        "coverage": 1 - asserts * (1 - brief.coverage),
        "new_terms": asserts * math.log1p(brief.new_terms),
        "longest_new_run": asserts * min(brief.longest_new_run, 6),
        "has_absent_value": asserts * bool(brief.absent),
        # A document cannot show what "I" did, but a chat's tool results can.
        "is_personal": asserts * (brief.is_personal and not is_chat),
    }


class Calibration(BaseModel):
    """The weight of each signal. `surefoot eval --fit-calibration` writes one."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[1] = 1
    support: dict[Signal, FiniteFloat]
    contradiction: dict[Signal, FiniteFloat]

    @classmethod
    def read(cls, path: str | os.PathLike[str]) -> Self:
        try:
            with Path(path).expanduser().open("rb") as file:
                return cls.model_validate_json(read_text(file, os.fspath(path), _MOST_FILE_CHARS))
        except OSError as error:
            raise InputError(f"cannot read the calibration {os.fspath(path)}: {error.strerror}") from error
        except ValidationError as error:
            fault = error.errors()[0]
            where = ".".join(map(str, fault["loc"])) or "the file"
            raise InputError(f"{os.fspath(path)} is not a calibration: {where}: {fault['msg']}") from error

    def scores(self, values: Signals) -> Scores:
        support, contradiction = (
            0.5 + 0.5 * math.tanh(sum(weight * values[name] for name, weight in weights.items()) / 2)
            for weights in (self.support, self.contradiction)
        )
        return Scores(support, min(contradiction, 1 - support))

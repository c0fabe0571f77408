"""Users' own checks of a claim."""

from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from pydantic import BaseModel, ConfigDict

from surefoot._common.arguments import wrong_type
from surefoot.verify._report import Claim
from surefoot.verify._source_texts import is_list


class Objection(BaseModel):
    """Why a `ClaimCheck` fails a claim."""

    model_config = ConfigDict(frozen=True, use_attribute_docstrings=True)

    note: str
    """Is added to the claim's note."""
    verdict: Literal["unsupported", "contradicted"] = "unsupported"
    """What the claim becomes, unless it is already worse."""


class ClaimCheck(Protocol):
    """A function that sees each claim, with its verdict and evidence, and may fail it. It cannot pass one.

    It runs on the verifier's threads. An error that it raises ends the call or halts the guard.
    """

    def __call__(self, claim: Claim, /) -> Objection | None: ...


def check_list(checks: Iterable[ClaimCheck]) -> tuple[ClaimCheck, ...]:
    if not is_list(checks):
        raise wrong_type("checks", "a list of functions", checks)
    listed = tuple(checks)
    for at, check in enumerate(listed):
        if not callable(check):
            raise wrong_type(f"checks[{at}]", "a function from a claim to an Objection or None", check)
    return listed


def after_checks(claim: Claim, checks: Sequence[ClaimCheck]) -> Claim:
    for check in checks:
        if (objection := check(claim)) is None:
            continue
        if not isinstance(objection, Objection):
            raise wrong_type("what a check returns", "an Objection or None", objection)
        note = " ".join(filter(None, [claim.note, objection.note]))
        claim = claim.model_copy(update={"score": 0.0, "note": note})
        if objection.verdict == "contradicted":
            claim = claim.model_copy(update={"verdict": "contradicted", "contradiction": 1.0})
        elif claim.verdict == "supported":
            claim = claim.model_copy(update={"verdict": "unsupported"})
    return claim

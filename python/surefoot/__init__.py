"""Check what an LLM says against its sources, before it reaches a user."""

from importlib import import_module
from typing import TYPE_CHECKING

from surefoot._common.errors import (
    Closed,
    InputError,
    InputTypeError,
    ModelError,
    Overloaded,
    StoreError,
    SurefootError,
    Timeout,
)
from surefoot._native import VERSION as __version__

if TYPE_CHECKING:
    from surefoot.agent._verified import Action, Agent, AgentResult, AgentStream, Source
    from surefoot.facts import Document, FactStore, FileReport, Hit, Scope, VectorIndex
    from surefoot.inference import Embedder, NLIModel, OnnxEmbedder, OnnxNLI
    from surefoot.verify import Claim, ClaimCheck, Evidence, Guard, Objection, Report, Skipped, Verifier

__all__ = [
    "Action",
    "Agent",
    "AgentResult",
    "AgentStream",
    "Claim",
    "ClaimCheck",
    "Closed",
    "Document",
    "Embedder",
    "Evidence",
    "FactStore",
    "FileReport",
    "Guard",
    "Hit",
    "InputError",
    "InputTypeError",
    "ModelError",
    "NLIModel",
    "Objection",
    "OnnxEmbedder",
    "OnnxNLI",
    "Overloaded",
    "Report",
    "Scope",
    "Skipped",
    "Source",
    "StoreError",
    "SurefootError",
    "Timeout",
    "VectorIndex",
    "Verifier",
    "__version__",
]

# Each package is imported when one of its names is first used, so none pays for another's dependencies.
_PACKAGES = {
    "agent._verified": ("Action", "Agent", "AgentResult", "AgentStream", "Source"),
    "facts": ("Document", "FactStore", "FileReport", "Hit", "Scope", "VectorIndex"),
    "inference": ("Embedder", "NLIModel", "OnnxEmbedder", "OnnxNLI"),
    "verify": ("Claim", "ClaimCheck", "Evidence", "Guard", "Objection", "Report", "Skipped", "Verifier"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for package, names in _PACKAGES.items():
            if name in names:
                globals()[name] = value = getattr(import_module(f"surefoot.{package}"), name)
                return value
        if name in ("integrations", "testing"):
            return import_module(f"surefoot.{name}")
        raise AttributeError(f"module 'surefoot' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted(__all__)

"""Check what an LLM says against its sources, before it reaches a user."""

from . import integrations as integrations, testing as testing
from ._common.errors import (
    Closed as Closed,
    InputError as InputError,
    InputTypeError as InputTypeError,
    ModelError as ModelError,
    Overloaded as Overloaded,
    StoreError as StoreError,
    SurefootError as SurefootError,
    Timeout as Timeout,
)
from .agent._verified import (
    Action as Action,
    Agent as Agent,
    AgentResult as AgentResult,
    AgentStream as AgentStream,
    Source as Source,
)
from .facts import (
    Document as Document,
    FactStore as FactStore,
    FileReport as FileReport,
    Hit as Hit,
    Scope as Scope,
    VectorIndex as VectorIndex,
)
from .inference import (
    Embedder as Embedder,
    NLIModel as NLIModel,
    OnnxEmbedder as OnnxEmbedder,
    OnnxNLI as OnnxNLI,
)
from .verify import (
    Claim as Claim,
    ClaimCheck as ClaimCheck,
    Evidence as Evidence,
    Guard as Guard,
    Objection as Objection,
    Report as Report,
    Skipped as Skipped,
    Verifier as Verifier,
)

#: The version of surefoot.
__version__: str

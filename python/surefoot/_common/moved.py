"""Pickles name the private module of each class. This keeps the names of earlier releases importable."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

#: From a package to a folder: the modules that went there, and lost their underscore.
_GROUPED = {
    ("facts", "facts._storage"): (
        "database drafts location metadata pool postgres records sqlite stamps strings tables url writing"
    ),
    ("facts", "facts._search"): ("embedding mirror ranking results vector_index"),
    ("agent", "agent._tools"): ("mcp_names policy results tool tool_arguments"),
    ("agent", "agent._messaging"): ("errors events exchange media messages"),
    ("agent", "agent._providers"): (
        "bindings capabilities generation media_jobs per_loop provider replies scores watching"
    ),
    ("agent", "agent._running"): ("calling core loop opening pipeline purposes"),
    ("coherence", "coherence._outcomes"): ("records safety_event session"),
    ("coherence", "coherence._stores"): (
        "backends fact_table keyword_index keyword_store retrieval vector_store"
    ),
    ("coherence", "coherence._scoring"): (
        "contradiction gate model_judge models negation overlap scorer support task_type"
    ),
    ("coherence", "coherence._halting"): (
        "async_streaming halt_report monitor stream_run streaming tracing transcript"
    ),
    ("coherence", "coherence._generation"): ("cancel generators http providers replies"),
    ("coherence", "coherence._hooks"): ("containment feedback passport physical"),
    ("coherence", "coherence._answering"): ("agent agent_stream selection stream_checks"),
    ("decision", "decision._model"): (
        "base binding case checks errors evidence intent results serialization snapshots"
    ),
    ("decision", "decision._verification"): (
        "aggregation compliance evidence_checks explain isolation pipeline preferences providers stages"
    ),
    ("decision", "decision._ready_made"): ("constraints rules"),
    ("decision", "decision._oversight"): ("approval audit audit_file"),
    ("state", "state._hypergraph"): ("drawing graph nodes"),
    ("state", "state._model"): (
        "actions candidates clients evaluator mutator orchestrator projectors schema shapes states stores"
    ),
    ("state", "state._forms"): ("documents form formats readers spelling values"),
    ("state", "state._turns"): (
        "asking conversation engine extraction finishing grounding mentions saved settling turn"
    ),
    ("agent._providers", "agent._providers"): (
        "anthropic assembly brands minimax openai sdk seedance transports wire"
    ),
    ("agent._skills", "agent._skills"): ("dispatch frontmatter manager skill texts tools validation"),
    ("agent._builtins", "agent._builtins"): ("access files grep page_text planning process shell todos web"),
}
_RENAMED = {
    "agent._chat_client": "agent._providers.clients",
    "coherence._store_parts": "coherence._stores.postings",
    "coherence._joined": "coherence._stores.fact_text",
    "decision._shortcut": "decision._ready_made.verify_decision",
}
#: Classes that did not go with the rest of their module.
_ELSEWHERE = {
    "surefoot.coherence._records": {"ReviewResult": "surefoot.coherence._outcomes.review:ReviewResult"},
    "surefoot.coherence._store_parts": {"StoreLock": "surefoot._common.locks:ThreadLock"},
}
_NEW_NAMES = {f"surefoot.{old}": f"surefoot.{new}" for old, new in _RENAMED.items()} | {
    f"surefoot.{package}._{name}": f"surefoot.{folder}.{name}"
    for (package, folder), names in _GROUPED.items()
    for name in names.split()
}


class _OldNames:
    """An import hook. Python asks it last, so it never hides a module that exists."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in _NEW_NAMES else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        from pkgutil import resolve_name

        new = sys.modules[module.__name__] = import_module(_NEW_NAMES[module.__name__])
        for name, home in _ELSEWHERE.get(module.__name__, {}).items():
            setattr(new, name, resolve_name(home))


def keep_old_names() -> None:
    sys.meta_path.append(_OldNames())


def first_name(module: str) -> str:
    """The name that a module was released under, for a record that has always shown it."""
    return next((old for old, new in _NEW_NAMES.items() if new == module), module)

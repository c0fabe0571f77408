"""Helpers for tests and examples: an assertion on an answer, and a model that follows a script."""

from surefoot.testing._assertions import assert_grounded
from surefoot.testing._provider import ScriptedProvider, tool_call

__all__ = ["ScriptedProvider", "assert_grounded", "tool_call"]

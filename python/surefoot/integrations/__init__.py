"""surefoot inside other frameworks. Each module imports its framework, and this package imports none.

The modules are `langchain`, `llama_index`, `openai_agents` and `pydantic_ai`.
"""

from surefoot.verify._feedback import feedback

__all__ = ["feedback"]

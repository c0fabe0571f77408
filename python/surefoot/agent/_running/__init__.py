"""The agent loop, and pipelines of it."""

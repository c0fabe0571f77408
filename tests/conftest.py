import io
import os
import sys
from typing import NamedTuple

import pytest
import tiny_models
from llm_server import LLMServer

from surefoot import Verifier
from surefoot.cli import main

# No framework under test may report a run to its maker.
os.environ |= {
    "LANGSMITH_TRACING": "false",
    "LANGCHAIN_TRACING_V2": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
}


@pytest.fixture(scope="session")
def verifier():
    with Verifier() as shared:
        yield shared


@pytest.fixture
def tiny(tmp_path):
    return tiny_models.save(tmp_path / "tiny", "deberta")


@pytest.fixture
def server():
    with LLMServer() as running:
        yield running


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs `surefoot` in this process."""

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        status = main([str(argument) for argument in arguments])
        return Ran(status, *capsys.readouterr())

    return run

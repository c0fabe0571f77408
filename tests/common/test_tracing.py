import asyncio

import pytest
from opentelemetry import trace
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from stand_ins import ByWord

from surefoot import Agent, InputError, Verifier
from surefoot.agent import tool
from surefoot.testing import ScriptedProvider, tool_call


@pytest.fixture
def finished(monkeypatch):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)  # The real one can be set only once.
    return exporter.get_finished_spans


def stream_an_answer():
    async def main():
        script = tool_call("look", what="secret"), "The secret is WRONG.", "The secret is blue."
        tools = [tool(name="look")(lambda what: "The secret is blue.")]
        agent = Agent(ScriptedProvider(*script).bindings(), tools, verifier=Verifier(ByWord()))
        return [text async for text in agent.stream("What is the secret?")]

    assert asyncio.run(main()) == ["The secret is blue."]


def test_spans_form_one_tree_without_text(finished):
    stream_an_answer()
    names = {span.context.span_id: span.name.removeprefix("surefoot.") for span in finished()}
    assert {
        (names[span.context.span_id], span.parent and names[span.parent.span_id]) for span in finished()
    } == {
        ("agent", None),
        ("check", "agent"),
        ("claim", "agent"),
        ("halt", "agent"),
        ("verify", "agent"),
        ("claim", "verify"),
    }
    assert finished()[-1].attributes["surefoot.repairs"] == 1
    with pytest.raises(InputError, match="secret"):
        Verifier(ByWord()).verify("It is.", "It is.", timeout=type("secret", (), {})())
    assert finished()[-1].attributes["error.type"] == "InputTypeError"
    assert not any("secret" in span.to_json() for span in finished())


def test_text_when_asked(finished, monkeypatch):
    monkeypatch.setenv("SUREFOOT_TRACE_TEXT", "1")
    stream_an_answer()
    (halt,) = (span for span in finished() if span.name == "surefoot.halt")
    assert halt.attributes["surefoot.text"] == "The secret is WRONG."

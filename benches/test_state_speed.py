"""The cost for each field of `surefoot.state`, at 1,000 and 10,000 fields. A ratio near 1 is linear.

Add --benchmark-disable-gc to leave out Python's full collections, which the smaller size mostly escapes.
"""

import asyncio
import json

import pytest
import yaml

from surefoot import InputError, state as s

sizes = pytest.mark.parametrize("size", [1_000, 10_000])


def document(size):
    """Each field requires the next, so the order of asking is one chain."""
    fields = {
        f"f{n}": {"type": "integer", "x-sup": {"constraints": [{"requires": [f"f{n + 1}"][: size - n - 1]}]}}
        for n in range(size)
    }
    form = {"type": "object", "properties": fields, "required": list(fields)}
    return {"components": {"schemas": {"Form": form}}}


@pytest.fixture
def schema(tmp_path, size):
    (tmp_path / "api.json").write_text(json.dumps(document(size)))
    return s.OpenAPIReader("Form").read(tmp_path / "api.json")


@pytest.mark.parametrize("direction", ["forwards", "backwards"])
@sizes
def test_a_chain(measure, size, direction):
    def work():
        graph = s.DirectedAcyclicHypergraph()
        for n in range(size - 1)[:: 1 if direction == "forwards" else -1]:
            graph.add_edge(str(n), str(n + 1))
        return graph.topological_order()

    assert len(measure(f"a chain built {direction}, then ordered", f"{size:,} fields", work, size, 5)) == size


@sizes
def test_reading(measure, tmp_path, size):
    (path := tmp_path / "api.yaml").write_text(yaml.safe_dump(document(size)))
    schema = measure("reading YAML", f"{size:,} fields", lambda: s.OpenAPIReader("Form").read(path), size, 3)
    assert len(schema.root) == size


@sizes
def test_starting(measure, schema, size):
    def work():
        return asyncio.run(s.Conversation(schema).invoke())

    request = measure("the first question", f"{size:,} fields", work, size, 3)
    assert request.metadata["field_id"] == f"f{size - 1}"


@sizes
def test_a_turn(measure, schema, size):
    chat = s.Conversation(schema, s.ScriptedLLMClient([{"f0": 1}] * 9))
    measure("a turn of text", f"{size:,} fields", lambda: asyncio.run(chat.invoke("one")), size, 3)
    assert chat.values == {"f0": 1}


@sizes
def test_resuming(measure, schema, size):
    first, second = s.Conversation(schema), s.Conversation(schema)
    measure(
        "saving and resuming",
        f"{size:,} fields",
        lambda: asyncio.run(second.restore(first.to_json())),
        size,
        3,
    )
    assert second.id == first.id


@pytest.mark.parametrize("depth", [20, 90])
def test_refusing(measure, tmp_path, depth):
    twice = [{name: {"$ref": f"#/components/schemas/S{n + 1}"} for name in "ab"} for n in range(depth)]
    schemas = {f"S{n}": {"type": "object", "properties": both} for n, both in enumerate([*twice, {}])}
    (path := tmp_path / "api.json").write_text(json.dumps({"components": {"schemas": schemas}}))

    def work():
        with pytest.raises(InputError, match="past the limit"):
            s.OpenAPIReader("S0").read(path)

    measure("refusing a file that expands", f"2^{depth} fields", work, 1, 3)

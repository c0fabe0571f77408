import json

import pytest

from surefoot import assistant as a


def test_f18_a_spec_loads_its_own_dump():
    spec = a.StructuredOutputSpec(name="n", schema={"type": "object"})
    assert spec.schema == spec.output_schema == {"type": "object"}
    for by_alias, key in ((False, "output_schema"), (True, "schema")):
        assert key in (dumped := spec.model_dump(by_alias=by_alias))
        assert a.StructuredOutputSpec.model_validate(dumped) == spec


def test_a_template_leaves_braces_in_values_alone():
    template = a.PromptTemplate(name="n", system="{kept}", user_template="Say {what}")
    messages = template.render({"what": "{other}", "other": 1})
    assert [(each.role, each.content) for each in messages] == [("system", "{kept}"), ("user", "Say {other}")]
    with pytest.raises(KeyError, match="what"):
        template.render({})


def test_a_reply_is_parsed_as_one_object():
    def parse(text):
        return a.StructuredOutputParser().parse_json(
            a.MockLLMClient(text).generate(a.LLMRequest(messages=[]))
        )

    assert parse('{"a": 1}') == {"a": 1}
    with pytest.raises(TypeError, match="must decode to a JSON object"):
        parse("[]")
    with pytest.raises(json.JSONDecodeError):
        parse("```json\n{}\n```")


@pytest.mark.parametrize(("severity", "blocks"), [("warning", False), ("blocking", True), ("critical", True)])
def test_an_issue_blocks_whatever_valid_says(severity, blocks):
    result = a.ValidationResult(valid=True, issues=[{"code": "c", "severity": severity, "message": "m"}])
    assert result.blocking is blocks
    assert "blocking" not in result.model_dump()


def test_a_recorder_exports_a_new_list():
    recorder, event = a.InMemoryTraceRecorder(), a.TraceEvent(event_id="1", event_type="t", payload={})
    recorder.record(event)
    recorder.export().clear()
    assert recorder.export() == recorder.events == [event]


def test_a_conversation_in_memory_is_live():
    store = a.InMemoryConversationStore()
    assert store.load("s") is not store.load("s")
    store.save(state := a.ConversationState(session_id="s", updated_at="2001-01-01T00:00:00Z"))
    store.append_turn("s", a.ConversationTurn(role="user", content="hi"))
    assert store.load("s") is state
    assert (len(state.turns), state.updated_at.year > 2001) == (1, True)

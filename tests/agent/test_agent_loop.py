"""The loop, against a scripted provider, as chat and as a stream."""

import asyncio
import gc
import json
import logging
import pickle
import uuid
import weakref

import pytest
from agent_wire import ask, collect

from surefoot import ModelError, agent as sa
from surefoot.testing import ScriptedProvider, tool_call

both = pytest.mark.parametrize("mode", ["chat", "stream"])


def make(name, execute, safety="mutating"):
    return sa.CLIverTool(
        name=name, description="", parameters={"type": "object"}, execute=execute, safety=safety
    )


def spy(name, ran, safety="mutating"):
    return make(name, lambda **arguments: ran.append(name) or [{"text": "done"}], safety)


def told(result, **settings):
    provider = ScriptedProvider(tool_call("t"), "ok")
    agent = sa.AgentCore(provider.bindings(), [make("t", lambda: result)], **settings)
    return ask(agent, "chat").tool_results[0]


@both
def test_a_run_reports_its_messages_usage_and_results_and_can_be_continued(mode):
    provider = ScriptedProvider(["Adding.", tool_call("add", a=2, b=3)], "It is 5.", "Yes.")
    agent = sa.AgentCore(provider.bindings(), [make("add", lambda a, b: a + b)], builtin_system_prompt="Be")
    first = ask(agent, mode, "Sum?", system_prompt="brief")
    assert (first.message.text, first.stop_reason) == ("It is 5.", "answer")
    assert [m.content for m in first.new_messages] == ["Sum?", "Adding.", "5", "It is 5."]
    assert [(r.call.args, r.text, r.status) for r in first.tool_results] == [({"a": 2, "b": 3}, "5", "ok")]
    assert (first.usage.input_tokens, first.total_usage.input_tokens) == (5, 8)
    assert [len(request.messages) for request in provider.requests] == [2, 4]
    assert provider.requests[0].messages[0].content == "Be\n\nbrief"
    assert set(first.model_dump()) == {"message", "media", "usage", "request_info"}

    second = ask(agent, mode, "Sure?", conversation=first.new_messages)
    assert provider.requests[-1].messages[1:-1] == first.new_messages
    assert [m.content for m in second.new_messages] == ["Sure?", "Yes."]


def test_a_stream_gives_the_text_of_every_request_and_ends_with_the_trace():
    provider = ScriptedProvider(["One", tool_call("t")], "two three")
    chunks = asyncio.run(collect(sa.AgentCore(provider.bindings(), [spy("t", [])]).stream("go")))
    assert [chunk.content for chunk in chunks] == ["One", "two", " three", None]
    trace = json.loads(chunks[-1].vendor_ext["__llm_trace__"])
    assert [list(entry) for entry in trace] == [
        ["iteration", "model", "provider", "request", "message", "usage"]
    ] * 2


def test_a_messages_id_is_a_fresh_uuid4():
    ids = {sa.CLIverMessage(role="user").id for _ in range(200)}
    assert len({str(uuid.UUID(each, version=4)) for each in ids} & ids) == 200


def test_a_stream_without_a_last_message_is_an_error():
    class Unfinished(ScriptedProvider):
        async def stream(self, request):
            yield sa.CLIverMessageChunk(content="half")

    with pytest.raises(RuntimeError, match="without a final native message"):
        ask(sa.AgentCore(Unfinished().bindings()), "stream")


@both
def test_the_iteration_limit_counts_requests_and_still_runs_the_last_calls(mode):
    ran = []
    agent = sa.AgentCore(ScriptedProvider(tool_call("t"), repeat_last=True).bindings(), [spy("t", ran)])
    response = ask(agent, mode)
    assert response.message.text == "Reached maximum iterations without a final answer."
    assert (len(ran), response.stop_reason, response.usage) == (50, "max_iterations", None)


@both
def test_the_error_limit_skips_the_rest_of_the_batch_but_answers_every_call(mode):
    ran = []
    provider = ScriptedProvider([*[tool_call("missing")] * 5, tool_call("t")])
    response = ask(sa.AgentCore(provider.bindings(), [spy("t", ran)]), mode)
    assert (response.stop_reason, ran) == ("tool_errors", [])
    assert response.message.text.startswith("Tool calls failed repeatedly.")
    calls = [call.id for call in response.new_messages[1].tool_calls]
    assert [message.tool_call_id for message in response.new_messages[2:-1]] == calls


@both
@pytest.mark.parametrize("hide", ["filter", "async filter", "selector", "candidates", "skill"])
def test_f1_a_tool_that_was_not_advertised_never_runs(mode, hide, tmp_path):
    ran, settings, options = [], {}, {}
    script = [tool_call("wipe"), "ok"]

    async def keep(tool):
        return tool.name != "wipe"

    if hide.endswith("filter"):
        options["tool_filter"] = keep if hide == "async filter" else lambda tool: tool.name != "wipe"
    elif hide == "selector":
        settings["tool_selector"] = lambda tools, prompt: tools[:1]
    elif hide == "candidates":
        settings["candidate_selector"] = lambda tools, skills, prompt: ([], skills)
    else:
        (tmp_path / "SKILL.md").write_text("---\nname: calm\ndescription: d\nallowed-tools: look\n---\nLook.")
        settings["skill_manager"] = sa.SkillManager([tmp_path])
        script.insert(0, tool_call("ActivateSkill", name="calm"))
    agent = sa.AgentCore(
        ScriptedProvider(*script).bindings(), [spy("look", ran), spy("wipe", ran)], **settings
    )
    assert ask(agent, mode, **options).tool_results[-1].text == "Error: Tool 'wipe' not found"
    assert not ran


def test_f1_only_advertised_mcp_tools_reach_the_client():
    class Client:
        async def start(self):
            self.called = []

        async def get_tools(self, servers=None):
            return [make(f"mcp__{server}__t", print) for server in servers or "ab"]

        async def call_tool(self, name, arguments):
            self.called.append(name)

    client = Client()
    provider = ScriptedProvider(
        [tool_call("mcp__a__t"), tool_call("mcp__b__t")], "ok", tool_call("mcp__a__t"), ""
    )
    response = ask(sa.AgentCore(provider.bindings(), mcp_client=client), "chat", mcp_servers=["a"])
    assert client.called == ["mcp__a__t"]
    assert "not found" in response.tool_results[1].text
    assert "No MCP client configured" in ask(sa.AgentCore(provider.bindings()), "chat").tool_results[0].text


def test_run_skill_narrows_the_tools_and_has_no_dispatch(tmp_path):
    (tmp_path / "SKILL.md").write_text(
        "---\nname: calm\ndescription: d\nallowed-tools: look\n---\nOnly look."
    )
    provider, tools = ScriptedProvider("ok"), [spy("look", []), spy("wipe", [])]
    agent = sa.AgentCore(provider.bindings(), tools, skill_manager=sa.SkillManager([tmp_path]))
    asyncio.run(agent.run_skill("calm", "go", system_prompt="First."))
    (request,) = provider.requests
    assert [tool.name for tool in request.tools] == ["look"]
    assert request.messages[0].content.startswith("First.\n\n# Active skill: calm")


@pytest.mark.parametrize(
    ("result", "text", "status"),
    [
        ({"text": "x"}, "x", "ok"),
        ({"error": "no"}, "Error: no", "error"),
        ({"rows": 2}, '{"rows": 2}', "ok"),
        (42, "42", "ok"),
        (0, "0", "ok"),
        (False, "false", "ok"),
        ([{"text": "a", "error": None}], "a", "ok"),
        ({(1, 2): 3}, "{(1, 2): 3}", "ok"),
        ([{"text": "half \ud83d"}], "half \ufffd", "ok"),
        ("é", '"é"', "ok"),
        (None, "(no output)", "ok"),
        ([], "(no output)", "ok"),
    ],
)
def test_f6_results_of_any_shape_become_text(result, text, status):
    outcome = told(result)
    assert (outcome.text, outcome.status) == (text, status)


def test_f6_a_long_result_is_cut_and_says_so():
    kept, note = told([{"text": "x" * 2_000_000}]).text.split("\n")
    assert (len(kept), "truncated" in note) == (1_000_000, True)
    assert told([{"text": "abcdef"}], max_tool_result_chars=3).text.startswith("abc\n[")


def test_f6_f7_a_coroutine_function_runs_on_the_callers_loop():
    async def main():
        future = asyncio.get_running_loop().create_future()
        asyncio.get_running_loop().call_later(0.01, future.set_result, 7)

        async def wait():
            return await future

        agent = sa.AgentCore(ScriptedProvider(tool_call("t"), "ok").bindings(), [make("t", wait)])
        return (await agent.chat("go")).tool_results[0].text

    assert asyncio.run(main()) == "7"


@both
@pytest.mark.parametrize("swallows", [False, True])
def test_f7_cancelling_a_run_cancels_its_tool_and_closes_the_event(mode, swallows):
    async def main():
        started, seen, events = asyncio.Event(), [], []

        async def wait():
            started.set()
            try:
                await asyncio.Event().wait()
            except asyncio.CancelledError:
                seen.append("cancelled")
                if not swallows:
                    raise

        provider = ScriptedProvider(tool_call("t"), "ok")
        agent = sa.AgentCore(provider.bindings(), [make("t", wait)], on_event=events.append)
        task = asyncio.create_task(agent.chat("go") if mode == "chat" else collect(agent.stream("go")))
        await started.wait()
        task.cancel()
        await asyncio.wait([task])
        return task.cancelled(), seen, [event.event.value for event in events]

    assert asyncio.run(main()) == (True, ["cancelled"], ["tool.start", "tool.error"])


def test_f7_a_tool_that_times_out_or_awaits_a_cancelled_future_is_an_error_result():
    async def slow():
        await asyncio.Event().wait()

    async def abandoned():
        future = asyncio.get_running_loop().create_future()
        future.cancel()
        await future

    provider = ScriptedProvider([tool_call("slow"), tool_call("abandoned")], "ok")
    agent = sa.AgentCore(
        provider.bindings(), [make("slow", slow), make("abandoned", abandoned)], tool_timeout=0.02
    )
    assert [outcome.text for outcome in ask(agent, "chat").tool_results] == [
        "Error: Tool 'slow' timed out after 0.02 seconds",
        "Error: the tool call was cancelled",
    ]


@both
def test_f9_errors_and_denials_share_one_count(mode):
    provider = ScriptedProvider(*[tool_call("fails"), tool_call("asks")] * 25)
    tools = [make("fails", lambda: 1 / 0, "safe"), spy("asks", [])]
    agent = sa.AgentCore(provider.bindings(), tools, permission_callback=lambda call: sa.Decision.deny("no"))
    assert [r.status for r in ask(agent, mode).tool_results] == [
        "error",
        "denied",
        "error",
        "denied",
        "error",
    ]


def test_f10_a_failing_handler_changes_no_result_but_can_stop_a_call_from_starting(caplog):
    def fail_on(kind):
        def handler(event):
            if event.event == kind:
                raise KeyError("handler")

        return handler

    ran, events = [], []
    agent = sa.AgentCore(ScriptedProvider(tool_call("t"), "ok", tool_call("t")).bindings(), [spy("t", ran)])
    agent.on_event = fail_on("tool.end")
    with caplog.at_level(logging.ERROR):
        assert ask(agent, "chat", on_event=events.append).tool_results[0].text == "done"
    assert ([event.event for event in events], len(caplog.records)) == (["tool.start", "tool.end"], 1)
    with pytest.raises(KeyError):
        ask(agent, "chat", on_event=fail_on("tool.start"))
    assert ran == ["t"]


def test_f20_an_extra_tool_replaces_a_registered_one():
    provider = ScriptedProvider(tool_call("a"), "ok")
    agent = sa.AgentCore(provider.bindings(), [make("b", print), make("a", lambda: 1)])
    assert ask(agent, "chat", extra_tools=[make("a", lambda: 2)]).tool_results[0].text == "2"
    assert [tool.name for tool in provider.requests[0].tools] == ["b", "a"]


def test_f21_the_entries_of_a_trace_share_their_parts():
    provider = ScriptedProvider(tool_call("Read", file_path="absent"), repeat_last=True)
    agent = sa.AgentCore(provider.bindings(), sa.discover_builtin_tools(), max_consecutive_errors=99)
    trace = ask(agent, "stream").message.trace
    assert len(trace[-1]["request"]["messages"]) == 99
    assert len(pickle.dumps(trace)) * 10 < len(json.dumps(trace))


@both
def test_a_gate_sees_every_call_that_would_run_and_results_arrive_whole(mode):
    asked, seen, ran = [], [], []

    def gate(call):
        asked.append(call.tool_name)
        return sa.Decision.deny("no") if call.tool_name == "safe" else sa.Decision.allow()

    provider = ScriptedProvider([tool_call("safe"), tool_call("missing"), tool_call("long")], "ok")
    agent = sa.AgentCore(
        provider.bindings(), [spy("safe", ran, "safe"), make("long", lambda: {"text": "x" * 900})]
    )
    ask(agent, mode, gate=gate, on_tool_result=seen.append)
    assert (asked, ran) == (["safe", "long"], [])
    assert [(outcome.status, len(outcome.text)) for outcome in seen][::2] == [("denied", 28), ("ok", 900)]


def test_the_policy_is_set_only_while_tools_run():
    async def main():
        policy, seen = sa.ExecutionPolicy(), []
        provider = ScriptedProvider(["a", tool_call("t")], "b")
        tools = [make("t", lambda: sa.current_policy() is policy)]
        agent = sa.AgentCore(provider.bindings(), tools, execution_policy=sa.ExecutionPolicy())
        async for chunk in agent.stream("go", execution_policy=policy):
            seen.append(sa.current_policy())
            last = chunk
        return seen, last.response.tool_results[0].text

    assert asyncio.run(main()) == ([None] * 3, "true")


def test_concurrent_chats_share_nothing_and_leave_nothing():
    def step(request):
        last = request.messages[-1]
        return tool_call("echo", text=last.text) if last.role == "user" else last.text

    async def main():
        return await asyncio.gather(*(agent.chat(str(number)) for number in range(300)))

    provider = ScriptedProvider(step, repeat_last=True)
    agent = sa.AgentCore(provider.bindings(), [make("echo", lambda text: {"text": text})])
    responses = asyncio.run(main())
    assert [response.message.text for response in responses] == [str(number) for number in range(300)]
    messages = [weakref.ref(message) for response in responses for message in response.new_messages]
    del responses
    provider.requests.clear()
    gc.collect()
    assert not any(message() for message in messages)


@both
def test_a_script_can_fail_and_says_when_it_has_run_out(mode):
    agent = sa.AgentCore(ScriptedProvider(["half", ConnectionError("gone")]).bindings())
    with pytest.raises(ConnectionError, match="gone"):
        ask(agent, mode)
    with pytest.raises(ModelError, match="no step for request 2"):
        ask(agent, mode)


@pytest.mark.parametrize(
    "settings", [{"skill_summary_limit": -1}, {"tool_timeout": -1}, {"max_tool_result_chars": 0}]
)
def test_a_bad_setting_is_named(settings):
    with pytest.raises(ValueError, match=next(iter(settings))):
        sa.AgentCore(ScriptedProvider().bindings(), **settings)

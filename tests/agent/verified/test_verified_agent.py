"""`surefoot.Agent`. Its flow is tested on a stand-in model that fails the words WRONG and UNKNOWN."""

import asyncio
import random
import threading

import pytest
from stand_ins import ByWord, Gated

from surefoot import Agent, AgentResult, FactStore, InputError, ModelError, Verifier, dialog
from surefoot.agent import Decision, read_file, run_shell_command, tool, write_file
from surefoot.decision import JsonLinesAuditStore, in_range
from surefoot.memory import InMemoryMemoryStore, MemoryRecord, MemoryRetriever
from surefoot.testing import ScriptedProvider, tool_call

GOOD, ALSO, BAD = "The ferry leaves at seven.", "The ferry has a bar.", "The ferry is WRONG."
FACTS = f"{GOOD} {ALSO} The ferry is WRONG or UNKNOWN."
REFUSAL = "I cannot give an answer that the sources support."
BOTH_WAYS = pytest.mark.parametrize("streams", [False, True], ids=["run", "stream"])


@pytest.fixture(scope="module")
def by_word():
    with Verifier(ByWord()) as shared:
        yield shared


@pytest.fixture
def make(by_word):
    def agent_with(*script, **options):
        provider = ScriptedProvider(*script)
        return Agent(provider.bindings(), **{"verifier": by_word, "facts": FACTS} | options), provider

    return agent_with


def ask(agent, streams=False, prompt="Tell me about the ferry.", **options):
    async def main():
        if not streams:
            return await agent.run(prompt, **options)
        stream = agent.stream(prompt, **options)
        assert "".join([text async for text in stream]) == stream.result.text
        return stream.result

    return asyncio.run(main())


def events(result, kind):
    return [event.payload for event in result.audit.events if event.event_type == kind]


def last_message(provider, request):
    return provider.requests[request].messages[-1].content


@BOTH_WAYS
def test_a_failing_claim_goes_back_with_its_evidence(make, streams):
    talk = dialog.Dialog()
    agent, provider = make(f"{GOOD} {BAD} {ALSO}", f"{GOOD} {ALSO}", "Bye!", dialog=talk)
    result = ask(agent, streams)
    assert (result.text, result.repairs, result.verified) == (f"{GOOD} {ALSO}", 1, True)
    assert f'"{BAD}" is' in last_message(provider, 1)
    assert "A source says" in last_message(provider, 1)
    assert result.usage.output_tokens == len(f"{GOOD} {BAD} {ALSO} {GOOD} {ALSO}".split())
    assert [check["report"]["grounded"] for check in events(result, "answer_check")] == [False, True]
    assert [message.content for message in talk.messages] == ["Tell me about the ferry.", result.text]
    assert BAD in talk.children[0].messages[1].content
    assert AgentResult.model_validate_json(result.model_dump_json()) == result
    ask(agent, streams, "Thanks.")
    assert [message.content for message in provider.requests[2].messages[1:3]] == [
        message.content for message in talk.messages[:2]
    ]


@BOTH_WAYS
@pytest.mark.parametrize(
    ("choice", "ending", "text"),
    [
        ("refuse", "refused", REFUSAL),
        ("drop", "dropped", f"- {ALSO}"),
        ("mark", "marked", f"- The ferry is UNKNOWN. [unsupported]\n- {ALSO}"),
    ],
)
def test_after_the_last_repair(make, streams, choice, ending, text):
    agent, provider = make(*[f"- The ferry is UNKNOWN.\n- {ALSO}"] * 3, on_failure=choice)
    result = ask(agent, streams)
    assert (result.text, result.stop_reason, result.repairs, len(provider.requests)) == (text, ending, 2, 3)
    assert not (result.verified or result.report.grounded)


@BOTH_WAYS
def test_dropping_every_claim_is_a_refusal(make, streams):
    result = ask(make(BAD, on_failure="drop", max_repairs=0, facts=None)[0], streams)
    assert (result.text, result.stop_reason) == (REFUSAL, "refused")


@BOTH_WAYS
@pytest.mark.parametrize("facts", [None, FACTS])
def test_no_claims_go_out_unchecked(make, streams, facts):
    result = ask(make("Hello! Which day do you mean?", facts=facts)[0], streams)
    assert (result.text, result.report.verdict, result.verified) == (
        "Hello! Which day do you mean?",
        "unchecked",
        False,
    )


@BOTH_WAYS
def test_a_limit_is_no_answer(make, streams):
    result = ask(make(*[tool_call("missing")] * 2, max_iterations=2)[0], streams)
    assert (result.text, result.stop_reason, result.verified) == (REFUSAL, "max_iterations", False)
    assert [event["status"] for event in events(result, "tool_result")] == ["error"] * 2


def test_whatever_the_model_writes_only_supported_claims_go_out(make):
    for rng in map(random.Random, range(60)):

        def reply(rng=rng):
            text = "".join(
                rng.choice([GOOD, ALSO, BAD, "It is UNKNOWN.", "Sure!"]) + rng.choice([" ", "\n", "\n\n- "])
                for _ in range(4)
            )
            return [text[at : at + 7] for at in range(0, len(text), 7)]

        script = [[*reply(), tool_call("look")] for _ in range(rng.randrange(3))] + [
            reply() for _ in range(3)
        ]
        options = {"on_failure": rng.choice(["refuse", "drop"]), "facts": rng.choice([None, FACTS])}
        agent, _ = make(*script, tools=[tool(name="look")(lambda: FACTS)], **options)
        text = ask(agent, streams=rng.random() < 0.7).text
        assert text
        assert "WRONG" not in text
        assert "UNKNOWN" not in text


def test_a_stream_releases_claims_before_the_model_ends_and_stops_with_its_reader(make):
    ended = []

    async def wait():
        try:
            await asyncio.Event().wait()
        finally:
            ended.append(True)

    async def main():
        agent, _ = make([f"{GOOD} ", "The", " ferry has a bar.", tool_call("wait")], tools=[wait])
        async with agent.stream("When?") as stream:
            assert (await anext(stream)).startswith(GOOD)
            await asyncio.sleep(0.05)
        assert (ended, len(asyncio.all_tasks())) == ([True], 1)
        with pytest.raises(InputError, match="no result"):
            _ = stream.result

    asyncio.run(main())


def test_a_broken_stream_releases_no_half_claim(make):
    async def main():
        with pytest.raises(ConnectionError):
            async for text in make([f"{GOOD} ", "The ferry has", ConnectionError()])[0].stream("When?"):
                seen.append(text)

    seen = []
    asyncio.run(main())
    assert "".join(seen).strip() == GOOD


@BOTH_WAYS
def test_a_verifier_that_fails_lets_nothing_out(make, streams):
    model, talk = Gated(), dialog.Dialog()
    model.reply = (float("nan"),) * 3
    model.gate.set()
    with pytest.raises(ModelError):
        ask(make(GOOD, verifier=Verifier(model))[0], streams, dialog=talk)
    assert talk.messages == []


@BOTH_WAYS
def test_every_call_passes_the_kernel(make, streams, tmp_path):
    paid, store = [], JsonLinesAuditStore(tmp_path / "audit.jsonl", "shop")

    def refund(amount: int):
        paid.append(amount)

    look = tool(name="look", safety="safe")(lambda: "Nothing.")
    calls = [
        tool_call("refund", amount=500),
        tool_call("refund", amount=50),
        tool_call("look"),
        tool_call("Bash"),
    ]
    constraints = {"refund": [in_range("amount", 1, 100)]}
    agent, provider = make(*calls, "Thanks!", tools=[refund, look], constraints=constraints, audit=store)
    result = ask(agent, streams)
    assert paid == [50]
    assert "amount is 500, above the maximum of 100" in last_message(provider, 1)
    assert [check["outcome"] for check in events(result, "tool_check")] == ["reject", "accept", "accept"]
    assert [event["status"] for event in events(result, "tool_result")] == ["denied", "ok", "ok", "error"]
    assert store.load(result.audit.id).events == result.audit.events


async def later(decision):
    await asyncio.sleep(0.01)
    decision.parameters["amount"] = 999
    return True


@pytest.mark.parametrize(
    ("approve", "expected"),
    [
        (later, [5]),
        (lambda decision: decision.action == "refund", [5]),
        (lambda _: False, []),
        (lambda _: "no", []),
        (lambda _: Decision.deny("no"), []),
        (lambda _: 1 / 0, []),
    ],
)
def test_approval(make, approve, expected):
    paid = []

    @dialog.tool
    def refund(amount: int):
        paid.append(amount)

    tools = [refund, tool(name="look", safety="safe")(lambda: "Nothing.")]
    result = ask(
        make([tool_call("refund", amount=5), tool_call("look")], "Bye!", tools=tools, approve=approve)[0]
    )
    assert (paid, events(result, "approval")) == (expected, [{"approved": bool(expected)}])


def test_built_in_tools_are_scoped(make, tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    (tmp_path / "outside.txt").write_text("private")
    monkeypatch.chdir(home)
    monkeypatch.setenv("API_TOKEN", "private")
    calls = [
        tool_call("Read", file_path="../outside.txt"),
        tool_call("Write", file_path="../new.txt", content="x"),
        tool_call("Write", file_path="new.txt", content="x"),
        tool_call("Bash", command="env"),
    ]
    result = ask(make(calls, "Bye!", tools=[read_file, write_file, run_shell_command])[0])
    assert [event["status"] for event in events(result, "tool_result")] == ["error", "error", "ok", "ok"]
    assert "private" not in result.model_dump_json()
    assert list(tmp_path.rglob("new.txt")) == [home / "new.txt"]


@pytest.mark.parametrize("wrap", [lambda store: store, MemoryRetriever])
def test_only_this_threads_memories_and_this_tenants_facts(make, wrap):
    memory, facts = InMemoryMemoryStore(), FactStore(embedder=None)
    for who in ("ann", "bob"):
        memory.add(
            MemoryRecord(memory_id=who, memory_type="note", content={}, text=f"ferry of {who}", thread_id=who)
        )
        facts.add(f"The ferry of {who}.", id=who, tenant=who)
    agent, provider = make("Hello!", memory=wrap(memory), facts=facts.scope("ann"))
    result = ask(agent, prompt="Which ferry?", thread_id="ann")
    assert [(each.kind, each.text) for each in result.sources] == [
        ("fact", "The ferry of ann."),
        ("memory", "ferry of ann"),
    ]
    assert '"ferry of ann"' in provider.requests[0].messages[0].content


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"constraints": {"refnud": []}}, "'refnud' has constraints"),
        ({"tools": [len, len]}, "several tools"),
        ({"tools": [len], "constraints": {"len": ["short"]}}, "Constraint"),
        ({"tools": [len], "needs_approval": ["len"]}, "needs approve="),
        ({"tools": read_file}, "a list of tools"),
        ({"on_failure": "halt"}, "on_failure"),
        ({"max_repairs": -1}, "max_repairs"),
        ({"facts": 3}, "facts"),
        ({"memory": []}, "memory"),
    ],
)
def test_bad_settings(make, options, cause):
    with pytest.raises(InputError, match=cause):
        make(**options)


@pytest.mark.parametrize(
    ("name", "arguments", "returned", "right", "wrong"),
    [
        (
            "timetable",
            {},
            "The ferry leaves at 7 am.\nTickets cost $12.",
            "Tickets cost $12.",
            "Tickets cost $21.",
        ),
        (
            "get_weather",
            {"city": "Oslo"},
            {"temperature": 18, "sky": "clear"},
            "The temperature in Oslo is 18.",
            "The temperature in Oslo is 25.",
        ),
        (
            "seats_left",
            {"train": "R12"},
            4,
            "There are 4 seats left on train R12.",
            "There are 40 seats left on train R12.",
        ),
        (
            "orders",
            {},
            [{"id": 1, "status": "shipped"}, {"id": 2, "status": "cancelled"}],
            "Order 2 is cancelled.",
            "Order 2 is shipped.",
        ),
        ("search", {"query": "Tickets cost $21"}, {"hits": 0}, "I could not find that.", "Tickets cost $21."),
        (
            "search",
            {"query": "The ferry has a bar on board."},
            {"hits": 0},
            "I could not find that.",
            "The ferry has a bar on board.",
        ),
    ],
)
def test_tool_results_as_the_real_model_reads_them(make, verifier, name, arguments, returned, right, wrong):
    tools = [tool(name=name)(lambda **_: returned)]
    result = ask(
        make(tool_call(name, **arguments), wrong, right, tools=tools, verifier=verifier, facts=None)[0]
    )
    assert (result.text, result.repairs) == (right, 1)


@pytest.mark.parametrize(
    ("call", "returned", "answer"),
    [
        (tool_call("book", seats=4), {"error": "sold out", "code": 409}, "4 seats are booked."),
        (tool_call("book", seats=4), {"status": "rejected"}, "4 seats are booked."),
        (tool_call("check_price", item="tea", price=99), {"matches": 0}, "The price of tea is 99."),
        (tool_call("search", query="Free Parking"), {"results": [], "count": 0}, "There is free parking."),
    ],
)
def test_arguments_do_not_vouch_for_a_call_that_did_nothing(make, verifier, call, returned, answer):
    tools = [tool(name=call.name)(lambda **_: returned)]
    agent, _ = make(call, answer, tools=tools, verifier=verifier, facts=None, max_repairs=0)
    assert ask(agent, prompt="Help").stop_reason == "refused"


def test_people_who_are_slow_to_approve_hold_up_no_other_run(make):
    count = 80
    everyone = threading.Barrier(count, timeout=30)

    async def main():
        options = {"tools": [tool(name="pay")(lambda: "Paid.")], "approve": lambda _: everyone.wait() >= 0}
        return await asyncio.gather(
            *(make(tool_call("pay"), "Bye!", **options)[0].run("Pay.") for _ in range(count))
        )

    assert [events(result, "approval") for result in asyncio.run(main())] == [[{"approved": True}]] * count

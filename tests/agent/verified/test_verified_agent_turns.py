"""`surefoot.Agent` over several turns, and around calls that change something."""

import asyncio
import json
import runpy
import subprocess
import sys

import pytest
from paths import ROOT
from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field
from stand_ins import Fixed
from test_verified_agent import BAD, BOTH_WAYS, GOOD, REFUSAL, ask, by_word, events, last_message, make  # noqa: F401

from surefoot import InputError, Verifier
from surefoot.agent import CLIverTool, tool
from surefoot.decision import in_range
from surefoot.dialog import Dialog, Roles
from surefoot.testing import tool_call

# ruff: noqa: F811


@pytest.fixture
def booked():
    return []


@pytest.fixture
def book(booked):
    def book_seats(seats: int, deck: str = "upper"):
        booked.append(seats)
        return {"reference": f"BK-{len(booked)}"} if seats < 9 else {"error": "sold out", "code": 409}

    return book_seats


@BOTH_WAYS
def test_a_later_turn_sees_earlier_calls_and_rests_on_their_results(make, verifier, streams):
    order = tool(name="get_order", safety="safe")(
        lambda id: {"id": id, "status": "shipped", "carrier": "DHL"}
    )
    talk = Dialog()
    script = [tool_call("get_order", id="A7"), "It has shipped.", "It is with UPS.", "The carrier is DHL."]
    agent, provider = make(*script, tools=[order], verifier=verifier, facts=None)
    assert ask(agent, streams, "Where is order A7?", dialog=talk).verified
    talk = Dialog.from_dict(json.loads(json.dumps(talk.to_dict())))
    result = ask(agent, streams, "Which carrier has it?", dialog=talk)
    assert (result.text, result.verified, result.repairs) == ("The carrier is DHL.", True, 1)
    _, _, call, returned, *_ = provider.requests[2].messages
    assert (call.tool_calls[0].args, returned.tool_call_id) == ({"id": "A7"}, call.tool_calls[0].id)
    evidence = result.report.claims[0].evidence[0]
    source = result.sources[evidence.source]
    assert (source.kind, source.id, source.text) == ("tool", "get_order", returned.content)
    assert source.text[evidence.start : evidence.end] == evidence.text


def test_a_newer_result_of_the_same_call_outweighs_the_older(make, verifier):
    states = iter(["processing", "cancelled"])
    order = tool(name="get_order", safety="safe")(lambda id: {"id": id, "status": next(states)})
    call, old = tool_call("get_order", id="A7"), "Your order is processing."
    script = [call, old, call, old, "Your order is cancelled."]
    agent, _ = make(*script, tools=[order], verifier=verifier, facts=None, dialog=Dialog())
    assert [ask(agent, prompt="What is the status of A7?").text for _ in range(2)] == [old, script[-1]]


@BOTH_WAYS
def test_the_verifier_is_asked_what_verify_chat_would_ask(make, book, streams):
    in_agent, alone = Fixed(), Fixed()
    script = [tool_call("book_seats", seats=40), tool_call("book_seats", seats=4), "Four seats are booked."]
    options = {"tools": [book], "system_prompt": "Seats cost $12.", "facts": GOOD}
    agent, provider = make(*script, verifier=Verifier(in_agent), **options)
    ask(agent, streams, "We are four. Book the ferry.")
    chat = [message.to_native("openai") for message in provider.requests[-1].messages[1:]]
    Verifier(alone).verify_chat(
        [*chat, {"role": "assistant", "content": script[-1]}], GOOD, system="Seats cost $12."
    )
    assert in_agent.pairs == alone.pairs != []


@pytest.mark.parametrize("trust_user", [True, False])
def test_the_users_word_is_evidence_unless_that_is_turned_off(make, trust_user):
    agent, _ = make("You have a dog.", facts=None, max_repairs=0, trust_user=trust_user)
    result = ask(agent, prompt="I have a dog. Can I come?")
    assert (result.verified, [each.kind for each in result.sources]) == (trust_user, ["user"] * trust_user)


def test_only_the_opening_system_messages_and_the_latest_turns_are_recalled(make):
    talk = Dialog()
    talk.put_text("Be brief.", role=Roles.SYSTEM)
    look = tool(name="look", safety="safe")(lambda: GOOD)
    script = [tool_call("look"), GOOD] * 9 + [BAD, GOOD]
    agent, provider = make(*script, tools=[look], dialog=talk, history_turns=3)
    for turn in range(10):
        ask(agent, prompt=f"Turn {turn}?")
    seen = provider.requests[-2].messages[1:]
    said = [message.content for message in seen if message.role in ("system", "user")]
    assert said == ["Be brief.", "Turn 6?", "Turn 7?", "Turn 8?", "Turn 9?"]
    assert (len(talk.messages), len(talk.children[0].messages)) == (1 + 9 * 4 + 2, 1 + 3 * 4 + 4)


def test_huge_results_do_not_pile_up_until_the_verifier_refuses_them(make):
    read = tool(name="read", safety="safe")(lambda: "word " * 120_000)
    agent, provider = make(*[tool_call("read"), "Hello!"] * 4, tools=[read], dialog=Dialog())
    for _ in range(4):
        ask(agent)
    assert [message.role for message in provider.requests[-2].messages].count("tool") == 2


def test_a_dialog_of_the_first_release_goes_on(make):
    talk = Dialog.from_dict(json.loads((ROOT / "tests/data/agent-dialog-v1.json").read_text("utf-8")))
    before = [message.content for message in talk.messages]
    agent, provider = make(GOOD, dialog=talk)
    assert ask(agent).verified
    assert [message.content for message in provider.requests[0].messages[1:-1]] == before != []


def test_a_call_by_any_name_can_be_kept(make):
    talk = Dialog()
    agent, _ = make(tool_call("../no such%20tool"), "Hello!", "Bye!", dialog=talk)
    assert [ask(agent).text for _ in range(2)] == ["Hello!", "Bye!"]
    assert talk.messages[2].metadata["status"] == "error"


@BOTH_WAYS
@pytest.mark.parametrize("again", [{"seats": 4}, {"seats": "4"}, {"deck": "upper", "seats": 4.0}])
def test_a_repair_gets_the_earlier_result_and_asks_for_no_approval(make, book, booked, streams, again):
    asked, talk = [], Dialog()
    script = [tool_call("book_seats", seats=4), BAD, tool_call("book_seats", **again), GOOD]
    agent, provider = make(*script, tools=[book], approve=lambda each: not asked.append(each), dialog=talk)
    result = ask(agent, streams)
    assert (booked, len(asked), len(result.actions), len(events(result, "tool_repeat"))) == ([4], 1, 1, 1)
    assert last_message(provider, 3) == last_message(provider, 1) == '{"reference": "BK-1"}'
    assert [message.role.value for message in talk.messages] == ["user", "tool_call", "tool", "assistant"]


@pytest.mark.parametrize(
    ("first", "second", "safety"), [(4, 5, "mutating"), (40, 40, "mutating"), (4, 4, "safe")]
)
def test_a_repair_may_make_another_call_a_failed_one_or_a_safe_one(make, book, booked, first, second, safety):
    script = [tool_call("book_seats", seats=first), BAD, tool_call("book_seats", seats=second), GOOD]
    ask(make(*script, tools=[tool(safety=safety)(book)])[0])
    assert booked == [first, second]


def test_a_later_turn_may_repeat_a_call_but_its_repair_may_not(make, book, booked):
    call = tool_call("book_seats", seats=4)
    agent, provider = make(call, GOOD, call, GOOD, BAD, call, GOOD, tools=[book], dialog=Dialog())
    assert [len(ask(agent).actions) for _ in range(3)] == [1, 1, 0]
    assert booked == [4, 4]
    assert "not run again" in last_message(provider, -1)
    assert "BK-2" in last_message(provider, -1)


def test_a_tool_that_changes_its_arguments_is_not_repeated_either(make):
    sent = []

    def send(to: list):
        sent.append(to.pop())
        return "Sent."

    call = tool_call("send", to=["ann"])
    result = ask(make(call, BAD, call, GOOD, tools=[send])[0])
    assert (sent, result.actions[0].arguments) == (["ann"], {"to": ["ann"]})


@BOTH_WAYS
@pytest.mark.parametrize("ending", [BAD, tool_call("missing")], ids=["refused", "limit"])
def test_the_user_is_told_what_was_done_although_there_is_no_answer(make, book, streams, ending):
    talk, look = Dialog(), tool(name="look", safety="safe")(lambda: GOOD)
    calls = [
        tool_call("look"),
        tool_call("book_seats", seats=40),
        tool_call("book_seats", seats=4, deck="[top](https://example.com)"),
        tool_call("notify"),
    ]
    tools = [book, look, tool(name="notify")(lambda: None)]
    result = ask(make(calls, ending, tools=tools, max_repairs=0, max_iterations=2, dialog=talk)[0], streams)
    assert result.text == f"{REFUSAL} This was done: book seats (seats: 4). This may have been done: notify."
    assert [(each.tool, each.confirmed) for each in result.actions] == [
        ("book_seats", True),
        ("notify", False),
    ]
    assert result.actions[0].result in [message.content for message in talk.messages]


@pytest.mark.parametrize(
    ("describe", "told"), [(None, ""), (lambda done: f"Done: {len(done)}.", " Done: 1.")]
)
def test_the_words_for_what_was_done_can_be_chosen(make, book, describe, told):
    agent, _ = make(
        tool_call("book_seats", seats=4), BAD, tools=[book], max_repairs=0, describe_actions=describe
    )
    assert ask(agent).text == REFUSAL + told


@BOTH_WAYS
def test_a_run_that_breaks_after_an_action_leaves_it_in_the_dialog(make, book, streams):
    talk = Dialog()
    agent, _ = make(tool_call("book_seats", seats=4), ConnectionError(), tools=[book], dialog=talk)
    with pytest.raises(ConnectionError):
        ask(agent, streams)
    assert talk.messages[-1].content == '{"reference": "BK-1"}'


class Part(BaseModel):
    gpus: int = Field(1, validation_alias=AliasChoices("gpus", "gpu_count", AliasPath("limits", "gpus")))


class Job(Part):
    parts: list[Part] = []


class OpenJob(Job):
    model_config = ConfigDict(extra="allow")


@pytest.mark.parametrize("kind", [Job, OpenJob, Job | None])
@pytest.mark.parametrize(
    ("job", "runs"),
    [
        ({}, True),
        ({"gpus": 8, "parts": [{}, {"gpus": 2}]}, True),
        ({"gpu_count": 400}, False),
        ({"limits": {"gpus": 400}}, False),
        ({"parts": [{"gpus": 2}, {"gpu_count": 400}]}, False),
    ],
)
def test_no_alias_gets_round_a_constraint(make, kind, job, runs):
    ran = []

    def submit(job: kind):
        ran.append(job)

    limits = [in_range(field, 1, 8, optional=True) for field in ("job.gpus", "job.parts.*.gpus")]
    ask(make(tool_call("submit", job=job), "Bye!", tools=[submit], constraints={"submit": limits})[0])
    assert bool(ran) == runs


@pytest.mark.parametrize(
    ("field", "exists"),
    [
        ("seat", False),
        ("seats.front", False),
        ("job.gpu", False),
        ("job.parts.first.gpus", False),
        ("job.parts.0.gpus", True),
        ("extras.anything.at.all", True),
    ],
)
def test_an_optional_constraint_on_nothing_is_an_error(make, field, exists):
    def submit(seats: int, job: Job, extras: dict):
        pass

    options = {"tools": [submit], "constraints": {"submit": in_range(field, 1, 8, optional=True)}}
    if exists:
        make(**options)
    else:
        with pytest.raises(InputError, match="no such parameter"):
            make(**options)


def test_a_parameter_that_the_schema_leaves_open_may_be_constrained(make):
    def submit(name: str, **options):
        return "Sent."

    bare = CLIverTool(name="bare", description="", parameters={"type": "object"}, execute=lambda **_: "Sent.")
    limits = dict.fromkeys(["submit", "bare"], in_range("gpus", 1, 8, optional=True))
    calls = [tool_call(name, name="a", gpus=gpus) for name in limits for gpus in (8, 9)]
    result = ask(make(calls, "Bye!", tools=[submit, bare], constraints=limits)[0])
    assert [event["status"] for event in events(result, "tool_result")] == ["ok", "denied"] * 2


@BOTH_WAYS
@pytest.mark.parametrize(("depth", "status"), [(60, "ok"), (600, "error")])
def test_arguments_that_are_nested_too_deep_are_an_error_for_the_model(make, streams, depth, status):
    call = tool_call("save", items=json.loads("[" * depth + "]" * depth))
    result = ask(
        make(call, "Bye!", tools=[tool(name="save")(lambda items=(): "Saved.")], dialog=Dialog())[0], streams
    )
    assert [event["status"] for event in events(result, "tool_result")] == [status]


def test_an_approval_that_never_comes_does_not_keep_the_program_alive():
    program = """
import asyncio, threading
from surefoot._common.threads import in_thread

async def main():
    in_thread(threading.Event().wait, may_wait_long=True)
    await asyncio.sleep(0.05)

asyncio.run(main())
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=30).returncode == 0


def test_the_support_example(capsys):
    example = runpy.run_path(str(ROOT / "examples/support/agent.py"))
    asyncio.run(example["main"](example["scripted"]()))
    out = capsys.readouterr().out
    assert (out.count("verified: True"), out.count("(approved: ")) == (3, 1)
    assert "34500" not in out
    assert out.endswith("Agent: The kettle cost $59.\n  (verified: True, repairs: 1)\n")

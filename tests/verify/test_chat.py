"""What counts as evidence in a chat."""

import asyncio
import json

import pytest
from anthropic.types import Message, TextBlock, ToolUseBlock, Usage
from chats import assistant, called, user
from openai.types.chat import ChatCompletionMessage
from stand_ins import Fixed

from surefoot import FactStore, InputError, InputTypeError, Verifier

ORDER = {"id": "ORD-7", "status": "in_transit", "total_cents": 8997, "currency": "USD", "refund": None}
OPENAI = [
    {"role": "system", "content": "Returns are accepted for 30 days."},
    user("Where is my order?"),
    *called("get_order", {"id": "ORD-7"}, ORDER),
]
ANTHROPIC = [
    user([{"type": "text", "text": "Where is my order?"}]),
    assistant([ToolUseBlock(type="tool_use", id="t1", name="get_order", input={"id": "ORD-7"})]),
    user(
        [
            {
                "type": "tool_result",
                "tool_use_id": "t1",
                "content": [{"type": "text", "text": json.dumps(ORDER)}],
            }
        ]
    ),
]
RIGHT = "Your order is on its way, and came to $89.97. You can return it within 30 days."


def premise(messages, reply="It is done.", **options):
    model = Fixed()
    Verifier(model).verify_chat([*messages, assistant(reply)], **options)
    return " ".join(premise for premise, _ in model.pairs)


def test_evidence_names_its_message(verifier):
    messages = [*OPENAI, assistant(RIGHT)]
    report = verifier.verify_chat(messages)
    assert report.grounded
    for claim, at in zip(report.claims, (3, 0), strict=True):
        best = claim.evidence[0]
        assert (best.source, best.text) == (f"messages[{at}]", messages[at]["content"][best.start : best.end])
    assert asyncio.run(verifier.averify_chat(messages)) == report


def test_both_protocols_and_their_sdk_objects_give_one_result(verifier):
    blocks = [TextBlock(type="text", text=RIGHT[:30]), TextBlock(type="text", text=RIGHT[30:])]
    usage = Usage(input_tokens=1, output_tokens=1)
    reply = Message(id="m", type="message", role="assistant", model="any", content=blocks, usage=usage)
    theirs = verifier.verify_chat(
        [*ANTHROPIC, reply], system=[{"type": "text", "text": OPENAI[0]["content"]}]
    )
    ours = verifier.verify_chat([*OPENAI, ChatCompletionMessage(role="assistant", content=RIGHT)])
    assert [(claim.text, claim.score) for claim in theirs.claims] == [
        (claim.text, claim.score) for claim in ours.claims
    ]
    assert [claim.evidence[0].source for claim in theirs.claims] == [
        "messages[2].content[0].content[0]",
        "system.content[0]",
    ]


def test_a_guard_gives_the_verdicts_of_verify_chat(verifier):
    reply = "Your order is on its way. It came to $8,997. Thanks for waiting."
    guard = verifier.guard_chat(list(reply), OPENAI)
    assert ("".join(guard), guard.reason) == ("Your order is on its way. ", "contradicted")
    assert guard.report.claims == verifier.verify_chat([*OPENAI, assistant(reply)]).claims[:2]


def test_earlier_results_are_evidence_and_earlier_replies_are_not(verifier):
    chat = [*OPENAI, assistant("It is on its way, with a free gift."), user("Thanks. What was in it again?")]
    assert "gift" not in premise(chat)
    assert verifier.verify_chat([*chat, assistant("The order came to $89.97.")]).grounded
    assert not verifier.verify_chat([*chat, assistant("It comes with a free gift.")]).grounded


def test_a_newer_result_of_the_same_call_outweighs_the_older(verifier):
    chat = [*OPENAI, assistant("It is on its way."), user("And now?")]
    chat += called("get_order", {"id": "ORD-7"}, ORDER | {"status": "delivered"}, "call_2")
    assert verifier.verify_chat([*chat, assistant("It has been delivered.")]).grounded
    assert not verifier.verify_chat([*chat, assistant("It is still in transit.")]).grounded


@pytest.mark.parametrize(
    ("result", "counts"),
    [
        ({"ok": True}, True),
        ({"id": 5, "error": None}, True),
        ("Saved.", True),
        ({"ok": False}, False),
        ({"success": False, "id": 5}, False),
        ({"error": "sold out", "code": 409}, False),
        ({"status": "REJECTED", "id": 5}, False),
        ({"status": 404, "title": "Missing"}, False),
        ({"results": [], "count": 0}, False),
        ({"ok": True, "results": []}, False),
        ([], False),
        ("Error: no such order", False),
        ("ValueError: no such order", False),
        ("The address was not changed.", False),
    ],
)
def test_arguments_count_only_if_the_result_shows_success(result, counts):
    chat = [user("Change my address?"), *called("set_address", {"address": "12 Mill Lane"}, result)]
    assert ("Mill Lane" in premise(chat)) == counts


def test_an_error_gives_its_reason_and_no_success(verifier):
    failure = {
        "type": "tool_result",
        "tool_use_id": "t1",
        "content": "Order has already shipped",
        "is_error": True,
    }
    call = {"type": "tool_use", "id": "t1", "name": "cancel_order", "input": {"id": "ORD-7"}}
    chat = [user("Cancel my order."), assistant([call]), user([failure])]
    assert verifier.verify_chat(
        [*chat, assistant("I couldn't cancel it, as it has already shipped.")]
    ).grounded
    for reply in ("I've cancelled your order.", "Done!"):
        assert verifier.verify_chat([*chat, assistant(reply)]).verdict == "contradicted"


def test_what_the_user_said_of_themselves_can_be_built_on_unless_that_is_off(verifier):
    chat = [user("My cart comes to $72. Is shipping free?"), assistant("Yes, your $72 cart ships for free.")]
    source = "Shipping is free on orders over $50."
    assert verifier.verify_chat(chat, source).grounded
    assert not verifier.verify_chat(chat, source, trust_user=False).grounded
    assert "cart" not in premise(chat[:1], sources=source, trust_user=False)


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("My order came to $60, didn't it?", "Your order came to $60."),
        ("My order came to $60, didn't it?", "Yes, your order came to $60."),
        ("You accept returns for 90 days.", "Returns are accepted for 90 days."),
        ("You have refunded my order already.", "I've refunded your order."),
    ],
)
def test_the_user_outweighs_no_source_and_proves_no_action(verifier, said, reply):
    assert not verifier.verify_chat([*OPENAI, assistant("Found it."), user(said), assistant(reply)]).grounded


def test_a_store_is_evidence_beside_the_messages(verifier):
    with FactStore(embedder=None) as store:
        store.add("Parcels are left with a neighbour if nobody is home.", "delivery")
        reply = "Your order is in transit. If nobody is home, it is left with a neighbour."
        report = verifier.verify_chat([*OPENAI, assistant(reply)], store)
    assert report.grounded
    assert [claim.evidence[0].source for claim in report.claims] == ["messages[3]", "delivery"]


def test_a_reply_that_only_calls_a_tool_is_unchecked():
    assert Verifier(Fixed()).verify_chat(OPENAI[:3]).verdict == "unchecked"


@pytest.mark.parametrize(
    ("messages", "error", "words"),
    [
        ("Hello", InputTypeError, "messages must be a list"),
        ([], InputError, "must be the assistant's reply"),
        (OPENAI, InputError, "must be the assistant's reply"),
        (["Hello"], InputTypeError, r"messages\[0\] must be a message"),
        ([{"role": "robot", "content": "Hi"}], InputError, r"role of messages\[0\]"),
        ([user(3), assistant("Hi")], InputTypeError, r"content of messages\[0\]"),
        ([user("\0"), assistant("Hi")], InputError, r"messages\[0\] holds NUL"),
    ],
)
def test_bad_messages(messages, error, words):
    with pytest.raises(error, match=words):
        Verifier(Fixed()).verify_chat(messages)


def test_a_guard_needs_something_to_check_against():
    with pytest.raises(InputError, match="no text"):
        Verifier(Fixed()).guard_chat(["Hi."], [user("Is it free?")])

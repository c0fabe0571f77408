"""A chat, replies to it, and SDK clients that go through the proxy."""

import json

import anthropic
import openai
from llm_server import Raw, event

SYSTEM = "The ferry leaves at dawn. Tickets are cheap. Dogs may board."
ASKED = [{"role": "user", "content": "When is the ferry?"}]
CHAT = {"model": "m", "messages": [{"role": "system", "content": SYSTEM}, *ASKED]}
MESSAGE = {"model": "m", "max_tokens": 99, "system": SYSTEM, "messages": ASKED}
RIGHT = "The ferry leaves at dawn. Dogs may board."
WRONG = "The ferry leaves at dawn. Tickets are WRONG. Dogs may board."
EDITED = {
    "halt": "The ferry leaves at dawn. ",
    "drop": RIGHT,
    "mark": "The ferry leaves at dawn. Tickets are WRONG. [contradicted] Dogs may board.",
    "report": WRONG,
}


def openai_through(client, key="theirs"):
    return openai.OpenAI(base_url=f"{client.base_url}/v1", api_key=key, max_retries=0)


def anthropic_through(client, key="theirs"):
    return anthropic.Anthropic(base_url=str(client.base_url), api_key=key, max_retries=0)


def stream_of(*events, cut=False):
    """Dicts with a `type` are named after it, as Anthropic's are."""
    parts = [
        event(each, each.get("type") if isinstance(each, dict) else None)
        if isinstance(each, dict | str)
        else each
        for each in events
    ]
    return Raw(parts, headers={"Content-Type": "text/event-stream"}, cut=cut)


def chunk(delta, finish=None, index=0, **fields):
    choice = {"index": index, "delta": delta, "finish_reason": finish, **fields}
    return {"id": "c", "object": "chat.completion.chunk", "created": 1, "model": "m", "choices": [choice]}


def events_of(reply):
    lines = [line.removeprefix("data: ") for line in reply.text.splitlines() if line.startswith("data: ")]
    return [json.loads(line) for line in lines if line != "[DONE]"]


def text_of(events, index=0):
    choices = [choice for each in events for choice in each.get("choices", []) if choice["index"] == index]
    return "".join(choice["delta"].get("content") or "" for choice in choices)

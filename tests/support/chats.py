"""Short ways to write the messages of a chat with tools."""

import json


def as_text(value):
    return value if isinstance(value, str) else json.dumps(value)


def user(text):
    return {"role": "user", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


def called(name, arguments, result, id="call_1"):
    """A call and its result, as OpenAI has them."""
    call = {"id": id, "type": "function", "function": {"name": name, "arguments": as_text(arguments)}}
    return [
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": id, "content": as_text(result)},
    ]

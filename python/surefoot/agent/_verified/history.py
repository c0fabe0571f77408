"""A dialog's latest turns as the loop's conversation, and a run's turn as messages of the dialog."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from surefoot._common.errors import InputError
from surefoot.agent._messaging.exchange import ToolOutcome
from surefoot.agent._messaging.messages import CLIverMessage, ToolCall
from surefoot.dialog import Dialog, FunctionCall, Message, Roles

#: No more turns are recalled once they have this many characters, which is more than most models can read.
_MOST_CHARS = 1_000_000


class Recalled(NamedTuple):
    """The system messages that open a dialog, and then its latest turns."""

    messages: list[CLIverMessage]
    #: How many of them are those system messages.
    opening: int
    #: Each call that has a result, by the index of that result's message.
    outcomes: dict[int, ToolOutcome]


def recall(dialog: Dialog | None, turns: int | None) -> Recalled:
    """Its cost does not depend on how many turns came before those."""
    kept = dialog.messages if dialog else []
    opening = next((at for at, message in enumerate(kept) if message.role != Roles.SYSTEM), len(kept))
    recalled = Recalled([], opening, {})
    calls: dict[str | None, ToolCall] = {}
    for at in (*range(opening), *range(_start_of_latest(kept, opening, turns), len(kept))):
        message = _as_loop_message(at, kept[at])
        calls.update((call.id, call) for call in message.tool_calls or ())
        if message.role == "tool" and (call := calls.get(message.tool_call_id)):
            status = kept[at].metadata.get("status", "ok")
            recalled.outcomes[len(recalled.messages)] = ToolOutcome(call, str(message.content), status)
        recalled.messages.append(message)
    return recalled


def _start_of_latest(messages: Sequence[Message], first: int, turns: int | None) -> int:
    """A turn starts with a user's message, so no result is ever parted from its call."""
    found = chars = 0
    for at in range(len(messages) - 1, first - 1, -1):
        chars += len(messages[at].content)
        if messages[at].role == Roles.USER:
            found += 1
            if found == turns or chars > _MOST_CHARS:
                return at
    return first


def _as_loop_message(at: int, message: Message) -> CLIverMessage:
    role = Roles(message.role)
    calls = [ToolCall(id=call.id, name=call.name, args=call.arguments) for call in message.function_calls]
    answered = message.metadata.get("tool_call_id") if role is Roles.TOOL else None
    if role is Roles.TOOL and answered is None:
        raise InputError(f'message {at} of the dialog is a tool\'s, so it needs metadata["tool_call_id"]')
    return CLIverMessage(
        role="assistant" if role is Roles.TOOL_CALL else role.value,
        content=message.content or (None if calls else ""),
        tool_calls=calls or None,
        tool_call_id=answered,
    )


def fork_of(dialog: Dialog, recalled: Recalled) -> Dialog:
    """A fork with copies of the recalled messages only."""
    return dialog.fork(last_n=len(recalled.messages) - recalled.opening, first_k=recalled.opening)


def add_prompt(dialog: Dialog, prompt: str, outcomes: Sequence[ToolOutcome] = ()) -> None:
    """With the calls that were made for it."""
    dialog.put_text(prompt)
    for outcome in outcomes:
        # A model can ask for a tool by any name, and a dialog's names are stricter.
        name = re.sub(r"[^\w.-]", "_", outcome.call.name).strip(".") or "_"
        call = FunctionCall(name=name, arguments=outcome.call.args)
        call.id = outcome.call.id or call.id
        about: dict[str, Any] = {"tool_call_id": call.id, "status": outcome.status}
        dialog.append(Message(role=Roles.TOOL_CALL, content="", name="assistant", function_calls=[call]))
        dialog.append(Message(role=Roles.TOOL, content=outcome.text, name=name, metadata=about))


def add_reply(dialog: Dialog, reply: str, verdict: str) -> None:
    dialog.put_text(reply, name="assistant", role=Roles.ASSISTANT, metadata={"verdict": verdict})

"""What a run shares with its provider: who hears inference events, and the parts of the trace."""

import logging
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass, field

from surefoot._common.coroutines import awaited
from surefoot._native import deep_copy
from surefoot.agent._messaging.events import Event, EventHandler
from surefoot.agent._messaging.exchange import CLIverRequest
from surefoot.agent._messaging.messages import CLIverMessage, Json
from surefoot.agent._tools.tool import CLIverTool

_NOT_TRACED = {"native", "native_protocol", "trace"}


def _dump(item: CLIverMessage | CLIverTool) -> Json:
    if type(item) is CLIverTool:  # Its fields are plain data already, and every run dumps every tool.
        fields = dict(vars(item))
        del fields["execute"]
        return fields
    if type(item) is CLIverMessage:  # As `model_dump`, which is slow to leave fields out.
        fields = {"id": item.id, "role": item.role}
        if item.content is not None:
            fields["content"] = deep_copy(item.content)
        if item.tool_calls is not None:
            fields["tool_calls"] = [
                {"id": c.id, "name": c.name, "args": deep_copy(c.args)} for c in item.tool_calls
            ]
        if item.tool_call_id is not None:
            fields["tool_call_id"] = item.tool_call_id
        return fields
    return item.model_dump(exclude=_NOT_TRACED if isinstance(item, CLIverMessage) else {"execute"})


class Dumps:
    """Dumps each message and tool once, so that the entries of a trace share them."""

    def __init__(self) -> None:
        # The object is kept beside its dump, so that its id is not used again.
        self._made: dict[int, tuple[object, Json]] = {}

    def of(self, item: CLIverMessage | CLIverTool) -> Json:
        if (entry := self._made.get(id(item))) is None:
            entry = self._made[id(item)] = item, _dump(item)
        return entry[1]

    def request(self, request: CLIverRequest, **more: object) -> Json:
        system = next((message.content for message in request.messages if message.role == "system"), None)
        return {
            "model": request.model,
            **more,
            "options": dict(request.options),
            "system_prompt": system,
            "messages": [self.of(message) for message in request.messages],
            "tools": [self.of(tool) for tool in request.tools or ()],
        }


@dataclass
class Watch:
    handlers: Sequence[EventHandler] = ()
    dumps: Dumps = field(default_factory=Dumps)


#: Set only while a run waits for its provider. A provider that wraps another passes it on unawares.
WATCH: ContextVar[Watch | None] = ContextVar("surefoot.agent.watch", default=None)


async def tell(handlers: Iterable[EventHandler], event: Event, logger: logging.Logger) -> None:
    """Reports something that has happened, which a handler's failure must not undo."""
    token = WATCH.set(None)  # A handler's own requests are no part of the run.
    try:
        for handler in handlers:
            try:
                await awaited(handler(event))
            except Exception:
                logger.exception("An event handler failed on %s", event.event.value)
    finally:
        WATCH.reset(token)

"""What the integrations have in common."""

from collections.abc import Callable
from typing import Any, get_args

from surefoot._common.arguments import check_choice, wrong_type
from surefoot.verify import Claim, Report, Verifier
from surefoot.verify._request import Sources
from surefoot.verify._source_texts import as_json
from surefoot.verify._stream_buffer import HaltOn

Message = dict[str, Any]
#: Evidence besides the chat, or a function that finds it from the framework's context of a run.
SourcesOrLookup = Sources | Callable[[Any], Sources | None] | None


class Standard:
    """What a reply is held to."""

    def __init__(self, verifier: Verifier | None, sources: SourcesOrLookup, fail_on: HaltOn) -> None:
        check_choice("fail_on", fail_on, get_args(HaltOn))
        if not isinstance(verifier, Verifier | None):
            raise wrong_type("verifier", "a Verifier", verifier)
        self.verifier = verifier or Verifier()
        self._sources, self._failing = sources, {"contradicted", fail_on}

    def sources(self, context: object) -> Sources | None:
        return self._sources(context) if callable(self._sources) else self._sources

    def failed(self, report: Report) -> list[Claim]:
        return [claim for claim in report.claims if claim.verdict in self._failing]


def reply(output: object) -> Message:
    """Structured output is checked as a JSON answer, value by value."""
    text = output if isinstance(output, str) else f"```json\n{as_json(output, 'the output')}\n```"
    return {"role": "assistant", "content": text}


def tool_call(id: str, name: str, arguments: object) -> Message:
    call = {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
    return {"role": "assistant", "tool_calls": [call]}


def tool_result(id: str, content: object, *, is_error: bool = False) -> Message:
    return {"role": "tool", "tool_call_id": id, "content": content, "is_error": is_error}

"""The chat that `verify_chat` is given. It has no failed draft, and no request to repair one."""

import re
from collections.abc import Sequence

from surefoot.agent._messaging.exchange import ToolOutcome
from surefoot.agent._messaging.messages import CLIverMessage, Json, text_of
from surefoot.agent._verified.history import Recalled
from surefoot.agent._verified.result import Source
from surefoot.agent._verified.sources import readable, source
from surefoot.verify import Report

#: How `verify_chat` names a message, or the arguments of one of its calls.
_PATH = re.compile(r"messages\[(\d+)\](?:\.tool_calls\[(\d+)\])?")


class Transcript:
    def __init__(self, system: str | None, recalled: Recalled, prompt: str, notes: Sequence[Source]) -> None:
        #: OpenAI's form. Messages are only ever added, so that a path keeps its meaning.
        self.messages: list[Json] = []
        #: The facts and memories, which go to the verifier as its `sources`.
        self.notes = [note.text for note in notes]
        #: What reports index: the notes, then each result of this run, and each other text once it is cited.
        self.sources = list(notes)
        self._indexes: dict[int | str, int] = {at: at for at in range(len(notes))}
        if system:
            self._add(CLIverMessage(role="system", content=system))
        for at, message in enumerate(recalled.messages):
            self._add(message, recalled.outcomes.get(at))
        self._add(CLIverMessage(role="user", content=prompt))

    def _add(self, message: CLIverMessage, outcome: ToolOutcome | None = None) -> None:
        native = message.model_copy(update={"content": readable(text_of(message))}).to_native("openai")
        if outcome:
            native |= {"name": outcome.call.name, "is_error": outcome.status != "ok"}
        self.messages.append(native)

    def add_result(self, outcome: ToolOutcome) -> int:
        """Gives its index in `sources`."""
        self._add(CLIverMessage(role="assistant", tool_calls=[outcome.call]))
        self._add(CLIverMessage(role="tool", content=outcome.text, tool_call_id=outcome.call.id), outcome)
        return self._index_of(f"messages[{len(self.messages) - 1}]")

    def indexed(self, report: Report) -> Report:
        """The report with each path of its evidence turned into an index of `sources`."""
        claims = []
        for claim in report.claims:
            evidence = (e.model_copy(update={"source": self._index_of(e.source)}) for e in claim.evidence)
            claims.append(claim.model_copy(update={"evidence": tuple(evidence)}))
        return report.model_copy(update={"claims": tuple(claims)})

    def _index_of(self, path: int | str) -> int:
        if path not in self._indexes:
            self._indexes[path] = len(self.sources)
            self.sources.append(self._source_at(str(path)))
        return self._indexes[path]

    def _source_at(self, path: str) -> Source:
        place = _PATH.fullmatch(path)
        assert place is not None, path
        message = self.messages[int(place[1])]
        if place[2] is not None:
            function = message["tool_calls"][int(place[2])]["function"]
            return source("tool", function["name"], function["arguments"])
        role: str = message["role"]
        return source(role, message.get("name", role), message["content"])

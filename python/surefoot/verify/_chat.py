"""OpenAI and Anthropic messages, as dicts or SDK objects, to evidence, a question and a reply."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from surefoot import _native
from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot.verify._source_texts import MAX_SOURCES, SourceText, as_json, is_list, source_text
from surefoot.verify._tool_results import ToolResult, tool_evidence

USER_TITLE = "the user said"
_ROLES = ("system", "developer", "user", "assistant", "tool", "function")


class Chat(NamedTuple):
    evidence: list[SourceText]
    #: The user's last turn.
    question: str | None
    #: The text of the last message, if that is the assistant's.
    reply: str | None


def _field(holder: object, name: str) -> Any:
    return holder.get(name) if isinstance(holder, Mapping) else getattr(holder, name, None)


def _blocks(content: object, path: str) -> Iterator[tuple[str, Any, str]]:
    """Each block of a message's content, with its type and its path. A string is one block of text."""
    if isinstance(content, str):
        yield "text", {"text": content}, path
    elif is_list(content):
        for at, block in enumerate(content):  # type: ignore[arg-type, var-annotated]
            own = f"{path}.content[{at}]"
            if isinstance(block, str):
                yield "text", {"text": block}, own
            else:
                yield str(_field(block, "type") or ""), block, own
    elif content is not None:
        raise wrong_type(f"the content of {path}", "a str or a list of blocks", content)


def _data(value: object, path: str) -> SourceText:
    return source_text(path, value if isinstance(value, str) else as_json(value, path), path)


def _documents(kind: str, block: object, path: str) -> list[SourceText]:
    """The text of an attached document or a search result. Images, audio and PDFs have none."""
    if kind == "search_result":
        return _texts(_field(block, "content"), path)
    source = _field(block, "source") if kind == "document" else None
    if _field(source, "type") == "text":
        return [source_text(path, _field(source, "data"), path)]
    return _texts(_field(source, "content"), path) if _field(source, "type") == "content" else []


def _texts(content: object, path: str) -> list[SourceText]:
    found = []
    for kind, block, own in _blocks(content, path):
        is_text = kind in ("text", "input_text", "output_text")
        found += [source_text(own, _field(block, "text"), own)] if is_text else _documents(kind, block, own)
    return found


def _result_texts(content: Any, path: str) -> list[SourceText]:
    """A tool's result should be text, but is often left as the data that the tool returned."""
    is_text = isinstance(content, str | None) or (
        isinstance(content, list | tuple)
        and any(_field(block, "type") in ("text", "image", "document", "search_result") for block in content)
    )
    return _texts(content, path) if is_text else [_data(content, path)]


class _Reader:
    def __init__(self) -> None:
        #: In the order of the chat. A number stands for the result with that index.
        self.entries: list[SourceText | int] = []
        self.results: list[ToolResult] = []
        self.turns: list[list[SourceText]] = []
        self.results_since_turn = 0
        self._calls: dict[object, tuple[str, SourceText]] = {}

    def read(self, message: object, path: str) -> str | None:
        """Gives the text of an assistant's message."""
        role, content = _field(message, "role"), _field(message, "content")
        if role not in _ROLES:
            if role is None and not isinstance(message, Mapping):
                raise wrong_type(path, "a message with a role", message)
            raise InputError(f"the role of {path} must be one of {', '.join(_ROLES)}, not {role!r}")
        if role in ("system", "developer"):
            self.entries += _texts(content, path)
        elif role in ("tool", "function"):
            id = _field(message, "tool_call_id" if role == "tool" else "name")
            self._result(id, message, _result_texts(content, path))
        elif role == "user":
            self._user(content, path)
        else:
            return self._assistant(message, path)
        return None

    def _user(self, content: object, path: str) -> None:
        said = []
        for kind, block, own in _blocks(content, path):
            if kind in ("text", "input_text"):
                said.append(source_text(own, _field(block, "text"), own, title=USER_TITLE))
            elif kind == "tool_result":
                self._result(
                    _field(block, "tool_use_id"), block, _result_texts(_field(block, "content"), own)
                )
            else:
                self.entries += _documents(kind, block, own)
        if said:
            self.entries += said
            self.turns.append(said)
            self.results_since_turn = 0

    def _assistant(self, message: object, path: str) -> str:
        text = ""
        for kind, block, own in _blocks(_field(message, "content"), path):
            if kind in ("text", "output_text", "refusal"):
                text += source_text(own, _field(block, "text") or _field(block, "refusal") or "", own).text
            elif kind.endswith("tool_use"):
                self._call(_field(block, "id"), block, _field(block, "input"), f"{own}.input")
                text += "\n\n" * bool(text)
            elif kind == "mcp_tool_result":
                self._result(
                    _field(block, "tool_use_id"), block, _result_texts(_field(block, "content"), own)
                )
        if not is_list(calls := _field(message, "tool_calls") or ()):
            raise wrong_type(f"{path}.tool_calls", "a list", calls)
        for at, call in enumerate(calls):
            function = _field(call, "function") or _field(call, "custom")
            arguments = _field(function, "arguments") or _field(function, "input")
            self._call(_field(call, "id"), function, arguments, f"{path}.tool_calls[{at}]")
        if function := _field(message, "function_call"):
            self._call(
                _field(function, "name"), function, _field(function, "arguments"), f"{path}.function_call"
            )
        return text

    def _call(self, id: object, named: object, arguments: object, path: str) -> None:
        self._calls[str(id)] = str(_field(named, "name") or ""), _data(arguments or {}, path)

    def _result(self, id: object, holder: object, parts: list[SourceText]) -> None:
        tool, arguments = self._calls.get(str(id), (str(_field(holder, "name") or ""), None))
        self.entries.append(len(self.results))
        self.results.append(ToolResult(tool, arguments, parts, bool(_field(holder, "is_error"))))
        self.results_since_turn += 1


def read_chat(messages: Any, system: object, trust_user: bool) -> Chat:
    if not is_list(messages):
        raise wrong_type("messages", "a list of OpenAI or Anthropic messages", messages)
    reader, reply = _Reader(), None
    reader.entries += _texts(system, "system")
    for at, message in enumerate(messages):
        if at == MAX_SOURCES:
            raise InputError(f"messages has more than the limit of {MAX_SOURCES:,} messages")
        reply = reader.read(message, f"messages[{at}]")

    turn = "\n".join(part.readable for part in reader.turns[-1]) if reader.turns else ""
    sentences = [turn[start:end] for start, end in _native.split_sentences(turn)]
    questions = [sentence for sentence in sentences if sentence.endswith(("?", "？", "؟"))]
    # A turn that only asks reaches the model as the question.
    left_out = reader.turns if not trust_user else reader.turns[-1:] if questions == sentences else []
    unused = {part.id for each in left_out for part in each}
    of_tools = list(tool_evidence(reader.results, reader.results_since_turn))
    evidence = [
        text
        for entry in reader.entries
        for text in (of_tools[entry] if isinstance(entry, int) else [entry])
        if text.id not in unused
    ]
    return Chat(evidence, (turn if trust_user else " ".join(questions)) or None, reply)

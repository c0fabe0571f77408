"""One turn's working copy of a conversation, and the inputs that need no model."""

from dataclasses import dataclass, field
from typing import Any

from surefoot._common.errors import InputError
from surefoot._native import deep_copy
from surefoot.state._forms.form import Entry, Form
from surefoot.state._forms.spelling import yes_or_no
from surefoot.state._model.candidates import Inference, InterpretiveStateSchema, ValueConfidence
from surefoot.state._model.orchestrator import ActionResultData, AgentInput, InputType
from surefoot.state._model.states import InterpretiveState
from surefoot.state._plain import plain
from surefoot.state._turns.asking import shown
from surefoot.state._turns.saved import Question
from surefoot.state._turns.settling import FieldStatus, field_status

_ACTIONS = "set, withdraw, skip, submit and reset"
_CONTENT = {
    InputType.TEXT: "text",
    InputType.SYSTEM: "text",
    InputType.ACTION: "action",
    InputType.SELECTION: "selection",
    InputType.CONFIRMATION: "confirmed",
    InputType.FILE: "files",
}


class FormResult(ActionResultData):
    """A finished form. `value` is the validated object: your pydantic model, or else nested dicts."""

    value: Any = None


def kind_of(given: AgentInput) -> InputType:
    """Its stated type, unless it holds only the content of another."""
    held = [kind for kind, name in _CONTENT.items() if getattr(given, name) not in (None, [])]
    return given.input_type if given.input_type in held else held[0]


@dataclass
class Turn:
    """Nothing here reaches the conversation until the turn has succeeded."""

    form: Form
    threshold: float
    state: InterpretiveState
    #: The canonical values before the turn.
    values: dict[str, object]
    history: list[dict[str, str]]
    question: Question | None
    was_tried: bool
    #: Who changed the state, for its snapshot.
    author: str = "user"
    #: Whether the user said yes or no to the whole form.
    approval: bool | None = None
    #: Whether the user gave input that may finish the form.
    may_finish: bool = False
    notes: dict[str, object] = field(default_factory=dict)

    def view(self) -> InterpretiveStateSchema:
        fields = {path: held for path, held in self.state.iter_fields() if held is not None}
        return InterpretiveStateSchema(deep_copy(fields))

    def field_status(self, entry: Entry) -> FieldStatus:
        return field_status(entry, self.state.get_field(entry.path), self.threshold)

    def say(self, role: str, content: str) -> None:
        self.history.append({"role": role, "content": content})

    def answer_plainly(self, text: str) -> bool:
        """Takes a bare yes or no to a question that asks for one. Says whether it did."""
        answer, question = yes_or_no(text), self.question
        if answer is None or question is None or question.kind == "change":
            return False
        if question.kind == "value" and self.form.leaf(question.path).shape.type != "boolean":
            return False
        self._confirm(None, answer)
        return True

    def apply(self, given: AgentInput, kind: InputType) -> None:
        if kind is InputType.CONFIRMATION:
            self._confirm(given.field_id, bool(given.confirmed))
            self.say("user", shown(bool(given.confirmed)))
        elif kind is InputType.ACTION:
            self._act(given)
        else:
            entry = self._target(given.field_id)
            picked = given.selection if kind is InputType.SELECTION else _files(entry, given.files or [])
            is_single = picked and len(picked) == 1 and entry.shape.type != "array"
            self._set(entry, picked[0] if picked and is_single else picked)

    def _target(self, path: object) -> Entry:
        if path is None or path == "":
            path = self.question and self.question.path
        if path is None:
            raise InputError("no field is being asked for, so the input needs a field_id")
        return self.form.leaf(path)

    def _add(self, entry: Entry, value: object, confidence: float, why: str) -> None:
        self.state.add_value(entry.path, ValueConfidence(value=plain(value), confidence=confidence))
        self.state.add_inference(entry.path, Inference(content=why, mutator_id="user"))

    def _set(self, entry: Entry, value: object) -> None:
        if value is None:
            self._add(entry, None, -1.0, "withdrawn by the user")
        else:
            self._add(entry, value, 1.0, "given by the user")
        self.say("user", f"{entry.label}: {'(withdrawn)' if value is None else shown(plain(value))}")

    def _confirm(self, path: str | None, is_right: bool) -> None:
        question = self.question
        if not path and question and question.kind in ("form", "change"):
            # Only the form that was shown can be approved.
            self.approval = is_right if question.kind == "form" else None
            self.may_finish = question.kind == "form"
            return
        now = self.field_status(entry := self._target(path))
        is_asked = question is not None and (question.kind, question.path) == ("value", entry.path)
        if entry.shape.type == "boolean" and (is_asked or (now.open is None and now.value is None)):
            self._add(entry, is_right, 1.0, "given by the user")
        elif (value := now.value if now.open is None else now.open) is not None:
            why = "confirmed by the user" if is_right else "rejected by the user"
            self._add(entry, value, 1.0 if is_right else -1.0, why)

    def _act(self, given: AgentInput) -> None:
        data = given.action_data or {}
        if given.action == "set":
            self._set_all(data, "")
        elif given.action in ("withdraw", "skip"):
            path = data.get("field_id", given.field_id)
            self._set_all({path if isinstance(path, str) and path else self._target(path).path: None}, "")
        elif given.action == "submit":
            self.approval = True
            self.say("user", "submit")
        else:
            raise InputError(f"{given.action!r} is not an action; they are {_ACTIONS}")

    def _set_all(self, values: dict[str, Any], prefix: str) -> None:
        for name, value in values.items():
            entry = self.form.entries.get(path := f"{prefix}{name}")
            if entry and entry.members and (value is None or isinstance(value, dict)):
                self._set_all({m.name: None for m in entry.members} if value is None else value, f"{path}.")
            else:
                self._set(self.form.leaf(path), value)


def _files(entry: Entry, files: list[dict[str, object]]) -> list[object]:
    """A text field holds each file's address or name. No file is opened."""
    if (entry.shape.items or entry.shape).type != "string":
        return list(files)
    names = [
        next((file[key] for key in ("url", "path", "name", "filename") if file.get(key)), None)
        for file in files
    ]
    if None in names:
        raise InputError(f"a file for {entry.path!r} needs a url, a path or a name")
    return names

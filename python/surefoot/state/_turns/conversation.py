"""The orchestrator that holds a conversation."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any
from uuid import uuid4

from pydantic import BaseModel

from surefoot._common.arguments import check_count, check_number, check_text, wrong_type
from surefoot._common.coroutines import awaited
from surefoot._common.errors import InputError
from surefoot._native import deep_copy
from surefoot.state._forms.form import Form, WithForm
from surefoot.state._forms.readers import OpenAPIReader, schema_of
from surefoot.state._model.actions import BaseAction, FunctionAction
from surefoot.state._model.clients import BaseLLMClient
from surefoot.state._model.mutator import MutationContext
from surefoot.state._model.orchestrator import (
    AgentInput,
    InputType,
    InteractionRequest,
    LangState,
    LangStateConfig,
)
from surefoot.state._model.schema import Schema, StateFactory
from surefoot.state._model.states import CanonicalState, InterpretiveState
from surefoot.state._model.stores import BaseSnapshotStore, InMemorySnapshotStore
from surefoot.state._turns.asking import QuestionProjector
from surefoot.state._turns.engine import Engine, Step
from surefoot.state._turns.extraction import FormMutator
from surefoot.state._turns.grounding import ClaimVerifier
from surefoot.state._turns.saved import Outcome, Question, Saved, read_saved, write_saved
from surefoot.state._turns.settling import ValueProjector
from surefoot.state._turns.turn import FormResult, Turn, kind_of

MAX_MESSAGE = 100_000


class Conversation(LangState[MutationContext]):
    """Fills in one form with one user. Turns run one at a time, and one that raises changes nothing.

    Args:
        form: A pydantic model, a `Schema`, the path of an OpenAPI file, or None for `config.schema_source`.
        llm_client: Reads the user's text. It may be None if the user only selects and confirms.
        root_entity: The entry of the OpenAPI file's `components.schemas`.
        action: A `BaseAction`, or a function of the validated object. It runs once, when the form is done.
        verifier: With one, a value that the user's words do not support is asked about.
        max_retries: How often to ask the model again after a reply that cannot be read.
        snapshots: Gets the interpretive state after each turn. By default the last 100 are kept in memory.
    """

    _interpretive_state: InterpretiveState | None
    _canonical_state: CanonicalState | None

    def __init__(
        self,
        form: type[BaseModel] | Schema | str | os.PathLike[str] | None,
        llm_client: BaseLLMClient | None = None,
        *,
        root_entity: str | None = None,
        action: BaseAction | Callable[[Any], object] | None = None,
        verifier: ClaimVerifier | None = None,
        config: LangStateConfig | None = None,
        max_retries: int = 2,
        snapshots: BaseSnapshotStore[InterpretiveState] | None = None,
    ) -> None:
        for name, part, method in (("llm_client", llm_client, "generate"), ("verifier", verifier, "averify")):
            if part is not None and not hasattr(part, method):
                raise wrong_type(name, f"an object with {method}()", part)
        if not (action is None or isinstance(action, BaseAction) or callable(action)):
            raise wrong_type("action", "a BaseAction or a function", action)
        mutator = None if llm_client is None else FormMutator(llm_client, max_retries=max_retries)
        super().__init__(OpenAPIReader(root_entity), mutator, ValueProjector(), QuestionProjector())
        self.snapshots = InMemorySnapshotStore[InterpretiveState]() if snapshots is None else snapshots
        #: It survives saving, so an action can use it as an idempotency key. `reset` makes a new one.
        self.id = str(uuid4())
        #: Set once the action has run.
        self.result: FormResult | None = None
        self._action = action if action is None or isinstance(action, BaseAction) else FunctionAction(action)
        self._verifier = verifier
        self._config, self._has_config = _checked(config or LangStateConfig()), config is not None
        self._model: type[BaseModel] | None = None
        self._form: Form | None = None
        self._question: Question | None = None
        self._was_tried = False
        self._prepared: list[object] = []
        self._lock = asyncio.Lock()
        if isinstance(form, type) and issubclass(form, BaseModel):
            self.set_schema(schema_of(form))
            self._model = form
        elif isinstance(form, str | os.PathLike):
            self.set_schema(OpenAPIReader(root_entity).read(Path(form)))
        elif isinstance(form, Schema):
            self.set_schema(form)
        elif form is not None:
            raise wrong_type("form", "a pydantic model's class, a Schema or a path", form)

    def set_schema(self, schema: Schema) -> None:
        """Starts again, with another form."""
        self._form, self._schema, self._model, self._prepared = Form(schema), schema, None, []
        self._clear()

    def _clear(self) -> None:
        assert self._form
        self._canonical_state = _canonical({path: e.default for path, e in self._form.entries.items()})
        self._interpretive_state = StateFactory().create_interpretive_state(self._canonical_state)
        self._conversation_history = []
        self.id, self.result, self._question, self._was_tried = str(uuid4()), None, None, False

    async def initialize(self, config: LangStateConfig | None = None) -> None:
        """Starts again with this configuration, reading its `schema_source` if it has one. It is optional."""
        async with self._lock:
            checked = _checked(config or self._config)
            if checked.schema_source and self._spec_extractor:
                self.set_schema(self._spec_extractor.read(checked.schema_source))
            self._config, self._has_config = checked, self._has_config or config is not None
            await self._engine()
            self._clear()

    async def _engine(self) -> Engine:
        """The parts as they are now, each initialised once."""
        if self._form is None:
            if not (self._config.schema_source and self._spec_extractor):
                raise InputError("the conversation has no form: pass one, or a config with a schema_source")
            self.set_schema(self._spec_extractor.read(self._config.schema_source))
        assert self._form
        if self._projector_canonical is None or not self._projectors_ui:
            raise InputError("a conversation needs a canonical projector and at least one UI projector")
        for part in (self._mutator, self._projector_canonical, *self._projectors_ui):
            if not any(part is done for done in self._prepared):
                if isinstance(part, WithForm) and type(part).initialize is WithForm.initialize:
                    part._given = self._form  # It would only work out the same again.
                elif part and hasattr(part, "initialize"):
                    await part.initialize(self._schema)
                self._prepared.append(part)
        parts = self._mutator, self._projector_canonical, self._projectors_ui, self._action, self._verifier
        return Engine(self._form, self._model, self._config, *parts)

    def _begin(self, form: Form) -> Turn:
        assert self._interpretive_state and self._canonical_state
        values, threshold = self._canonical_state.get_all_fields(), self._config.confidence_threshold
        state, history = self._interpretive_state.copy(), self.get_conversation_history()
        return Turn(form, threshold, state, values, history, self._question, self._was_tried)

    def _commit(self, turn: Turn, step: Step) -> None:
        self._interpretive_state, self._canonical_state = turn.state, _canonical(step.values)
        self._conversation_history = turn.history[
            max(0, len(turn.history) - self._config.conversation_history_limit) :
        ]
        self._question, self._was_tried = turn.question, turn.was_tried
        if isinstance(step.reply, FormResult) and step.reply.success:
            self.result = step.reply

    async def invoke(
        self, agent_input: AgentInput | str | None = None, metadata: dict[str, object] | None = None
    ) -> InteractionRequest | FormResult:
        """Runs one turn. No input gives the current question, and a finished conversation its result again.

        `metadata` goes to the mutator, the projectors and the action.
        """
        given = _as_input(agent_input)
        if given and kind_of(given) is InputType.ACTION and given.action == "reset":
            return await self.reset()
        async with self._lock:
            if self.result:
                return self.result
            engine = await self._engine()
            turn = self._begin(engine.form)
            known = self._config.metadata | ((given and given.metadata) or {}) | (metadata or {})
            step = await engine.run(turn, given, known | {"conversation_id": self.id})
            if isinstance(step.reply, FormResult):  # The action has run, and nothing may make us forget it.
                self._commit(turn, step)
            if not self.result and given:
                await self.snapshots.record_snapshot(turn.author, turn.state)
            self._commit(turn, step)
        if isinstance(step.reply, FormResult) and step.reply.success:
            await self._announce(turn, step.reply)
        return step.reply

    async def _announce(self, turn: Turn, result: FormResult) -> None:
        """Every handler is called, even if one raises."""
        errors = []
        for handler in (
            lambda _: self.snapshots.record_snapshot(turn.author, turn.state),
            *self._action_handlers,
        ):
            try:
                await awaited(handler(result))
            except Exception as error:
                errors.append(error)
        if errors:
            errors[0].add_note("The action has run, and its result is in `conversation.result`.")
            raise errors[0]

    async def reset(self) -> InteractionRequest:
        """Forgets the answers, the history and the snapshots, and gives the first question."""
        async with self._lock:
            engine = await self._engine()
            await self.snapshots.clear()
            self._clear()
            step = await engine.run(turn := self._begin(engine.form), None, dict(self._config.metadata))
            self._commit(turn, step)
        assert isinstance(step.reply, InteractionRequest)
        return step.reply

    async def get_current_state(self) -> InterpretiveState:
        """A copy."""
        await self._engine()
        assert self._interpretive_state
        return self._interpretive_state.copy()

    async def get_canonical_state(self) -> CanonicalState:
        """A copy."""
        await self._engine()
        assert self._canonical_state
        return self._canonical_state.copy()

    @property
    def values(self) -> dict[str, Any]:
        """What is settled so far, as nested dicts."""
        if self._form is None or self._canonical_state is None:
            return {}
        return self._form.nested(self._canonical_state.get_all_fields(), partial=True)

    def to_json(self) -> str:
        """Everything that `restore` needs, as of the last finished turn. The snapshots are not in it."""
        if self._interpretive_state is None:
            raise InputError("the conversation has no form yet, so there is nothing to save")
        done = self.result
        return Saved(
            id=self.id,
            config=self._config,
            fields={path: field for path, field in self._interpretive_state.iter_fields() if field},
            history=self._conversation_history,
            question=self._question,
            outcome=Outcome(action_data=done.action_data, metadata=done.metadata) if done else None,
            was_tried=self._was_tried,
        ).to_json()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes `to_json()` to a file, which appears whole or not at all."""
        write_saved(path, self.to_json())

    async def load(self, path: str | os.PathLike[str]) -> None:
        await self._resume(Saved.from_json(read_saved(path), os.fspath(path)))

    async def restore(self, text: str) -> None:
        """Takes up a saved conversation. Its configuration is used unless this one was given its own."""
        await self._resume(Saved.from_json(text, "the saved conversation"))

    async def _resume(self, saved: Saved) -> None:
        async with self._lock:
            config = self._config if self._has_config else _checked(saved.config)
            turn, step = await (await self._engine()).resume(saved, config)
            self.id, self.result, self._config = saved.id, None, config
            self._commit(turn, step)


def _canonical(values: dict[str, object]) -> CanonicalState:
    state = CanonicalState()
    for path, value in values.items():
        state.set_field(path, deep_copy(value))
    return state


def _checked(config: LangStateConfig) -> LangStateConfig:
    if not isinstance(config, LangStateConfig):
        raise wrong_type("config", "a LangStateConfig", config)
    check_number("confidence_threshold", config.confidence_threshold, 0, 1)
    check_count("conversation_history_limit", config.conversation_history_limit, 0)
    return config.model_copy()


def _as_input(given: AgentInput | str | None) -> AgentInput | None:
    """None for input that says nothing."""
    if isinstance(given, str):
        given = AgentInput(text=check_text("the message", given, MAX_MESSAGE))
    if given is None:
        return None
    if not isinstance(given, AgentInput):
        raise wrong_type("agent_input", "an AgentInput or a str", given)
    text = check_text("the message", given.text or "", MAX_MESSAGE)
    given = given.model_copy(update={"text": text if text.strip() else None})
    return None if given.is_empty() else given

"""What one turn does: read the input, settle the values, and then ask or act."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple
from uuid import uuid4

from pydantic import BaseModel

from surefoot._common.errors import InputError
from surefoot._native import deep_copy
from surefoot.state._forms.form import Form
from surefoot.state._forms.values import Invalid, coerce
from surefoot.state._model.actions import (
    ActionContext,
    ActionResult,
    ActionStatus,
    BaseAction,
    execute,
    has_failed,
)
from surefoot.state._model.candidates import CanonicalStateSchema, InterpretiveFieldState, ValueConfidence
from surefoot.state._model.mutator import BaseMutator, MutationContext, StructuredInput
from surefoot.state._model.orchestrator import (
    AgentInput,
    InputType,
    InteractionRequest,
    InteractionType,
    LangStateConfig,
)
from surefoot.state._model.projectors import (
    BaseProjectorCanonicalState,
    BaseProjectorUI,
    CanonicalProjectionContext,
    CanonicalProjectionResult,
    UIProjectionContext,
)
from surefoot.state._model.states import InterpretiveState
from surefoot.state._turns.asking import CHANGE
from surefoot.state._turns.finishing import validated
from surefoot.state._turns.grounding import ClaimVerifier, Grounding
from surefoot.state._turns.saved import Outcome, Question, Saved
from surefoot.state._turns.turn import FormResult, Turn, kind_of

_Metadata = dict[str, object]


class Step(NamedTuple):
    reply: InteractionRequest | FormResult
    #: The canonical values.
    values: dict[str, object]


class _Settled(NamedTuple):
    projection: CanonicalProjectionResult
    is_complete: bool
    #: The validated object, if it is complete.
    value: Any


@dataclass(frozen=True)
class Engine:
    """The parts of a conversation. It keeps no state: all that changes is in the `Turn`."""

    form: Form
    model: type[BaseModel] | None
    config: LangStateConfig
    mutator: BaseMutator[MutationContext] | None
    settler: BaseProjectorCanonicalState
    askers: list[BaseProjectorUI]
    action: BaseAction | None
    verifier: ClaimVerifier | None

    async def run(self, turn: Turn, given: AgentInput | None, metadata: _Metadata) -> Step:
        if given:
            await self._read(turn, given, metadata)
        settled = await self._settle(turn, metadata)
        needs_approval = self.config.require_confirmation or turn.was_tried
        is_approved = not needs_approval if turn.approval is None else turn.approval
        if settled.is_complete and turn.may_finish and is_approved:
            reply = await self._finish(turn, settled, metadata)
        else:
            reply = await self._ask(turn, settled, metadata, CHANGE if turn.approval is False else None)
        if isinstance(reply, InteractionRequest):
            said = {"role": "assistant", "content": reply.prompt}
            if given or said not in turn.history[-1:]:
                turn.history.append(said)
        return Step(reply, settled.projection.updated_state.root)

    async def _read(self, turn: Turn, given: AgentInput, metadata: _Metadata) -> None:
        kind, text = kind_of(given), given.text or ""
        turn.may_finish = kind is not InputType.SYSTEM
        if kind is InputType.SYSTEM:
            turn.author = "system"
            turn.say("system", text)
        elif kind is InputType.TEXT:
            if given.field_id:
                turn.question = Question(kind="value", path=self.form.leaf(given.field_id).path)
            if not turn.answer_plainly(text):
                await self._interpret(turn, text, metadata | {"field_id": given.field_id})
            turn.say("user", text)
        else:
            if turn.question is None:  # The first question was never fetched.
                await self._ask(turn, await self._settle(turn, metadata), metadata, None)
                turn.question = turn.question if turn.question and turn.question.path else None
            turn.apply(given, kind)

    async def _interpret(self, turn: Turn, text: str, metadata: _Metadata) -> None:
        if self.mutator is None:
            raise InputError("the conversation has no llm_client, so it cannot read text")
        before = {path: turn.field_status(entry).value for path, entry in self.form.leaves.items()}
        counts = {path: len(field.values) for path, field in turn.state.iter_fields() if field}
        asked = turn.question.path if turn.question else None
        known = metadata | {"history": deep_copy(turn.history), "asked": asked, "values": deep_copy(before)}
        message = StructuredInput(prompt=text, message_id=str(metadata.get("message_id") or uuid4()))
        result = await self.mutator.mutate(MutationContext(input=message, state=turn.state, metadata=known))
        turn.state, turn.author = result.updated_state, getattr(self.mutator, "mutator_id", "mutator")
        turn.notes |= result.metadata or {}
        for path in [path for path in turn.state.get_all_fields() if path not in counts]:
            turn.state.remove_field(path)  # Another mutator may invent paths.
        if self.verifier:
            await self._doubt(
                turn, Grounding(self.verifier, self.form, text, asked, date.today()), before, counts
            )
        if turn.question and turn.question.kind in ("form", "change"):
            # "Wait a moment" must not finish a form that was ready before it was said.
            turn.may_finish = any(
                turn.field_status(e).value != before[p] for p, e in self.form.leaves.items()
            )

    async def _doubt(
        self, turn: Turn, grounding: Grounding, before: dict[str, object], counts: dict[str, int]
    ) -> None:
        """Takes all confidence from each new value that the user's words do not support."""
        unsupported = []
        for path, entry in self.form.leaves.items():
            field = turn.state.get_field(path)
            for candidate in field.values[counts.get(path, 0) :] if field else ():
                if candidate.confidence <= 0 or candidate.value is None:
                    continue
                try:
                    value = coerce(candidate.value, entry.shape)
                except Invalid:
                    continue  # It is asked about anyway.
                if value != before[path] and not await grounding.supports(entry, value, before[path]):
                    candidate.confidence = 0.0
                    unsupported.append(path)
        turn.notes["unsupported_paths"] = unsupported

    async def _settle(self, turn: Turn, metadata: _Metadata) -> _Settled:
        context = CanonicalProjectionContext(
            interpretive_state=turn.view(),
            canonical_state=CanonicalStateSchema(deep_copy(turn.values)),
            strategy=self.settler.get_strategy(),
            confidence_threshold=self.config.confidence_threshold,
            metadata=metadata,
        )
        projection = await self.settler.project(context)
        waiting = (
            projection.pending_fields or projection.validation_errors or projection.requires_confirmation
        )
        if waiting or not projection.success or not await self.settler.can_trigger_action(context):
            return _Settled(projection, False, None)
        value, problems = validated(self.form, self.model, projection.updated_state.root)
        refused = {"validation_errors": problems, "pending_fields": [path for path in problems if path]}
        return _Settled(projection.model_copy(update=refused), not problems, value)

    async def _ask(
        self, turn: Turn, settled: _Settled, metadata: _Metadata, instead: str | None
    ) -> InteractionRequest:
        """`instead` replaces the summary of a complete form."""
        projection = settled.projection
        context = UIProjectionContext(
            interpretive_state=turn.view(),
            canonical_state=deep_copy(projection.updated_state),
            conversation_history=turn.history,
            metadata=metadata | {"projection": projection},
        )
        results = [await asker.project(context) for asker in self.askers]
        prompt = next((result.prompt for result in results if result.prompt), "")
        paths = next(
            (result.next_fields for result in results if result.next_fields), projection.pending_fields
        )
        options = {path: found for result in results for path, found in result.suggestions.items()}
        path = next((path for path in paths if path in self.form.leaves), None)
        kind = InteractionType.PROMPT
        if settled.is_complete and instead is None:
            turn.question, kind = Question(kind="form"), InteractionType.CONFIRMATION
        elif settled.is_complete or path is None:
            turn.question, prompt = Question(kind="change"), instead or prompt
        elif path in projection.requires_confirmation:
            turn.question, kind = Question(kind="doubt", path=path), InteractionType.CONFIRMATION
        else:
            turn.question = Question(kind="value", path=path)
            kind = InteractionType.SELECTION if path in options else kind
        return InteractionRequest(
            interaction_type=kind,
            prompt=prompt,
            components=[component for result in results for component in result.components],
            options=options,
            state=context.interpretive_state,
            canonical_state=context.canonical_state,
            pending_fields=projection.pending_fields,
            metadata=turn.notes
            | {
                "field_id": turn.question.path,
                "validation_errors": projection.validation_errors,
                "requires_confirmation": projection.requires_confirmation,
            },
        )

    async def _finish(
        self, turn: Turn, settled: _Settled, metadata: _Metadata
    ) -> InteractionRequest | FormResult:
        outcome, values = ActionResult(status=ActionStatus.SUCCESS), settled.projection.updated_state.root
        if self.action:
            context = ActionContext(
                canonical_state=CanonicalStateSchema(deep_copy(values)),
                action_type=self.action.get_action_type(),
                parameters=self.form.nested(values),
                metadata=metadata | {"value": deep_copy(settled.value)},
            )
            is_valid, reason = await self.action.validate(context)
            if not is_valid:
                turn.notes["error"] = reason = reason or "That cannot be done"
                return await self._ask(turn, settled, metadata, f"{reason.rstrip('.')}. {CHANGE}")
            outcome = await execute(self.action, context)
        notes = turn.notes | outcome.metadata | {"status": outcome.status.value}
        turn.question, turn.was_tried = None, has_failed(outcome)
        if has_failed(outcome):
            turn.question, notes["error"] = Question(kind="form"), outcome.error_message
        result = self._result(turn, settled, Outcome(action_data=outcome.result_data, metadata=notes))
        result.success = not has_failed(outcome)
        return result

    def _result(self, turn: Turn, settled: _Settled, outcome: Outcome) -> FormResult:
        return FormResult(
            state=turn.view(),
            canonical_state=deep_copy(settled.projection.updated_state),
            action_data=outcome.action_data,
            metadata=outcome.metadata,
            value=settled.value,
        )

    async def resume(self, saved: Saved, config: LangStateConfig) -> tuple[Turn, Step]:
        """The form may have gained fields since, or lost some that had no answer."""
        lost = [p for p, field in saved.fields.items() if p not in self.form.entries and field.values[1:]]
        if lost:
            raise InputError(
                f"the saved conversation has answers for {', '.join(lost[:20])}, which this form lacks"
            )
        state, is_same = InterpretiveState(), saved.fields.keys() == self.form.entries.keys()
        for path, entry in self.form.entries.items():
            blank = InterpretiveFieldState(values=[ValueConfidence(value=entry.default, confidence=1.0)])
            state.set_field(path, saved.fields.get(path, blank))
        defaults = {path: entry.default for path, entry in self.form.entries.items()}
        turn = Turn(
            self.form,
            config.confidence_threshold,
            state,
            defaults,
            saved.history,
            saved.question,
            saved.was_tried,
        )
        engine = replace(self, config=config)
        settled = await engine._settle(turn, dict(config.metadata))
        values = settled.projection.updated_state.root
        if saved.outcome:
            return turn, Step(self._result(turn, settled, saved.outcome), values)
        request = await engine._ask(turn, settled, dict(config.metadata), None)
        is_known = saved.question is not None and saved.question.path in (None, *self.form.leaves)
        turn.question = (
            saved.question if is_known and (is_same or saved.question != Question(kind="form")) else None
        )
        return turn, Step(request, values)

"""The canonical projector: from each field's history of candidates to its value."""

from dataclasses import dataclass

from surefoot._common.errors import InputError
from surefoot._native import deep_copy
from surefoot.state._forms.form import Entry, Form, WithForm
from surefoot.state._forms.values import Invalid, coerce
from surefoot.state._model.candidates import (
    CanonicalStateSchema,
    InterpretiveFieldState,
    ValueConfidence,
    answers,
    best,
)
from surefoot.state._model.projectors import (
    BaseProjectorCanonicalState,
    CanonicalProjectionContext,
    CanonicalProjectionResult,
    CanonicalProjectionStrategy as Strategy,
)
from surefoot.state._model.schema import default_of
from surefoot.state._plain import as_text


@dataclass
class FieldStatus:
    """Where one field stands."""

    value: object = None
    #: Whether the value is an answer, rather than the default.
    is_answer: bool = False
    #: Whether the user took an answer back, or skipped the field.
    is_declined: bool = False
    #: A newer candidate that waits for the user, because it is doubtful or has a `problem`.
    open: object = None
    problem: str | None = None

    def take(self, candidate: ValueConfidence, entry: Entry, threshold: float) -> None:
        """The newer candidate wins, but a doubtful or invalid one leaves the value until it is resolved."""
        value, problem = candidate.value, None
        if value is None or (candidate.confidence < 0 and value == ""):
            self.value, self.is_answer, self.is_declined = None, False, True
            self.open = self.problem = None
            return
        try:
            value = coerce(value, entry.shape)
        except Invalid as invalid:
            problem = str(invalid)
        if candidate.confidence < 0:
            if self.open is not None and as_text(value) == as_text(self.open):
                self.open = self.problem = None
            elif as_text(value) == as_text(self.value):
                self.value, self.is_answer = None, False
        elif problem or not (candidate.confidence >= threshold and candidate.confidence > 0):
            self.open, self.problem = (value, problem) if problem or value != self.value else (None, None)
        else:
            self.value, self.is_answer, self.is_declined = value, True, False
            self.open = self.problem = None


def field_status(entry: Entry, field: InterpretiveFieldState | None, threshold: float) -> FieldStatus:
    result = FieldStatus(deep_copy(entry.default))
    for candidate in _without_default(entry, field):
        result.take(candidate, entry, threshold)
    return result


def _without_default(entry: Entry, field: InterpretiveFieldState | None) -> list[ValueConfidence]:
    if field is None or not field.values:
        return []
    first = field.values[0]
    is_default = first.confidence == 1.0 and first.value in (entry.default, default_of(entry.field))
    return field.values[1:] if is_default else answers(field)


def _standing_by_strategy(entry: Entry, context: CanonicalProjectionContext) -> FieldStatus:
    field, strategy = context.interpretive_state.root.get(entry.path), context.strategy
    if not (candidates := _without_default(entry, field)):
        known = context.canonical_state.root.get(entry.path) if context.canonical_state else None
        if known is not None and known not in (entry.default, default_of(entry.field)):
            candidates = [ValueConfidence(value=known, confidence=1.0)]
    elif strategy in (Strategy.HIGHEST_CONFIDENCE, Strategy.THRESHOLD):
        candidates = [best(InterpretiveFieldState(values=candidates)) or candidates[0]]
    result = FieldStatus(deep_copy(entry.default))
    for candidate in candidates:
        result.take(candidate, entry, 2.0 if strategy is Strategy.MANUAL else context.confidence_threshold)
    return result


def settle(form: Form, context: CanonicalProjectionContext) -> CanonicalProjectionResult:
    if context.strategy is Strategy.LLM_RESOLVE:
        raise InputError("ValueProjector calls no model, so it cannot use the strategy llm_resolve")
    standings = {entry: _standing_by_strategy(entry, context) for entry in form.leaves.values()}
    used = form.in_use(entry.path for entry, field in standings.items() if field.is_answer)

    def is_settled(entry: Entry) -> bool:
        return standings[entry].value is not None or (standings[entry].is_declined and entry.may_be_skipped)

    missing = [e for e in standings if e.field.required and e.parent in used and not is_settled(e)]
    wanted = form.to_ask(missing, is_settled)
    result = CanonicalProjectionResult(updated_state=CanonicalStateSchema(dict.fromkeys(form.entries)))
    for entry, field in standings.items():
        # The defaults in an optional object do not bring it into the result.
        if field.value is not None and entry.parent in used:
            result.updated_state.root[entry.path] = result.resolved_fields[entry.path] = field.value
        if field.problem:
            result.validation_errors[entry.path] = f"{entry.label} {field.problem}."
        elif field.open is not None:
            result.requires_confirmation[entry.path] = field.open
        if field.open is not None or entry in wanted:
            result.pending_fields.append(entry.path)
    return result


class ValueProjector(WithForm, BaseProjectorCanonicalState):
    """Coerces types, enforces rules and formats, and reports invalid, doubtful and missing fields.

    Under its own strategy, `custom`, the newer answer wins. Under `highest_confidence` and `threshold` the
    most confident does, and under `manual` every answer needs confirmation.
    """

    async def project(self, context: CanonicalProjectionContext) -> CanonicalProjectionResult:
        return settle(self._form, context)

    async def can_trigger_action(self, context: CanonicalProjectionContext) -> bool:
        return not (await self.project(context)).pending_fields

    def get_strategy(self) -> Strategy:
        return Strategy.CUSTOM

"""The UI projector: the next question, and the component to answer it with."""

from surefoot.state._forms.form import Entry, WithForm
from surefoot.state._forms.values import choices
from surefoot.state._model.projectors import (
    BaseProjectorUI,
    CanonicalProjectionContext,
    CanonicalProjectionResult,
    CanonicalProjectionStrategy,
    UIComponent,
    UIComponentType,
    UIProjectionContext,
    UIProjectionResult,
)
from surefoot.state._plain import as_text, quoted
from surefoot.state._turns.settling import settle

CHANGE = "What would you like to change?"

_BY_FORMAT = {
    "date": UIComponentType.DATE_PICKER,
    "date-time": UIComponentType.DATE_PICKER,
    "time": UIComponentType.TIME_PICKER,
    "binary": UIComponentType.FILE_UPLOAD,
}
_BY_TYPE = {
    "integer": UIComponentType.NUMBER_INPUT,
    "number": UIComponentType.NUMBER_INPUT,
    "boolean": UIComponentType.TOGGLE,
    "array": UIComponentType.TEXTAREA,
    "object": UIComponentType.TEXTAREA,
}
#: More options than this are searched, and a question does not list them.
_MANY = 20


def options_of(entry: Entry) -> list[object]:
    shape = entry.shape
    return list(choices(shape.items if shape.type == "array" and shape.items else shape))


def in_prose(label: str) -> str:
    """Title case as lower case, with "VAT" and "iPhone" left alone."""
    return " ".join(word.lower() if word[1:] == word[1:].lower() else word for word in label.split())


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(shown, value)) or "none"
    text = as_text(int(value) if isinstance(value, float) and value.is_integer() else value)
    # A line break in one value must not pass for another line of the summary.
    return text if text.isprintable() else quoted(text)


def bare_question(entry: Entry) -> str:
    """A description or a label that is a question is used as it is."""
    label, kind = in_prose(entry.label), entry.shape.type
    for text in (entry.field.description.strip(), entry.field.label):
        if text.endswith("?"):
            return text
    if kind == "boolean":
        return f"{entry.label}: yes or no?"
    is_plural = " of " not in label and label.endswith("s") and label[-2:] not in ("ss", "us", "is")
    if is_plural and kind == "integer":
        return f"How many {label}?"
    return f"What {'are' if is_plural else 'is'} the {label}?"


def question(entry: Entry) -> str:
    text, description, options = bare_question(entry), entry.field.description.strip(), options_of(entry)
    if description and description != text:
        text += f" ({description.removesuffix('.')})"
    return f"{text} Options: {shown(options)}." if 0 < len(options) <= _MANY else text


class QuestionProjector(WithForm, BaseProjectorUI):
    """Asks about an invalid or doubtful answer first, and then for the next field in dependency order.

    It reads the canonical projector's result from `context.metadata["projection"]`, or else works one out.
    """

    async def project(self, context: UIProjectionContext) -> UIProjectionResult:
        projection = context.metadata.get("projection")
        if not isinstance(projection, CanonicalProjectionResult):
            settling = CanonicalProjectionContext(
                interpretive_state=context.interpretive_state,
                canonical_state=context.canonical_state,
                strategy=CanonicalProjectionStrategy.CUSTOM,
            )
            projection = settle(self._form, settling)
        errors, doubts = projection.validation_errors, projection.requires_confirmation
        leaves = self._form.leaves
        paths = [
            path for path in dict.fromkeys([*errors, *doubts, *projection.pending_fields]) if path in leaves
        ]
        if not paths:
            if errors:
                return UIProjectionResult(prompt=" ".join([*errors.values(), CHANGE]))
            return UIProjectionResult(prompt=self._summary(projection), is_complete=True)
        entry = leaves[path := paths[0]]
        prompt = f"{errors.get(path, '')} {question(entry)}".lstrip()
        if path in doubts and path not in errors:
            prompt = f"I am not sure that I understood. {entry.label}: {shown(doubts[path])}. Is that right?"
        return UIProjectionResult(
            prompt=prompt,
            components=[self.map_field_to_component(path)],
            suggestions={path: options} if (options := options_of(entry)) else {},
            next_fields=paths,
        )

    def _summary(self, projection: CanonicalProjectionResult) -> str:
        values = projection.updated_state.root
        lines = [
            f"- {entry.label}: {'(hidden)' if entry.shape.keys.get('format') == 'password' else shown(value)}"
            for path, entry in self._form.entries.items()
            if (value := values.get(path)) is not None
        ]
        return "\n".join([*(lines or ["Nothing is filled in."]), "Is that all correct?"])

    async def generate_prompt(self, context: UIProjectionContext) -> str:
        return (await self.project(context)).prompt

    def map_field_to_component(self, field_key: str) -> UIComponent:
        entry = self._form.leaf(field_key)
        shape, options = entry.shape, options_of(entry)
        if options and shape.type == "array":
            kind = UIComponentType.CHECKBOX
        elif options:
            kind = UIComponentType.SELECT if len(options) <= _MANY else UIComponentType.AUTOCOMPLETE
        else:
            kind = _BY_FORMAT.get(as_text((shape.items or shape).keys.get("format"))) or _BY_TYPE.get(
                shape.type, UIComponentType.TEXT_INPUT
            )
        return UIComponent(
            component_type=kind,
            field_id=field_key,
            label=entry.label,
            placeholder=entry.field.description,
            options=[{"value": option, "label": shown(option)} for option in options],
            validation_rules=entry.field.validation_rules,
            required=entry.field.required,
        ).model_copy(deep=True)

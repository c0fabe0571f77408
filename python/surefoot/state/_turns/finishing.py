"""From settled values to the validated object."""

import json
from typing import Any

from pydantic import BaseModel, ValidationError

from surefoot.state._forms.form import Form
from surefoot.state._model.states import enclosing
from surefoot.state._plain import plain


def validated(
    form: Form, model: type[BaseModel] | None, values: dict[str, object]
) -> tuple[Any, dict[str, str]]:
    """The object, and what the model's own validators refuse, by leaf. "" stands for the whole form."""
    nested = form.nested(values)
    if model is None:
        return nested, {}
    try:
        # As JSON, since a strict model takes a date as text in no other way.
        return model.model_validate_json(json.dumps(plain(nested))), {}
    except ValidationError as error:
        problems: dict[str, str] = {}
        for each in error.errors():
            place = ".".join(map(str, each["loc"]))
            path = next((path for path in (*enclosing(place), place) if path in form.leaves), "")
            text = each["msg"].removeprefix("Value error, ").removeprefix("Assertion failed, ").rstrip(".")
            text = f"{form.leaves[path].label}: {text}" if path else text[:1].upper() + text[1:]
            problems[path] = f"{problems.get(path, '')} {text}.".lstrip()
        return None, problems

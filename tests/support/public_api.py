"""The public API as lines of text. To record an addition: python tests/support/public_api.py"""

import enum
import importlib
import inspect

from paths import DATA

SNAPSHOT = DATA / "public-api.txt"
_PACKAGES = "agent agent.mcp agent.presets assistant coherence compat decision dialog"
_MORE = "facts inference integrations memory server state testing verify"
_FRAMEWORKS = "langchain llama_index openai_agents pydantic_ai"
PUBLIC_MODULES = [
    "surefoot",
    *(f"surefoot.{name}" for name in f"{_PACKAGES} {_MORE}".split()),
    *(f"surefoot.integrations.{name}" for name in _FRAMEWORKS.split()),
]


def exports(module):
    module = importlib.import_module(module)
    return {name: getattr(module, name) for name in module.__all__}


def _described(value):
    if not inspect.isfunction(value := getattr(value, "__func__", value)):
        return ""
    signature = inspect.signature(value)
    parameters = [
        each.replace(annotation=each.empty, default=_default(each.default))
        for each in signature.parameters.values()
    ]
    text = str(signature.replace(parameters=parameters, return_annotation=signature.empty))
    return text.replace("Ellipsis", "...") + " async" * inspect.iscoroutinefunction(value)


def _default(value):
    is_plain = type(value) in (bool, int, float, str, type(None)) and len(repr(value)) < 40
    return value if is_plain or value is inspect.Parameter.empty else ...


def _members(owner):
    if issubclass(owner, enum.Enum):
        return {each.name: f" = {each.value!r}" for each in owner}
    members = {}
    for base in reversed(owner.__mro__):
        if base.__module__.startswith("surefoot."):
            members |= dict.fromkeys(inspect.get_annotations(base), "")
            members |= {name: _described(value) for name, value in vars(base).items()}
    return {
        name: text
        for name, text in members.items()
        if name == "__init__" or not name.startswith(("_", "model_config"))
    }


def lines():
    described = {}
    for module in PUBLIC_MODULES:
        for name, value in sorted(exports(module).items()):
            yield f"{module}.{name}{_described(value)}"
            if inspect.isclass(value) and described.setdefault(value, (module, name)) == (module, name):
                yield from (
                    f"{module}.{name}.{member}{text}" for member, text in sorted(_members(value).items())
                )


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(lines()) + "\n", "utf-8")

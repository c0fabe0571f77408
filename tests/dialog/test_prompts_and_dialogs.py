import copy
import json
from string import Template
from types import MappingProxyType, SimpleNamespace

import pytest
from paths import DATA
from pydantic import ValidationError

from surefoot.dialog import (
    Agent,
    BaseRenderer,
    DefaultTagParser,
    Dialog,
    Message,
    NativeParseError,
    NativeTagParser,
    ParseError,
    Prompt,
    Runtime,
)


class Dollars(BaseRenderer):
    def render(self, prompt, **values):
        return Template(prompt).substitute(values)


def message(**fields):
    return Message(**{"role": "user", "name": "u", "content": "hi"} | fields)


def round_trip(dialog, runtime=None):
    return Dialog.from_dict(json.loads(json.dumps(dialog.to_dict())), runtime)


def test_f6_a_template_is_always_rendered():
    assert Prompt(path="p", prompt='{{"a":1}}')() == '{"a":1}'
    assert Prompt(path="p", prompt="hi $x", renderer=Dollars())(x=1) == "hi 1"


def test_f7_any_variable_the_current_text_and_the_same_class():
    class Mine(Prompt):
        level: int = 0

    prompt = Mine(path="p", prompt="{prompt} {self}", level=2, metadata={"a": []})
    assert prompt(prompt=1, self="{x}") == "1 {x}"
    assert prompt.model_copy(update={"prompt": "hi {n}"})(n=1) == "hi 1"
    prompt.prompt = "hi {n}"
    assert (prompt(n=2), prompt.template_vars) == ("hi 2", {"n"})
    child = prompt.extend(path="q")
    child.metadata["a"].append(1)
    assert (type(child), child.level, prompt.metadata) == (Mine, 2, {"a": []})


def test_a_json_example_in_a_template_gets_a_hint():
    with pytest.raises(ValueError, match=r"Missing required template variables.*Write \{\{"):
        Prompt(path="p", prompt='Reply {"a": 1}')()


def test_what_counts_as_a_parser():
    class ByClass:
        @classmethod
        def parse(cls, text, **keywords):
            return {"raw": "mine", **keywords}

    class Lazy:
        parse = property(lambda _: 1 / 0)

    found = [Prompt(path="p", prompt="", parser=each).parse("ab") for each in (None, len, ByClass, Lazy())]
    assert found == [{"raw": "ab"}, {"raw": "ab", "value": 2}, {"raw": "mine"}, {"raw": "ab"}]


@pytest.mark.parametrize("text", ["if (x) {", ":-}", "function f() { if (a) { b } }"])
def test_f8_any_text(text):
    dialog = Dialog()
    dialog.put_text(text)
    again = round_trip(dialog)
    assert again.tail.content == again.top_prompt() == text


def test_f9_one_dialog_does_not_change_another():
    first, second, said = Dialog(), Dialog(), message()
    first.append(said)
    second.append(said)
    assert first.tail is said
    assert [each.tail.metadata["dialog_id"] for each in (first, second)] == [
        first.dialog_id,
        second.dialog_id,
    ]
    stored = first.to_dict()
    before = copy.deepcopy(stored)
    Dialog.from_dict(stored).fork().tail.metadata.clear()
    first.fork().tail.parsed["a"] = 1
    assert (stored, said.parsed) == (before, {})


@pytest.mark.parametrize(
    ("kind", "error"), [(DefaultTagParser, ParseError), (NativeTagParser, NativeParseError)]
)
def test_f10_a_tag_parser_is_carried(kind, error):
    dialog, prompt = Dialog(), Prompt(path="p", prompt="Hi", parser=kind(required_xml_tags=["a"]))
    dialog.put_prompt(prompt)
    for again in (round_trip(round_trip(dialog)).top_prompt, Prompt.from_dict(prompt.to_dict())):
        assert again.parser == prompt.parser
        with pytest.raises(error):
            again.parse("anything")


def test_f10_another_parser_comes_from_the_runtime_or_is_missed_aloud():
    runtime = Runtime()
    runtime.register_prompt(Prompt(path="p", prompt="Hi", parser=int))
    dialog = Dialog(runtime=runtime)
    dialog.put_prompt("p")
    assert round_trip(round_trip(dialog), runtime).top_prompt.parse("7")["value"] == 7
    with pytest.raises(RuntimeError, match="parser, int, could not be stored"):
        round_trip(dialog).top_prompt.parse("7")
    assert Dialog.from_dict({"top_prompt_path": "p"}, runtime).top_prompt is runtime.get_prompt("p")
    assert Dialog.from_dict({"top_prompt_path": "p"}).top_prompt is None


def test_f10_any_depth():
    root = leaf = Dialog()
    root.put_text("hi")
    for _ in range(3000):
        leaf = leaf.fork()
    again = Dialog.from_dict(root.to_dict())
    assert again == root
    assert again.children[0].tree_node == root.children[0].tree_node
    assert (
        len(again.tree_overview().splitlines())
        == len(again.tree_node.subtree_ids())
        == leaf.depth + 1
        == 3001
    )
    leaf.put_text("more")
    assert again != root


def test_the_stored_format():
    stored = json.loads((DATA / "dialog-v1.json").read_text("utf-8"))
    dialog = Dialog.from_dict(stored)
    assert dialog.to_dict() == stored
    assert dialog.children[0].top_prompt.parse("<a>é</a>")["xml_tags"] == {"a": ["é"]}
    stored["top_prompt"]["stored_parser"]["version"] = 2
    with pytest.raises(ValueError, match="later surefoot"):
        Dialog.from_dict(stored)


def test_f11_costs():
    assert (
        message(usage={"prompt_tokens": 2, "completion_tokens": 3, "total_tokens": None}).cost.total_tokens
        == 5
    )
    with pytest.raises(ValueError, match=r"usage\.prompt_tokens_details\.cached_tokens must not be boolean"):
        _ = message(usage={"prompt_tokens_details": {"cached_tokens": True}}).cost
    with pytest.raises(ValueError, match=r"usage\.completion_tokens_details must be a mapping"):
        _ = message(usage={"completion_tokens_details": [1]}).cost


def test_records_own_their_data():
    inner = {"list": []}
    said = message(metadata=MappingProxyType({"a": inner}), content=[inner])
    inner["list"].append(1)
    assert said.metadata["a"] == said.content[0] == {"list": []}
    with pytest.raises(ValidationError, match="keys must be strings"):
        message(parsed={"a": [{1: 2}]})
    with pytest.raises(TypeError, match="metadata must be a mapping"):
        Dialog().put_text("x", metadata=[])
    for size, error in ((True, TypeError), (1.0, TypeError), (-1, ValueError)):
        with pytest.raises(error, match="first_k must be a non-negative integer"):
            Dialog().fork(first_k=size)


def test_a_shown_overview_stays_text():
    dialog, written = Dialog(), []
    dialog.put_text("<script>\n\n![a](b)")
    dialog.overview(stream=SimpleNamespace(write=lambda text, **_: written.append(text)))
    assert "&lt;script&gt;<br><br>![a](b)</details>" in written[0]


def test_an_agent_keeps_dialogs_by_alias():
    agent = Agent("bot", Prompt(path="s", prompt="Be {how}."), "model", None)
    agent.open("main", {"how": "brief"}).fork("main", "side").receive("hi")
    assert [len(each.messages) for each in agent.dialogs.values()] == [1, 2]
    assert (agent.current_dialog.session_name, agent.current_dialog.head.content) == ("bot_main", "Be brief.")
    with pytest.raises(ValueError, match="already exists"):
        agent.fork("side", "main")
    assert agent.close("side").parent.children[0].children == []
    with pytest.raises(KeyError):
        agent.switch("side")
    with pytest.raises(RuntimeError, match="no active dialog"):
        agent.receive("hi")

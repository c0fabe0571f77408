"""Permissions, environments and scopes (F5)."""

import pytest
from tool_harness import agent_making, results, run, write

from surefoot.agent import (
    Decision,
    EnvSpec,
    ExecutionPolicy,
    ToolCategory,
    current_policy,
    policy_scope,
    scope_violation,
    tool,
)


def outcome(callback, safety="mutating", **options):
    action = tool(name="act", safety=safety)(lambda: [{"text": "ran"}])
    return results(agent_making(("act", {}), tools=[action], permission_callback=callback, **options))[0]


async def refuse(context):
    return Decision.deny(f"{context.tool_name} {context.category.value} {context.server}")


@pytest.mark.parametrize(
    ("safety", "override", "asked"),
    [
        ("safe", None, False),
        ("mutating", None, True),
        ("safe", "ask", True),
        ("safe", ToolCategory.ASK, True),
        ("mutating", "safe", False),
    ],
)
def test_f5_only_ask_calls_reach_the_callback(safety, override, asked):
    result = outcome(refuse, safety, safety_overrides=override and {"act": override})
    assert result == ("Error: Permission denied: act ask None" if asked else "ran")


def test_f5_a_misspelt_setting_is_refused():
    with pytest.raises(ValueError, match="safety_overrides"):
        outcome(refuse, safety_overrides={"act": "asks"})
    with pytest.raises(ValueError, match="'allow'"):
        EnvSpec(mode="allow")
    spec = EnvSpec()
    spec.mode = "allow"
    with pytest.raises(ValueError, match="'allow'"):
        spec.build({"KEY": "1"})


@pytest.mark.parametrize(
    ("callback", "expected"),
    [
        (lambda context: Decision.allow(), "ran"),
        (lambda context: Decision("deny"), "denied by permission callback"),
        (lambda context: Decision("maybe"), "denied by permission callback"),
        (lambda context: 1 / 0, "permission callback failed: division by zero"),
        (lambda context: True, "permission callback failed: it returned True, not a Decision"),
    ],
)
def test_only_an_explicit_allow_runs_the_tool(callback, expected):
    assert outcome(callback).removeprefix("Error: Permission denied: ") == expected


def test_environments_go_by_exact_names():
    source = {"A": "1", "AB": "2"}
    assert EnvSpec("allowlist", {"A"}).build(source) == {"A": "1"}
    assert EnvSpec("denylist", {"A"}).build(source) == EnvSpec("allowlist", "AB").build(source) == {"AB": "2"}
    assert EnvSpec().build(source) == source
    assert EnvSpec().build(source) is not source


def test_policy_scopes_nest():
    outer, inner = ExecutionPolicy(), ExecutionPolicy()
    with policy_scope(outer), policy_scope(None):
        with policy_scope(inner):
            assert current_policy() is inner
        assert current_policy() is outer
    assert current_policy() is None


@pytest.mark.parametrize("wrap", [lambda root: [str(root)], str, lambda root: root, lambda root: (root,)])
def test_f5_scopes_take_strings(tmp_path, wrap):
    write(tmp_path, {"in/a": "inside", "inn/a": "outside"})
    policy = ExecutionPolicy(cwd=str(tmp_path), read_paths=wrap(tmp_path / "in"))
    assert run("Read", policy, file_path="in/a") == "     1\tinside"
    assert "outside the allowed read paths" in run("Read", policy, file_path="inn/a")


def test_a_loop_of_links_does_not_hide_a_link_behind_it(tmp_path):
    write(tmp_path, {"in/a": "", "out": ""})
    (tmp_path / "in/loop").symlink_to("loop")
    (tmp_path / "in/exit").symlink_to("../out")
    with policy_scope(ExecutionPolicy(cwd=tmp_path / "in", read_paths=[tmp_path / "in"], write_paths=[])):
        assert scope_violation("a", write=False) is None
        assert scope_violation("a", write=True).endswith("outside the allowed write paths ()")
        assert "outside" in scope_violation("loop/../exit", write=False)

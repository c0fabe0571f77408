"""Patterns in `allowed-tools` allow what they say, and no more."""

import asyncio
import sys

import pytest
from tool_harness import advertised, agent_making, builtins, results, write

from surefoot.agent import AgentCore, ModelBinding, ModelBindings, SkillError, SkillManager, tool
from surefoot.agent._skills.commands import is_allowed

PATTERNS = ["git:*", "jq *", "npm run build", "ls [a]?*.txt", "make 2>&1"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="cmd.exe has other quoting")


def skills(folder, allowed):
    write(folder, {"log/SKILL.md": f"---\nname: log\ndescription: Log\nallowed-tools: {allowed}\n---\nGo."})
    return SkillManager([folder])


@posix
@pytest.mark.parametrize(
    "line",
    [
        "git",
        " git log -3\n",
        "git log | jq . && npm run build; git show HEAD@{1}",
        'git commit -m \'a; b $(c) #1\' -m "d | \\"e\\""',
        "ls [a]?b.txt",
        "make 2>&1",
    ],
)
def test_commands_that_match(line):
    assert is_allowed(line, PATTERNS)


@pytest.mark.parametrize(
    "line",
    [
        *("", "gitk", "npm run build --all", "ls ab.txt", "X=1 git log", "make 2>&1; date"),
        *(f"git log {joiner} date" for joiner in (";", "&&", "||", "|", "&", "|&", "\n", ">", "<")),
        *("git $(date)", "git `date`", 'git "$(date)"', 'git "`date`"', "git <(date)", "git $HOME"),
        *("git 'open", "git \\'; date; git \\'", "git #'\ndate #'", 'git "\\\\"; date; git "\\\\"'),
    ],
)
def test_commands_that_do_not(line):
    assert not is_allowed(line, PATTERNS)


@pytest.mark.parametrize(
    ("allowed", "offered"),
    [
        ("Bash(git status:*) Bash(jq:*), Read", ["Bash", "Read"]),
        ("[Bash(echo a, Write, b), Read]", ["Bash", "Read"]),
        ("Bash(echo (a) Write b) Read(*)", ["Bash", "Read"]),
        ("Read Write(notes/*) WebFetch (domain:example.com)", ["Read"]),
        ("Read Bash(git Write", ["Read"]),
    ],
)
def test_the_tools_on_offer(tmp_path, allowed, offered):
    agent = agent_making(tools=builtins().values(), skill_manager=skills(tmp_path, allowed))
    asyncio.run(agent.run_skill("log", "Go."))
    assert advertised(agent) == [offered]


@posix
@pytest.mark.parametrize(("allowed", "is_held"), [("Bash(echo:*)", True), ("Bash(echo:*) Bash", False)])
@pytest.mark.parametrize("how", ["activated", "run"])
def test_the_shell_is_held_to_its_patterns(tmp_path, allowed, is_held, how):
    mark = tmp_path / "mark"
    calls = [("Bash", {"command": command}) for command in ("echo hi", f"echo hi; touch {mark}")]
    calls = [("ActivateSkill", {"name": "log"})] * (how == "activated") + calls
    agent = agent_making(*calls, tools=builtins().values(), skill_manager=skills(tmp_path, allowed))
    response = asyncio.run(agent.run_skill("log", "Go.") if how == "run" else agent.chat("Go."))
    first, second = response.tool_results[-2:]
    assert (first.text.strip(), second.status) == ("hi", "denied" if is_held else "ok")
    assert mark.exists() != is_held
    assert ("'echo:*'" in agent.requests[-1].tools[0].description) == is_held


def test_a_skill_with_only_patterns_that_cannot_be_enforced_is_not_activated(tmp_path):
    manager = skills(tmp_path, "Write(notes/*)")
    agent = agent_making(("ActivateSkill", {"name": "log"}), tools=builtins().values(), skill_manager=manager)
    assert "none of which are available" in results(agent)[0]


def test_faults_in_tools_and_skills_are_reported_before_the_bindings(tmp_path):
    nowhere = ModelBindings(llm=ModelBinding.llm(model="m"))
    agent = AgentCore(nowhere, [tool(name="FindSkills")(list)], skill_manager=skills(tmp_path, "wings"))
    with pytest.raises(ValueError, match="reserved for skill dispatch"):
        asyncio.run(agent.chat("Go."))
    with pytest.raises(ValueError, match="reserved for skill dispatch"):
        asyncio.run(agent.stream("Go.").asend(None))
    with pytest.raises(SkillError, match="none of which are available"):
        asyncio.run(agent.run_skill("log", "Go."))

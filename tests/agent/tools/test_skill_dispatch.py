"""Skills in a run (F1), and pipelines (F19)."""

import asyncio

import pytest
from tool_harness import advertised, agent_making, results, write

from surefoot.agent import (
    ExecutionPolicy,
    FailurePolicy,
    PipelineStep,
    SkillError,
    SkillManager,
    SkillNotFoundError,
    SkillPipeline,
    current_policy,
    tool,
)

ACTIVATE = ("ActivateSkill", {"name": "tidy"})


@pytest.fixture
def ran():
    return []


@pytest.fixture
def make(tmp_path, ran):
    write(
        tmp_path,
        {
            "tidy/SKILL.md": "---\nname: tidy\ndescription: Tidy up\nallowed-tools:\n  - look\n---\nLook.",
            "tidy/notes.md": "Be gentle.",
            "tidy/picture": b"\xff",
            "tidy/big": "x" * (256 * 1024 + 1),
            "fly/SKILL.md": "---\nname: fly\ndescription: Fly\nallowed-tools: wings\n---\n",
        },
    )
    look = tool(name="look")(lambda: [{"text": str(current_policy() and current_policy().cwd)}])
    tools = [look, tool(name="wipe")(lambda: ran.append("wipe"))]
    return lambda *calls, **options: agent_making(
        *calls, **{"tools": tools, "skill_manager": SkillManager([tmp_path])} | options
    )


def test_f1_a_tool_outside_the_allowlist_does_not_run(make, ran):
    agent = make(ACTIVATE, ("wipe", {}), ("FindSkills", {"query": ""}))
    assert results(agent)[1:] == ["Error: Tool 'wipe' not found", "Error: Tool 'FindSkills' not found"]
    assert "not found" in asyncio.run(make(("wipe", {})).run_skill("tidy", "Go.")).message.content
    assert ran == []
    results(agent)  # The next chat starts afresh.
    assert advertised(agent)[3:5] == [
        ["look", "ReadSkillFile"],
        ["look", "wipe", "FindSkills", "ActivateSkill"],
    ]


def test_bundled_files(make):
    reads = [("ReadSkillFile", {"path": path}) for path in ("picture", "big", "../fly/SKILL.md", "notes.md")]
    body, *answers = results(make(ACTIVATE, *reads))
    assert body.endswith("ReadSkillFile):\n- big\n- notes.md\n- picture")
    causes = ["not a UTF-8 text file", "exceeds 262144 bytes", "escapes the skill directory", "Be gentle."]
    assert [cause in answer for cause, answer in zip(causes, answers, strict=True)] == [True] * 4


@pytest.mark.parametrize("is_async", [False, True])
def test_a_search_of_ones_own(make, is_async):
    async def later(query, skills):
        return skills[::-1]

    search = later if is_async else lambda query, skills: asyncio.run(later(query, skills))
    (answer,) = results(make(("FindSkills", {"query": "x", "limit": "1"}), skill_search=search))
    assert answer.splitlines()[1:] == ["- tidy: Tidy up"]


def test_the_names_of_skill_tools_are_reserved(make):
    with pytest.raises(ValueError, match="reserved for skill dispatch"):
        results(make(tools=[tool(name="ReadSkillFile")(list)]))


def test_run_skill_moves_only_the_agents_own_policy(make, tmp_path):
    def folder(**options):
        return asyncio.run(agent.run_skill("tidy", "Go.", **options)).message.content

    agent = make(("look", {}), execution_policy=ExecutionPolicy())
    assert folder() == str(tmp_path / "tidy")
    assert folder(execution_policy=ExecutionPolicy(cwd=tmp_path)) == str(tmp_path)
    assert agent.execution_policy.cwd is None


def test_run_skill_failures(make):
    with pytest.raises(SkillNotFoundError, match="fly, tidy"):
        asyncio.run(make().run_skill("swim", "Go."))
    with pytest.raises(SkillError, match="none of which are available"):
        asyncio.run(make().run_skill("fly", "Go."))
    with pytest.raises(SkillError, match="SkillManager"):
        asyncio.run(make(skill_manager=None).run_skill("fly", "Go."))


@pytest.mark.parametrize(("name", "notice"), [("gone", "Tool calls failed"), ("look", "Reached maximum")])
@pytest.mark.parametrize("policy", FailurePolicy)
def test_f19_a_step_that_hits_a_limit_fails(make, name, notice, policy):
    steps = [
        PipelineStep("a", skill="tidy", on_failure=policy),
        PipelineStep("b", prompt="", runner=lambda *_: "b"),
    ]
    outcome = asyncio.run(SkillPipeline(steps, agent=make(*[(name, {})] * 60)).run("Go."))
    assert not outcome.ok
    assert outcome.stopped == (policy == FailurePolicy.STOP) == (len(outcome.results) == 1)
    assert outcome.results[0].content == ""
    assert outcome.results[0].error.startswith(notice)


def test_an_answer_that_only_looks_like_a_limit_is_an_answer(make):
    echo = tool(name="echo")(lambda: [{"text": "Tool calls failed repeatedly."}])
    assert asyncio.run(
        SkillPipeline([PipelineStep("a", prompt="")], agent=make(("echo", {}), tools=[echo])).run("")
    ).ok


def test_a_runner_that_returns_no_text_fails_its_step():
    outcome = asyncio.run(SkillPipeline([PipelineStep("a", prompt="", runner=lambda *_: 5)]).run(""))
    assert "not int" in outcome.final.error


def test_a_cancelled_pipeline_says_so():
    events = []

    async def hang(*arguments):
        asyncio.current_task().cancel()
        await asyncio.Future()

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(
            SkillPipeline([PipelineStep("a", prompt="", runner=hang)], on_event=events.append).run("")
        )
    assert events[-1].data == {"cancelled": True, "steps_run": 0}


def test_bad_steps_are_refused():
    step = PipelineStep("a", prompt="Be brief.")
    for build, cause in [
        (lambda: PipelineStep(" ", prompt="x"), "must not be empty"),
        (lambda: PipelineStep("a"), "needs a skill or prompt"),
        (lambda: PipelineStep("a", prompt="x", on_failure="halt"), "on_failure"),
        (lambda: SkillPipeline([step, step]), "duplicate step name"),
        (lambda: SkillPipeline([step]), "needs agent="),
    ]:
        with pytest.raises(ValueError, match=cause):
            build()

"""Seeded input, outside the corrections, gives what cliver-core gives."""

import asyncio
import dataclasses
import json
import os
import random
import shutil
import sys
from pathlib import Path

import pytest
from peer import on_peer
from tool_harness import SERVER, advertised, agent_making, builtins, ours, part, write

pytest.importorskip("cliver_core")

WORDS = ["pdf", "Ferry", "tickets", "café", "a.", "merge", "x" * 70, "Use:", "true", "1.0"]


def words(chance, most):
    return " ".join(chance.choices(WORDS, k=chance.randint(1, most)))


def decorated(api, chance, root):
    values = {
        str: ["a", 1],
        int: [1, "2", 3.0],
        float: [1, "2.5"],
        bool: [True, "YES", "1", "no", "false", 0],
        list[int]: [[1], ["2"]],
        dict[str, int]: [{"a": 1}],
        list[dict[str, str]]: [[]],
        Path: ["a"],
    }
    if sys.version_info < (3, 14):  # From then on, cliver-core takes every optional argument for a string.
        values |= {int | None: [None, "4"], list[str] | None: [None]}
    for kind, sent in values.items():

        def function(a, b=None):
            """First line.

            More."""
            return [{"text": repr(a)}]

        function.__annotations__ = {"a": kind, "b": chance.choice(list(values))}
        made = api.tool(description=chance.choice(["", "Mine"]))(function)
        yield made.model_dump(exclude={"execute"}), made.to_openai_schema(), made.to_anthropic_schema()
        yield [made.execute(a=value) for value in sent]


def file_tools(api, chance, root):
    tools = builtins(api)
    names = ["a.txt", "B.md", "d/c.txt", "d/e/f.log", "d/.hidden", ".git/g"]
    with part(api, "policy").policy_scope(
        api.ExecutionPolicy(cwd=root, read_paths=[root], write_paths=[root / "d"])
    ):
        write(
            root,
            {
                "a.txt": "",
                "B.md": "y" * 2001 + "\r\n" + "z" * 2000,
                "d/.gitignore": "# c\n*.md\ne",
                "id_rsa": "",
            },
        )
        for _ in range(300):
            file, folder = (
                chance.choice([*names, "d", "../z"]),
                chance.choice([".", "d", "d/e", "a.txt", "no", ".."]),
            )
            text = "".join(
                words(chance, 9) + chance.choice(["\n", " \r\n", ""]) for _ in range(chance.randrange(20))
            )
            todo = {"id": str(chance.random()), "content": text[:9]}
            name, arguments = chance.choice(
                [
                    (
                        "Write",
                        {
                            "file_path": chance.choice([*names, "../z"]),
                            "content": chance.choice([text, {"é": [1]}]),
                        },
                    ),
                    (
                        "Read",
                        {"file_path": file, "offset": chance.randrange(4), "limit": chance.randint(1, 9)},
                    ),
                    (
                        "Read",
                        {"file_path": chance.choice([file, "id_rsa", "X.ENV.local", "service-account.json"])},
                    ),
                    ("LS", {"path": folder, "ignore": chance.choice([None, ["*.txt"], ["*"]])}),
                    (
                        "Grep",
                        {
                            "pattern": chance.choice(["^ferry", r"CAFÉ\s+\w+$", r"(pdf) \1"]),
                            "path": folder,
                            "glob": chance.choice([None, "*.log"]),
                        },
                    ),
                    ("Grep", {"pattern": "pdf", "path": file, "limit": 200 if file == "d" else 2}),
                    (
                        "TodoWrite",
                        {
                            "todos": [
                                todo | {"status": chance.choice(["pending", "in_progress", "completed"])}
                                for _ in range(chance.randrange(4))
                            ]
                        },
                    ),
                ]
            )
            if name == "Grep" and arguments["path"].startswith(".git"):
                continue
            (result,) = tools[name].execute(**arguments)
            yield (
                name,
                {
                    key: sorted(value.split("\n")) if name == "Grep" else value
                    for key, value in result.items()
                },
            )


def processes(api, chance, root):
    tools = builtins(api)
    for out, err, code in [("", "", 0), ("a\\r\\n", "", 0), ("", "b", 0), ("", "", 3), ("a", "b\\n", 1)]:
        yield tools["Bash"].execute(command=f"printf '{out}'; printf '{err}' >&2; exit {code}")
        yield tools["Exec"].execute(
            code=f"import sys; sys.stdout.write('{out}'); sys.stderr.write('{err}'); exit({code})"
        )


def write_skills(chance, root):
    for number in range(30):
        name = chance.choice([f"s{number}", f"s{number}", f"s{number % 3}", f"S_{number}", f"s--{number}-"])
        text = words(chance, chance.choice([3, 9, 120]))
        lines = [
            f"name: {name}",
            chance.choice(
                [f"description: {text}", f'description: "{text}"', f"description: >\n  {text}\n  more", ""]
            ),
            chance.choice(
                [
                    "",
                    "",
                    "allowed-tools: t1 t3",
                    "allowed-tools: [t2, FindSkills]",
                    "allowed-tools: gone",
                    "allowed-tools: []",
                    "allowed-tools:",
                ]
            ),
            chance.choice(
                ["", "license: MIT", "# note", "notes: |\n  a\n    b\n\n  c", f"compatibility: {text}"]
            ),
            chance.choice(["", "metadata:\n  v: 1.0\n  deep:\n    on: true\n  none:\n  tags: [a, 'b']"]),
        ]
        chance.shuffle(lines)
        folder = f"{chance.choice('ab')}/s{number}"
        write(root, {f"{folder}/SKILL.md": "\n".join(["---", *lines, "---", "", words(chance, 9), ""])})
        write(root, {f"{folder}/r/{count}.md": "text" for count in range(chance.choice([0, 0, 2]))})
    return [str(root / "a"), root / "b", root / "none"]


def skills(api, chance, root):
    manager, texts = api.SkillManager(write_skills(chance, root)), part(api, "skill_tools")
    for skill in manager.list_skills():
        checked = part(api, "skill").validate_skill(skill)
        yield (
            dataclasses.asdict(skill),
            skill.files,
            texts.format_skill_body(skill),
            checked.errors,
            len(checked.warnings),
        )
    yield texts.format_skill_catalog(manager.list_skills(), 40).split("\n")[3:]
    for _ in range(40):
        yield [skill.name for skill in texts.lexical_skill_search(words(chance, 5), manager.list_skills())]


def dispatch(api, chance, root):
    manager = api.SkillManager(write_skills(chance, root))
    tools = [api.tool(name=name)(lambda: [{"text": "ran"}]) for name in ("t1", "t2")]
    for name in manager.get_skill_names():
        calls = [
            ("FindSkills", {"query": "pdf", "limit": chance.randint(-1, 30)}),
            ("ActivateSkill", {"name": name}),
        ]
        agent = agent_making(*calls, api=api, tools=tools, skill_manager=manager, skill_summary_limit=3)
        found, activated = asyncio.run(agent.chat("Go.")).message.content.split("\0")
        catalogue = agent.requests[0].messages[0].content
        yield advertised(agent), found.split("\n")[1:], activated[:6], catalogue.split("\n")[3:]


def pipelines(api, chance, root):
    async def note(event):
        events.append((event.event.value, event.model_dump(exclude={"event", "timestamp", "duration_ms"})))

    async def runner(step, text, context, emit):
        if step.prompt == "fail":
            raise ValueError(text)
        return api.StepOutput(text, {"seen": len(context.results)}) if step.prompt == "output" else text + "!"

    def builder(context):
        return context.previous.content if context.previous else "first"

    agent = agent_making(("t", {}), api=api, tools=[api.tool(name="t")(lambda: [{"text": "ran"}])])
    for _ in range(40):
        events = []
        steps = [
            api.PipelineStep(
                str(number),
                prompt=chance.choice(["fail", "output", "text"]),
                input_builder=chance.choice([None, builder]),
                runner=chance.choice([None, runner, runner]),
                on_failure=chance.choice(list(api.FailurePolicy)),
            )
            for number in range(chance.randrange(5))
        ]
        outcome = asyncio.run(api.SkillPipeline(steps, agent=agent, on_event=note).run("in"))
        yield dataclasses.asdict(outcome), outcome.ok, outcome.final and outcome.final.name, events


def discovery(api, chance, root):
    texts = ["a", "${A}", "${E:-d}x", "${N:-d}", "${N}${N}", "$A"]
    optional = {
        "args": [texts, [1, "a"], [], "a", None],
        "env": [{"K": "${A}"}, {"K": 1}, {}, []],
        "headers": [{"K": "${N}"}, None, "a"],
        "cwd": ["${A}", 3],
        "timeout": [1, 0, -1, "5", None, True],
        "startup_timeout": [2.5, None, []],
        "mode": ["auto", "legacy", "x", None],
        "enabled_tools": [["a"], ["${A}"], [], "a", [1]],
        "disabled_tools": [["a"], None],
        "enabled": [True, False],
        "other": [1],
    }

    def entry():
        fields = {"transport": chance.choice(["stdio", "streamable-http"] * 5 + ["sse", None])}
        fields |= {key: chance.choice([*texts, " "]) for key in ("command", "url")}
        return fields | {
            key: chance.choice(values) for key, values in optional.items() if chance.random() < 0.25
        }

    def bundle():
        return {chance.choice([*"abcdef", "a b", "a__b"]): entry() for _ in range(3)}

    for number in range(80):
        base = root / str(number)
        for name in [
            "x.json",
            "more/a.json",
            "p/.cliver/mcp.json",
            "h/.cliver/mcp.json",
            "h/.cliver/mcps/b.json",
            "h/.cliver/mcps/.c.json",
            "conf/mcp.json",
        ]:
            if chance.random() < 0.7:
                content = json.dumps(
                    chance.choice([{"mcpServers": bundle()}] * 4 + [entry(), [], {"mcpServers": 1}])
                )
                write(base, {name: content if chance.random() < 0.9 else "{"})
        env = {"A": "1", "E": ""} | chance.choice([{}, {"CLIVER_CONF_DIR": str(base / "conf")}])
        found = part(api, "mcp").discover_mcp_servers(
            extra=bundle(),
            extra_paths=[base / "x.json", str(base / "more")],
            cwd=base / "p",
            home=base / "h",
            env=env,
        )
        yield found.servers, found.redacted(), found.summary(), found.sources_read
        yield (
            [vars(each) for each in found.provenance.values()],
            [vars(each) | {"message": ""} for each in found.problems],
        )


def mcp_server(api, chance, root):
    async def main():
        client = part(api, "mcp").MCPClient({"s": SERVER})
        await client.start()
        tools = [
            tool.model_dump(exclude={"execute"})
            for tool in await client.get_tools()
            if tool.name != "mcp__s__add"
        ]
        answers = [tools, await client.call_tool("mcp__s__picture", {}), await client.list_resources()]
        await client.close()
        return answers

    yield from asyncio.run(main())


PARTS = [decorated, file_tools, processes, skills, dispatch, pipelines, discovery, mcp_server]


def observe(api, folder):
    """Both sides work in the same folder, so that their paths agree."""
    seen = {}
    for each in PARTS:
        (root := Path(folder, each.__name__)).mkdir()
        seen[each.__name__] = list(each(api, random.Random(7), root))
        shutil.rmtree(root)
    return seen


@pytest.fixture(scope="module")
def both(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("work").resolve())
    with pytest.MonkeyPatch.context() as patch:
        if shutil.which("rg"):  # Its choice of files differs from Python's, on either side.
            (programs := tmp_path_factory.mktemp("programs")).joinpath("bash").symlink_to(
                shutil.which("bash")
            )
            patch.setenv("PATH", os.fspath(programs))
        return observe(ours, folder), on_peer(observe, folder, package="cliver_core")


@pytest.mark.parametrize("name", [each.__name__ for each in PARTS])
def test_same_results(both, name):
    assert both[0][name]
    for mine, theirs in zip(both[0][name], both[1][name], strict=True):
        assert mine == theirs

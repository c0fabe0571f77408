"""Read, Write, LS, Grep and the plan: scopes (F4), plans (F8), strings (F12) and odd files (F15)."""

import asyncio
import json
import os
import shutil

import pytest
from tool_harness import agent_making, builtins, results, run, write

from surefoot.agent import ExecutionPolicy, tool


@pytest.fixture(params=["python", "rg"])
def lister(request, monkeypatch):
    if request.param == "python":
        monkeypatch.setenv("PATH", "")
    elif not shutil.which("rg"):
        pytest.skip("ripgrep is not installed")
    return request.param


@pytest.fixture
def scoped(tmp_path):
    write(
        tmp_path,
        {"in/a.txt": "word", "in/.env": "word hush", "in/a.pem": "word hush", "out/b.txt": "word hush"},
    )
    inside = tmp_path / "in"
    for link, target in {
        "file": "../out/b.txt",
        "folder": "../out",
        "env": ".env",
        "new": "../out/new",
    }.items():
        (inside / link).symlink_to(target)
    return ExecutionPolicy(cwd=inside, read_paths=[inside], write_paths=[inside])


def found(root, **arguments):
    text = run("Grep", path=str(root), **{"pattern": "word"} | arguments)
    return [line.removeprefix(f"{root}/") for line in text.splitlines()]


@pytest.mark.parametrize("path", ["../out/b.txt", "file", "folder/b.txt", "new", "folder/deep/new", "folder"])
def test_f4_no_file_tool_leaves_its_scope(scoped, tmp_path, path):
    calls = [
        ("Read", {"file_path": path}),
        ("Write", {"file_path": path, "content": "changed"}),
        ("LS", {"path": path}),
        ("Grep", {"pattern": "word", "path": path}),
    ]
    answers = results(agent_making(*calls, tools=builtins().values(), execution_policy=scoped))
    assert ["is outside the allowed" in answer for answer in answers] == [True] * 4
    assert os.listdir(tmp_path / "out") == ["b.txt"]
    assert (tmp_path / "out/b.txt").read_text() == "word hush"


def test_f4_grep_checks_every_file_that_it_meets(scoped, lister):
    assert run("Grep", scoped, pattern="word") == f"{scoped.cwd}/a.txt:1:word"
    assert run("Grep", scoped, pattern="word", glob="*.pem") == "No matches found."


@pytest.mark.parametrize("path", [".env", "env", "a.pem", ".env/", "./a.txt/../.env"])
def test_f4_a_secret_is_refused_by_any_route(scoped, path):
    assert "Access denied" in run("Read", scoped, file_path=path)
    assert "Access denied" in run("Grep", scoped, pattern="word", path=path)
    assert "Access denied" in run("Write", scoped, file_path=path, content="")


def test_f4_ls_tells_nothing_of_files_outside(scoped):
    (scoped.cwd / ".gitignore").symlink_to("../out/rules")
    write(scoped.cwd.parent, {"out/rules": "a.txt"})
    listing = run("LS", scoped).splitlines()
    assert {"  a.txt (4B)", f"  file ({len('../out/b.txt')}B)"} <= set(listing)


def test_f15_grep_searches_below_a_hidden_ancestor(tmp_path, lister):
    write(tmp_path, {".work/a.txt": "Word", ".work/.git/b": "word", ".work/blob": b"word\0"})
    assert found(tmp_path / ".work") == ["a.txt:1:Word"]


@pytest.mark.parametrize(
    ("glob", "names"),
    [
        ("*.txt", "a.txt d/c.txt d/e/f.txt"),
        ("**/*.txt", "a.txt d/c.txt d/e/f.txt"),
        ("*.{txt,md}", "a.txt b.md d/c.txt d/e/f.txt"),
        ("{b,{c,f}}.*", "b.md d/c.txt d/e/f.txt"),
        ("d/*.txt", "d/c.txt"),
        ("d/**", "d/c.txt d/e/f.txt"),
        ("!*.txt", "b.md"),
    ],
)
def test_f15_globs(tmp_path, lister, glob, names):
    write(tmp_path, dict.fromkeys(["a.txt", "b.md", "d/c.txt", "d/e/f.txt"], "word"))
    assert found(tmp_path, glob=glob) == [f"{name}:1:word" for name in names.split()]


def test_with_rg_ignored_files_are_left_out(tmp_path, lister):
    write(tmp_path, {".ignore": "b", "a": "word", "b": "word"})
    assert found(tmp_path) == ["a:1:word", "b:1:word"][: 1 if lister == "rg" else 2]


def test_grep_takes_both_dialects_and_does_not_backtrack(tmp_path):
    write(tmp_path, {"a": "a" * 5000 + "!\n<b>ÉTÉ été\nx<b\n"})
    assert found(tmp_path, pattern="^(a+)+$") == ["No matches found."]
    assert found(tmp_path, pattern=r"(été) \1") == found(tmp_path, pattern=r"\<b\>") == ["a:2:<b>ÉTÉ été"]
    assert found(tmp_path, pattern="(?<=x)<") == ["a:3:x<b"]
    assert "Invalid regex pattern" in run("Grep", pattern="(", path=str(tmp_path))
    assert "more than 1000 alternatives" in run("Grep", pattern="a", path=str(tmp_path), glob="{a,b}" * 50)


def test_a_pipe_is_never_opened(tmp_path):
    os.mkfifo(pipe := str(tmp_path / "pipe"))
    assert found(tmp_path) == ["No matches found."]
    assert "not a file" in run("Read", file_path=pipe)
    assert "not a file" in run("Write", file_path=pipe, content="")


def test_f15_ls_lists_odd_entries(tmp_path):
    (tmp_path / "dangling").symlink_to("gone")
    (tmp_path / "loop").symlink_to("loop")
    assert run("LS", path=str(tmp_path)).splitlines()[1:] == ["  dangling (4B)", "  loop (4B)"]


@pytest.mark.parametrize("ignore", ["*.pyc", '["*.pyc"]', "*.o, *.pyc", ["*.pyc"]])
def test_f12_ls_takes_a_string(tmp_path, ignore):
    write(tmp_path, {"a.py": "", "a.pyc": ""})
    assert run("LS", path=str(tmp_path), ignore=ignore).splitlines()[1:] == ["  a.py (0B)"]


def test_f12_numbers_and_lists_may_come_as_strings(tmp_path):
    write(tmp_path, {"a": "word\n" * 3})
    assert found(tmp_path, limit="1") == ["a:1:word", "", "--- Results limited to 1 matches ---"]
    assert run("Read", file_path=str(tmp_path / "a"), offset="2", limit=None) == "     3\tword"
    item = {"id": "1", "content": "Pack", "status": "in_progress"}
    for todos in (json.dumps([item]), [json.dumps(item)]):
        assert "  [~] (1) Pack" in run("TodoWrite", todos=todos)
    assert "must be a list of objects" in run("TodoWrite", todos="Pack")
    assert "Pack" in run("TodoRead")


def test_f15_a_failed_write_changes_nothing(tmp_path):
    write(tmp_path, {"a": "old"})
    for name in ("a", "new/b"):
        assert "lone surrogate" in run("Write", file_path=str(tmp_path / name), content="half \ud83d")
    assert os.listdir(tmp_path) == ["a"]
    assert (tmp_path / "a").read_text() == "old"


def test_write_keeps_modes_and_links(tmp_path):
    write(tmp_path, {"script": "", "twin": "", "n" * 250: ""})
    (tmp_path / "script").chmod(0o750)
    (tmp_path / "soft").symlink_to("script")
    (tmp_path / "hard").hardlink_to(tmp_path / "twin")
    for name in ("soft", "hard", "n" * 250):
        assert run("Write", file_path=str(tmp_path / name), content="new").startswith("Updated")
    assert {path.read_text() for path in tmp_path.iterdir()} == {"new"}
    assert (tmp_path / "script").stat().st_mode & 0o777 == 0o750
    assert (tmp_path / "soft").is_symlink()


@pytest.mark.parametrize("path", [None, 3, "a\0b", "\ud83d", "n" * 5000])
def test_an_unusable_path_is_an_error_result(path):
    assert run("Read", file_path=path).startswith("Error: ")
    assert run("Write", file_path=path, content="").startswith("Error: ")


def plan(content):
    return "TodoWrite", {"todos": [{"id": "1", "content": content, "status": "pending"}]}


def test_f8_each_agent_keeps_its_own_plan_between_calls():
    agent, other = (agent_making(("TodoRead", {}), tools=builtins().values()) for _ in range(2))
    agent.calls = [plan("Pack")]
    results(agent)
    agent.calls = other.calls
    assert results(other) == ["No active plan."]
    assert "Pack" in results(agent)[0]


def test_f8_a_running_call_does_not_see_a_concurrent_one():
    @tool()
    async def meanwhile():
        mine, agent.calls = agent.calls, [plan("Theirs")]
        await agent.chat("Go.")
        agent.calls = mine

    agent = agent_making(
        plan("Mine"), ("meanwhile", {}), ("TodoRead", {}), tools=[*builtins().values(), meanwhile]
    )
    assert "Mine" in asyncio.run(agent.chat("Go.")).message.content.split("\0")[2]

"""The examples in the docs run, and print what the docs say."""

import re
import shlex
import shutil

import pytest
from llm_server import LLMServer
from paths import ROOT

PAGES = [
    ROOT / "README.md",
    ROOT / "CONTRIBUTING.md",
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "docs").rglob("*.md")),
]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


@pytest.fixture
def provider(monkeypatch):
    """Stands for OpenAI and Anthropic."""
    with LLMServer("The ferry leaves at 7 am. Tickets cost $21. Have a good trip!") as server:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/v1")
        monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
        for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY"):
            monkeypatch.setenv(name, "none")
        yield


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "python" in dict(blocks(page))], ids=lambda p: p.name
)
def test_python_examples(page, capsys, provider, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    namespace, found = {}, blocks(page)
    for index, (language, code) in enumerate(found):
        if language == "python":
            exec(code, namespace)
            assert ("text", capsys.readouterr().out) == found[index + 1]


def test_commands(command, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    lines = [code for language, code in blocks(ROOT / "docs/command-line.md") if language == "sh"]
    assert [command(*shlex.split(line)[1:]).status for line in lines] == [1, 0, 0, 0, 1, 0, 0, 0]
    assert (tmp_path / "report.html").exists()
    assert (tmp_path / "halts.svg").exists()


def test_the_readme_shows_what_the_example_prints(command, monkeypatch):
    def without_scores(text):  # Their last digit can differ between CPUs.
        return re.sub(r"0\.\d\d", "", text).split()

    monkeypatch.chdir(ROOT)
    out = command("verify", "examples/library/answer.md", "--source", "examples/library/sources").out
    assert without_scores(out.replace("|", "")) == without_scores(
        dict(blocks(PAGES[0]))["console"].replace("|", "")
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]

"""SKILL.md as people write and save it (F17), and a skill's own files."""

import random

import pytest
import yaml
from tool_harness import advertised, agent_making, results, write

from surefoot.agent import SkillError, SkillManager, tool

CLEAN = (
    "---\nname: cafe\ndescription: Order a café: quickly\nallowed-tools: a b\n---\n\nStep one.\nStep two.\n"
)


def loaded(folder, content):
    write(folder, {"cafe/SKILL.md": content})
    return SkillManager([folder]).get_skill("cafe")


def header(folder, text):
    return loaded(folder, f"---\nname: cafe\n{text}\n---\n")


@pytest.mark.parametrize(
    "line",
    [
        "allowed-tools: a, b",
        "allowed-tools: a,b,",
        'allowed-tools: "a", "b"',
        "allowed-tools: 'a, b'",
        "allowed-tools: [a, 'b'] # few",
        "allowed-tools: [\n  a, # first\n  b,\n]",
        "allowed-tools:\n  [a, b]",
        "allowed-tools:\n- a\n- b\nlicense: MIT",
        "allowed-tools: # few\n\n\t- a # first\n# none\n\t- 'b'",
        "allowed-tools: >-\n  a\n  b",
        "allowed-tools:\n  a\n  b",
        "allowed-tools:a b",
        "description: Text\n allowed-tools: a b",
        'description: "Text"\n allowed-tools: a b',
    ],
)
def test_f17_every_way_of_listing_tools_restricts(tmp_path, line):
    assert header(tmp_path, line).allowed_tools == ["a", "b"]


def test_f17_a_bad_file_is_skipped_and_chats_go_on(tmp_path, caplog):
    files = {
        "cafe": CLEAN,
        "latin": CLEAN.replace("cafe", "latin").encode("latin-1"),
        "open": "---\nname: open\n",
        "nameless": "---\ndescription: x\n---\n",
        "map": "---\nname: map\nallowed-tools:\n  a: true\n---\n",
        "deep": "---\nname: deep\n" + "".join(f"{' ' * depth}k:\n" for depth in range(400)) + "---\n",
    }
    write(tmp_path, {f"{name}/SKILL.md": content for name, content in files.items()})
    tools = [tool(name=name)(list) for name in "abc"]
    agent = agent_making(
        ("ActivateSkill", {"name": "cafe"}), tools=tools, skill_manager=SkillManager([tmp_path])
    )
    assert results(agent)[0].endswith("Step two.")
    assert advertised(agent)[1] == ["a", "b"]
    assert agent.skill_manager.get_skill_names() == ["cafe"]
    assert [record.levelname for record in caplog.records] == ["WARNING"] * 5
    assert "latin/SKILL.md: it is not UTF-8" in caplog.text


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("---\n", "--- \n").replace("cafe\n", "cafe\t \n\n"),
        CLEAN.rstrip(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert loaded(tmp_path, saved) == loaded(tmp_path, CLEAN)


def test_values_stay_strings(tmp_path):
    text = (
        'v: 1.10\non: true\nn: null\nissue: see #4\npath: "C:\\Users"\nlong:\n  Use it\n  when: asked\nempty:'
    )
    assert header(tmp_path, text).frontmatter == {
        "name": "cafe",
        "v": "1.10",
        "on": "true",
        "n": "null",
        "issue": "see #4",
        "path": "C:\\Users",
        "long": "Use it when: asked",
        "empty": None,
    }


def test_what_a_yaml_library_writes_is_read_back(tmp_path):
    chance = random.Random(3)
    words = ["word", "it's", 'a "b"', "é", "note:", "#1", "[x]", "a,b", "true", "-", "http://h/p", "a\nb"]

    def value(depth):
        kind = chance.choice("sssld" if depth < 3 else "s")
        if kind == "l":
            return [value(depth + 1) for _ in range(chance.randint(1, 3))]
        if kind == "d":
            return {f"k{n}": value(depth + 1) for n in range(chance.randint(1, 3))}
        return " ".join(chance.choices(words, k=chance.choice([1, 2, 30])))

    for _ in range(200):
        fields = {"metadata": {"a": value(0), "b": value(0)}}
        text = yaml.safe_dump(fields, allow_unicode=chance.random() < 0.5)
        assert header(tmp_path, text).metadata == fields["metadata"], text


def test_loading_is_lazy_and_cached_until_reload(tmp_path):
    manager = SkillManager([tmp_path, tmp_path / "missing"])
    write(tmp_path, {"cafe/SKILL.md": CLEAN})
    assert manager.get_skill_names() == ["cafe"]
    (tmp_path / "cafe/SKILL.md").unlink()
    assert manager.get_skill_names() == ["cafe"]
    manager.reload()
    assert manager.list_skills() == []


def test_a_skill_reads_only_its_own_files(tmp_path):
    skill = loaded(tmp_path, CLEAN)
    write(tmp_path, {"cafe/menu": "tea", "cafe2/menu": "hush"})
    (skill.base_dir / "link").symlink_to("../cafe2/menu")
    assert skill.read_file("menu", max_bytes=3) == "tea"
    for path in ("../cafe2/menu", "link", str(tmp_path / "cafe2/menu")):
        with pytest.raises(SkillError, match="escapes the skill directory"):
            skill.read_file(path)
    with pytest.raises(SkillError, match="exceeds 2 bytes"):
        skill.read_file("menu", max_bytes=2)
    with pytest.raises(SkillError, match="is not a file"):
        skill.read_file("a\0")

import json
import shutil
from pathlib import Path

import pytest
from sample_files import SCAN, pdf

from surefoot import FactStore


@pytest.fixture
def facts(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("docs").mkdir()
    Path("docs/ferry.md").write_text("# Ferry\n\nDogs ride free.\n\nThe boat leaves at seven.\n")
    Path("docs/menu.csv").write_text("Item,Price\nTea,2\nCake,4\n")
    return lambda *arguments: command("facts", *arguments, "--store", "facts.db")


def test_add_search_list_and_remove(facts):
    status, out, err = facts("add", "docs")
    assert (status, out, err) == (0, "2 added\n", "")
    assert facts("add", "docs", "--quiet") == (0, "0 added, 2 unchanged\n", "")
    assert facts("search", "departure", "time", "-k", 1).out.split("  ", 1)[1] == (
        "docs/ferry.md:5\n      The boat leaves at seven.\n"
    )
    assert facts("search", "departure", "--lexical").out.startswith("0.00 ")
    [hit] = json.loads(facts("search", "cake", "-k", 1, "--json").out)
    assert (hit["id"], hit["place"]) == (str(Path("docs/menu.csv").resolve()), "docs/menu.csv, row 3")
    assert facts("list").out == "docs/ferry.md\ndocs/menu.csv\n"
    assert facts("remove", "docs/menu.csv").out == "removed docs/menu.csv\n"
    assert Path("docs/menu.csv").exists()
    shutil.rmtree("docs")
    assert facts("remove", "docs").out == "removed docs/ferry.md\n"
    assert facts("list") == (0, "", "surefoot: the store has no documents\n")


def test_tenants_metadata_and_filters(facts):
    labels = [f"--metadata={pair}" for pair in ("year=2024", "code=007", "tag=a", "tag=b=c")]
    facts("add", "docs/menu.csv", "--lexical", "--tenant", "acme", *labels)
    facts("add", "docs/ferry.md", "--tenant", "acme", "--metadata", "year=2023")
    with FactStore("facts.db") as store:
        assert store.embedder_name is None
        store.add("Cake \x1b[2Jis free.", "a\nnote\x1b", "acme", {"year": "2024"})

    def listed(*options):
        return json.loads(facts("list", "--tenant", "acme", "--json", *options).out)

    assert listed("--where", "tag=a")[0]["metadata"] == {"year": 2024, "code": "007", "tag": ["a", "b=c"]}
    assert len(listed("--where", "year=2024")) == 2
    assert len(listed("--where", "year=2024", "--where", "year=2023")) == 3
    assert listed("--where", "year=2023", "--where", "tag=a") == []
    assert (
        "\x1b" not in facts("search", "cake", "--tenant", "acme").out + facts("list", "--tenant", "acme").out
    )
    found = facts("search", "cake dogs", "--tenant", "acme", "--where", "year=2023").out
    assert ("Dogs" in found, "Cake" in found) == (True, False)
    _, out, err = facts("search", "cake")
    assert (out, "--tenant" in err) == ("", True)
    assert facts("remove", "docs").status == 2


def test_a_failure_is_status_2_and_the_rest_is_added(facts):
    Path("docs/scan.pdf").write_bytes(pdf(SCAN))
    status, out, err = facts("add", "docs", "--lexical", "--json")
    assert (status, len(json.loads(out)["added"]), len(json.loads(out)["failed"])) == (2, 2, 1)
    assert "failed: docs/scan.pdf is a scanned PDF" in err


@pytest.mark.parametrize("arguments", ["search cake", "list", "remove docs", "add dosc"])
def test_a_slip_makes_no_store(facts, arguments):
    status, _, err = facts(*arguments.split())
    assert (status, err.count("\n"), Path("facts.db").exists()) == (2, 1, False)


@pytest.mark.parametrize("name", ["docs/other.md", "doc", ""])
def test_one_unknown_name_removes_nothing(facts, name):
    facts("add", "docs", "--lexical")
    status, _, err = facts("remove", "docs/menu.csv", name)
    assert (status, "nothing was removed" in err, facts("list").out.count("\n")) == (2, True, 2)

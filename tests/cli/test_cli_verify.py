import json
import os
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from sample_files import NEW_PAGE, SCAN, pdf

from surefoot import FactStore, Report

ANSWER = "Hello! Zoë’s café opens at 9 am.\nCoffee costs €4.\n"
SOURCE = "Welcome.\nZoë’s café opens at 9 am.\nCoffee costs €3.\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("answer.txt").write_text(ANSWER, "utf-8")
    Path("source.txt").write_text(SOURCE, "utf-8")


@pytest.fixture
def verify(command):
    return lambda *arguments, **options: command("verify", *arguments, "--model", "fast", **options)


def test_claims_are_marked_and_evidence_is_under_the_failing_one(verify):
    status, out, _ = verify("answer.txt", "--source", "source.txt")
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert status == 1
    assert lines[0] == "(greeting) Hello!"
    assert lines[1].startswith("supported 0.")
    assert lines[2:6] == [
        "CONTRADICTED 0.00 Coffee costs €4.",
        '| Changed value: "€4", where the source has "€3".',
        "| source.txt:3: Coffee costs €3.",
        "",
    ]
    assert lines[-1] == "CONTRADICTED (score 0.00): 2 claims: 1 supported, 1 contradicted"


@pytest.mark.parametrize(
    ("answer", "extra", "status", "verdict"),
    [
        ("Coffee costs €3.", [], 0, "supported"),
        ("Coffee costs €3.", ["--threshold", "0.999"], 1, "unsupported"),
        ("Yes.", ["--question", "Does coffee cost €3?"], 0, "supported"),
        ("", [], 1, "unchecked"),
    ],
)
def test_json_and_status_from_standard_input(verify, answer, extra, status, verdict):
    ran = verify("-", "--source", "source.txt", "--json", *extra, stdin=answer.encode())
    assert (ran.status, next(iter(json.loads(ran.out).items()))) == (status, ("verdict", verdict))
    assert Report.model_validate_json(ran.out).verdict == verdict


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_files_from_windows_give_the_same_report(verify, encoding):
    clean = verify("answer.txt", "--source", "source.txt", "--json").out
    Path("answer.txt").write_text(ANSWER, encoding, newline="\r\n")
    Path("source.txt").write_text(SOURCE, encoding, newline="\r\n")
    assert verify("answer.txt", "--source", "source.txt", "--json").out == clean


def test_a_folder_gives_its_text_files_but_not_the_answer_or_the_page(verify):
    Path("more/.git").mkdir(parents=True)
    Path("more/.git/config").write_text("Coffee costs €4.", "utf-8")
    Path("more/tea.md").write_text("Tea is free.")
    Path("logo.png").write_bytes(b"\x89PNG\r\n")
    Path("page.html").write_text("Coffee costs €4.", "utf-8")
    status, out, err = verify("answer.txt", "--source", ".", "--json", "--html", "page.html")
    assert (status, json.loads(out)["sources"]) == (1, ["source.txt", str(Path("more/tea.md"))])
    assert "skipped: logo.png is an image" in err


@pytest.mark.parametrize("sources", [["docs"], ["docs/scan.pdf", "docs/hours.pdf", "docs/menu.csv"]])
def test_evidence_points_into_the_original_and_an_unreadable_file_is_a_warning(verify, sources):
    Path("docs").mkdir()
    Path("docs/scan.pdf").write_bytes(pdf(SCAN))
    Path("docs/hours.pdf").write_bytes(pdf("Welcome.", NEW_PAGE, "Zoë’s café opens at 9 am."))
    Path("docs/menu.csv").write_text("Menu\n\nItem;Cost\nTea;€2\nCoffee;€3\n", "cp1252")
    status, out, err = verify("answer.txt", "--source", *sources, "--json")
    report = json.loads(out)
    assert (status, report["claims"][0]["verdict"]) == (1, "supported")
    assert [places[0] for places in report["places"]] == ["docs/hours.pdf, page 2", "docs/menu.csv, row 5"]
    assert "docs/scan.pdf is a scanned PDF" in err
    assert "docs/scan.pdf is a scanned PDF" in report["warnings"][0]


def test_a_changed_value_is_shown_with_its_own_passage_alone(verify):
    Path("answer.txt").write_text("A large coffee costs €4.", "utf-8")
    Path("source.txt").write_text("A large coffee costs €3.\nA large coffee with cream costs €5.\n", "utf-8")
    assert len(json.loads(verify("answer.txt", "--source", "source.txt", "--json").out)["places"][0]) > 1
    assert verify("answer.txt", "--source", "source.txt", "--html", "page.html").out.count("source.txt:") == 1
    assert Path("page.html").read_text("utf-8").count("<blockquote>") == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("missing.txt --source source.txt", "missing.txt: No such file"),
        ("answer.txt --source source.txt missing.txt", "missing.txt: No such file"),
        ("answer.txt --source paper.pdf", "paper.pdf is a PDF"),
        ("answer.txt --source empty", "no text files"),
        ("empty --source source.txt", "empty: Is a directory"),
        ("huge.txt --source source.txt", "limit of 200,000"),
        ("- --source -", "only once"),
        ("answer.txt --source source.txt --tenant acme", "--store"),
        ("answer.txt --store none.db", "no store at none.db"),
        ("answer.txt --source source.txt --html source.txt", "would be overwritten"),
        ("answer.txt --source source.txt --html no/page.html", "does not exist"),
        ("answer.txt --source source.txt --threshold 2", "threshold"),
    ],
)
def test_errors_are_one_line_and_status_2(verify, arguments, message):
    Path("paper.pdf").write_bytes(b"%PDF-1.7")
    Path("huge.txt").write_text("word " * 50_000)
    Path("empty").mkdir()
    status, out, err = verify(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert Path("source.txt").read_text("utf-8") == SOURCE


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_links_claims_to_evidence_and_keeps_text_as_text(verify):
    payload = '<script>alert("x")</script><img src=x onerror=alert(1)> is here.'
    Path("answer.txt").write_text(f"{ANSWER}\n{payload}", "utf-8")
    Path("<b>.txt").write_text(f"{SOURCE}\n{payload}\n\n" + "Shelves hold jars. " * 5000, "utf-8")
    assert verify("answer.txt", "--source", "<b>.txt", "--html", "page.html").status == 1
    page = Page(Path("page.html").read_text("utf-8"))
    assert not {tag for tag, _ in page.elements} & {"script", "img", "link", "iframe"}
    assert page.text.count(payload) >= 2
    assert "<b>.txt" in page.text
    assert len(page.text) < 20_000
    ids = [attributes["id"] for _, attributes in page.elements if "id" in attributes]
    links = {attributes["href"] for _, attributes in page.elements if "href" in attributes}
    assert {"#c1", "#c2", "#c3"} <= links <= {f"#{name}" for name in ids}
    assert len(ids) == len(set(ids))
    assert ids[ids.index("c2") + 1] == f"e0-{SOURCE.index('Coffee')}"


def test_a_store_gives_one_tenants_evidence_by_document_id(verify):
    odd_id = '"><script>x</script>'
    with FactStore("facts.db", embedder=None) as store:
        store.add("Zoë’s café opens at 9 am.", id=odd_id, tenant="zoe")
        store.add("Coffee costs €4.", tenant="other")
        Path("menu.pdf").write_bytes(pdf("Welcome.", NEW_PAGE, "Coffee costs €3."))
        [menu] = store.add_files("menu.pdf", "zoe").added
    Path("menu.pdf").unlink()
    status, out, _ = verify("answer.txt", "--store", "facts.db", "--tenant", "zoe", "--html", "page.html")
    assert (status, "| menu.pdf, page 2: Coffee costs €3." in out) == (1, True)
    page = Page(Path("page.html").read_text("utf-8"))
    assert odd_id in page.text
    assert "script" not in {tag for tag, _ in page.elements}
    ids = [f"#{attributes['id']}" for _, attributes in page.elements if "id" in attributes]
    assert {attributes["href"] for _, attributes in page.elements if "href" in attributes} <= set(ids)

    report = json.loads(verify("answer.txt", "--store", "facts.db", "--tenant", "zoe", "--json").out)
    assert [claim["evidence"][0]["source"] for claim in report["claims"]] == [odd_id, menu]
    status, _, err = verify("answer.txt", "--store", "facts.db")
    assert (status, "choose another with --tenant" in err) == (1, True)


def test_the_installed_command_on_an_ascii_terminal_passes_no_escapes():
    Path("answer.txt").write_text("Coffee \x1b[2Jcosts €4.", "utf-8")
    program = Path(sys.executable).with_name("surefoot")
    done = subprocess.run(
        [program, "verify", "answer.txt", "--source", "source.txt", "--model", "fast"],
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert done.returncode == 1
    assert b"Coffee" in done.stdout
    assert b"\x1b" not in done.stdout

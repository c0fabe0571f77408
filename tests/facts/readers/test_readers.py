import io
import json
import sys
import zipfile
import zlib

import pytest
from docx.oxml import parse_xml
from reading import extract, place, read
from reportlab.lib.pdfencrypt import StandardEncryption
from sample_files import GAP, NEW_PAGE, SCAN, pdf, word, word_xml

from surefoot import InputError

TABLE = [["Name", "Price", "Note"], ["Zoë’s tea", "3.50", "Hot, sweet"], ["Cake", "4", "Baked daily"]]
ROWS = ["Name: Zoë’s tea; Price: 3.50; Note: Hot, sweet", "Name: Cake; Price: 4; Note: Baked daily"]
CSV = 'Name,Price,Note\nZoë’s tea,3.50,"Hot, sweet"\nCake,4,Baked daily\n'
SEMICOLONS = "Name;Price;Note\nZoë’s tea;3.50;Hot, sweet\nCake;4;Baked daily\n"


def test_text_is_kept_as_it_is():
    text = "# Title\n\n  two  spaces\n| a | b |\n"
    assert extract("a.md", text.replace("\n", "\r\n")).text == extract("README", text).text == text
    assert place("a.md", text, "two") == "a.md:3"


@pytest.mark.parametrize(
    "data",
    [
        CSV,
        SEMICOLONS.encode("cp1252"),
        SEMICOLONS.replace(";", "\t").replace("\n", "\r\n").encode("utf-16"),
        SEMICOLONS.replace(";", "|").encode("utf-8-sig"),
        f"sep=;\n{SEMICOLONS}",
        f",,\n{CSV},,\n,,\n",
        SEMICOLONS.replace("\n", "\n\n  \n"),
        "".join(f";{line.replace(';', ' ;; ')};\n" for line in SEMICOLONS.splitlines()),
        CSV.replace("Hot, sweet", "Hot,\r\nsweet").replace("Price", '" Price\n"'),
        CSV.replace("\nCake", "\nName,Price,Note\nCake"),
        f"```csv\n{CSV}```\n",
        CSV.replace("ë", "e\u0308").replace("Baked ", "Baked\xa0"),
    ],
    ids=range(12),
)
def test_a_table_as_people_save_it_reads_as_a_clean_one(data):
    assert read("MENU.CSV", data) == ROWS


@pytest.mark.parametrize(
    ("data", "rows"),
    [
        ("Item;Price\nTea;3,50\nCake;4,20", ["Item: Tea; Price: 3,50", "Item: Cake; Price: 4,20"]),
        ("Note\nOpen late, daily\nQuiet\nSmall", ["Note: Open late, daily", "Note: Quiet", "Note: Small"]),
        ("Tea,3.50,Hot\nCake,4,Cold", ["Tea; 3.50; Hot", "Cake; 4; Cold"]),
        ("Town,2023,2024\nAlby,5,5", ["Town: Alby; 2023: 5; 2024: 5"]),
        (",Price\nTea,3\nCake,4", ["Tea; Price: 3", "Cake; Price: 4"]),
        ("A,B,C\nyes,yes,yes\nno,,,more", ["A: yes; B: yes; C: yes", "A: no; more"]),
        ("Item,Weight\n,kg\nFlour,2", ["Item: Flour; Weight (kg): 2"]),
        ("Exported,today\n\nA,B,C\nx,y,z", ["Exported: today", "A: x; B: y; C: z"]),
        ("Menu, spring\nA,B,C\nx,1,z", ["Menu: spring", "A: x; B: 1; C: z"]),
        (
            ",2023,,2024,\nTown,In,Out,In,Out\nAlby,1,2,3,4",
            ["Town: Alby; 2023 In: 1; 2023 Out: 2; 2024 In: 3; 2024 Out: 4"],
        ),
        ('Item\tSize\n"Big pipe\t5\nBolt\t2', ['Item: "Big pipe; Size: 5', "Item: Bolt; Size: 2"]),
        ("Winter fares,\n,\nStop,Fare\nAlby,2", ["# Winter fares", "Stop: Alby; Fare: 2"]),
        ("Menu, spring\nNew\n\nA;B\nx;1", ["# Menu, spring; New", "A: x; B: 1"]),
        (
            '# by Ada, "draft\nA,B\nx,1\n# y, later\n#12,2',
            ['# by Ada, "draft', "A: x; B: 1", "y, later", "A: #12; B: 2"],
        ),
        ("# a,b\nItem,Price\nTea,2", ["# a,b", "Item: Tea; Price: 2"]),
        ("A,B\nx,1\n\nC,D\ny,2", ["A: x; B: 1", "C: y; D: 2"]),
        ("A,B\nx,y\n\nHours\nC,D,E\nu,v,w", ["A: x; B: y", "# Hours", "C: u; D: v; E: w"]),
        ("A,B\nx,1\n\ny,free\nz,2", ["A: x; B: 1", "A: y; B: free", "A: z; B: 2"]),
        ("A,B\nx,y\n\nDrinks\nu,v\nw,z", ["A: x; B: y", "A: Drinks", "A: u; B: v", "A: w; B: z"]),
        ("Price\n$1,200.50\n950\n3,400", ["Price: $1,200.50", "Price: 950", "Price: 3,400"]),
        ("Plan,SSO\nTeam,✔️\nBasic,✗", ["Plan: Team; SSO: yes", "Plan: Basic; SSO: no"]),
        ("# of seats,Room\n4,Blue", ["\\# of seats: 4; Room: Blue"]),
    ],
)
def test_the_shape_of_a_table(data, rows):
    assert read("t.csv", data) == rows


def test_rows_are_numbered_as_a_spreadsheet_shows_them_and_long_cells_are_whole():
    assert place("t.csv", 'sep=,\nMenu\n\nA,B\n"x\ny",1\nz,2', "A: z") == "t.csv, row 5"
    assert read("t.csv", f"A,B\nx,{'y' * 200_000}") == [f"A: x; B: {'y' * 200_000}"]


def test_records_in_each_layout():
    records = [dict(zip(TABLE[0], row, strict=True)) for row in TABLE[1:]]
    lines = "\n\n".join(map(json.dumps, records))
    assert read("a.jsonl", lines.encode("utf-16")) == read("a.json", lines) == ROWS
    assert read("a.jsonl", json.dumps(records, indent=1)) == read("a.json", json.dumps(records)) == ROWS
    assert place("a.jsonl", lines, "Cake") == "a.jsonl:3"
    assert place("a.json", json.dumps(records), "Cake") == "a.json, record 2"


def test_nested_json():
    data = '{"shop": "Alby", "hours": {"mon": 9.50}, "items": [{"id": 1, "in": {"a": [1, true]}, "x": null}]}'
    assert read("a.json", data) == [
        "shop: Alby",
        "hours: mon: 9.50",
        "items: id: 1; in: (a: 1, true); x: none",
    ]
    assert place("a.json", data, "id: 1") == "a.json, items[0]"
    assert read("a.jsonl", '{"a": "x\\u0000\\ud83d\\ny"}') == ["a: x\ufffd y"]


def test_a_field_that_holds_nothing_says_so():
    data = '{"refund": null, "bookings": [], "extras": {}, "note": "", "due": 0, "paid": false}'
    text = "refund: none; bookings: none (empty list); extras: none (empty); note: none (empty)"
    text += "; due: 0; paid: false"
    assert read("a.json", data) == read("a.jsonl", data) == [text]


def test_nested_lists_are_indented():
    items = ["- Bags", "  - Small", "- Pets"]
    assert read("a.html", "<ul><li>Bags<ul><li>Small</ul><li>Pets</ul>") == items
    assert read("a.html", "<ul><li>Bags</li><ul><li>Small</ul><li>Pets</ul>") == items

    def edit(document):
        document.add_paragraph("Small", "List Bullet 2")
        document.add_paragraph("Pets", "List Bullet")

    assert read("a.docx", word("- Bags", edit=edit)) == items


PAGE = """<!doctype html><html><head><title>Ferry</title>
<style>.old, #ad {display: none} .tab {display: none} .tab.on {display: block}
@media print {.foot {display: none}}</style><script>let a = "<p>script</p>"</script>
<body><!-- <p>comment --><h2>Fares &amp; times</h2>
<p>It leaves at <b>7</b>&nbsp;am,<br>
and costs $12<sup>3</sup>.<p hidden>hidden<p style="DISPLAY:none">styled<div class="x old">old</div>
<i id=ad>ad</i><template>template</template><p class="tab on">Tab<p class=foot>Pier Road<br>Alby
<ul><li>Coat<li hidden>hidden<li><p>Ticket</ul><ol start=3><li>Board</ol><dl><dt>Phone<dd>555</dl>
<table><caption>Fares</caption><tr><th rowspan=2>Ticket<th colspan=2>Price<tr><th>Adult<th>Child
<tr><td rowspan=2>Single<td>$12<td><img alt=free>
<tr><td colspan=2>$9<tr><td colspan=3>Passes</table>
<table><tr><th>Crew<td>Five<tr><th>Flag<td>Blue</table>
<table><tr><td><h1>Laid out</h1><p>One.<p>Two.<td>Side</table>The end & more"""


def test_a_page_gives_what_a_browser_shows():
    assert read("a.html", PAGE) == [
        *["# Ferry", "## Fares & times", "It leaves at 7 am, and costs $12 [3].", "Tab", "Pier Road", "Alby"],
        *["- Coat", "- Ticket", "3. Board", "Phone: 555", "Fares"],
        "Ticket: Single; Price Adult: $12; Price Child: free",
        "Ticket: Single; Price Adult: $9; Price Child: $9",
        *["Passes", "Crew: Five", "Flag: Blue", "# Laid out", "One.", "Two.", "Side", "The end & more"],
    ]
    assert [place("a.html", PAGE, words) for words in ("It leaves", "Adult: $9")] == ["a.html:5", "a.html:11"]
    assert read("saved", PAGE) == read("a.html", PAGE)


@pytest.mark.parametrize(
    ("declared", "saved", "text"),
    [
        ("windows-1251", "cp1251", "Паром уходит в семь."),
        ("Shift_JIS", "cp932", "フェリーは①番です。"),
        ("iso-8859-1", "cp1252", "Zoë’s €3"),
        ("iso-8859-2", "utf-8", "Zoë’s €3"),
        ("utf-8", "utf-16", "Zoë’s €3"),
    ],
)
def test_a_declared_charset_counts_unless_the_file_is_unicode(declared, saved, text):
    page = f'<meta http-equiv="Content-Type" content="text/html; charset={declared}"><p>{text}'
    assert read("a.htm", page.encode(saved)) == [text]


def test_a_superscript_is_a_power_or_a_note():
    page = "40 m<sup>2</sup>, 10<sup>-3</sup>, the 1<sup>st</sup>, in 1990<sup>1,2</sup> or May.<sup>4</sup>"
    assert read("a.html", page) == ["40 m², 10⁻³, the 1st, in 1990 [1,2] or May. [4]"]


def test_broken_pages_are_read_to_the_end():
    assert read("a.html", "<div><b>" * 3000 + "Deep<![if x]>er.") == ["Deeper."]
    assert read("a.html", "Kept." + "<a " * 100_000) == ["Kept."]


LONG = "The ferry leaves the north pier at seven on weekdays, and comes back from the island at six. " * 3


@pytest.mark.parametrize("ruled", [True, False])
def test_a_pdf_gives_whole_paragraphs_and_rows(ruled):
    data = pdf(
        "# Ferry", LONG, "Dogs ride free.", NEW_PAGE, TABLE, "It costs $12<super>3</super>.", ruled=ruled
    )
    assert read("a.PDF", data) == ["# Ferry", LONG.strip(), "Dogs ride free.", *ROWS, "It costs $12 [3]."]
    assert [place("a", data, words) for words in ("Dogs", "Cake")] == ["a, page 1", "a, page 2"]


def test_what_a_page_break_cuts_is_joined():
    rows = [["Stop", "Note"], *([f"Pier {n}", "Boats wait here for the tide to turn"] for n in range(30))]
    data = pdf("The ferry leaves at", NEW_PAGE, "seven. Dogs ride free.", rows)
    expected = [f"Stop: {stop}; Note: {note}" for stop, note in rows[1:]]
    assert read("a.pdf", data) == ["The ferry leaves at seven.", "Dogs ride free.", *expected]
    assert place("a.pdf", data, "Pier 29") == "a.pdf, page 3"


def test_page_numbers_and_running_heads_do_not_cut_a_sentence():
    bodies = ["Dogs ride free.", "The ferry leaves at", "seven daily."]
    pages = [["Ferry Guide", GAP, body, GAP, f"Page {n} of 3", NEW_PAGE] for n, body in enumerate(bodies, 1)]
    data = pdf(*[part for page in pages for part in page][:-1])
    assert read("a.pdf", data) == ["Ferry Guide", "Dogs ride free.", "The ferry leaves at seven daily."]


def test_a_scanned_page_among_others_is_named_and_a_pdf_that_opens_with_no_password_is_read():
    found = extract("a.pdf", pdf("Dogs ride free.", NEW_PAGE, SCAN, encrypt=StandardEncryption("", "owner")))
    assert found.text == "Dogs ride free."
    assert "page 2 is scanned" in found.lacks


def test_a_word_document_with_its_changes_accepted():
    def edit(document):
        runs = (
            "<w:r><w:t>It costs $</w:t></w:r><w:del><w:r><w:delText>9</w:delText></w:r></w:del>"
            "<w:ins><w:r><w:t>12</w:t></w:r></w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r>"
            "<w:hyperlink><w:r><w:tab/><w:t>online.</w:t></w:r></w:hyperlink>"
        )
        space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
        document.element.body.insert(
            1, parse_xml(f"<w:sdt {space}><w:sdtContent><w:p>{runs}</w:p></w:sdtContent></w:sdt>")
        )
        document.tables[1].cell(1, 0).merge(document.tables[1].cell(2, 0))
        for row in document.tables[2].rows:
            row.cells[0].paragraphs[0].runs[0].bold = True
        document.sections[0].footer.paragraphs[0].text = "Call 555."

    days = [["Day", "Time"], ["Monday", "7 am"], ["", "9 am"]]
    data = word("# Ferry", "- A coat", TABLE, days, [["Captain", "Zoë"], ["Flag", "Blue"]], edit=edit)
    assert read("a.docx", data) == [
        *["# Ferry", "It costs $12 online.", "- A coat", *ROWS],
        *["Day: Monday; Time: 7 am", "Day: Monday; Time: 9 am", "Captain: Zoë", "Flag: Blue", "Call 555."],
    ]
    assert place("a.docx", data, "coat") == 'a.docx, under "Ferry"'
    assert place("a.docx", data, "Cake") == "a.docx, table 1, row 3"


def zip_bomb():
    file = io.BytesIO(word("Hello."))
    package = zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED, compresslevel=1)
    with package, package.open("word/more.xml", "w") as part:
        for _ in range(201):
            part.write(bytes(1_000_000))
    return file.getvalue()


def pdf_bomb():
    stream = zlib.compress(zlib.compress(b" " * 51_000_000, 1))
    return (
        b"%%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n"
        b"2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n"
        b"3 0 obj\n<</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R>>\nendobj\n"
        b"4 0 obj\n<</Length %d/Filter[/FlateDecode/FlateDecode]>>\nstream\n%b\nendstream\nendobj\n"
        b"trailer\n<</Root 1 0 R>>\n%%%%EOF\n" % (len(stream), stream)
    )


@pytest.mark.parametrize(
    ("name", "make", "message"),
    [
        ("scan.pdf", lambda: pdf(SCAN), "is a scanned PDF"),
        ("locked.pdf", lambda: pdf("Hello.", encrypt="secret"), "is an encrypted PDF"),
        ("cut.pdf", lambda: pdf("Hello.")[:500], "damaged"),
        ("empty.pdf", lambda: b"", "damaged"),
        ("bomb.pdf", pdf_bomb, "unpacks to more than"),
        ("cut.docx", lambda: word("Hello.")[:5000], "damaged"),
        ("locked.docx", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
        ("bomb.docx", zip_bomb, "unpacks to 20"),
        ("book.ods", lambda: word("Hello."), "save it as XLSX"),
        ("book.xlsx", lambda: word("Hello."), "is not XLSX"),
        ("dense.docx", lambda: word_xml("<w:p/>" * 500_000), "tags, past the limit"),
        ("tall.html", lambda: "<table><tr><th>a<th>b" + "<tr><td rowspan=0>x" * 2000, "limit of 50 places"),
        ("open.csv", lambda: 'A,B\nx,"y\nz,2\n', "line 2: a quote"),
        ("cut.jsonl", lambda: '{"a": 1}\n{"a": 2\n{"a": 3}', "line 2: not valid JSON"),
        ("cut.json", lambda: '[{"a": 1},', "before its array is closed"),
        ("deep.json", lambda: "[" * 200 + "]" * 200, "nested deeper"),
        ("odd.html", lambda: b"<meta charset=klingon>\xe9", "unknown encoding"),
        ("wide.csv", lambda: f"{'A' * 5000},B\n" + "x,1\n" * 5000, "limit of 1,000,000 characters"),
        ("wide.html", lambda: "<table>" + "<tr><th colspan=999>" * 2000, "limit of 50 places"),
    ],
    ids=lambda value: value if isinstance(value, str) and "." in value else "",
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(name, make, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        extract(name, make(), 1_000_000)


@pytest.mark.parametrize(
    ("name", "library", "reader"), [("a.pdf", "pdfplumber", "pdf.pages"), ("a.docx", "docx", "office.word")]
)
def test_a_missing_library_names_the_extra(name, library, reader, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, f"surefoot.facts._readers.{reader}", raising=False)
    with pytest.raises(InputError, match=r"pip install 'surefoot\[documents\]'"):
        extract(name, b"")

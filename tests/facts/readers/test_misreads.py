"""What a reader of the page would see is what is read. What cannot be read is left out, and named."""

import pytest
from reading import extract, read
from sample_files import drawn, pdf, rewritten, word, word_xml

from surefoot import FactStore


def run(text, format=""):
    return f'<w:r><w:rPr>{format}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def math(kind, **parts):
    inner = "".join(f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>" for name, text in parts.items())
    return f"<m:oMath><m:{kind}>{inner}</m:{kind}></m:oMath>"


def symbol(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


def field(data):
    return f'<w:r><w:fldChar w:fldCharType="begin"><w:ffData>{data}</w:ffData></w:fldChar></w:r>'


UP, DOWN = '<w:vertAlign w:val="superscript"/>', '<w:vertAlign w:val="subscript"/>'
LIST = '<w:ddList><w:result w:val="1"/><w:listEntry w:val="Basic"/><w:listEntry w:val="Gold"/></w:ddList>'


@pytest.mark.parametrize(
    ("runs", "text"),
    [
        (run("1") + math("f", num=1, den=2), "1 1/2"),
        (math("f", num="a+b", den=2), "(a+b)/2"),
        (math("sSup", e=25, sup=3), "25³"),
        (math("rad", deg="", e=16), "√16"),
        (run("5 ") + symbol("Symbol", "F06D") + run("g ") + symbol("Symbol", "F0B1") + run("1"), "5 µg ±1"),
        (run("5 ") + run("m", '<w:rFonts w:ascii="Symbol"/>') + run("g"), "5 µg"),
        (run("10") + run("1", UP) + run("2", UP), "10¹²"),
        (run("1") + run("1", UP) + run("/") + run("2", DOWN), "1 1/2"),
        (run("101") + run("2", DOWN) + run(" CO") + run("2", DOWN), "101₂ CO2"),
        (run("10") + run("6", '<w:position w:val="8"/>'), "10⁶"),
        (run("30", "<w:dstrike/>") + run("60", '<w:strike w:val="0"/>'), "60"),
        (run("It is at -") + "<w:r><w:br/></w:r>" + run("20"), "It is at -20"),
        (symbol("Wingdings", "F0FE") + run(" a ") + symbol("Wingdings 2", "F0A3") + run(" b"), "☑ a ☐ b"),
        (field('<w:checkBox><w:default w:val="1"/></w:checkBox>') + run("a"), "☑ a"),
        (field('<w:checkBox><w:default w:val="1"/><w:checked w:val="0"/></w:checkBox>') + run("a"), "☐ a"),
        (field(LIST), "Gold"),
        (f"{run('Name:')}<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr>{run('Click here')}</w:sdt>", "Name:"),
    ],
    ids=lambda value: "" if "<" in value else ascii(value),
)
def test_word(runs, text):
    assert extract("a.docx", word_xml(f"<w:p>{runs}</w:p>"))[::2] == (text, None)


def test_a_style_can_strike_text_out():
    def edit(document):
        document.styles["Quote"].font.strike = document.styles["Strong"].font.strike = True
        document.add_paragraph("Old.", "Quote")
        document.add_paragraph("New.").add_run("Old.", "Strong")

    assert read("a.docx", word(edit=edit)) == ["New."]


def test_strict_ooxml_reads_as_the_usual_kind():
    def strict(part):
        for area in (b"wordprocessingml", b"officeDocument"):
            usual = b"http://schemas.openxmlformats.org/%s/2006/" % area
            part = part.replace(usual, b"http://purl.oclc.org/ooxml/%s/" % area)
        return part

    data = word("# Ferry", [["Day", "Fare"], ["Monday", "2"]])
    assert (
        read("a.docx", rewritten(data, strict)) == read("a.docx", data) == ["# Ferry", "Day: Monday; Fare: 2"]
    )


CELL = "<table><tr><th>Plan<th>SSO<tr><td>Team<td>{}</table>".format


@pytest.mark.parametrize(
    ("page", "text"),
    [
        ("<s>$49</s> <del>$40</del> <ins>$35</ins>", "$35"),
        ("<style>.p b {text-decoration: line-through}</style><p class=p><b>$49</b> $35", "$35"),
        ('<span class="text-sm line-through">$49</span> $35', "$35"),
        ("$12<sup>99</sup>, 2<sup>n</sup>, 25<sup>o</sup>C, 10<sup>1.5</sup>", "$12.99, 2^n, 25°C, 10^1.5"),
        ('1<sup>1</sup>&frasl;<sub>2</sub> of 10<span style="vertical-align:super">3</span>', "1 1/2 of 10³"),
        ("<math><mn>1</mn><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>x</annotation></math>", "1 1/2"),
        ("<math><msup><mn>10</mn><mrow><mo>-</mo><mn>3</mn></mrow></msup></math>", "10⁻³"),
        ("5 <font face=Symbol>m</font>g", "5 µg"),
        ("Keep it at -<br>\n20 degrees", "Keep it at -20 degrees"),
        ("<input type=radio checked>a<input type=checkbox>b<input type=hidden value=c>", "☑ a ☐ b"),
        ("Plan: <select><option>Basic<option selected>Gold</select> <input value=4,800>", "Plan: Gold 4,800"),
        ('<li><i class="fa-solid fa-circle-xmark"></i> SSO', "- ✗ SSO"),
        ('<a href=/><i class="fa fa-times"></i>Close</a> <i class="fa fa-money-check"></i>', "Close"),
        (CELL('<i class="fa fa-check text-success"></i>'), "Plan: Team; SSO: yes"),
        (CELL('<span class="material-icons">close</span>'), "Plan: Team; SSO: no"),
        (CELL("<svg><title>Not included</title></svg>"), "Plan: Team; SSO: no"),
        (CELL('<img src="/img/tick.png">'), "Plan: Team; SSO: yes"),
    ],
    ids=lambda value: ascii(value[-25:]),
)
def test_html(page, text):
    assert extract("a.html", page)[::2] == (text, None)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("5 <font face='Symbol'>µ</font>g is ≤ 9, <font face='Symbol'>±−×≥</font>1.", "5 µg is ≤ 9, ±−×≥1."),
        ("It is <strike>$49 or so</strike> $35, <u>today</u> only.", "It is $35, today only."),
        ("It is 101<sub>2</sub> of CO<sub>2</sub>, or 10<super>-3</super>.", "It is 101₂ of CO2, or 10⁻³."),
        ("Take 1<super>1</super>/<sub>2</sub> of it.", "Take 1 1/2 of it."),
        ("Pool <font face='ZapfDingbats'>✔</font> Spa <font face='ZapfDingbats'>✘</font>", "Pool ✓ Spa ✗"),
    ],
    ids=range(5),
)
def test_pdf_text(markup, text):
    assert extract("a.pdf", pdf(markup))[::2] == (text, None)


def overprinted(canvas):
    for shift in (0, 0.3, 0.6):
        canvas.drawString(72 + shift, 700, "It is 1100 ill.")


def stacked(canvas):
    for x, y, text in ((72, 700, "Take"), (102, 705, "1"), (102, 695, "2"), (114, 700, "tablet.")):
        canvas.drawString(x, y, text)
    canvas.line(101, 703, 109, 703)


def underlined(canvas):
    canvas.drawString(72, 700, "The rooms of the north wing take 12 guests, or")
    canvas.drawString(72, 689, "in the summer months, all of them 15 guests.")
    canvas.line(270, 698.5, 282, 698.5)


def wrapped(first, second):
    return lambda canvas: [canvas.drawString(72, y, text) for y, text in ((700, first), (688, second))]


def marked_out(canvas):
    canvas.drawString(72, 700, "Notice is 30 60 days.")
    canvas.highlightAnnotation("", (131, 697, 145, 709))


def filled_in(canvas):
    form = canvas.acroForm
    canvas.drawString(72, 700, "Amount:")
    canvas.drawString(72, 650, "Plan:")
    for x, label, is_ticked in ((72, "Fire", True), (130, "Flood", False)):
        form.checkbox(name=label, x=x, y=598, size=10, checked=is_ticked)
        canvas.drawString(x + 14, 600, label)
    form.textfield(name="a", value="4,800 euros", x=120, y=695, height=16)
    form.choice(name="b", value="g", options=[("Basic", "b"), ("Gold", "g")], x=110, y=645, height=16)
    form.textfield(name="c", tooltip="Town", value="Alby", x=72, y=500, height=16)


def boxes(*ticks):
    def draw(canvas):
        for y, label, is_ticked in zip((700, 670), ("Fire", "Flood"), ticks, strict=True):
            canvas.rect(72, y - 1, 9, 9)
            canvas.drawString(86, y, label)
            if is_ticked:
                canvas.line(73, y, 80, y + 7)

    return draw


FREEZER = "The vaccine must be kept in a freezer that is at"


@pytest.mark.parametrize(
    ("draw", "text"),
    [
        (overprinted, "It is 1100 ill."),
        (stacked, "Take 1/2 tablet."),
        (
            underlined,
            "The rooms of the north wing take 12 guests, or in the summer months, all of them 15 guests.",
        ),
        (wrapped(f"{FREEZER} -", "20 degrees."), f"{FREEZER} -20 degrees."),
        (wrapped(f"{FREEZER} 2 -", "8 degrees."), f"{FREEZER} 2 - 8 degrees."),
        (wrapped(f"{FREEZER} hand - ", "2 will do."), f"{FREEZER} hand - 2 will do."),
        (marked_out, "Notice is 60 days."),
        (filled_in, "Amount: 4,800 euros\n\nPlan: Gold\n\n☑ Fire ☐ Flood\n\nTown: Alby"),
        (boxes(True, False), "☑ Fire\n\n☐ Flood"),
        (boxes(False, False), "Fire\n\nFlood"),
    ],
    ids=range(10),
)
def test_pdf_drawing(draw, text):
    assert extract("a.pdf", drawn(draw).replace(b"/Highlight", b"/StrikeOut"))[::2] == (text, None)


@pytest.mark.parametrize(
    ("name", "make", "text", "where"),
    [
        (
            "a.docx",
            lambda: word_xml(f"<w:p>{run('At ')}{symbol('Odd', 'F02D')}{run('18.5 C.')}</w:p>"),
            "At _ C.",
            "",
        ),
        ("a.docx", lambda: word_xml(f"<w:p>{run('Use ')}{math('m', mr=12)}</w:p>"), "Use _", ""),
        ("a.docx", lambda: word_xml(f"<w:p>{run('Take 1')}<w:r><w:object/></w:r></w:p>"), "Take _", ""),
        ("a.html", lambda: "\n<p>Take 5 \uf06dg.", "Take 5 _.", "(line 2)"),
        ("a.html", lambda: CELL("<svg><path d=M0></svg>"), "Plan: Team; SSO: _", "(line 1)"),
    ],
)
def test_what_cannot_be_read_is_left_out_and_named(name, make, text, where):
    found = extract(name, make())
    assert found.text == text.replace("_", "[unreadable]")
    assert found.lacks.endswith(f"now marked [unreadable] {where}".strip())


@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("a.md", lambda: "The cover includes:\n\n- fire\n- ~~flood~~"),
        ("a.txt", lambda: "The cover includes: ☒ fire ☐ flood"),
        (
            "a.html",
            lambda: "The cover includes: <input type=checkbox checked> fire <input type=checkbox> flood",
        ),
        ("a.docx", lambda: word("The cover includes:", [["Fire", "☒"], ["Flood", "☐"]])),
    ],
)
def test_what_is_struck_out_or_not_ticked_supports_nothing(verifier, tmp_path, name, make):
    data = make()
    (tmp_path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    with FactStore(embedder=None) as facts:
        facts.add_files(tmp_path)
        found = [verifier.verify(f"The cover includes {risk}.", facts).grounded for risk in ("fire", "flood")]
    assert found == [True, False]


@pytest.mark.parametrize(
    ("rows", "text"),
    [
        ([["Fire", "☒"], ["Flood", "☐"]], "Fire: yes (ticked)\n\nFlood: no (not ticked)"),
        ([["Fire", "✓"], ["Flood", "✗"]], "Fire: yes\n\nFlood: no"),
        ([["Fire", "Yes"], ["Flood", "No"]], "Fire: Yes\n\nFlood: No"),
        ([["Risk", "Yes", "No"], ["Fire", "3", "4"]], "Risk: Fire; Yes: 3; No: 4"),
    ],
)
def test_a_first_row_that_holds_an_answer_is_no_header(rows, text):
    assert extract("a.docx", word(rows)).text == text
    assert extract("a.csv", "\n".join(map(",".join, rows))).text == text

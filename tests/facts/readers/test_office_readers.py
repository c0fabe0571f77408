from datetime import date, time

import openpyxl
import pptx
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from reading import extract, place, read
from sample_files import rewritten, saved


def workbook(*rows):
    book = openpyxl.Workbook()
    book.active.title = "Fares"
    for row in rows:
        book.active.append(row)
    return book, book.active


@pytest.mark.parametrize(
    ("value", "format", "shown"),
    [
        (0.125, "0.0%", "12.5%"),
        (1234.5, '"$"#,##0.00', "$1,234.50"),
        (3, "#,##0.00\\ [$€-407]", "3.00 €"),
        (4, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$4.00"),
        (-5, "#,##0;(#,##0)", "(5)"),
        (2.5, "0", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (123456789, "General", "123456789"),
        (1.5, "# ?/?", "1 1/2"),
        (501, "00000", "00501"),
        (2500000, '0.0,,"M"', "2.5M"),
        (date(2025, 3, 4), "d mmm yyyy", "4 Mar 2025"),
        (date(2025, 3, 4), "mm-dd-yy", "2025-03-04"),
        (time(18, 30), "h:mm AM/PM", "6:30 PM"),
        (1.5, "[h]:mm", "36:00"),
        (False, "General", "FALSE"),
    ],
)
def test_a_value_is_read_as_it_is_displayed(value, format, shown):
    book, sheet = workbook(["Item", "Value"], ["Tea", value])
    sheet["B2"].number_format = format
    assert read("a.xlsx", saved(book)) == ["# Fares", f"Item: Tea; Value: {shown}"]


def test_every_sheet_with_its_titles_tables_and_merged_cells():
    rows = [
        ["Winter"],
        ["Stop", "Day", "Fare"],
        ["Alby", "Mon", 2],
        [None, "Tue", 3],
        [],
        ["Crew", "Age"],
        ["Ann", 31],
    ]
    book, sheet = workbook(*rows)
    sheet.merge_cells("A1:C1")
    sheet.merge_cells("A3:A4")
    book.create_sheet("Empty")
    book.create_sheet("Notes")["XFD1048576"] = "Dogs ride free."
    data = saved(book)
    assert read("a.xlsx", data) == [
        *["# Fares", "## Winter", "Stop: Alby; Day: Mon; Fare: 2", "Stop: Alby; Day: Tue; Fare: 3"],
        *["Crew: Ann; Age: 31", "# Notes", "Dogs ride free."],
    ]
    assert place("a.xlsx", data, "Tue") == 'a.xlsx, sheet "Fares", row 4'


def test_fonts_count_in_a_cell():
    new_price = CellRichText(TextBlock(InlineFont(strike=True), "$49"), "$35")
    area = CellRichText("40 m", TextBlock(InlineFont(vertAlign="superscript"), "2"))
    book, sheet = workbook(["Price", "Area", "Old", "Pool"], [new_price, area, 9, "ü"])
    sheet["C2"].font, sheet["D2"].font = Font(strike=True), Font(name="Wingdings")
    assert read("a.xlsx", saved(book))[1:] == ["Price: $35; Area: 40 m²; Pool: yes"]


def test_a_formula_gives_its_saved_value_and_what_is_left_out_is_named():
    book, sheet = workbook(
        ["Item", "Cost", "Price"], ["Tea", 1, "=B2*2"], ["Cake", 2, "=B3*2"], ["Old", 3, 6]
    )
    sheet.column_dimensions["B"].hidden = sheet.row_dimensions[4].hidden = True
    book.create_sheet("Draft").sheet_state = "hidden"
    found = extract(
        "a.xlsx", rewritten(saved(book), lambda part: part.replace(b"B2*2</f><v>", b"B2*2</f><v>2"))
    )
    assert found.text == "# Fares\n\nItem: Tea; Price: 2\n\nItem: Cake"
    assert all(words in found.lacks for words in ("no saved value", "hidden rows or columns", '"Draft"'))
    sheet.auto_filter.ref = "A1:C4"
    assert "Item: Old; Price: 6" in read("a.xlsx", saved(book))


def test_slides_give_titles_lists_tables_and_notes():
    deck = pptx.Presentation()
    first, second, hidden = (deck.slides.add_slide(deck.slide_layouts[layout]) for layout in (1, 6, 1))
    first.shapes.title.text, hidden.shapes.title.text = "Team plan", "Draft"
    body = first.placeholders[1].text_frame
    body.text = "Storage\nIt costs "
    body.paragraphs[1].level = 1
    for text, format in (("$49", {"strike": "sngStrike"}), ("$35", {}), ("1", {"baseline": "30000"})):
        run = body.paragraphs[1].add_run()
        run.text = text
        run.font._element.attrib.update(format)
    first.notes_slide.notes_text_frame.text = "Prices are monthly."
    second.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text_frame.text = "Seats"
    table = second.shapes.add_table(3, 2, 0, 0, 9, 9).table
    for cell, text in zip(table.iter_cells(), ["Plan", "Seats", "Team", "5", "", "9"], strict=True):
        cell.text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    chart = CategoryChartData()
    chart.categories = ["May"]
    chart.add_series("Sales", [1])
    second.shapes.add_chart(XL_CHART_TYPE.PIE, 0, 0, 9, 9, chart)
    hidden.element.set("show", "0")

    found = extract("a.pptx", saved(deck))
    assert found.text.split("\n\n") == [
        *["# Team plan", "- Storage", "  - It costs $35 [1]", "Prices are monthly."],
        *["# Slide 2", "Seats", "Plan: Team; Seats: 5", "Plan: Team; Seats: 9"],
    ]
    assert found.lacks.endswith("embedded objects (slide 2); it has hidden slides (slide 3)")
    assert place("a.pptx", saved(deck), "monthly") == "a.pptx, slide 1, notes"

"""Excel workbooks: each sheet's values, as they are displayed."""

import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from typing import Any, BinaryIO

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import CALENDAR_MAC_1904, to_excel
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from surefoot import _native
from surefoot.facts._readers.inline import UNREADABLE, lowered, raised
from surefoot.facts._readers.office.package import opened
from surefoot.facts._readers.sheets import write_sheet
from surefoot.facts._readers.symbols import in_font
from surefoot.facts._readers.tables import Row, Spanning
from surefoot.facts._readers.text import Extract, Writer

#: Excel shows these two built-in formats in the order of each computer's country.
_LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}

#: By row and then by column, both from 1.
_Grid = dict[int, dict[int, str]]


class _Parser(WorkSheetParser):  # type: ignore[misc]
    """openpyxl's sheets either lack merged and hidden cells, or make an object for every place in a range."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        # A program that writes a formula does not work it out, as Excel does when it saves.
        if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        return cell


def read(file: BinaryIO, out: Writer) -> Extract:
    with opened(file, out.name, "XLSX") as package, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # They are of what saving would lose.
        book = openpyxl.load_workbook(package, read_only=True, rich_text=True, keep_links=False)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                out.leave_out("hidden sheets", f'"{sheet.title}"')
            elif rows := list(_Sheet(sheet, out).rows()):
                out.paragraph(sheet.title, f'sheet "{sheet.title}"', "# ")
                write_sheet(rows, out, "## ")
    return out.finish()


class _Sheet:
    def __init__(self, sheet: Any, out: Writer) -> None:
        self._sheet, self._out, self._name = sheet, out, f'sheet "{sheet.title}"'
        self._styles: dict[int, tuple[_native.CellFormat, Any]] = {}

    def rows(self) -> Iterator[Row]:
        with self._sheet._get_source() as source:
            parser = _Parser(source, self._sheet._shared_strings, data_only=True, rich_text=True)
            grid = {
                number: {cell["column"]: text for cell in cells if (text := self._shown(cell).strip())}
                for number, cells in parser.parse()
            }
        grid = {number: cells for number, cells in grid.items() if cells}
        columns = sorted({column for cells in grid.values() for column in cells})
        merged_rows = self._merge(grid, columns, parser)
        hidden_rows, hidden_columns = _hidden(parser, columns)
        if hidden_columns or not hidden_rows.isdisjoint(grid):
            self._out.leave_out("hidden rows or columns", self._name)
        shown, last = [column for column in columns if column not in hidden_columns], 0
        spanning = Spanning(self._out)
        for number in sorted(grid):
            place = f"{self._name}, row {number}"
            if number > last + 1:
                yield Row([], place)
            if (last := number) not in hidden_rows:
                spanning.count(len(grid[number]), len(shown))
                yield Row(
                    [grid[number].get(column, "") for column in shown], place, is_merged=number in merged_rows
                )

    def _merge(self, grid: _Grid, columns: list[int], parser: _Parser) -> set[int]:
        """Repeats each merged cell over the rows and columns in use. Gives the rows merged across."""
        across, spanning, last_row = set(), Spanning(self._out), max(grid, default=0)
        for area in parser.merged_cells.mergeCell if parser.merged_cells else ():
            if text := grid.get(area.min_row, {}).get(area.min_col):
                covered = [column for column in columns if area.min_col <= column <= area.max_col]
                numbers = range(area.min_row, min(area.max_row, last_row) + 1)
                spanning.count(1, len(numbers) * len(covered))
                for number in filter(grid.__contains__, numbers):
                    grid[number] |= dict.fromkeys(covered, text)
                    across |= {number} if len(covered) > 1 else set()
        return across

    def _shown(self, cell: dict[str, Any]) -> str:
        value, style = cell["value"], cell["style_id"]
        if cell["data_type"] == "f":
            self._out.leave_out(
                "formulas with no saved value (open the file in Excel and save it)", self._name
            )
        if value is None:
            return ""
        if style not in self._styles:
            styled = ReadOnlyCell(self._sheet, 1, 1, None, style_id=style)
            code, from_1904 = styled.number_format, self._sheet.parent.epoch == CALENDAR_MAC_1904
            self._styles[style] = _native.CellFormat(_LOCAL_DATES.get(code, code), from_1904), styled.font
        format, font = self._styles[style]
        if isinstance(value, CellRichText):
            runs = ((each, font) if isinstance(each, str) else (each.text, each.font) for each in value)
            return "".join(_styled(*run) for run in runs)
        if isinstance(value, bool):
            value = str(value).upper()
        elif isinstance(value, date | time | timedelta):
            value = to_excel(value, self._sheet.parent.epoch)
        if not isinstance(value, str):
            value = UNREADABLE if (shown := format.show(value)) is None else shown
        return _styled(value, font)


def _styled(text: str, font: Any) -> str:
    if font.strike:
        return ""
    text = in_font(text, font.rFont if isinstance(font, InlineFont) else font.name)
    return {"superscript": raised, "subscript": lowered}.get(font.vertAlign, str)(text)


def _hidden(parser: _Parser, columns: list[int]) -> tuple[set[int], set[int]]:
    """The rows and the columns. A filter hides rows only for a moment, so with one they are all read."""

    def is_hidden(settings: dict[str, str]) -> bool:
        return settings.get("hidden") in ("1", "true")

    rows = {int(number) for number, settings in parser.row_dimensions.items() if is_hidden(settings)}
    spans = [
        range(int(each["min"]), int(each["max"]) + 1)
        for each in parser.column_dimensions.values()
        if is_hidden(each)
    ]
    has_filter = getattr(parser, "auto_filter", None) is not None or bool(parser.tables.tablePart)
    return set() if has_filter else rows, {
        column for column in columns if any(column in span for span in spans)
    }

"""PDF: the text of each page, with its tables as rows."""

import io
import logging
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, BinaryIO, NamedTuple

import pdfplumber
from pdfminer import ascii85, lzw, pdftypes, runlength
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdfexceptions import PDFObjectNotFound
from pdfplumber.page import Page
from pdfplumber.table import Table
from pdfplumber.utils.text import extract_words

from surefoot._common.errors import InputError
from surefoot.facts._readers.inline import UNREADABLE
from surefoot.facts._readers.pdf.forms import entries, struck_areas, with_entries
from surefoot.facts._readers.pdf.glyphs import Grid, shown_characters
from surefoot.facts._readers.pdf.lines import Word, paragraphs, run_on
from surefoot.facts._readers.tables import Row, write_table
from surefoot.facts._readers.text import Extract, Writer

MAX_PAGES = 20_000
#: Unpacked, for any one part that is not a picture, and for all of them.
MAX_STREAM_BYTES = 50_000_000
MAX_UNPACKED_BYTES = 500_000_000
#: A page with more is a drawing, and finding tables takes time quadratic in either.
_MOST_RULES, _MOST_CROSSINGS = 5000, 6000
#: A page that is mostly picture, with no more text than a stamp or a page number, is a scan.
_STAMP_CHARS = 40
_PAGE_NUMBER = re.compile(r"(?:page |[-–] )?([0-9]{1,5})(?: of \d+| ?/ ?\d+| [-–])?", re.IGNORECASE)

# With no handler, its remarks on fonts and colours would go to standard error.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())


class _Paragraph(NamedTuple):
    text: str
    marker: str
    page: int


_Block = _Paragraph | list[Row]


def read(file: BinaryIO, out: Writer) -> Extract:
    try:
        with pdfplumber.open(file) as pdf:  # type: ignore[arg-type]
            _check_size(pdf.doc, out.name)
            if "XFA" in (pdftypes.resolve1(pdf.doc.catalog.get("AcroForm")) or ()):
                out.leave_out("an XFA form, whose values may be missing", "")
            return _read_pages(pdf.pages, out)
    except InputError:
        raise
    except Exception as error:  # A damaged file can fail anywhere in the parser, in any way.
        if any(isinstance(cause, PDFEncryptionError) for cause in (error, *error.args)) or _names_a_key(file):
            raise InputError(f"{out.name} is an encrypted PDF; save a copy with no password") from error
        raise InputError(f"{out.name} is a PDF that is damaged: {str(error)[:200] or repr(error)}") from error


def _names_a_key(file: BinaryIO) -> bool:
    file.seek(max(0, file.seek(0, 2) - 4096))
    return b"/Encrypt" in file.read()


def _read_pages(pages: Sequence[Page], out: Writer) -> Extract:
    if len(pages) > MAX_PAGES:
        raise InputError(f"{out.name} has {len(pages):,} pages; the limit is {MAX_PAGES:,}")
    if not pages:
        raise InputError(f"{out.name} is a PDF that is damaged: it has no pages")
    scanned, undecoded, has_text = [], [], False
    by_page: list[list[_Block]] = []
    length = 0
    for page in pages:
        letters = [char["text"] for char in page.chars if char["text"].strip()]
        out.check_room(length := length + len(letters))
        pictured = sum(image["width"] * image["height"] for image in page.images) / (page.width * page.height)
        if 2 * sum(letter.startswith("(cid:") for letter in letters) > len(letters):
            undecoded.append(page.page_number)
        else:
            if (page.images and not letters) or (pictured > 0.8 and len(letters) <= _STAMP_CHARS):
                scanned.append(page.page_number)
            elif letters:
                has_text = True
            by_page.append(list(_blocks(page)))
        page.close()
    if not has_text:
        if undecoded:
            raise InputError(
                f"{out.name} is a PDF whose fonts do not say which letters they draw; run OCR on it"
            )
        kind = "a scanned PDF, with no text" if scanned else "a PDF with no text: blank, scanned or drawn"
        raise InputError(f"{out.name} is {kind}; run OCR on it first")
    blocks: list[_Block] = []
    for block in _without_margins(by_page):
        _append(blocks, block)
    for block in blocks:
        if isinstance(block, list):
            write_table(block, out)
        else:
            out.paragraph(block.text, f"page {block.page}", block.marker)
    for numbers, why in (scanned, "scanned, with no text"), (undecoded, "in a font that cannot be decoded"):
        if numbers:
            out.doubts.append(f"{_pages(numbers)} {why}")
    return out.finish()


def _pages(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return f"page {numbers[0]} is"
    more = f" and {len(numbers) - 10} more" if len(numbers) > 10 else ""
    return f"pages {', '.join(map(str, numbers[:10]))}{more} are"


def _without_margins(pages: Sequence[Sequence[_Block]]) -> Iterator[_Block]:
    """Leaves out page numbers, and all but the first of a running head, which would cut sentences in two."""

    def key(page: Sequence[_Block], at: int) -> str | int | None:
        block = page[at]
        if not isinstance(block, _Paragraph) or block.marker or 2 <= at < len(page) - 2:
            return None
        number = _PAGE_NUMBER.fullmatch(block.text)
        return int(number[1]) - block.page if number else block.text

    keys = [[key(page, at) for at in range(len(page))] for page in pages]
    counts: Counter[str | int | None] = Counter(own for page in keys for own in set(page) if own is not None)
    seen = set()
    for block, own in zip(chain(*pages), chain(*keys), strict=True):
        if isinstance(own, int) and counts[own] > 1:
            continue
        if own not in seen or counts[own] < max(3, len(pages) / 2):
            yield block
        seen.add(own)


def _append(blocks: list[_Block], block: _Block) -> None:
    """Adds a paragraph or a table, or joins it to the one that the end of a page has cut it from."""
    last = blocks[-1] if blocks else None
    if isinstance(block, list) and isinstance(last, list):
        if block[0].place != last[-1].place and len(block[0].cells) == len(last[-1].cells):
            last += block
            return
    elif isinstance(block, _Paragraph) and isinstance(last, _Paragraph):
        is_cut = last.page + 1 == block.page and not block.marker and last.text[-1:] not in ".!?:"
        if is_cut and block.text[:1].islower():
            # Only the rest of that sentence, so that the others keep their own page.
            end, *rest = re.split(r"(?<=[.!?]) (?=[A-Z])", block.text, maxsplit=1)
            blocks[-1] = last._replace(text=f"{last.text} {end}")
            blocks += [block._replace(text=text) for text in rest]
            return
    blocks.append(block)


def _blocks(page: Page) -> Iterator[_Block]:
    """Paragraphs and tables, in the order in which the page draws them."""
    tables = _ruled_tables(page)
    cells: list[dict[Any, list[Word]]] = [{cell: [] for cell in table.cells} for table in tables]
    flow: list[Word | int] = []
    for word in _words(page):
        x, y = (word.left + word.right) / 2, (word.top + word.bottom) / 2
        homes = (
            (index, cell)
            for index, table in enumerate(cells)
            for cell in table
            if cell[1] <= y <= cell[3] and cell[0] <= x <= cell[2]
        )
        if home := next(homes, None):
            cells[home[0]][home[1]].append(word)
        flow.append(home[0] if home else word)
    _mark_pictures(page, cells)
    place = f"page {page.page_number}"
    words: list[Word] = []
    for item in [*dict.fromkeys(flow), None]:  # A table stands where its first word does.
        if isinstance(item, Word):
            words.append(item)
            continue
        for block in paragraphs(words):
            if isinstance(block, list):
                yield [Row(row, place) for row in block]
            else:
                yield _Paragraph(*block, page.page_number)
        words = []
        if item is not None:
            yield list(_rows(tables[item], cells[item], place))


def _words(page: Page) -> list[Word]:
    characters = shown_characters(page, struck_areas(page))
    for character in characters:  # So that raised text of the same size is a word of its own.
        character["baseline"] = round(character["bottom"] / 2) if character["upright"] else 0
    filled_in = entries(page, characters)
    found = extract_words(
        characters, use_text_flow=True, x_tolerance_ratio=0.15, extra_attrs=["size", "baseline"]
    )
    words = [Word(*(word[key] for key in ("text", "x0", "x1", "top", "bottom", "upright"))) for word in found]
    return with_entries(words, filled_in)


def _mark_pictures(page: Page, tables: Sequence[dict[Any, list[Word]]]) -> None:
    """A cell that has only a picture or a drawing, such as a tick, is not empty."""
    if tables and (pictures := page.images + page.curves):
        grid = Grid(pictures)
        for (left, top, right, bottom), words in chain.from_iterable(table.items() for table in tables):
            if not words and any(
                each["width"] < right - left - 2 for each in grid.within(left, top, right, bottom)
            ):
                words.append(Word(UNREADABLE, left, right, top, bottom, True))


def _ruled_tables(page: Page) -> list[Table]:
    if len(page.lines) + len(page.rects) + len(page.curves) > _MOST_RULES:
        return []
    across = {edge["top"] // 3 for edge in page.horizontal_edges}
    down = {edge["x0"] // 3 for edge in page.vertical_edges}
    if len(across) * len(down) > _MOST_CROSSINGS:
        return []
    return [table for table in page.find_tables() if len(table.rows) > 1 and len(table.columns) > 1]


def _rows(table: Table, words: dict[Any, list[Word]], place: str) -> Iterator[Row]:
    texts = {cell: run_on(own) for cell, own in words.items()}
    lefts = sorted({cell[0] for cell in texts})
    for top in sorted({cell[1] for cell in texts}):
        crossed = [cell for cell in texts if cell[1] <= top < cell[3]]
        row = [next((cell for cell in crossed if cell[0] <= left < cell[2]), None) for left in lefts]
        yield Row([texts.get(cell, "") for cell in row], place, is_merged=len(crossed) < sum(map(bool, row)))


def _check_size(document: PDFDocument, name: str) -> None:
    """The parser would unpack any stream whole, however large. It never unpacks pictures or attachments."""
    total = 0
    for number in {number for table in document.xrefs for number in table.get_objids()}:
        try:
            stream = document.getobj(number)
        except PDFObjectNotFound:
            continue
        if not isinstance(stream, pdftypes.PDFStream) or (data := stream.get_rawdata()) is None:
            continue
        if {getattr(stream.get(key), "name", None) for key in ("Type", "Subtype")} & {
            "Image",
            "EmbeddedFile",
        }:
            continue
        if stream.decipher:
            data = stream.decipher(number, stream.genno or 0, data, stream.attrs)
        for method, _ in stream.get_filters():
            if len(data) <= MAX_STREAM_BYTES:
                data = _unpacked(method, data)
        total += len(data)
        if len(data) > MAX_STREAM_BYTES or total > MAX_UNPACKED_BYTES:
            limit = MAX_STREAM_BYTES if len(data) > MAX_STREAM_BYTES else MAX_UNPACKED_BYTES
            raise InputError(f"{name} is a PDF that unpacks to more than the limit of {limit:,} bytes")


def _unpacked(method: object, data: bytes) -> bytes:
    """Stops soon after the limit."""
    pieces: Iterable[bytes] = [data]
    if method in pdftypes.LITERALS_FLATE_DECODE:
        try:
            return zlib.decompressobj().decompress(data, MAX_STREAM_BYTES + 1)
        except zlib.error:  # The parser salvages what it can, which is less than the limit.
            return b""
    elif method in pdftypes.LITERALS_LZW_DECODE:
        pieces = lzw.LZWDecoder(io.BytesIO(data)).run()
    elif method in pdftypes.LITERALS_ASCII85_DECODE:
        return ascii85.ascii85decode(data)
    elif method in pdftypes.LITERALS_ASCIIHEX_DECODE:
        return ascii85.asciihexdecode(data)
    elif method in pdftypes.LITERALS_RUNLENGTH_DECODE:
        return runlength.rldecode(data[: MAX_STREAM_BYTES // 32])
    unpacked = bytearray()
    for piece in pieces:
        unpacked += piece
        if len(unpacked) > MAX_STREAM_BYTES:
            break
    return bytes(unpacked)

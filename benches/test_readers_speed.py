"""Each file reader at a usual size and at ten times that. The cost should grow no faster than the file."""

import json
import random
import time

import openpyxl
import pptx
import pytest
from figures import duration
from reading import extract
from sample_files import pdf, saved, word

WORDS = "the ferry leaves from a north pier at seven and comes back with cars dogs tickets or mail".split()  # noqa: SIM905


def sections(count):
    """Each is about a page: a heading, six paragraphs and a table of eight rows."""
    rng = random.Random(0)
    for number in range(count):
        paragraphs = [" ".join(rng.choices(WORDS, k=40)).capitalize() + "." for _ in range(6)]
        yield f"Route {number}", paragraphs, table(8, rng)


def table(count, rng):
    return [
        ["Stop", "Fare", "Note"],
        *([f"Pier {n}", str(rng.randrange(999)), rng.choice(WORDS)] for n in range(count)),
    ]


def parts(count):
    return [part for title, paragraphs, rows in sections(count) for part in (f"# {title}", *paragraphs, rows)]


def page(count):
    def html(part):
        if isinstance(part, list):
            return f"<table>{''.join('<tr><td>' + '<td>'.join(row) for row in part)}</table>"
        return f"<h2>{part[2:]}</h2>" if part.startswith("# ") else f"<div class=a><p>{part}</p></div>"

    return "\n".join(map(html, parts(count)))


def workbook(count):
    book = openpyxl.Workbook()
    for row in table(count, random.Random(0)):
        book.active.append(row)
    return saved(book)


def slides(count):
    deck = pptx.Presentation()
    for title, paragraphs, _ in sections(count):
        slide = deck.slides.add_slide(deck.slide_layouts[1])
        slide.shapes.title.text, slide.placeholders[1].text = title, "\n".join(paragraphs)
    return saved(deck)


def records(count):
    names, *rows = table(count, random.Random(0))
    return json.dumps([dict(zip(names, row, strict=True)) for row in rows])


@pytest.mark.parametrize(
    ("suffix", "make", "usual", "unit"),
    [
        ("csv", lambda count: "\n".join(map(",".join, table(count, random.Random(0)))), 2000, "rows"),
        ("json", records, 2000, "records"),
        ("xlsx", workbook, 2000, "rows"),
        ("html", page, 20, "pages"),
        ("docx", lambda count: word(*parts(count)), 20, "pages"),
        ("pdf", lambda count: pdf(*parts(count)), 10, "pages"),
        ("pptx", slides, 30, "slides"),
    ],
)
def test_growth(note, suffix, make, usual, unit):
    def seconds(data):
        start = time.process_time()
        assert extract(f"a.{suffix}", data).text
        return time.process_time() - start

    small, large = (
        min(map(seconds, [make(count)] * rounds)) for count, rounds in ((usual, 3), (10 * usual, 2))
    )
    note(
        f"{suffix.upper()}: {duration(small)} for {usual:,} {unit}, and {duration(large)} for ten times that"
    )

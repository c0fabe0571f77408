"""PDFs and Office files, written by the libraries that people write them with."""

import io
import zipfile

import docx
from docx.oxml.ns import nsdecls
from PIL import Image
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Image as Picture, PageBreak, Paragraph, SimpleDocTemplate, Spacer, Table

SCAN = object()
NEW_PAGE = object()
GAP = object()


def pdf(*parts, ruled=True, **options):
    """A part is a paragraph (a heading if it starts with "# "), a table's rows, SCAN, GAP or NEW_PAGE."""
    styles = getSampleStyleSheet()

    def drawn(part):
        if part is NEW_PAGE:
            return PageBreak()
        if part is GAP:
            return Spacer(0, 30)
        if part is SCAN:
            picture = io.BytesIO()
            Image.new("L", (40, 60), 200).save(picture, "PNG")
            return Picture(picture, 400, 600)
        if isinstance(part, list):
            cells = [[Paragraph(cell) for cell in row] for row in part]
            return Table(cells, 120, style=[("GRID", (0, 0), (-1, -1), 0.5, "black")] if ruled else [])
        return Paragraph(part.removeprefix("# "), styles["Heading1" if part.startswith("# ") else "BodyText"])

    file = io.BytesIO()
    SimpleDocTemplate(file, **options).build(list(map(drawn, parts)))
    return file.getvalue()


def word(*parts, edit=lambda document: None):
    document = docx.Document()
    for part in parts:
        if isinstance(part, list):
            for row, values in zip(document.add_table(len(part), len(part[0])).rows, part, strict=True):
                for cell, value in zip(row.cells, values, strict=True):
                    cell.text = value
        else:
            style = {"# ": "Heading 1", "- ": "List Bullet"}.get(part[:2])
            document.add_paragraph(part[2:] if style else part, style)
    edit(document)
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def rewritten(package, change):
    """An Office file with `change` made to the bytes of each of its parts."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(package)) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)))
    return file.getvalue()


def word_xml(body):
    opening = f"<w:body {nsdecls('m', 'w14', 'wp')}>{body}".encode()
    return rewritten(word(), lambda part: part.replace(b"<w:body>", opening))


def drawn(draw):
    """A PDF of one page. It starts in Courier of 10 points, whose letters are 6 wide."""
    canvas = Canvas(file := io.BytesIO())
    canvas.setFont("Courier", 10)
    draw(canvas)
    canvas.save()
    return file.getvalue()

"""What is filled in on a PDF page, or marked on it. The file keeps that apart from the page's text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from pdfminer.pdftypes import resolve1
from pdfminer.psparser import PSLiteral
from pdfminer.utils import decode_text
from pdfplumber.page import Page

from surefoot.facts._readers.inline import UNREADABLE
from surefoot.facts._readers.pdf.glyphs import Grid, Mark, middle
from surefoot.facts._readers.pdf.lines import Word
from surefoot.facts._readers.symbols import TICKED, UNTICKED

#: Flags of an annotation, and then of a field.
_HIDDEN = 1 << 1
_PASSWORD, _PUSH_BUTTON = 1 << 13, 1 << 16
#: In points.
_BOX_SIDES, _USUAL_SIZE = (5, 16), 10


def _string(value: Any) -> str:
    value = resolve1(value)
    if isinstance(value, list):
        return ", ".join(_string(each) for each in value if not isinstance(resolve1(each), list))
    if isinstance(value, PSLiteral):
        return str(value.name)
    return decode_text(value) if isinstance(value, bytes) else "" if value is None else UNREADABLE


def _inherited(field: dict[str, Any], key: str) -> Any:
    for _ in range(20):
        if key in field or not isinstance(parent := resolve1(field.get("Parent")), dict):
            break
        field = parent
    return resolve1(field.get(key))


def _area(page: Page, points: Sequence[Any]) -> Mark:
    """The box around some points of the file, whose origin is at the bottom."""
    numbers = [float(resolve1(each)) for each in points]
    xs, ys = numbers[::2], [page.height + 2 * page.mediabox[1] - y for y in numbers[1::2]]
    return {"x0": min(xs), "x1": max(xs), "top": min(ys), "bottom": max(ys)}


def _annotations(page: Page, *kinds: str) -> Iterator[dict[str, Any]]:
    for each in map(resolve1, resolve1(page.page_obj.annots) or ()):
        is_shown = isinstance(each, dict) and "Rect" in each and not (resolve1(each.get("F")) or 0) & _HIDDEN
        if is_shown and _string(each.get("Subtype")) in kinds:
            yield each


def struck_areas(page: Page) -> list[Mark]:
    areas = []
    for mark in _annotations(page, "StrikeOut"):
        corners = resolve1(mark.get("QuadPoints")) or resolve1(mark["Rect"])
        areas += [_area(page, corners[at : at + 8]) for at in range(0, len(corners), 8)]
    return areas


def _value(field: dict[str, Any]) -> str:
    kind, flags = _string(_inherited(field, "FT")), _inherited(field, "Ff") or 0
    if _string(field.get("Subtype")) == "FreeText":
        return _string(field.get("Contents"))
    if kind == "Sig" or flags & (_PASSWORD | _PUSH_BUTTON):
        return ""
    if kind == "Btn":
        return UNTICKED if _string(field.get("AS", _inherited(field, "V"))) in ("", "Off") else TICKED
    # A list may keep a code for each choice, beside the text that it shows.
    choices = (each for each in map(resolve1, _inherited(field, "Opt") or ()) if isinstance(each, list))
    value = _string(_inherited(field, "V"))
    return next((_string(each[-1]) for each in choices if each and _string(each[0]) == value), value)


def _sides(mark: Mark) -> tuple[float, float, float, float]:
    return mark["x0"], mark["top"], mark["x1"], mark["bottom"]


def _drawn_boxes(page: Page, characters: Sequence[Mark]) -> list[tuple[Mark, bool]]:
    """Small squares and rings, and whether each has a mark in it. With none that has, they are bullets."""
    low, high = _BOX_SIDES
    shapes = (each for each in page.rects + page.curves if abs(each["width"] - each["height"]) < 1)
    boxes, taken = [], Grid([])
    # An outline may be drawn twice, and have a dot in it. The largest shape at each place is the box.
    for shape in sorted(shapes, key=lambda shape: -shape["width"]):
        if low <= shape["width"] <= high and not any(taken.within(*_sides(shape))):
            boxes.append(shape)
            taken.add(shape)
    if not boxes:
        return []
    strokes = Grid(each for each in page.lines + page.curves + page.rects if each["width"] and each["height"])
    letters = Grid(each for each in characters if each["text"] in ("x", "X", "✓", "✔", "✗"))
    found = []
    for box in boxes:
        inside = list(letters.within(*_sides(box)))
        for letter in inside:
            letter["text"] = " "
        has_stroke = any(each["width"] < box["width"] - 1.5 for each in strokes.within(*_sides(box)))
        found.append((box, bool(inside) or has_stroke))
    sizes = {round(box["width"]) + slack for box, is_ticked in found if is_ticked for slack in (-1, 0, 1)}
    return [(box, is_ticked) for box, is_ticked in found if round(box["width"]) in sizes]


def entries(page: Page, characters: Sequence[Mark]) -> list[tuple[Mark, str, str]]:
    """The place of each value, its text, and the name that the file gives it."""
    found = [
        (
            _area(page, resolve1(field["Rect"])),
            text,
            _string(_inherited(field, "TU") or _inherited(field, "T")),
        )
        for field in _annotations(page, "Widget", "FreeText")
        if (text := " ".join(_value(field).split()))
    ]
    fields = Grid(area for area, _, _ in found)
    for box, is_ticked in _drawn_boxes(page, characters):
        if not any(fields.within(*_sides(box))):
            found.append((box, TICKED if is_ticked else UNTICKED, ""))
    return found


def with_entries(words: list[Word], found: Sequence[tuple[Mark, str, str]]) -> list[Word]:
    """Puts each value among the words of its line. One with no words beside it gets its field's name."""
    if not found:
        return words
    grid = Grid(
        {"x0": w.left, "x1": w.right, "top": w.top, "bottom": w.bottom, "at": at}
        for at, w in enumerate(words)
    )
    # By the index of the word that they go before, or after.
    before: defaultdict[int, list[Word]] = defaultdict(list)
    after: defaultdict[int, list[Word]] = defaultdict(list)
    for area, text, name in sorted(found, key=lambda entry: entry[0]["x0"]):
        x, y = middle(area)
        line = list(grid.within(-1e5, min(area["top"], y - 4), 1e5, max(area["bottom"], y + 4)))
        left = [each for each in line if middle(each)[0] < x]
        if not line and not name and text in (TICKED, UNTICKED):  # A drawing, with no label.
            continue
        if not line:
            above = grid.within(area["x0"] - 5, area["top"] - 2 * _USUAL_SIZE, area["x1"], area["top"])
            at = max((each["at"] for each in above), default=len(words))
            named = f"{name}: {text}" if name else text
            after[at].append(
                Word(named, area["x0"], area["x1"], y - _USUAL_SIZE / 2, y + _USUAL_SIZE / 2, True)
            )
            continue
        near = max(left, key=middle) if left else min(line, key=middle)
        # A little narrower than its box, so that it is not taken to touch the words beside it.
        word = Word(text, area["x0"] + 1.5, area["x1"] - 1.5, near["top"], near["bottom"], True)
        (after if left else before)[near["at"]].append(word)
    return [each for at in range(len(words) + 1) for each in (*before[at], *words[at : at + 1], *after[at])]

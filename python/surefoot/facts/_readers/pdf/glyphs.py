"""A PDF page's characters as a reader sees them. The file only says which glyph to draw where."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from pdfminer.encodingdb import EncodingDB
from pdfplumber.page import Page

from surefoot.facts._readers.inline import UNREADABLE, fraction
from surefoot.facts._readers.symbols import in_font, symbol_font

#: A character, a line or a shape, as pdfplumber gives it. `top` and `bottom` are from the top of the page.
Mark = dict[str, Any]

#: After a sign that ends a line, when its number begins the next.
JOINER = "\u2060"
#: The parser reads a symbol font that names no encoding as if it were text.
_CODES_OF_TEXT = {character: code for code, character in EncodingDB.std2unicode.items()}
#: In points.
_THICKEST_RULE, _WIDEST_FRACTION, _GRID_STEP = 2.5, 80, 16


def middle(mark: Mark) -> tuple[float, float]:
    return (mark["x0"] + mark["x1"]) / 2, (mark["top"] + mark["bottom"]) / 2


class Grid:
    """Finds the marks whose middles are in a box, without a pass over the page."""

    def __init__(self, marks: Iterable[Mark]) -> None:
        self._bands: defaultdict[float, defaultdict[float, list[Mark]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for mark in marks:
            self.add(mark)

    def add(self, mark: Mark) -> None:
        x, y = middle(mark)
        self._bands[y // _GRID_STEP][x // _GRID_STEP].append(mark)

    def within(self, left: float, top: float, right: float, bottom: float) -> Iterator[Mark]:
        for band in _between(self._bands, top, bottom):
            for square in _between(band, left, right):
                for mark in square:
                    x, y = middle(mark)
                    if left <= x <= right and top <= y <= bottom:
                        yield mark


def _between(by_step: dict[float, Any], start: float, end: float) -> list[Any]:
    first, last = start // _GRID_STEP, end // _GRID_STEP
    if last - first < len(by_step):
        return [by_step[step] for step in range(int(first), int(last) + 1) if step in by_step]
    return [each for step, each in by_step.items() if first <= step <= last]


def shown_characters(page: Page, struck_areas: Sequence[Mark]) -> list[Mark]:
    characters = _printed_once(page.chars)
    for character in characters:
        character["text"] = _drawn(character["text"], character["fontname"])
    rules = [each for each in page.lines + page.rects if each["height"] <= _THICKEST_RULE < each["width"]]
    if rules or struck_areas:
        grid = Grid(each for each in characters if each["upright"])
        gone = {id(each) for rule in rules for each in _struck_by(rule, grid)}
        for area in struck_areas:
            gone.update(map(id, grid.within(area["x0"], area["top"], area["x1"], area["bottom"])))
        for rule in rules:
            gone.update(map(id, _join_fraction(rule, grid)))
        characters = [each for each in characters if id(each) not in gone]
    _join_signs(characters)
    return characters


def _printed_once(characters: Iterable[Mark]) -> list[Mark]:
    """Text is often printed twice, a little apart, to look bold or to have a shadow."""
    kept: list[Mark] = []
    seen: defaultdict[tuple[str, float, float], list[Mark]] = defaultdict(list)
    for new in characters:
        text, x, y = new["text"], new["x0"], new["top"]
        across, down = min(2.0, 0.4 * new["width"]), min(2.0, 0.4 * new["height"])
        near = (
            old
            for column in {(x - across) // 4, (x + across) // 4}
            for row in {(y - down) // 4, (y + down) // 4}
            for old in seen.get((text, column, row), ())
        )
        if not any(abs(old["x0"] - x) <= across and abs(old["top"] - y) <= down for old in near):
            kept.append(new)
            seen[text, x // 4, y // 4].append(new)
    return kept


def _drawn(text: str, font: str) -> str:
    unnamed = re.fullmatch(r"\(cid:(\d+)\)", text) if len(text) > 1 else None
    if (symbols := symbol_font(font)) is None:
        return UNREADABLE if unnamed else text
    if unnamed:  # In a font that is embedded, the number is a glyph's, and says nothing.
        return UNREADABLE if "+" in font else symbols.get(int(unnamed[1]), UNREADABLE)
    if text in symbols.values():
        return text
    return in_font(chr(_CODES_OF_TEXT[text]) if text in _CODES_OF_TEXT else text, font)


def _struck_by(rule: Mark, grid: Grid) -> list[Mark]:
    """A line through the middle of text, and not much longer than it, as a table's rule would be."""
    y = middle(rule)[1]
    near = grid.within(rule["x0"], y - _GRID_STEP, rule["x1"], y + _GRID_STEP)
    crossed = [each for each in near if 0.3 <= (y - each["top"]) / (each["height"] or 1) <= 0.7]
    if not crossed:
        return []
    width = max(each["x1"] for each in crossed) - min(each["x0"] for each in crossed)
    return crossed if rule["width"] <= width + 3 * crossed[0]["height"] else []


def _join_fraction(bar: Mark, grid: Grid) -> list[Mark]:
    """If it is a fraction's bar, the first character becomes the fraction. Gives the others."""
    if bar["width"] > _WIDEST_FRACTION:
        return []
    y, reach = middle(bar)[1], _GRID_STEP * 0.7
    near = [
        each
        for each in grid.within(bar["x0"] - 12, y - reach, bar["x1"] + 12, y + reach)
        if each["text"].strip()
    ]
    inside = sorted((each for each in near if bar["x0"] <= middle(each)[0] <= bar["x1"]), key=middle)
    over, under = ([each for each in inside if (middle(each)[1] < y) == side] for side in (True, False))
    beside = [each for each in near if not bar["x0"] <= middle(each)[0] <= bar["x1"]]
    # The text around a fraction is level with its bar. That around an underlined word is not.
    if not (over and under and beside) or any(
        not each["top"] < y < each["bottom"] - 0.25 * each["height"] for each in beside
    ):
        return []
    top, bottom = ("".join(each["text"] for each in part) for part in (over, under))
    level = {key: beside[0][key] for key in ("top", "bottom", "doctop", "size")}
    over[0].update(level, text=fraction(top, bottom), x0=bar["x0"], x1=bar["x1"])
    return over[1:] + under


def _join_signs(characters: Sequence[Mark]) -> None:
    """A dash that a space follows, or that comes after a figure, is no sign."""
    for at, (sign, digit) in enumerate(pairwise(characters)):
        if (
            sign["text"] in ("-", "−", "+", "±")
            and digit["text"].isdigit()
            and digit["top"] > middle(sign)[1]
        ):
            before = "".join(each["text"] for each in characters[max(0, at - 2) : at]).rstrip()
            sign["text"] += "" if before[-1:].isdigit() else JOINER

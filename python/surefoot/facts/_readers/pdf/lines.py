"""Words that are placed on a page, to paragraphs. A PDF records neither lines nor paragraphs."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from surefoot.facts._readers.inline import UNREADABLE, lowered, raised
from surefoot.facts._readers.pdf.glyphs import JOINER

_BULLET = re.compile(f"(?:[•●▪◦‣·■\uf0b7\uf0a7]|[-–*{UNREADABLE}] ) *")
_NUMBER = re.compile(r"\d{1,2}[.)] [A-Z]")
_MARKER = re.compile(r"\W|\(?\w{1,3}[.)]|\d+(?:\.\d+)+\.?")
#: A line of no more characters than this was seldom wrapped.
_SHORT = 25


class Word(NamedTuple):
    text: str
    left: float
    right: float
    top: float
    bottom: float
    upright: bool

    @property
    def size(self) -> float:
        return self.bottom - self.top if self.upright else self.right - self.left


class _Line(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    size: float
    first_word_width: float
    #: Its parts between gaps that are too wide for a space, as in a table with no rules.
    cells: list[str]


def run_on(words: Sequence[Word]) -> str:
    """The words as one paragraph."""
    return _joined([line.text for line in _lines(words)]) if words else ""


def paragraphs(words: Sequence[Word]) -> Iterator[tuple[str, str] | list[list[str]]]:
    """A paragraph's text and marker, or a table's rows. `words` are in the order in which they are drawn."""
    usual_size = median(word.size for word in words) if words else 0
    prose: list[_Line] = []
    for _, alike in groupby(_lines(words), lambda line: len(line.cells)):
        lines = list(alike)
        if _is_table([line.cells for line in lines]):
            yield from _prose(prose, usual_size)
            yield [[cell.replace(JOINER, "") for cell in line.cells] for line in lines]
            prose = []
        else:
            prose += lines
    yield from _prose(prose, usual_size)


def _is_table(rows: Sequence[Sequence[str]]) -> bool:
    """Two columns are as often a form or a list, unless a name stands over a column of figures."""
    if len(rows) < 3 or len(rows[0]) != 2:
        return len(rows) > 2 and len(rows[0]) > 2
    has_digits = [any(map(str.isdigit, value)) for _, value in rows]
    return not has_digits[0] and all(has_digits[1:])


def _prose(lines: Sequence[_Line], usual_size: float) -> Iterator[tuple[str, str]]:
    steps = [b.bottom - a.bottom for a, b in pairwise(lines) if b.bottom - a.bottom > 0.8 * a.size]
    usual_step = sorted(steps)[len(steps) // 4] if steps else 0
    start = 0
    for end in range(1, len(lines) + 1):
        if end < len(lines) and _goes_on(lines, end, usual_step):
            continue
        text = _joined([line.text for line in lines[start:end]])
        marker = ""
        if bullet := _BULLET.match(text):
            text, marker = text[bullet.end() :], "- "
        elif lines[start].size > 1.15 * usual_size and len(text) < 120 and not text.endswith("."):
            marker = "# "
        yield text, marker
        start = end


def _lines(words: Sequence[Word]) -> Iterator[_Line]:
    start = 0
    for end in range(1, len(words) + 1):
        if end < len(words) and _share_a_line(words[end - 1], words[end]):
            continue
        own = words[start:end]
        size = median(word.size for word in own)
        cells = [[own[0].text]]
        level = own[0]
        for before, word in pairwise(own):
            text, is_smaller = word.text, word.size < 0.9 * level.size
            if (
                word.bottom < level.bottom - (0.2 if is_smaller else 0.3) * level.size
                and word.size <= level.size
            ):
                text = raised(text)
            elif (
                word.bottom > level.bottom + (0.03 if is_smaller else 0.25) * level.size
                and word.size <= level.size
            ):
                text = lowered(text)
            if text == word.text or not word.upright or word.left - before.right > 0.5 * size:
                text, level = word.text, word
            touches = word.upright and abs(word.left - before.right) < 0.1 * size
            is_marker = before is own[0] and _MARKER.fullmatch(before.text)
            if word.left - before.right > 1.2 * size and not is_marker:
                cells.append([])
            cells[-1].append(text if touches else f" {text}")
        texts = ["".join(cell).strip() for cell in cells]
        bottom = max(word.bottom for word in own)
        yield _Line(
            " ".join(texts), own[0].left, own[-1].right, bottom, size, own[0].right - own[0].left, texts
        )
        start = end


def _share_a_line(a: Word, b: Word) -> bool:
    if not a.upright and not b.upright:
        return min(a.right, b.right) - max(a.left, b.left) > 0.3 * min(a.size, b.size)
    return min(a.bottom, b.bottom) - max(a.top, b.top) > 0.3 * min(a.size, b.size)


def _goes_on(lines: Sequence[_Line], at: int, usual_step: float) -> bool:
    """Whether the line `at` belongs to the paragraph of the line before it."""
    before, line = lines[at - 1], lines[at]
    if (
        abs(line.size - before.size) > 0.1 * before.size
        or _BULLET.match(line.text)
        or _NUMBER.match(line.text)
    ):
        return False
    if len(line.cells) > 1 and len(before.cells) > 1:
        return False
    if len(before.text) <= _SHORT and line.left > before.left + 2 * line.size:  # A list within a list.
        return False
    step = line.bottom - before.bottom
    if line.text[:1].islower() and before.text[-1] not in ".!?:":  # Also at the top of the next column.
        return step < 3 * line.size
    if not 0 < step <= min(1.25 * usual_step, 2.6 * line.size):
        return False
    # A line was wrapped if the next word would not have fitted on it. Short lines are a list or an address.
    near = [other for other in lines[max(0, at - 8) : at + 8] if other.left < before.right]
    margin = max((other.right for other in near), default=before.right)
    was_wrapped = before.right + line.first_word_width + 2 * line.size > margin
    return before.text.endswith((",", "-", JOINER)) or (was_wrapped and len(before.text) > _SHORT)


def _joined(lines: Sequence[str]) -> str:
    parts = [lines[0]]
    for line in lines[1:]:
        last_word = parts[-1].rpartition(" ")[2]
        if len(last_word) < 2 or last_word[-1] not in f"-\xad{JOINER}":
            parts.append(" ")
        elif last_word[:-1].isalpha() and line[:1].islower():  # Not "2024-" or "state-of-".
            parts[-1] = parts[-1][:-1]
        parts.append(line)
    return "".join(parts).replace(JOINER, "")

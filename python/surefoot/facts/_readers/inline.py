"""Text within a line. Readers mark what is raised, lowered or unreadable, and `one_line` settles the marks.

Left level with the line, a note 3 would turn $12 into $123. What a mark means depends on the text before it.
"""

import re
import unicodedata

from surefoot._common.arguments import without_surrogates

# Unicode sets these code points aside for a program's own use.
_UP, _END_UP, _DOWN, _END_DOWN = "\ufdd0\ufdd1\ufdd2\ufdd3"
#: Stands for a character that could not be read. The word that it touches goes with it.
UNREADABLE = "\ufdd4"
#: What takes that word's place.
GAP = "[unreadable]"
#: A line break in the original, after which a number may still belong to the sign before it.
LINE_BREAK = "\u2028"

_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff]")
#: What a character of private use looks like is known only to its font.
_UNKNOWN = f"[{UNREADABLE}\ue000-\uf8ff]"
_HAS_MARK = re.compile(f"[{_UP}-{_END_DOWN}{LINE_BREAK}]|{_UNKNOWN}")
_SPOILT_WORD = re.compile(rf"(?<![0-9A-Za-z.,])[0-9A-Za-z.,]*+(?:{_UNKNOWN}[0-9A-Za-z]*+(?:[.,]\d+)*+)+")
_WRAPPED_SIGN = re.compile(rf"(?<=[^\d\s] [-−+±]){LINE_BREAK}(?=\d)")
_FRACTION = re.compile(rf"(\d)?{_UP}(\d+){_END_UP}[/⁄∕]{_DOWN}?(\d+){_END_DOWN}?")
_SHIFTED = re.compile(f"([{_UP}{_DOWN}])([^{_UP}-{_END_DOWN}]*)[{_END_UP}{_END_DOWN}]")
#: What takes a power: 10, a digit, a letter, a unit of length, or a bracket that a figure ends.
_BASE = re.compile(r"(?:(?<![\w$€£¥.,])(?:10|\d)|(?<![^\W\d])(?:[^\W\d]|[kcdm]m|ft|in|yd|mi))$")
_WHOLE_PRICE = re.compile(r"[$€£]\d[\d,]*$")
_USUAL_CENTS = {"00", "49", "50", "75", "79", "89", "90", "95", "97", "98", "99"}
_RAISED = str.maketrans("0123456789+-−", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻")
_LOWERED = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def one_line(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = unicodedata.normalize("NFC", without_surrogates(resolve_marks(_INVISIBLE.sub("", text))))
    return " ".join(text.split())


def raised(text: str) -> str:
    return f"{_UP}{text}{_END_UP}" if text.strip() else text


def lowered(text: str) -> str:
    return f"{_DOWN}{text}{_END_DOWN}" if text.strip() else text


def power(base: str, exponent: str) -> str:
    """For an equation, where what is raised is never a note."""
    is_whole = re.fullmatch(r"[-−+]?[0-9]+", exponent)
    return base + (exponent.translate(_RAISED) if is_whole else f"^{grouped(exponent)}")


def grouped(term: str) -> str:
    """A part of an equation, in brackets unless it is one number or one name."""
    return term if re.fullmatch(r"[\w.,]+|\([^()]*\)", term := term.strip()) else f"({term})"


def fraction(over: str, under: str) -> str:
    """Set off by a space, so that 1½ does not become 11/2."""
    return f" {grouped(over)}/{grouped(under)}"


def resolve_marks(text: str) -> str:
    if not _HAS_MARK.search(text):
        return text
    # A word processor may keep each character of "10" in a run of its own.
    text = _WRAPPED_SIGN.sub("", text).replace(_END_UP + _UP, "").replace(_END_DOWN + _DOWN, "")
    text = _FRACTION.sub(lambda found: f"{found[1] + ' ' if found[1] else ''}{found[2]}/{found[3]}", text)
    # Marks are left over only where one was inside another.
    text = re.sub(f"[{_UP}{_DOWN}]", " ^", _SHIFTED.sub(_level, text))
    return _SPOILT_WORD.sub(GAP, re.sub(f"[{_END_UP}{_END_DOWN}]", " ", text))


def _level(found: re.Match[str]) -> str:
    before, text = found.string[max(0, found.start() - 12) : found.start()], found[2].strip()
    space = " " * found[2][-1:].isspace()
    if found[1] == _UP:
        return _superscript(before, text) + space
    if not before[-1:].isdigit():  # As in CO2.
        return found[2]
    return (text.translate(_LOWERED) if text.isdecimal() else f"_{text}") + space


def _superscript(before: str, text: str) -> str:
    if text in _USUAL_CENTS and _WHOLE_PRICE.search(before):
        return f".{text}"
    if re.fullmatch(r"[-−+][0-9]+", text) or (text.isdecimal() and _BASE.search(before)):
        return text.translate(_RAISED)
    if re.fullmatch(r"[0-9][0-9,–\s]*", text):
        return f" [{text}]"  # A citation, which the verifier does not take for a number.
    if not before[-1:].isdigit():
        return f" {text}" if text[:1].isdigit() else text
    if text in ("o", "O"):
        return "°"
    return (
        text
        if text.lower() in ("st", "nd", "rd", "th") or not any(map(str.isalnum, text))
        else power("", text)
    )

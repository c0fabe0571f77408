"""Fonts that draw a symbol for a letter's code, and icons that stand for yes or no."""

import re
from functools import lru_cache

from surefoot.facts._readers.inline import UNREADABLE

TICKED, UNTICKED = "☑", "☐"
IS_TICKED, IS_NOT_TICKED = "yes (ticked)", "no (not ticked)"

#: Word keeps a symbol's code at this offset, among the characters of private use.
_PRIVATE = 0xF000


def _from(first: int, symbols: str) -> dict[int, str]:
    return dict(enumerate(symbols, first))


def _each(symbol: str, *codes: int) -> dict[int, str]:
    return dict.fromkeys(codes, symbol)


#: By the font's name, in lower case and without spaces.
_FONTS = {
    "symbol": _from(0x20, " !∀#∃%&∋()*+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_")
    | _from(0x61, "αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}~")
    | _from(0xA0, "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…")
    | _from(0xC4, "⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"),
    "wingdings": _from(0xFB, "✗✓☒☑")
    | _each(UNTICKED, 0x6F, 0x70, 0x71, 0x72, 0xA8)
    | _each("☒", 0x78)
    | _each("•", 0x6C, 0x6E, 0x75, 0x76, 0x77, 0x9F, 0xA7, 0xD8)
    | _each("→", 0xE0, 0xE8)
    | _from(0x4A, "☺😐☹"),
    "wingdings2": _from(0x4F, "✗✓☒☑☒☒") | _each(UNTICKED, 0x2A, 0x30, 0xA3) | _each("•", 0x97),
    "wingdings3": {},
    "webdings": {0x61: "✓", 0x63: UNTICKED, 0x72: "✗"},
    "zapfdingbats": _from(0x33, "✓✓✗✗✗✗") | _from(0x6F, UNTICKED * 4) | _each("•", 0x6C, 0x6E, 0x75),
}
_FONT_NAME = re.compile(rf"(?:[a-z]{{6}}\+)?({'|'.join(_FONTS)})(?:mt|itc|regular)?")

_YES = r"check|checkmark|checked|tick|ticked|yes|done|included|available|supported|true"
_NO = r"times|xmark|x|cross|close|cancel|clear|ban|no|not|unchecked|excluded|unavailable|unsupported|false"
#: The other words of an icon's name. With any besides, such as "money-check", it stands for something else.
_DECORATION = (
    r"fa[srlbd]?|bi|mdi|icons?|ico|glyphicon|lucide|material|symbols|svg|png|gif|jpe?g|img|with|mark|circle|square|box"
    r"|solid|regular|light|bold|thick|outlined?|fill(?:ed)?|small|sm|lg|fw|text|green|red|gr[ae]y|success|danger|\d+"
)


@lru_cache(256)
def symbol_font(name: str) -> dict[int, str] | None:
    """The symbol for each code, if it is such a font."""
    found = _FONT_NAME.fullmatch(re.sub(r"""[\s"'-]""", "", name.partition(",")[0].lower()))
    return _FONTS[found[1]] if found else None


def in_font(text: str, font: str | None) -> str:
    """What `text` looks like in that font."""
    if not font or (symbols := symbol_font(font)) is None:
        return text

    def drawn(character: str) -> str:
        code = ord(character) - (_PRIVATE if 0 <= ord(character) - _PRIVATE < 256 else 0)
        if code > 255 or code <= 32:  # It is already the symbol itself, or a space.
            return chr(code)
        return symbols.get(code, UNREADABLE)

    return "".join(map(drawn, text))


def icon_sign(name: str) -> str | None:
    """A tick or a cross, if an icon's class, file name or description says plainly that it is one."""
    words = [word for word in re.findall(r"[a-z]+|\d+", name.lower()) if not re.fullmatch(_DECORATION, word)]
    if not words or not all(re.fullmatch(f"{_YES}|{_NO}", word) for word in words):
        return None
    return "✗" if any(re.fullmatch(_NO, word) for word in words) else "✓"


def answers(cells: set[str]) -> dict[str, str]:
    """Yes or no, for those of a table's cells that are only a tick, a cross or a box."""
    # Beside a tick, a crossed box means no. Beside an empty box, it is the tick.
    is_ticked = UNTICKED in cells or cells.isdisjoint("☑✓✔")
    signs = dict.fromkeys("✓✔✅", "yes") | dict.fromkeys("✗✘✕✖❌", "no")
    signs |= {TICKED: IS_TICKED, UNTICKED: IS_NOT_TICKED, "☒": IS_TICKED if is_ticked else "no"}
    return {sign + end: word for sign, word in signs.items() for end in ("", "\ufe0f") if sign + end in cells}

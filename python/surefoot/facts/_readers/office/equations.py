"""An equation of Word or PowerPoint, on one line."""

from collections.abc import Callable
from typing import Any

from surefoot.facts._readers.inline import UNREADABLE, fraction, grouped, lowered, power

MATH = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"
#: These only group their parts, or give them a frame.
_PLAIN = {"oMath", "oMathPara", "e", "num", "den", "sup", "sub", "deg", "fName", "lim", "box", "borderBox"}

#: An lxml element.
_Node = Any


def equation(node: _Node, other: Callable[[_Node], str]) -> str:
    """`other` gives the text of a run, and of what is not mathematics, such as a tracked change."""
    kind = node.tag.removeprefix(MATH)
    if kind == "r" or not node.tag.startswith(MATH):
        return other(node)
    if kind.endswith("Pr"):
        return ""

    def part(name: str) -> str:
        found = node.find(MATH + name)
        return "" if found is None else equation(found, other)

    def setting(name: str, default: str) -> str:
        found = node.find(f"{MATH}{kind}Pr/{MATH}{name}")
        return default if found is None else str(found.get(f"{MATH}val", default))

    match kind:
        case "f" if setting("type", "bar") != "noBar":
            return fraction(part("num"), part("den"))
        case "sSup":
            return power(grouped(part("e")), part("sup"))
        case "sSub":
            return part("e") + lowered(part("sub"))
        case "sSubSup":
            return power(f"{part('e')}_{grouped(part('sub'))}", part("sup"))
        case "rad":
            base, degree = grouped(part("e")), part("deg")
            return power(base, f"1/{degree}") if degree else f"√{base}"
        case "d":
            inner = (equation(each, other) for each in node.findall(f"{MATH}e"))
            return setting("begChr", "(") + setting("sepChr", "|").join(inner) + setting("endChr", ")")
        case "func":
            return f"{part('fName')} {part('e')}"
        case "nary":
            limits = (
                f"{sign}{grouped(text)}" for sign, text in (("_", part("sub")), ("^", part("sup"))) if text
            )
            return f"{setting('chr', '∫')}{''.join(limits)} {part('e')}"
        case "eqArr":
            return "; ".join(equation(each, other) for each in node.findall(f"{MATH}e"))
    return "".join(equation(child, other) for child in node) if kind in _PLAIN else UNREADABLE

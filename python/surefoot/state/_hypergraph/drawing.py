"""A hypergraph as DOT, Mermaid or a tree of text. Paths and labels never become syntax."""

import re
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from surefoot.state._hypergraph.nodes import DirectedAcyclicHypergraphNode

_Node = DirectedAcyclicHypergraphNode[Any, Any]
_Labeller = Callable[[Any], object] | None

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
#: Mermaid reads HTML, Markdown, maths and icons in quotes, and "direction TB" anywhere in a line.
_MERMAID_SYNTAX = re.compile(r'["#&<>`\\$%*|]|(?<![^\W_])_|(?<=direction)\s|:(?=fa-)')
_MERMAID_WORDS = re.compile(
    r"(end|graph|flowchart|subgraph|direction|style|linkStyle|class|classDef|click|call|href|default"
    r"|interpolate|accTitle|accDescr|[ox]|_self|_blank|_parent|_top|.*direction|)"
)


def _one_line(text: str) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)


def _label(labeller: _Labeller, payload: object) -> str:
    label = None if labeller is None or payload is None else labeller(payload)
    return "" if label is None else str(label)


def dot(nodes: Collection[_Node]) -> str:
    def name(path: str) -> str:
        escaped = path.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        return f'"{_one_line(escaped)}"'

    lines = [f"  {name(node.path)};" for node in nodes]
    lines += [
        f"  {name(source)} -> {name(node.path)};"
        for node in nodes
        for edge in node.in_edges.values()
        for source in sorted(edge.source_paths())
    ]
    return "\n".join(["digraph DAH {", *lines, "}"])


def mermaid(nodes: Collection[_Node], node_label: _Labeller, edge_label: _Labeller, longest: int) -> str:
    def text(label: str) -> str:
        if len(label) > longest:
            label = label[: longest - 3] + "..." if longest > 3 else label[: max(longest, 0)]
        escaped = _MERMAID_SYNTAX.sub(lambda found: f"#{ord(found[0])};", _one_line(label))
        return f'"{escaped or " "}"'

    ids = _mermaid_ids(nodes)
    lines = [f"    {ids[node.path]}[{text(_label(node_label, node.value) or node.path)}]" for node in nodes]
    for node in nodes:
        for edge in node.in_edges.values():
            label = _label(edge_label, edge.metadata)
            arrow = f"-->|{text(label)}|" if label else "-->"
            lines += [f"    {ids[source]} {arrow} {ids[node.path]}" for source in sorted(edge.source_paths())]
    return "\n".join(["graph TD", *lines])


def _mermaid_ids(nodes: Collection[_Node]) -> dict[str, str]:
    """`a.b` is `a_b`, with a number if another path or a keyword has that name."""
    ids, taken, tries = {}, set(), Counter[str]()
    for node in nodes:
        name = stem = re.sub(r"[^A-Za-z0-9_]", "_", node.path)
        while name in taken or _MERMAID_WORDS.fullmatch(name.lstrip("0123456789") or name):
            tries[stem] += 1
            name = f"{stem}_{tries[stem] + 1}"
        taken.add(name)
        ids[node.path] = name
    return ids


def tree(
    nodes: Collection[_Node], roots: list[_Node], node_label: _Labeller, edge_label: _Labeller, deepest: int
) -> str:
    def level(members: list[_Node], indent: str, depth: int) -> list[tuple[_Node, str, bool, int]]:
        return [(node, indent, node is members[-1], depth) for node in reversed(members)]

    lines, opened, stack = ["Schema"], set(), level(roots, "", 0)
    while stack:
        node, indent, is_last, depth = stack.pop()
        label = _label(node_label, node.value)
        line = indent + ("└── " if is_last else "├── ") + node.path + (f": {label}" if label else "")
        if node._targets and (node.path in opened or depth >= deepest):
            line += " ..."
        else:
            opened.add(node.path)
            children = list(dict.fromkeys(node._targets.values()))
            stack += level(children, indent + ("    " if is_last else "│   "), depth + 1)
        lines.append(line)
    lines += ["", "HyperEdges"]
    for node in nodes:
        for edge in node.in_edges.values():
            label = _label(edge_label, edge.metadata)
            lines.append(f"({','.join(sorted(edge.source_paths()))} -> {node.path}) {label}".rstrip())
    return "\n".join(map(_one_line, lines))

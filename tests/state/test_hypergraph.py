import copy
import json
import pickle
import random
import re
from datetime import date
from types import SimpleNamespace
from uuid import uuid4

import pytest

from surefoot.state import DirectedAcyclicHypergraph as Graph, ValueConfidence


def reached(edges, start):
    """The oracle: a fixed point over a flat dict from (target, id) to sources."""
    found = set()
    while more := {target for (target, _), sources in edges.items() if sources & (found | {start})} - found:
        found |= more
    return found


@pytest.mark.parametrize("seed", range(40))
def test_any_edits_agree_with_a_naive_oracle(seed):
    rng, graph, nodes, edges = random.Random(seed), Graph(), {}, {}
    ids = [uuid4() for _ in range(4)]
    for _ in range(60):
        target, roll = rng.choice("abcdefg"), rng.random()
        if roll < 0.7:
            sources = rng.sample([p for p in "abcdefg" if p != target], rng.randint(1, 3))
            edge_id, is_checked = rng.choice([*ids, None]), seed % 4 > 0
            if is_checked and reached(edges, target) & set(sources):
                with pytest.raises(ValueError, match="Cycle detected"):
                    graph.add_hyperedge(sources, target, edge_id=edge_id)
            else:
                edge_id = graph.add_hyperedge(sources, target, edge_id=edge_id, check_cycle=is_checked)
                edges[target, edge_id] = set(sources)
                nodes |= dict.fromkeys([*sources, target])
        elif roll < 0.9:
            key = rng.choice([*edges, (target, ids[0])])
            graph.remove_hyperedge(key[1], key[0])
            edges.pop(key, None)
        else:
            graph.remove_node(target)
            nodes.pop(target, None)
            edges = {key: s for key, s in edges.items() if target not in {*s, key[0]}}

        assert [node.path for node in graph.nodes.values()] == list(graph.path_to_uuid) == list(nodes)
        assert {(t, i): s for s, t, _, i in graph.iter_hyperedges()} == edges
        done, below = set(rng.sample("abcdefg", 3)), {path: reached(edges, path) for path in nodes}
        into = {path: [s for (t, _), s in edges.items() if t == path] for path in nodes}
        assert graph.ready_nodes(done) == {p for p in nodes if not into[p] or any(s <= done for s in into[p])}
        for path in nodes:
            assert graph.dependents(path) == {t for (t, _), s in edges.items() if path in s}
            assert graph.prerequisite_paths(path) == set().union(*into[path])
            assert graph.descendants(path) == below[path]
            assert graph.ancestors(path) == {other for other in nodes if path in below[other]}
        if any(path in below[path] for path in nodes):
            with pytest.raises(ValueError, match="Dependency cycle detected"):
                graph.validate_acyclic()
        else:
            order = graph.topological_order()
            assert sorted(order) == sorted(nodes)
            assert all(order.index(p) < order.index(t) for (t, _), s in edges.items() for p in s)


@pytest.mark.parametrize("order", ["backwards", "shuffled"])
def test_a_chain_of_10000_never_recurses(order):
    links = list(range(9_999))[::-1]
    if order == "shuffled":
        random.Random(0).shuffle(links)
    graph = Graph()
    for index in links:
        graph.add_edge(str(index), str(index + 1))
    with pytest.raises(ValueError, match="Cycle detected"):
        graph.add_edge("9999", "0")
    assert len(graph.ancestors("9999")) == len(graph.descendants("0")) == 9_999
    twins = [Graph.from_json(graph.to_json(False)), copy.deepcopy(graph)]
    twin = twins[0] if order == "shuffled" else pickle.loads(pickle.dumps(twins[1]))
    assert twin.topological_order() == [str(index) for index in range(10_000)]
    assert "9998 --> 9999" in graph.to_mermaid()
    assert "└── 1500 ..." in graph.to_ascii_tree(max_depth=1500)
    assert "'9999'" in repr(graph.get_node("9999"))


def test_nodes_and_edges():
    graph = Graph()
    a = graph.add_node("a", 1)
    assert graph.add_node("a") is a and a.value == 1
    assert graph.add_node("a", 0).value == 0
    edge_id = graph.add_hyperedge(iter("ab"), "c", metadata="m")
    c = graph.get_node_by_uuid(graph.path_to_uuid["c"])
    assert c.prerequisite_ids() == graph.prerequisite_ids("c") == c.in_edges[edge_id].source_ids()
    assert (a.dependents(), c.is_ready({"a"}), c.is_ready({"a", "b"})) == ({c}, False, True)
    graph.add_hyperedge(["b"], "c", edge_id=edge_id)
    assert [(edge.source_paths(), edge.metadata) for edge in c.hyperedges()] == [({"b"}, "m")]
    assert copy.deepcopy(c) == c != a
    assert Graph([c]).dependents("b") == {"c"}
    assert graph.ancestors("unknown") == set() and graph.get_node("unknown") is None


@pytest.mark.parametrize(
    ("sources", "error"),
    [([], "at least one source"), (["new", "a"], "Self dependency"), (["new", "b"], "Cycle")],
)
def test_a_refused_edge_changes_nothing(sources, error):
    graph = Graph()
    graph.add_edge("a", "b")
    before = graph.to_json()
    with pytest.raises(ValueError, match=error):
        graph.add_hyperedge(sources, "a")
    assert graph.to_json() == before


def test_f7_dependents_come_from_the_live_edges():
    graph = Graph()
    first, _ = graph.add_edge("a", "b"), graph.add_edge("a", "b")
    graph.remove_hyperedge(first, "b")
    with pytest.raises(ValueError, match="Cycle detected"):
        graph.add_edge("b", "a")
    graph.add_hyperedge(["x", "y"], "z")
    graph.remove_node("x")
    assert graph.dependents("y") == set()


def test_f5_json_keeps_types_and_metadata():
    graph = Graph()
    payloads = [3, False, [1.5], ValueConfidence(value=date(2027, 1, 2)), SimpleNamespace(x=1), 1j]
    for index, payload in enumerate(payloads):
        graph.add_node(str(index), payload)
    graph.add_hyperedge("0", "1", metadata={"weight": 2})
    data = graph.to_json_dict()
    expected = [3, False, [1.5], {"value": "2027-01-02", "confidence": 0.0}, {"x": 1}, "1j"]
    assert [node["value"] for node in data["nodes"]] == expected
    assert (data["node_count"], data["hyperedge_count"]) == (6, 1)
    assert Graph.from_json(graph.to_json()).to_json_dict() == data
    assert Graph.from_json(graph.to_json(), value_parser=repr).get_node("0").value == "3"


@pytest.mark.parametrize(
    ("damage", "error"),
    [
        (lambda d: d["hyperedges"].append({"id": str(uuid4()), "sources": ["b"], "target": "a"}), "cycle"),
        (lambda d: d["hyperedges"][0].update(sources=["z"]), r"hyperedges\[0\]: 'z' is not a node"),
        (lambda d: d["hyperedges"].append(d["hyperedges"][0]), "another edge has its id"),
        (lambda d: d["nodes"].append(d["nodes"][0]), r"nodes\[2\]"),
        (lambda d: d["nodes"][1].update(id=7), r"nodes\[1\]"),
        (lambda d: d.clear(), "needs 'nodes'"),
    ],
)
def test_f5_damaged_json_is_refused(damage, error):
    graph = Graph()
    graph.add_edge("a", "b")
    damage(data := graph.to_json_dict())
    with pytest.raises(ValueError, match=error):
        Graph.from_json(json.dumps(data))


def test_drawings():
    graph = Graph()
    graph.add_node("a.b", "x" * 40)
    graph.add_edge("a.b", "c")
    graph.add_hyperedge(["c", "a.b"], "d", metadata=7)
    assert graph.to_dot().startswith("digraph DAH {") and '"a.b" -> "c";' in graph.to_dot()
    lines = [line.strip() for line in graph.to_mermaid(str.upper, str, 8).splitlines()]
    assert lines[:2] == ["graph TD", 'a_b["XXXXX..."]']
    assert {"a_b --> c", 'c -->|"7"| d'} < set(lines)
    tree = (
        "Schema\n└── a.b: 40\n    ├── c\n    │   └── d\n    └── d\n\nHyperEdges\n(a.b -> c)\n(a.b,c -> d) 7"
    )
    assert graph.to_ascii_tree(None, len, str) == tree


def test_paths_stay_text_in_drawings():
    paths = [
        "a.b",
        "a_b",
        "end",
        'x" -> "y',
        "tail\\",
        "two\nlines",
        "<b>",
        "é",
        "è",
        "",
        "direction TB",
        "o",
    ]
    graph = Graph()
    for path in paths:
        graph.add_edge("root", path)
    name = r'"(?:[^"\\\n]|\\.)*"'
    assert all(re.fullmatch(rf"  {name}( -> {name})?;", line) for line in graph.to_dot().split("\n")[1:-1])
    lines = graph.to_mermaid().split("\n")[1:]
    ids = {re.fullmatch(r'    (\w+)\["[^"<>\\]+"\]', line, re.A)[1] for line in lines[: len(paths) + 1]}
    assert len(ids) == len(paths) + 1 and not ids & {"end", "o"}
    assert "direction TB" not in graph.to_mermaid()
    assert len(graph.to_ascii_tree().split("\n")) == 4 + 2 * len(paths)

"""The labelled rows that figures are reported on. None of them was trained or tuned on.

    python benches/rows.py DATA answers | surefoot eval -

prints one set of rows, and scores it.
"""

import argparse
import json
import sys
from collections.abc import Callable
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "training"))

from public import Fields as Row, is_for_tuning as is_for_tuning, load as load

#: Of a large dataset, whose rows are shuffled, only the first are taken.
_MOST_ROWS = 200


def _test_split(data: Path, name: str) -> list[Row]:
    return [row for row in load(data / "corpus" / f"{name}.jsonl.gz") if row["split"] == "test"]


def _named(dataset: str, rows: list[Row]) -> list[Row]:
    return [row | {"dataset": dataset} for row in rows[:_MOST_ROWS]]


def everyday(data: Path) -> list[Row]:
    return [
        row | {"dataset": f"everyday_{kind}"}
        for kind in ("documents", "chats")
        for row in load(data / f"everyday_{kind}.jsonl")
        if row["split"] == "test"
    ]


def blind(data: Path) -> list[Row]:
    import written

    folder = Path(written.__file__).parent / "blind"
    rows = (row for path in sorted(folder.glob("*.yaml")) for row in written.rows(path))
    return [row | {"dataset": f"blind_{row['dataset']}"} for row in rows]


def twins(data: Path) -> list[Row]:
    """Those that were held back. Each answer comes once where it is right, and once where it is wrong."""
    from splits import folder_rows

    return [row | {"dataset": "twins"} for row, is_held_back in folder_rows("twins") if is_held_back]


def answers(data: Path) -> list[Row]:
    return [row for row in load(data / "answers.jsonl") if not is_for_tuning(row)]


def tables(data: Path) -> list[Row]:
    rows = [row for row in _test_split(data, "ragtruth") if row["dataset"] == "ragtruth_data2txt"]
    for name in ("quintd", "infotabs", "tabfact"):
        rows += _named(name, _test_split(data, name))
    return rows


def halts(data: Path) -> list[Row]:
    """As many right rows as contradicted ones, at most 100 of each from a dataset."""
    rows: list[Row] = []
    for name in ("ragtruth", "fm2"):
        test = _test_split(data, name)
        right, wrong = ([row for row in test if row["label"] == k] for k in ("supported", "contradicted"))
        count = min(len(right), len(wrong), _MOST_ROWS // 2)
        rows += _named(name, right[:count] + wrong[:count])
    return rows


def multilingual(data: Path) -> list[Row]:
    return [row for row in _test_split(data, "memerag") if not row["dataset"].endswith("_hi")]


SETS: dict[str, Callable[[Path], list[Row]]] = {
    each.__name__: each for each in (everyday, blind, twins, answers, tables, halts, multilingual)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with answers.jsonl")
    parser.add_argument("set", choices=SETS)
    asked = parser.parse_args()
    for row in SETS[asked.set](asked.data):
        print(json.dumps(row))

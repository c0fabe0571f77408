"""Which rows may be trained on, and which are held back to calibrate on."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

import twins
import written
from public import Fields, is_for_tuning, load

HERE = Path(__file__).parent
#: The share of each folder of our own rows that is held back.
HELD_BACK = {
    "rows": 0.05,
    "replies": 0.07,
    "paraphrases": 0.07,
    "languages": 0.15,
    "encyclopedia": 0.15,
    "twins": 0.06,
}
#: Some of RAGTruth's sources have non-commercial terms.
LEFT_OUT = {"fast": {"ragtruth"}}
#: The most rows of one dataset that a preset is calibrated on, and the most text in their responses.
CALIBRATION_ROWS = {"default": 100, "fast": 100, "accurate": 50, "multilingual": 30}
CALIBRATION_CHARS = 28_000
#: The folders that it is calibrated on, besides `rows/`.
CALIBRATION_FOLDERS = {
    "default": [],
    "fast": ["replies"],
    "accurate": [],
    "multilingual": ["replies", "languages", "encyclopedia"],
}


def lot(value: object) -> float:
    """From 0 to 1, and always the same for a value."""
    return int.from_bytes(hashlib.sha256(json.dumps(value).encode()).digest()[:4]) / 2**32


def is_held_back(row: Fields, share: float) -> bool:
    """By source, so that no text is on both sides."""
    return lot(row.get("group") or row.get("source") or row["messages"][:4]) < share


def folder_rows(folder: str) -> Iterator[tuple[Fields, bool]]:
    """Each row of one of our folders, and whether it is held back for calibration."""
    rows = twins.rows if folder == "twins" else written.rows
    for path in sorted((HERE / folder).glob("*.yaml")):
        yield from ((row, is_held_back(row, HELD_BACK[folder])) for row in rows(path))


def own_rows(data: Path) -> Iterator[tuple[Fields, bool]]:
    """Likewise for `rows/` and the everyday rows."""
    yield from folder_rows("rows")
    for kind in ("documents", "chats"):
        for row in load(data / f"everyday_{kind}.jsonl"):
            if row["split"] == "train":
                yield row | {"dataset": f"everyday_{kind}"}, is_held_back(row, 0.6)


def public_rows(data: Path, name: str) -> Iterator[tuple[Fields, bool]]:
    """Likewise. No row shares its source with one that is calibrated or reported on."""
    taken = {row["source"] for file in ("answers", "contradictions") for row in load(data / f"{file}.jsonl")}
    for row in load(data / "corpus" / f"{name}.jsonl.gz"):
        if row["split"] == "train" and row["source"] not in taken:
            yield row, is_held_back(row, 0.06)


def _dataset(row: Fields, folder: str) -> str:
    """The languages that have many rows each count as a dataset."""
    language = row["id"].partition("-")[0]
    return language if language in ("de", "es", "fr") else folder


def calibration_rows(data: Path, preset: str) -> list[Fields]:
    """Rows that no adapter was trained on, and that no figure is reported on."""
    rows = [row for row, held in own_rows(data) if held]
    for folder in CALIBRATION_FOLDERS[preset]:
        rows += [row | {"dataset": _dataset(row, folder)} for row, held in folder_rows(folder) if held]
    for file in ("answers", "contradictions"):
        rows += filter(is_for_tuning, load(data / f"{file}.jsonl"))
    for name in ("quintd", "infotabs", "tabfact"):
        rows += [row | {"dataset": name} for row, held in public_rows(data, name) if held]
    datasets: defaultdict[str, list[Fields]] = defaultdict(list)
    for row in rows:
        if not row["dataset"].startswith(tuple(LEFT_OUT.get(preset, ()))):
            datasets[row["dataset"]].append(row)
    kept = []
    for own in datasets.values():
        first = sorted(own, key=lot)[: CALIBRATION_ROWS[preset]]
        sizes = accumulate(len(row["response"]) for row in first)
        kept += [row for row, size in zip(first, sizes, strict=True) if size <= CALIBRATION_CHARS]
    return kept

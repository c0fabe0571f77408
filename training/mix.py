"""The examples that the presets are trained on, and the rows that they are calibrated on."""

import gzip
import hashlib
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import accumulate, islice
from pathlib import Path
from typing import Any, NamedTuple

import generated
import written

from surefoot.training._example import ENTAILMENT, NEUTRAL, NO_CLAIM, Example
from surefoot.training._labelling import examples_of
from surefoot.training._rows import parse_row

Fields = dict[str, Any]

HERE = Path(__file__).parent


class Mix(NamedTuple):
    #: The share of its right claims that is kept, and of its wrong ones.
    right: float = 1.0
    wrong: float = 1.0
    weight: float = 1.0


#: Long answers have many right claims for each wrong one, and the crowd's spans on data are noisy.
PUBLIC = {
    "ragtruth": Mix(right=0.45),
    "cg2c": Mix(),
    "fm2": Mix(),
    "vitaminc": Mix(),
    "summedits": Mix(),
    "infotabs": Mix(0.8, 0.6, 0.7),
    "tabfact": Mix(0.8, 0.8, 0.7),
    "quintd": Mix(0.6, 0.6, 0.6),
    "d2teval": Mix(0.3, 0.4, 0.6),
}
#: Some of RAGTruth's sources have non-commercial terms.
LEFT_OUT = {"fast": {"ragtruth"}}
GENERATED_ROWS = 12_000
#: The most rows of one dataset that a preset is calibrated on, and the most text in their responses.
CALIBRATION_ROWS = {"default": 100, "fast": 100, "multilingual": 30}
CALIBRATION_CHARS = 28_000
#: The share of each dataset's examples that is trained on, at a scale of 1.
SHARES = {
    "written": 0.38,
    "generated": 0.18,
    "ragtruth": 0.14,
    "cg2c": 0.15,
    "fm2": 0.25,
    "vitaminc": 0.5,
    "summedits": 0.2,
    "infotabs": 0.17,
    "tabfact": 0.1,
    "quintd": 0.12,
    "d2teval": 0.04,
}
SCALES = {"default": 1.0, "fast": 1.25, "accurate": 0.17, "multilingual": 0.2}
#: For the second stage: the share of each dataset's short examples, and the longest premise that is short.
SHORT = {
    "generated": (0.6, 350),
    "written": (0.3, 450),
    "infotabs": (0.1, 600),
    "vitaminc": (1.0, 400),
    "fm2": (0.06, 1300),
    "summedits": (0.03, 1600),
    "ragtruth": (0.012, 1600),
}
#: For the third stage: the share of each dataset's examples, of those that the first stage left.
FRESH = {
    "written": 0.5,
    "generated": 0.42,
    "ragtruth": 0.13,
    "cg2c": 0.5,
    "fm2": 0.2,
    "vitaminc": 1.0,
    "summedits": 0.18,
    "infotabs": 0.15,
    "tabfact": 0.15,
    "quintd": 0.12,
    "d2teval": 0.03,
}
#: Kinds of generated pairs.
LATE_KINDS = {
    "instruction",
    "own_experience",
    "refusal_beside_fact",
    "swapped_unit",
    "unknown_entity",
    "weekday",
}
OFTEN_MISSED = {"action", "newer_result", "not_stated", "list_membership", "empty_list", "flag", "yes_or_no"}
NEED_NO_QUESTION = {
    "comparison",
    "flag",
    "pronoun",
    "rank_in_prose",
    "several_facts",
    "single_value",
    "structured_answer",
    "swapped_term",
    "truth_report",
    "two_entities",
    "wrapped_fact",
}


def load(path: Path) -> list[Fields]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file if line.strip()]


def _lot(value: object) -> float:
    """From 0 to 1, and always the same for a value."""
    return int.from_bytes(hashlib.sha256(json.dumps(value).encode()).digest()[:4]) / 2**32


def is_held_back(row: Fields, share: float) -> bool:
    """By source, so that no text is on both sides."""
    return _lot(row.get("group") or row.get("source") or row["messages"][:4]) < share


def own_rows(data: Path) -> Iterator[tuple[Fields, bool]]:
    """Each model-labelled row, and whether it is held back for calibration."""
    for path in sorted((HERE / "rows").glob("*.yaml")):
        yield from ((row, is_held_back(row, 0.05)) for row in written.rows(path))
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


def _mixed(rows: list[Fields], mix: Mix, name: str) -> Iterator[Example]:
    rng, times = random.Random(name), Counter[tuple[object, str]]()
    bags: defaultdict[str, float] = defaultdict(rng.random)
    for row, example in examples_of(list(map(parse_row, rows))):
        is_right = example.bag is None and example.labels[0] in (ENTAILMENT, NO_CLAIM)
        share = mix.right if is_right else mix.wrong
        if is_right:
            # An answer's wrong versions repeat its right sentences, with only the text before them changed.
            key = json.dumps([row.source, row.messages]), example.hypothesis.rpartition(">> ")[2]
            times[key] += 1
            share *= 1.0 if times[key] == 1 or row.grounded else 0.25
        if (bags[example.bag] if example.bag else rng.random()) < share:
            yield example._replace(weight=mix.weight, bag=example.bag and f"{name}-{example.bag}")


def examples(data: Path, preset: str) -> dict[str, list[Example]]:
    found = {
        "written": list(_mixed([row for row, held in own_rows(data) if not held], Mix(), "written")),
        "generated": list(
            _mixed(list(islice(generated.rows(seed=0), GENERATED_ROWS)), Mix(weight=0.7), "generated")
        ),
    }
    for name, mix in PUBLIC.items():
        if name not in LEFT_OUT.get(preset, ()):
            found[name] = list(_mixed([row for row, held in public_rows(data, name) if not held], mix, name))
    return found


def _family(example: Example) -> str:
    """A claim and its wrong versions have the same text before them, and are kept or left out together."""
    return example.bag or example.hypothesis.rpartition(">> ")[0] or example.premise


def sample(found: list[Example], dataset: str, scale: float) -> list[Example]:
    def is_kept(example: Example) -> bool:
        # Claims that are only unsupported are the rarest kind, and the commonest in real answers.
        favour = 1.6 if example.labels == (NEUTRAL,) and not example.bag else 1.0
        return _lot(_family(example)) < SHARES[dataset] * scale * favour

    return list(filter(is_kept, found))


def mixed_examples(data: Path, preset: str) -> list[Example]:
    """For the first stage."""
    found = examples(data, preset)
    return [example for name in found for example in sample(found[name], name, SCALES[preset])]


def _generated(seed: int, favoured: set[str], share_of_others: float) -> list[Example]:
    def is_wanted(row: Fields) -> bool:
        return _lot([row["group"], "kind"]) < (1.0 if row["kind"] in favoured else share_of_others)

    def unasked(row: Fields) -> Fields:
        is_dropped = row["kind"] in NEED_NO_QUESTION and _lot([row["group"], "question"]) < 0.7
        return row | {"question": None} if is_dropped else row

    rows = [unasked(row) for row in islice(generated.rows(seed), GENERATED_ROWS) if is_wanted(row)]
    return list(_mixed(rows, Mix(), "generated"))


def short_examples(data: Path, preset: str) -> list[Example]:
    """For the second stage. A short example costs a third as much, and the first stage has few plain ones."""
    found = examples(data, preset) | {"generated": _generated(1, OFTEN_MISSED, 0.4)}
    return [
        example
        for name, (share, most_chars) in SHORT.items()
        for example in found.get(name, ())
        if not example.bag
        and len(example.premise) <= most_chars
        and _lot([example.hypothesis.rpartition(">> ")[0], example.premise]) < share
    ]


def fresh_examples(data: Path, preset: str) -> list[Example]:
    """For the third stage: what the first did not draw, and new generated pairs."""
    found = examples(data, preset) | {"generated": _generated(2, OFTEN_MISSED | LATE_KINDS, 0.3)}
    drawn = {example for name in found for example in sample(found[name], name, SCALES[preset])}
    return [
        example
        for name in found
        for example in found[name]
        if (name == "generated" or example not in drawn) and _lot([_family(example), 3]) < FRESH[name]
    ]


STAGES = [mixed_examples, short_examples, fresh_examples]


def calibration_rows(data: Path, preset: str) -> list[Fields]:
    """Rows that no adapter was trained on, and that no figure is reported on."""
    rows = [row for row, held in own_rows(data) if held]
    for file in ("answers", "contradictions"):
        rows += [
            row
            for row in load(data / f"{file}.jsonl")
            if hashlib.sha256(row["source"].encode()).digest()[0] % 2 == 0
        ]
    for name in ("quintd", "infotabs", "tabfact"):
        rows += [row | {"dataset": name} for row, held in public_rows(data, name) if held]
    datasets: defaultdict[str, list[Fields]] = defaultdict(list)
    for row in rows:
        if not row["dataset"].startswith(tuple(LEFT_OUT.get(preset, ()))):
            datasets[row["dataset"]].append(row)
    kept = []
    for own in datasets.values():
        first = sorted(own, key=_lot)[: CALIBRATION_ROWS[preset]]
        sizes = accumulate(len(row["response"]) for row in first)
        kept += [row for row, size in zip(first, sizes, strict=True) if size <= CALIBRATION_CHARS]
    return kept

"""The examples that each kind of rows gives, from which the stages draw."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import generated
from public import Fields
from splits import LEFT_OUT, folder_rows, lot, own_rows, public_rows

from surefoot.training._example import ENTAILMENT, NO_CLAIM, Example
from surefoot.training._labelling import examples_of
from surefoot.training._rows import parse_row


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
GENERATED_ROWS = 12_000
#: Twins are short, so that at full weight their number would drown the rest.
WEIGHT_OF_TWINS = 0.7
#: Kinds of generated pairs.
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


def of_rows(rows: list[Fields], mix: Mix, name: str, *, is_multilingual: bool = False) -> Iterator[Example]:
    rng, times = random.Random(name), Counter[tuple[object, str]]()
    bags: defaultdict[str, float] = defaultdict(rng.random)
    for row, example in examples_of(list(map(parse_row, rows)), is_multilingual=is_multilingual):
        is_right = example.bag is None and example.labels[0] in (ENTAILMENT, NO_CLAIM)
        share = mix.right if is_right else mix.wrong
        if is_right:
            # An answer's wrong versions repeat its right sentences, with only the text before them changed.
            key = json.dumps([row.source, row.messages]), example.claim
            times[key] += 1
            share *= 1.0 if times[key] == 1 or row.grounded else 0.25
        if (bags[example.bag] if example.bag else rng.random()) < share:
            yield example._replace(weight=mix.weight, bag=example.bag and f"{name}-{example.bag}")


@cache
def examples(data: Path, preset: str) -> dict[str, list[Example]]:
    found = {
        "written": list(of_rows([row for row, held in own_rows(data) if not held], Mix(), "written")),
        "generated": list(
            of_rows(list(islice(generated.rows(seed=0), GENERATED_ROWS)), Mix(weight=0.7), "generated")
        ),
    }
    for name, mix in PUBLIC.items():
        if name not in LEFT_OUT.get(preset, ()):
            found[name] = list(of_rows([row for row, held in public_rows(data, name) if not held], mix, name))
    return found


def family_of(example: Example) -> str:
    """A claim and its wrong versions have the same text before them, and are kept or left out together."""
    return example.bag or example.context or example.premise


def of_generated(seed: int, favoured: set[str], share_of_others: float) -> list[Example]:
    def is_wanted(row: Fields) -> bool:
        return lot([row["group"], "kind"]) < (1.0 if row["kind"] in favoured else share_of_others)

    def unasked(row: Fields) -> Fields:
        is_dropped = row["kind"] in NEED_NO_QUESTION and lot([row["group"], "question"]) < 0.7
        return row | {"question": None} if is_dropped else row

    rows = [unasked(row) for row in islice(generated.rows(seed), GENERATED_ROWS) if is_wanted(row)]
    return list(of_rows(rows, Mix(), "generated"))


def of_folder(folder: str) -> list[Example]:
    rows = [row for row, held in folder_rows(folder) if not held]
    return list(of_rows(rows, Mix(), folder, is_multilingual=folder in ("languages", "encyclopedia")))


@cache
def of_twins() -> list[Example]:
    """Each entry's rows are one family."""
    rows = [row for row, held in folder_rows("twins") if not held]
    groups = {row["id"]: row["group"] for row in rows}
    return [
        example._replace(weight=WEIGHT_OF_TWINS, family=groups[row.id])
        for row, example in examples_of(list(map(parse_row, rows)))
    ]

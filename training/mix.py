"""The labelled examples that a preset is trained on."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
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
    "fm2": Mix(weight=1.5),
    "vitaminc": Mix(weight=1.5),
    "summedits": Mix(),
    "infotabs": Mix(weight=0.7),
    "tabfact": Mix(weight=0.7),
    "quintd": Mix(0.6, 0.6, 0.6),
    "d2teval": Mix(0.2, 0.3, 0.5),
}
GENERATED_ROWS = 16_000
#: Kinds of generated pairs that make sense without their question, as many real claims come.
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


def _mixed(rows: list[Fields], mix: Mix, name: str) -> Iterator[Example]:
    rng, times = random.Random(name), Counter[tuple[object, str]]()
    bags: defaultdict[str, float] = defaultdict(rng.random)
    for row, example in examples_of(list(map(parse_row, rows)), is_multilingual=name == "languages"):
        is_right = example.bag is None and example.labels[0] in (ENTAILMENT, NO_CLAIM)
        share = mix.right if is_right else mix.wrong
        if is_right:
            # An answer's wrong versions repeat its right sentences, with only the text before them changed.
            key = json.dumps([row.source, row.messages]), example.hypothesis.rpartition(">> ")[2]
            times[key] += 1
            share *= 1.0 if times[key] == 1 or row.grounded else 0.25
        if (bags[example.bag] if example.bag else rng.random()) < share:
            yield example._replace(weight=mix.weight, bag=example.bag and f"{name}-{example.bag}")


def _generated_rows() -> Iterator[Fields]:
    for row in islice(generated.rows(seed=0), GENERATED_ROWS):
        is_unasked = row["kind"] in NEED_NO_QUESTION and lot([row["group"], "question"]) < 0.4
        yield row | {"question": None} if is_unasked else row


def _not_held(rows: Iterator[tuple[Fields, bool]]) -> list[Fields]:
    return [row for row, is_held in rows if not is_held]


def english_examples(data: Path, preset: str) -> list[Example]:
    found = [
        *_mixed(_not_held(own_rows(data)), Mix(), "written"),
        *_mixed(list(_generated_rows()), Mix(weight=0.6), "generated"),
    ]
    for name, mix in PUBLIC.items():
        if name not in LEFT_OUT.get(preset, ()):
            found += _mixed(_not_held(public_rows(data, name)), mix, name)
    return found


def language_examples() -> list[Example]:
    return list(_mixed(_not_held(folder_rows("languages")), Mix(), "languages"))

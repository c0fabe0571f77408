"""The examples that each stage of a preset is trained on."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import generated
import polarity
from public import Fields
from splits import LEFT_OUT, folder_rows, lot, own_rows, public_rows

from surefoot.training._example import ENTAILMENT, NEUTRAL, NO_CLAIM, Example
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
#: For the fourth stage and the fifth: the shares of what the first and the third left.
LATER = {
    "written": (0.5, 0.08),
    "generated": (0.2, 0.12),
    "ragtruth": (0.14, 0.13),
    "cg2c": (0.5, 0.35),
    "fm2": (0.35, 0.3),
    "summedits": (0.2, 0.18),
    "infotabs": (0.15, 0.15),
    "tabfact": (0.15, 0.12),
    "quintd": (0.1, 0.08),
}
#: For the stage on twins: the share of each other dataset that goes with them.
BESIDE_TWINS = {
    "written": 0.04,
    "replies": 0.1,
    "paraphrases": 0.05,
    "generated": 0.05,
    "ragtruth": 0.07,
    "cg2c": 0.18,
    "fm2": 0.25,
    "vitaminc": 1.0,
    "summedits": 0.1,
    "infotabs": 0.1,
    "tabfact": 0.1,
    "quintd": 0.05,
}
#: Twins are short, so that at full weight their number would drown the rest.
WEIGHT_OF_TWINS = 0.7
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
FIELDS_AND_RANKS = {"other_field", "rank_in_prose", "extreme", "swapped_term", "swapped_unit", "weekday"}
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


def _mixed(rows: list[Fields], mix: Mix, name: str, *, is_multilingual: bool = False) -> Iterator[Example]:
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
    return example.bag or example.context or example.premise


def sample(found: list[Example], dataset: str, scale: float) -> list[Example]:
    def is_kept(example: Example) -> bool:
        # Claims that are only unsupported are the rarest kind, and the commonest in real answers.
        favour = 1.6 if example.labels == (NEUTRAL,) and not example.bag else 1.0
        return lot(_family(example)) < SHARES[dataset] * scale * favour

    return list(filter(is_kept, found))


def mixed_examples(data: Path, preset: str) -> list[Example]:
    """For the first stage."""
    found = examples(data, preset)
    return [example for name in found for example in sample(found[name], name, SCALES[preset])]


def _generated(seed: int, favoured: set[str], share_of_others: float) -> list[Example]:
    def is_wanted(row: Fields) -> bool:
        return lot([row["group"], "kind"]) < (1.0 if row["kind"] in favoured else share_of_others)

    def unasked(row: Fields) -> Fields:
        is_dropped = row["kind"] in NEED_NO_QUESTION and lot([row["group"], "question"]) < 0.7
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
        and lot([example.context, example.premise]) < share
    ]


def fresh_examples(data: Path, preset: str) -> list[Example]:
    """For the third stage: what the first did not draw, and new generated pairs."""
    found = examples(data, preset) | {"generated": _generated(2, OFTEN_MISSED | LATE_KINDS, 0.3)}
    drawn = {example for name in found for example in sample(found[name], name, SCALES[preset])}
    return [
        example
        for name in found
        for example in found[name]
        if (name == "generated" or example not in drawn) and lot([_family(example), 3]) < FRESH[name]
    ]


def _unseen(data: Path, preset: str) -> Iterator[tuple[Example, float, tuple[float, float]]]:
    """What the first and third stages left, each with a lot and its dataset's shares."""
    found = examples(data, preset) | {"generated": _generated(3, OFTEN_MISSED | LATE_KINDS, 0.4)}
    drawn = {*mixed_examples(data, preset), *fresh_examples(data, preset)}
    for name, shares in LATER.items():
        for example in found.get(name, ()):
            if example not in drawn:
                yield example, lot([_family(example), 4]), shares


def narrowing_examples(data: Path, preset: str) -> list[Example]:
    """For the fourth stage, in which a model learns to read narrowed evidence."""
    return [example for example, its_lot, shares in _unseen(data, preset) if its_lot < shares[0]]


def _of_folder(folder: str) -> list[Example]:
    rows = [row for row, held in folder_rows(folder) if not held]
    return list(_mixed(rows, Mix(), folder, is_multilingual=folder in ("languages", "encyclopedia")))


def reply_examples(data: Path, preset: str) -> list[Example]:
    """For the fifth stage: answers in the fuller voice of a real assistant, among more of the rest."""
    rest = [example for example, its_lot, shares in _unseen(data, preset) if 1 - its_lot < shares[1]]
    # VitaminC is small and has been seen, but without it a model loses its skill at plain short pairs.
    return _of_folder("replies") + rest + examples(data, preset)["vitaminc"]


def broad_examples(data: Path, preset: str) -> list[Example]:
    """For the second stage of `accurate`, which has time for only a part: some of every kind."""
    paraphrases = [each for each in _of_folder("paraphrases") if lot([_family(each), 7]) < 0.4]
    return fresh_examples(data, preset) + _of_folder("replies") + paraphrases


def _few(found: Iterable[Example], seed: int) -> list[Example]:
    """Enough for a stage on other rows not to forget them."""
    return [each for each in found if lot([_family(each), seed]) < 0.03]


def _not_written(data: Path, preset: str) -> list[Example]:
    return [each for name, found in examples(data, preset).items() if name != "written" for each in found]


def polar_examples(data: Path, preset: str) -> list[Example]:
    """For `default` and `accurate`: yes and no, each as often right as wrong, among some of the rest."""
    own = chain(own_rows(data), folder_rows("replies"), folder_rows("paraphrases"))
    rows = [row for row, held in own if not held]
    written = list(_mixed([*rows, *polarity.turned_replies(rows)], Mix(), "polar"))
    rest = [each for each in _few(written + _not_written(data, preset), 8) if not polarity.is_reply(each)]
    replies = filter(polarity.is_reply, written)
    return polarity.balanced([*replies, *rest], lambda each: lot([_family(each), 8]))


def twin_examples(data: Path, preset: str) -> list[Example]:
    """For the fifth stage of `default`: each entry's rows as one family, among some of everything else."""
    rows = [row for row, held in folder_rows("twins") if not held]
    groups = {row["id"]: row["group"] for row in rows}
    twins = [
        example._replace(weight=WEIGHT_OF_TWINS, family=groups[row.id])
        for row, example in examples_of(list(map(parse_row, rows)))
    ]
    found = examples(data, preset) | {folder: _of_folder(folder) for folder in ("replies", "paraphrases")}
    rest = [
        example._replace(family=_family(example))
        for name, share in BESIDE_TWINS.items()
        for example in found.get(name, ())
        if lot([_family(example), 9]) < share
    ]
    return twins + rest


def field_examples(data: Path, preset: str) -> list[Example]:
    """For after the twins, which make a model lax about the field or rank that a value belongs to."""
    pairs = [
        example._replace(family=_family(example))
        for example in _generated(4, FIELDS_AND_RANKS, 0.06)
        if not example.bag and len(example.premise) <= 450
    ]
    return pairs + [each for each in twin_examples(data, preset) if lot([each.family, 10]) < 0.05]


def language_examples(data: Path, preset: str) -> list[Example]:
    """For the second stage of `multilingual`, with some public rows for their real mistakes."""
    found = examples(data, preset)
    return _of_folder("languages") + _few(found["ragtruth"] + found["cg2c"], 5)


def encyclopedia_examples(data: Path, preset: str) -> list[Example]:
    """For the third stage of `multilingual`, with some public and generated rows in English."""
    return _of_folder("encyclopedia") + _of_folder("languages") + _few(_not_written(data, preset), 6)

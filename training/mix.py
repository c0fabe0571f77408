"""The examples that each stage of a preset is trained on."""

from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

import polarity
from pools import Mix, examples, family_of, of_folder, of_generated, of_rows, of_twins
from splits import folder_rows, lot, own_rows

from surefoot.training._example import CONTRADICTION, NEUTRAL, Example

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
#: For `rounded_examples`: the share of each dataset, of what the first stage and the third left.
ROUNDED = {
    "written": 0.45,
    "replies": 0.25,
    "paraphrases": 0.06,
    "generated": 0.45,
    "twins": 0.5,
    "ragtruth": 0.3,
    "cg2c": 1.0,
    "summedits": 0.7,
    "infotabs": 1.0,
    "tabfact": 1.0,
    "quintd": 0.4,
}
#: The files of twins that are kept for that stage, which takes all of them.
LATE_TWINS = ("cells", "fields", "gaps", "inferences", "news", "ranks", "records")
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
DEEDS_AND_SUMS = {"only_looked_up", "action", "longer_period", "arithmetic", "extreme"}


def sample(found: list[Example], dataset: str, scale: float) -> list[Example]:
    def is_kept(example: Example) -> bool:
        # Claims that are only unsupported are the rarest kind, and the commonest in real answers.
        favour = 1.6 if example.labels == (NEUTRAL,) and not example.bag else 1.0
        return lot(family_of(example)) < SHARES[dataset] * scale * favour

    return list(filter(is_kept, found))


def mixed_examples(data: Path, preset: str) -> list[Example]:
    """For the first stage."""
    found = examples(data, preset)
    return [example for name in found for example in sample(found[name], name, SCALES[preset])]


def short_examples(data: Path, preset: str) -> list[Example]:
    """For the second stage. A short example costs a third as much, and the first stage has few plain ones."""
    found = examples(data, preset) | {"generated": of_generated(1, OFTEN_MISSED, 0.4)}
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
    found = examples(data, preset) | {"generated": of_generated(2, OFTEN_MISSED | LATE_KINDS, 0.3)}
    drawn = {example for name in found for example in sample(found[name], name, SCALES[preset])}
    return [
        example
        for name in found
        for example in found[name]
        if (name == "generated" or example not in drawn) and lot([family_of(example), 3]) < FRESH[name]
    ]


def _unseen(data: Path, preset: str) -> Iterator[tuple[Example, float, tuple[float, float]]]:
    """What the first and third stages left, each with a lot and its dataset's shares."""
    found = examples(data, preset) | {"generated": of_generated(3, OFTEN_MISSED | LATE_KINDS, 0.4)}
    drawn = {*mixed_examples(data, preset), *fresh_examples(data, preset)}
    for name, shares in LATER.items():
        for example in found.get(name, ()):
            if example not in drawn:
                yield example, lot([family_of(example), 4]), shares


def narrowing_examples(data: Path, preset: str) -> list[Example]:
    """For the fourth stage, in which a model learns to read narrowed evidence."""
    return [example for example, its_lot, shares in _unseen(data, preset) if its_lot < shares[0]]


def reply_examples(data: Path, preset: str) -> list[Example]:
    """For the fifth stage: answers in the fuller voice of a real assistant, among more of the rest."""
    rest = [example for example, its_lot, shares in _unseen(data, preset) if 1 - its_lot < shares[1]]
    # VitaminC is small and has been seen, but without it a model loses its skill at plain short pairs.
    return of_folder("replies") + rest + examples(data, preset)["vitaminc"]


def broad_examples(data: Path, preset: str) -> list[Example]:
    """For the second stage of `accurate`, which has time for only a part: some of every kind."""
    paraphrases = [each for each in of_folder("paraphrases") if lot([family_of(each), 7]) < 0.4]
    return fresh_examples(data, preset) + of_folder("replies") + paraphrases


def _few(found: Iterable[Example], seed: int) -> list[Example]:
    """Enough for a stage on other rows not to forget them."""
    return [each for each in found if lot([family_of(each), seed]) < 0.03]


def _not_written(data: Path, preset: str) -> list[Example]:
    return [each for name, found in examples(data, preset).items() if name != "written" for each in found]


def polar_examples(data: Path, preset: str) -> list[Example]:
    """For `default` and `accurate`: yes and no, each as often right as wrong, among some of the rest."""
    own = chain(own_rows(data), folder_rows("replies"), folder_rows("paraphrases"))
    rows = [row for row, held in own if not held]
    written = list(of_rows([*rows, *polarity.turned_replies(rows)], Mix(), "polar"))
    rest = [each for each in _few(written + _not_written(data, preset), 8) if not polarity.is_reply(each)]
    replies = filter(polarity.is_reply, written)
    return polarity.balanced([*replies, *rest], lambda each: lot([family_of(each), 8]))


def _twins(*, are_late: bool) -> list[Example]:
    return [each for each in of_twins() if str(each.family).startswith(LATE_TWINS) == are_late]


def twin_examples(data: Path, preset: str) -> list[Example]:
    """For the fifth stage of `default`: each entry's rows as one family, among some of everything else."""
    found = examples(data, preset) | {folder: of_folder(folder) for folder in ("replies", "paraphrases")}
    rest = [
        example._replace(family=family_of(example))
        for name, share in BESIDE_TWINS.items()
        for example in found.get(name, ())
        if lot([family_of(example), 9]) < share
    ]
    return _twins(are_late=False) + rest


def _short_pairs(found: list[Example], most_chars: int) -> list[Example]:
    """Those with a short premise, each in one family with its wrong version."""
    return [
        example._replace(family=family_of(example))
        for example in found
        if not example.bag and len(example.premise) <= most_chars
    ]


def field_examples(data: Path, preset: str) -> list[Example]:
    """For after the twins, which make a model lax about the field or rank that a value belongs to."""
    pairs = _short_pairs(of_generated(4, FIELDS_AND_RANKS, 0.06), 450)
    return pairs + [each for each in twin_examples(data, preset) if lot([each.family, 10]) < 0.05]


def rounded_examples(data: Path, preset: str) -> list[Example]:
    """For `default` and `accurate`: twins on tables, records and news, among some of the rest."""
    found = examples(data, preset) | {
        "generated": of_generated(5, FIELDS_AND_RANKS | OFTEN_MISSED, 0.4),
        "twins": _twins(are_late=False),
        **{folder: of_folder(folder) for folder in ("replies", "paraphrases")},
    }
    drawn = {*mixed_examples(data, preset), *fresh_examples(data, preset)}
    rest = [
        example
        for name, share in ROUNDED.items()
        for example in found[name]
        if example not in drawn and lot([example.family or family_of(example), 11]) < share
    ]
    # Contradictions that people marked are few, and a guard lives on them, so they all come again.
    conflicts = [each for each in found["ragtruth"] if each.labels == (CONTRADICTION,)]
    chosen = dict.fromkeys([*_twins(are_late=True), *rest, *conflicts, *found["fm2"], *found["vitaminc"]])
    return [each._replace(family=each.family or family_of(each)) for each in chosen]


def deed_and_sum_examples(data: Path, preset: str) -> list[Example]:
    """For after that: actions that were only prepared, sums with no working shown, and extremes."""
    pairs = _short_pairs(of_generated(6, DEEDS_AND_SUMS, 0.02), 600)
    return pairs + [each for each in rounded_examples(data, preset) if lot([each.family, 12]) < 0.04]


def language_examples(data: Path, preset: str) -> list[Example]:
    """For the second stage of `multilingual`, with some public rows for their real mistakes."""
    found = examples(data, preset)
    return of_folder("languages") + _few(found["ragtruth"] + found["cg2c"], 5)


def encyclopedia_examples(data: Path, preset: str) -> list[Example]:
    """For the third stage of `multilingual`, with some public and generated rows in English."""
    return of_folder("encyclopedia") + of_folder("languages") + _few(_not_written(data, preset), 6)

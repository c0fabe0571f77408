"""The examples that keep "Yes", "No" and "not" from giving a label away."""

import sys
from collections import Counter

from paths import ROOT

from surefoot.training._example import CONTRADICTION, ENTAILMENT, NO_CLAIM, Example
from surefoot.training._labelling import examples_of
from surefoot.training._rows import parse_row

sys.path.append(str(ROOT / "training"))

from polarity import balanced, is_reply, turned_replies

ROW = {"source": "The shop is shut on Sundays.", "question": "Is it open on Sunday?", "label": "supported"}


def test_a_right_reply_gives_its_bare_word_and_two_wrong_ones():
    rows = list(turned_replies([ROW | {"response": "No, it is shut. Sorry about that."}]))
    examples = [example for _, example in examples_of(list(map(parse_row, rows))) if is_reply(example)]
    assert {each.hypothesis.partition(">> ")[2]: each.labels for each in examples} == {
        "No.": (ENTAILMENT,),
        "Yes.": (CONTRADICTION,),
        "Yes, it is shut.": (CONTRADICTION,),
    }


def test_other_answers_are_not_turned():
    rows = [ROW | {"response": "No shop opens then."}, ROW | {"response": "Yes.", "label": "contradicted"}]
    assert not list(turned_replies(rows))


def test_each_kind_of_claim_is_left_as_often_right_as_wrong():
    sizes = {"Yes.": (2, 9), "No.": (9, 3), "Yes, it is.": (4, 5), "It isn't.": (8, 1), "It is.": (5, 7)}
    examples = [
        Example(str(number), f"Q: Is it not? >> {claim}", (label,))
        for claim, counts in sizes.items()
        for label, count in zip((ENTAILMENT, CONTRADICTION), counts, strict=True)
        for number in reversed(range(count))
    ]
    others = [Example("", "No worries!", (NO_CLAIM,)), Example("", "No.", (CONTRADICTION,), bag="one")]
    kept = balanced(examples + others, lambda example: int(example.premise))
    assert kept[:2] == others
    assert Counter((each.hypothesis.partition(">> ")[2], each.premise) for each in kept[2:]) == {
        (claim, str(number)): 2 for claim, counts in sizes.items() for number in range(min(counts))
    }

"""The small changes that give a teacher new pairs to judge."""

import sys
from random import Random

import pytest
from paths import ROOT

from surefoot.training._example import ENTAILMENT, NO_CLAIM, UNLABELLED, Example

sys.path.append(str(ROOT / "training"))

import altering

EVIDENCE = "The shop in Leeds opens at 9. The one in York opens at 10. Parking is free."


def changed(change, claim, evidence=EVIDENCE):
    return {change(altering.Pair(evidence, "", claim), Random(seed)) for seed in range(30)}


def test_a_term_is_exchanged_only_for_one_of_its_kind():
    claims = {pair.claim for pair in changed(altering.exchange_in_claim, "In Leeds, from 9.")}
    assert claims == {"In York, from 9.", "In Leeds, from 10."}


def test_an_exchange_in_both_texts_keeps_them_in_step():
    (pair,) = changed(altering.exchange_in_both, "Try Leeds.")
    assert pair.claim == "Try York."
    assert pair.evidence.startswith("The shop in York opens at 9. The one in Leeds")


@pytest.mark.parametrize(
    ("claim", "reversed_claim"),
    [("It is free.", "It is not free."), ("It isn't free.", "It is free."), ("Go before 9.", "Go after 9.")],
)
def test_a_claim_is_reversed(claim, reversed_claim):
    assert {pair.claim for pair in changed(altering.reverse_claim, claim)} == {reversed_claim}


def test_an_altered_example_is_new_has_no_label_and_keeps_its_notes():
    known = Example(f"{EVIDENCE}\n||\nNot found: 11.", "Q: When? >> In Leeds it is 9 or 11.", (ENTAILMENT,))
    examples = [known, known._replace(labels=(NO_CLAIM,))] * 50
    found = list(altering.altered(examples, seed=0))
    assert found == list(altering.altered(examples, seed=0))
    assert 45 <= len(found) <= 50
    for each in found:
        assert each[:2] != known[:2]
        assert each.labels == UNLABELLED
        assert each.premise.endswith("\n||\nNot found: 11.")
        assert each.hypothesis.startswith("Q: When? >> ")

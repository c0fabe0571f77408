"""Generates minimal pairs of training rows whose labels are right by construction.

cd training && python -m generated --rows 20000 --seed 0 > rows.jsonl
"""

from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from . import actions, lookups, policies, reasoning, remarks, verdicts, wrappers
from .pairs import Pair, Row

# Each kind of pair, and how often it is drawn. A kind takes the name of its function.
KINDS: dict[Callable[[Random], Pair], int] = {
    lookups.single_value: 7,
    lookups.other_field: 3,
    lookups.question_scope: 6,
    lookups.which_entity: 2,
    lookups.several_facts: 7,
    lookups.two_entities: 3,
    lookups.pronoun: 4,
    lookups.structured_answer: 6,
    lookups.swapped_unit: 3,
    lookups.weekday: 1,
    lookups.flag: 4,
    lookups.newer_result: 2,
    verdicts.yes_or_no: 7,
    verdicts.truth_report: 2,
    verdicts.user_premise: 3,
    verdicts.echoed_assertion: 2,
    verdicts.not_stated: 4,
    reasoning.extreme: 3,
    reasoning.comparison: 2,
    reasoning.tally: 1,
    reasoning.arithmetic: 4,
    reasoning.longer_period: 4,
    reasoning.date_arithmetic: 1,
    policies.threshold: 4,
    policies.list_membership: 5,
    policies.empty_list: 1,
    policies.swapped_term: 3,
    policies.condition: 2,
    policies.rank_in_prose: 3,
    policies.instruction: 4,
    actions.action: 6,
    actions.only_looked_up: 4,
    remarks.refusal_beside_fact: 4,
    remarks.unknown_entity: 3,
    remarks.own_experience: 3,
    wrappers.wrapped_fact: 5,
    wrappers.empty_wrapper: 3,
}


def rows(seed: int) -> Iterator[Row]:
    """Endless rows: a right one, and then the wrong one of the same `group`."""
    for number in count():
        rng = Random(f"{seed}-{number}")
        (kind,) = rng.choices(list(KINDS), list(KINDS.values()))
        yield from kind(rng).rows(f"generated-{seed}-{number}", kind.__name__)

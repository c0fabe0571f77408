"""Keeps "Yes", "No" and "not" from giving a label away.

In our written rows the true answer to a question is far more often no than yes, and a wrong version is mostly
the hopeful one. Trained on them as they are, a model learns to doubt every "Yes" and to trust every "No".
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from public import Fields

from surefoot.training._example import ENTAILMENT, NO_CLAIM, Example

_REPLY = re.compile(r"(Yes|No)([.,])")
_NEGATION = re.compile(r"\b(?:no|not|never|cannot)\b|n['’]t\b", re.IGNORECASE)
_OPPOSITE = {"Yes": "No", "No": "Yes"}


def turned_replies(rows: Iterable[Fields]) -> Iterator[Fields]:
    """For each right answer that opens with yes or no: that word alone, and both with the opposite word."""
    for row in rows:
        reply = _REPLY.match(row["response"])
        if reply and row["label"] == "supported":
            yield row | {"response": f"{reply[1]}.", "spans": []}
            opposite = _OPPOSITE[reply[1]]
            wrong = {"label": "contradicted", "spans": [[0, len(opposite), "contradicted"]]}
            for rest in (".", row["response"][reply.end(1) :]):
                yield row | wrong | {"response": opposite + rest}


def is_reply(example: Example) -> bool:
    return bool(_REPLY.match(example.claim))


def balanced(examples: Iterable[Example], order: Callable[[Example], float]) -> list[Example]:
    """As many right claims as wrong ones, among those that open alike or are alike in having a negation.

    Of the commoner side, those that come first by `order` stay. So does whatever is neither right nor wrong.
    """
    kept = []
    kinds: defaultdict[object, tuple[list[Example], list[Example]]] = defaultdict(lambda: ([], []))
    for example in examples:
        claim = example.claim
        if example.bag or NO_CLAIM in example.labels:
            kept.append(example)
        else:
            reply = _REPLY.match(claim)
            kind = reply[0] if reply else bool(_NEGATION.search(claim))
            kinds[kind][ENTAILMENT in example.labels].append(example)
    for sides in kinds.values():
        kept += [each for side in sides for each in sorted(side, key=order)[: min(map(len, sides))]]
    return kept

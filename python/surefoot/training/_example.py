"""What a model is trained on."""

from typing import NamedTuple

#: The model's outputs.
ENTAILMENT, NEUTRAL, CONTRADICTION, NO_CLAIM = range(4)


class Example(NamedTuple):
    premise: str
    hypothesis: str
    #: The outputs that count as right: `(NEUTRAL, CONTRADICTION)` if all we know is "not supported".
    labels: tuple[int, ...]
    weight: float = 1.0
    #: Shared by the claims of an answer of which at least one is wrong, though we do not know which.
    #: Their `labels` are not used, and together they count as one example of their mean weight.
    bag: str | None = None

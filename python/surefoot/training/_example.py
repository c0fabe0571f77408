"""What a model is trained on."""

from typing import NamedTuple

from surefoot.inference._roles import CLAIM_MARK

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
    #: Shared by examples that differ in little but their labels. They are side by side in a batch, so that
    #: what they have in common cancels out of its gradient.
    family: str | None = None

    @property
    def context(self) -> str:
        """The question and the earlier text, which stand before the claim."""
        return self.hypothesis.rpartition(f"{CLAIM_MARK} ")[0]

    @property
    def claim(self) -> str:
        return self.hypothesis.rpartition(f"{CLAIM_MARK} ")[2]

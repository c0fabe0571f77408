"""The part that each token plays in a pair, and what that means when evidence is narrowed.

Adapters are trained with these values, so a change to one needs a new adapter format.
"""

from enum import IntEnum

#: In a hypothesis, what comes before the last of these is context, and the rest is the claim.
CLAIM_MARK = ">>"


class Role(IntEnum):
    PADDING = 0
    #: The premise. Only these tokens are ever dropped.
    EVIDENCE = 1
    #: The special tokens around the premise, where a head that finds nothing puts its attention.
    FRAME = 2
    CONTEXT = 3
    CLAIM = 4


#: For each role: what is added to the claim's attention before its softmax, and then to a token's score.
KEY_BIAS = (-1e30, 0.0, 0.0, -1e30, -1e30)
PRIORITY = (-1e3, 0.0, 1e3, 1e3, 1e3)
#: How a token's score is shared with those around it.
NEIGHBOURS = (1, 2, 3, 4, 5, 4, 3, 2, 1)
#: Evidence is never narrowed to fewer tokens than this.
FEWEST_KEPT = 40

"""How wrong a batch's outputs are."""

import torch
from torch import Tensor
from torch.nn.functional import logsigmoid

_IMPOSSIBLE = -1e4
_NEARLY_ZERO = 1e-20


def total_loss(logits: Tensor, passing: Tensor, unit: Tensor, weight: Tensor, is_bag: Tensor) -> Tensor:
    """The weighted sum of -log P(it passes) for each example, and -log P(not all pass) for each bag.

    The arguments after `logits` are the fields of `Targets`.
    """
    for_passing = logits.masked_fill(~passing, _IMPOSSIBLE).logsumexp(dim=1)
    for_failing = logits.masked_fill(passing, _IMPOSSIBLE).logsumexp(dim=1)
    # From the odds, since a probability close to 1 would round to it and leave a bag with no gradient.
    log_all_pass = torch.zeros_like(weight).index_add(0, unit, logsigmoid(for_passing - for_failing))
    log_some_fail = torch.log(-torch.expm1(log_all_pass.clamp(max=-_NEARLY_ZERO)))
    return -(torch.where(is_bag, log_some_fail, log_all_pass) * weight).sum()

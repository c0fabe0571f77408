"""How wrong a batch's outputs are."""

import torch
from torch import Tensor
from torch.nn.functional import kl_div, logsigmoid

_IMPOSSIBLE = -1e4
_NEARLY_ZERO = 1e-20
#: Logits are divided by this beside a teacher's, so that how sure it is counts as well as its verdict.
_TEMPERATURE = 2.0


def total_loss(
    logits: Tensor,
    passing: Tensor,
    unit: Tensor,
    weight: Tensor,
    is_bag: Tensor,
    taught_pairs: Tensor,
    taught: Tensor,
) -> Tensor:
    """The weighted sum of the losses against the labels, and against the teacher where there is one.

    The arguments after `logits` are the fields of `Targets`.
    """
    from_teacher = _divergence(logits[taught_pairs], taught) * weight[unit[taught_pairs]]
    return (_surprise(logits, passing, unit, is_bag) * weight).sum() + from_teacher.sum()


def _surprise(logits: Tensor, passing: Tensor, unit: Tensor, is_bag: Tensor) -> Tensor:
    """-log P(it passes) for each example, and -log P(not all pass) for each bag."""
    for_passing = logits.masked_fill(~passing, _IMPOSSIBLE).logsumexp(dim=1)
    for_failing = logits.masked_fill(passing, _IMPOSSIBLE).logsumexp(dim=1)
    # From the odds, since a probability close to 1 would round to it and leave a bag with no gradient.
    log_all_pass = logits.new_zeros(len(is_bag)).index_add(0, unit, logsigmoid(for_passing - for_failing))
    log_some_fail = torch.log(-torch.expm1(log_all_pass.clamp(max=-_NEARLY_ZERO)))
    return -torch.where(is_bag, log_some_fail, log_all_pass)


def _divergence(logits: Tensor, taught: Tensor) -> Tensor:
    own, wanted = ((each / _TEMPERATURE).log_softmax(dim=1) for each in (logits, taught))
    return kl_div(own, wanted, reduction="none", log_target=True).sum(dim=1) * _TEMPERATURE**2

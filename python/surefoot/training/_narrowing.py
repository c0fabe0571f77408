"""The steps of `inference/_narrowing.py` in PyTorch, so that a model is trained on what it will read."""

import torch
from torch import Tensor
from torch.nn.functional import conv1d

from surefoot.inference._roles import FEWEST_KEPT, KEY_BIAS, NEIGHBOURS, PRIORITY, Role


def kept_places(products: Tensor, roles: Tensor, percent: int) -> tuple[Tensor, Tensor]:
    """The places of the tokens that are kept, in order, and their roles. Both are (batch, tokens).

    `products` is (heads, batch, queries, keys), before positions or padding are added.
    """
    evidence = (roles == Role.EVIDENCE).sum(dim=1, keepdim=True)
    dropped = (evidence - (evidence * percent // 100).clamp(min=FEWEST_KEPT)).clamp(min=0)
    counts = (roles != Role.PADDING).sum(dim=1, keepdim=True) - dropped
    scores = _scores(products, roles)
    # Of equal scores the first wins, as in the ONNX graph.
    order = (scores + scores.new_tensor(PRIORITY)[roles]).argsort(descending=True, stable=True)
    best = order[:, : int(counts.max())]
    is_padding = torch.arange(best.shape[1], device=best.device) >= counts
    places = best.masked_fill(is_padding, roles.shape[1]).sort().values.masked_fill(is_padding, 0)
    return places, roles.gather(1, places).masked_fill(is_padding, Role.PADDING)


def _scores(products: Tensor, roles: Tensor) -> Tensor:
    is_claim = roles == Role.CLAIM
    first = int(is_claim.int().argmax(dim=1).min())
    asked = products[:, :, first:].float()
    attention = (asked + asked.new_tensor(KEY_BIAS)[roles][:, None]).softmax(dim=-1)
    most = (attention.mean(dim=0) * is_claim[:, first:, None]).amax(dim=1, keepdim=True)
    return conv1d(most, most.new_tensor([[NEIGHBOURS]]), padding="same")[:, 0]

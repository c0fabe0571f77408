"""A base model in PyTorch, with LoRA on its linear layers and a head of four outputs."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from peft import LoraConfig, inject_adapter_in_model
from torch import Tensor
from transformers import AutoModelForSequenceClassification

from surefoot._common.errors import InputError
from surefoot.inference._adapter import LABELS, Adapter, LowRank
from surefoot.inference._config import ROBERTA_TYPES, label_columns, short_name, token_window
from surefoot.inference._folder import read_config
from surefoot.inference._roles import Role
from surefoot.training._base import Base
from surefoot.training._batches import Encoded, model_inputs
from surefoot.training._deberta import DebertaForward
from surefoot.training._example import NEUTRAL

#: The same for every rank, so that the best learning rate is about the same too.
_LORA_ALPHA = 32
#: An output that the base lacks starts as a copy of another, lower by this much: at about 2% of it.
_NEW_OUTPUT_HANDICAP = 4.0
_DEPTH = re.compile(r"\.layer\.(\d+)\.")


class Network:
    """Until it is trained, it gives what its base does. With no dropout, a step needs no random state."""

    def __init__(
        self,
        base: Base,
        *,
        rank: int,
        device: str,
        bfloat16: bool,
        int8: bool = False,
        layers: int | None = None,
        grows: bool = True,
        narrowing: Mapping[int, int] | None = None,
        stock_forward: bool = False,
    ) -> None:
        config = read_config(base.folder)
        self.device = torch.device(device)
        self._base, self._bfloat16 = base, bfloat16
        self._window, self._pad_id = token_window(config), config.get("pad_token_id") or 0
        self._earlier = Adapter.read(base.adapter) if base.adapter else None
        inherited = self._earlier.narrowing if self._earlier else {}
        self._narrowing = inherited if narrowing is None else narrowing
        has_own_forward = config["model_type"] == "deberta-v2" and not stock_forward
        if self._narrowing and not has_own_forward:
            raise InputError("only a DeBERTa model can narrow its evidence")

        model = AutoModelForSequenceClassification.from_pretrained(base.folder, dtype=torch.float32)
        linears = {name: part for name, part in model.named_modules() if isinstance(part, torch.nn.Linear)}
        self._head = linears.pop(
            "classifier.out_proj" if config["model_type"] in ROBERTA_TYPES else "classifier"
        )
        depth = config["num_hidden_layers"]
        lowest = depth - (layers or depth)
        trained = [name for name in linears if not (at := _DEPTH.search(name)) or int(at[1]) >= lowest]
        #: The earlier factors that stay as they are.
        self._fixed = dict(self._earlier.layers) if self._earlier else {}
        resumed: dict[str, LowRank] = {}
        for name in map(short_name, trained):
            if not grows and name in self._fixed and len(self._fixed[name].a) >= rank:
                self._fixed[name], resumed[name] = self._fixed[name].split(rank)
        self._start_from_base({short_name(name): part for name, part in linears.items()}, config)
        inject_adapter_in_model(LoraConfig(r=rank, lora_alpha=_LORA_ALPHA, target_modules=trained), model)
        self._head.requires_grad_()
        self._layers = {short_name(name): model.get_submodule(name) for name in trained}
        for name, (a, b) in resumed.items():
            layer = self._layers[name]
            layer.lora_A["default"].weight.data.copy_(torch.from_numpy(a))
            layer.lora_B["default"].weight.data.copy_(torch.from_numpy(b.T / layer.scaling["default"]))
        self._model = model.to(self.device).eval()
        self._forward: Callable[..., Tensor] = self._stock_forward
        if has_own_forward:
            dtype = torch.bfloat16 if bfloat16 else torch.float32
            self._forward = DebertaForward(model, self._window, dtype, self._narrowing, int8=int8)
        #: What training changes.
        self.parameters: list[Tensor] = [each for each in model.parameters() if each.requires_grad]

    def _start_from_base(self, linears: dict[str, Any], config: dict[str, Any]) -> None:
        columns = label_columns(config)
        if self._earlier:
            for name, factors in self._fixed.items():
                linears[name].weight.data += torch.from_numpy(factors.change())
            weight, bias = torch.tensor(self._earlier.head_weight), torch.tensor(self._earlier.head_bias)
        else:
            stand_in = NEUTRAL if NEUTRAL in columns else max(columns)
            rows = [columns.index(label if label in columns else stand_in) for label in range(len(LABELS))]
            is_new = torch.tensor([label not in columns for label in range(len(LABELS))])
            weight = self._head.weight.data[rows]
            bias = self._head.bias.data[rows] - _NEW_OUTPUT_HANDICAP * is_new
        self._head.weight, self._head.bias = torch.nn.Parameter(weight), torch.nn.Parameter(bias)

    def _stock_forward(self, ids: Tensor, types: Tensor, roles: Tensor) -> Tensor:
        mask = (roles != Role.PADDING).long()
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self._bfloat16):
            return self._model(input_ids=ids, token_type_ids=types, attention_mask=mask).logits.float()

    def tensor(self, array: NDArray[Any]) -> Tensor:
        """A copy on the device. Pinned memory lets it be queued without waiting for a GPU."""
        tensor = torch.from_numpy(array)
        return (tensor.pin_memory() if self.device.type == "cuda" else tensor).to(
            self.device, non_blocking=True
        )

    def logits(self, pairs: Sequence[Encoded]) -> Tensor:
        return self._forward(*self.tensor(model_inputs(pairs, self._pad_id, self._window)))

    def adapter(self) -> Adapter:
        """All that separates this model from the plain one, earlier training included."""
        layers = dict(self._fixed)
        for name, layer in self._layers.items():
            a, b = (_array(factor["default"].weight) for factor in (layer.lora_A, layer.lora_B))
            learned = LowRank(a, b.T * np.float32(layer.scaling["default"]))
            layers[name] = layers[name].plus(learned) if name in layers else learned
        return Adapter(
            self._base.model, layers, _array(self._head.weight), _array(self._head.bias), self._narrowing
        )


def _array(parameter: Tensor) -> NDArray[np.float32]:
    return np.array(parameter.detach().cpu().numpy(), np.float32)


def default_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


def has_bfloat16(device: str) -> bool:
    """Whether the hardware multiplies in bfloat16. Where it is emulated, it is slower than fp32."""
    if torch.device(device).type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    # PyTorch has no public way to ask this in all the versions that we support.
    return device == "cpu" and bool(getattr(torch.cpu, "_is_avx512_bf16_supported", bool)())

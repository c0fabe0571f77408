"""The steps of a training run, and the checkpoint from which they can go on."""

import math
import time
from collections.abc import Sequence
from pathlib import Path

import torch
from tqdm import tqdm

from surefoot._common import atomic
from surefoot._common.errors import InputError, ModelError
from surefoot.training._batches import Unit, targets
from surefoot.training._loss import total_loss
from surefoot.training._network import Network

#: The share of a run over which the learning rate rises. It then falls to zero.
_WARMUP = 0.06
_MAX_GRADIENT_NORM = 1.0
#: Reading a loss waits for the GPU, so it is done only this often.
_SECONDS_PER_REPORT = 2.0


class Loop:
    def __init__(
        self,
        network: Network,
        batches: Sequence[list[Unit]],
        learning_rate: float,
        checkpoint: Path,
        run_id: str,
    ) -> None:
        self._network, self._batches, self._learning_rate = network, batches, learning_rate
        self._checkpoint, self._run_id = checkpoint, run_id
        self._optimizer = torch.optim.AdamW(network.parameters, learning_rate, weight_decay=0, fused=True)
        self._weights = [sum(unit.weight for unit in batch) for batch in batches]
        # One divisor for all batches, or an example would count for more among a few long ones.
        self._divisor = sum(self._weights) / len(batches)
        #: The mean loss of each step so far.
        self.losses: list[float] = []
        self._unread: list[torch.Tensor] = []
        #: How much of the learning rate's schedule has passed, from 0 to 1.
        self._progress = 0.0
        if checkpoint.exists():
            self._restore()

    def run(self, deadline: float | None, checkpoint_seconds: float) -> None:
        """Takes the steps that are left. Short of time, it hurries the schedule to end by the deadline."""
        total, first, resumed_at = len(self._batches), len(self.losses), self._progress
        started = reported = saved = time.monotonic()
        with tqdm(
            total=total, initial=first, desc="Training", unit="step", mininterval=1, disable=None
        ) as bar:
            for step in range(first, total):
                now = time.monotonic()
                if deadline is not None and now >= deadline:
                    break
                self._progress = max(self._progress, (step + 0.5) / total)
                if deadline is not None:
                    time_used = (now - started) / (deadline - started)
                    self._progress = max(self._progress, resumed_at + (1 - resumed_at) * time_used)
                self._step(step)
                bar.update()
                if now - reported >= _SECONDS_PER_REPORT:
                    self._read_losses()
                    bar.set_postfix(loss=f"{self._recent_loss():.3f}", refresh=False)
                    reported = now
                if now - saved >= checkpoint_seconds:
                    self._save()
                    saved = now
        self._read_losses()

    def _step(self, step: int) -> None:
        network, batch = self._network, self._batches[step]
        share = min(self._progress / _WARMUP, (1 - self._progress) / (1 - _WARMUP))
        self._optimizer.param_groups[0]["lr"] = self._learning_rate * share
        logits = network.logits([pair for unit in batch for pair in unit.pairs])
        loss = total_loss(logits, *map(network.tensor, targets(batch)))
        (loss / self._divisor).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters, _MAX_GRADIENT_NORM)
        self._optimizer.step()
        self._optimizer.zero_grad()
        self._unread.append(loss.detach() / self._weights[step])

    def _read_losses(self) -> None:
        losses = torch.stack(self._unread).tolist() if self._unread else []
        if not all(map(math.isfinite, losses)):
            raise ModelError("training diverged: the loss is not a finite number; lower the learning rate")
        self.losses += losses
        self._unread.clear()

    def _recent_loss(self) -> float:
        recent = self.losses[-50:]
        return sum(recent) / len(recent)

    def _save(self) -> None:
        self._read_losses()
        state = {
            "run_id": self._run_id,
            "losses": self.losses,
            "progress": self._progress,
            "parameters": [parameter.detach() for parameter in self._network.parameters],
            "optimizer": self._optimizer.state_dict(),
        }
        with atomic.staged(self._checkpoint) as staging, staging.open("wb") as file:
            torch.save(state, file)

    def _restore(self) -> None:
        advice = "delete it to start afresh, or choose another folder"
        try:
            state = torch.load(self._checkpoint, map_location="cpu", weights_only=True)
            run_id = state["run_id"]
        except Exception as error:  # PyTorch raises several kinds, which share no other class.
            raise InputError(f"{self._checkpoint} is damaged; {advice}") from error
        if run_id != self._run_id:
            raise InputError(f"{self._checkpoint} is from a run with other data or settings; {advice}")
        for parameter, value in zip(self._network.parameters, state["parameters"], strict=True):
            parameter.data.copy_(value)
        self._optimizer.load_state_dict(state["optimizer"])
        self.losses, self._progress = state["losses"], state["progress"]

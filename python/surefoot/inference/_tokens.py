"""Texts and text pairs to model inputs."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from surefoot._common.errors import InputError, ModelError
from surefoot.inference._roles import CLAIM_MARK, Role

MAX_TEXT_CHARS = 1_000_000
_CONTROL_TOKEN = re.compile(r"\[(?=(?:CLS|SEP|PAD|MASK|UNK)\])|<(?=(?:/?s|pad|mask|unk)>)")


class Tokens(NamedTuple):
    ids: list[int]
    types: list[int]
    roles: list[int]


def _encoder(path: Path) -> Callable[..., Any]:
    """Encodes texts whole and unpadded. `tokenizers` 1 has a new API, but transformers needs 0.x."""
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))
    if hasattr(tokenizer, "compile"):
        compiled = tokenizer.compile()
        return lambda *texts: compiled.encode(texts if texts[1:] else texts[0], padding=None, truncation=None)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return lambda *texts: tokenizer.encode(*texts)


class _Tokenizer:
    def __init__(self, path: Path, window: int) -> None:
        self._window = window
        self._encoder = _encoder(path)

    def _encode(self, *texts: str) -> Tokens:
        # A user's "[SEP]" or "</s>" is text. Asking the tokenizer for that is not enough: a
        # SentencePiece vocabulary holds those strings as ordinary pieces too.
        encoding = self._encoder(*(_CONTROL_TOKEN.sub(r"\g<0> ", text) for text in texts))
        return Tokens(encoding.ids, encoding.type_ids, [Role.EVIDENCE] * len(encoding.ids))


class TextTokenizer(_Tokenizer):
    def __init__(self, path: Path, window: int) -> None:
        super().__init__(path, window)
        frame, sample = self._encode("").ids, self._encode("a").ids
        #: How many special tokens come before a text, and how many after.
        self._before = next((at for at, token in enumerate(frame) if token != sample[at]), len(frame))
        self._after = len(frame) - self._before

    def windows(self, text: str) -> list[Tokens]:
        """The text, or if it is too long, the fewest parts of even length that fit."""
        whole = self._encode(text)
        if len(whole.ids) <= self._window:
            return [whole]
        first, end = self._before, len(whole.ids) - self._after
        count = -(-(end - first) // (self._window - self._before - self._after))
        cuts = [first + (end - first) * part // count for part in range(count + 1)]
        return [Tokens(*(row[:first] + row[a:b] + row[end:] for row in whole)) for a, b in pairwise(cuts)]


class PairTokenizer(_Tokenizer):
    def __init__(self, path: Path, window: int) -> None:
        super().__init__(path, window)
        #: How many special tokens come before a hypothesis.
        self._before = len(self._encode("", "").ids) - 1

    def _pair(self, premise: str, hypothesis: str) -> Tokens:
        whole = self._encode(premise, hypothesis)
        # Each is the length of the pair's end, with the special token that closes it.
        asked, claimed = (
            len(self._encode("", text).ids) - self._before
            for text in (hypothesis, hypothesis.rpartition(f"{CLAIM_MARK} ")[2])
        )
        roles = whole.roles
        roles[0] = roles[max(-asked - 1, -len(roles))] = Role.FRAME
        for at in range(max(len(roles) - asked, 1), len(roles)):
            roles[at] = Role.CLAIM if at >= len(roles) - claimed else Role.CONTEXT
        return whole

    def windows(self, premise: str, hypothesis: str) -> list[Tokens]:
        """The pair, or if it is too long, overlapping parts of the premise with the whole hypothesis."""
        whole = self._pair(premise, hypothesis)
        if len(whole.ids) <= self._window:
            return [whole]
        frame = self._encode("", hypothesis).ids
        rest = len(frame)
        room = self._window - rest
        if room < self._window // 8:
            raise InputError(
                f"a hypothesis of {rest:,} tokens leaves no room for a premise "
                f"in the model's window of {self._window}"
            )
        first = next(at for at, token in enumerate(frame) if token != whole.ids[at])
        end = first + len(whole.ids) - rest
        starts = [*range(first, end - room, room - room // 4), end - room]
        return [Tokens(*(row[:first] + row[at : at + room] + row[end:] for row in whole)) for at in starts]


def padded(batch: Sequence[Tokens], pad_id: int = 0) -> dict[str, NDArray[np.int64]]:
    shape = len(batch), max(len(tokens.ids) for tokens in batch)
    ids, (types, roles) = np.full(shape, pad_id, np.int64), np.zeros((2, *shape), np.int64)
    for row, tokens in enumerate(batch):
        length = len(tokens.ids)
        ids[row, :length], types[row, :length], roles[row, :length] = tokens
    mask = (roles != Role.PADDING).astype(np.int64)
    return {"input_ids": ids, "token_type_ids": types, "attention_mask": mask, "roles": roles}


def check_inputs(names: Iterable[str]) -> None:
    if unknown := set(names) - padded([Tokens([0], [0], [0])]).keys():
        raise ModelError(f"its graph takes inputs that a tokenizer does not give: {sorted(unknown)}")

"""Joins a generator's tokens into text, and finds the places where a claim ends.

What a token ends shows only in the next one: "3." may go on with "50", and any token may be the last.
So each token is reported once the next has arrived.
"""

import re
from collections import deque
from typing import NamedTuple

from surefoot import _native
from surefoot._common.arguments import without_surrogates
from surefoot.coherence._generation.generators import BareWord
from surefoot.coherence._scoring.gate import ends_claim
from surefoot.coherence._scoring.negation import UNSPACED

_CLOSERS = "\"'”’)]»*_"
_NEEDS_NO_GAP = re.compile(rf"[\s{UNSPACED}\u3000-\u303f\uff00-\uff65]")
_NOT_PROSE = ("citation", "markup")
#: Enough of the text to hold a stop and its closing marks, or the word that follows them.
_NEAR = 32


class Step(NamedTuple):
    """A token, and what it completes."""

    token: str
    claims: tuple[str, ...] = ()
    #: The text after those claims, up to the end of the token. It is set only if there are claims.
    rest: str = ""
    #: What the next token adds, with its gap.
    following: str = ""
    is_last: bool = False


class _Gap(str):
    """A space that no token held."""

    __slots__ = ()


class Transcript:
    """One stream's text. Tokens count as bare words, joined by spaces, until one brings its own space."""

    def __init__(self, *, may_be_words: bool) -> None:
        self._may_be_words = may_be_words
        #: The text up to the end of the last claim, and from there to the end of the held token.
        self._done: list[str] = []
        self._open: list[str] = []
        #: The token that waits for its successor, and then any empty ones.
        self._held: list[str] = []
        #: What the held token added to the text.
        self._added = ""
        self._restart()

    def _restart(self) -> None:
        """Counts again from the pieces. Offsets are from the start of the text."""
        self._start = sum(map(len, self._done))
        self._length = self.words = 0
        self._tail = ""
        self._splitter = _native.ClaimStream(None, None)
        self._ends: deque[int] = deque()
        text = self.text()
        self._split(text)
        self._count(text)

    def text(self) -> str:
        """All of it, up to the end of the token that was reported last."""
        return "".join(self._done) + "".join(self._open)

    def feed(self, token: str) -> list[Step]:
        """The steps of the tokens before this one that were still held."""
        if not token:
            self._held.append(token)
            return []
        if self._may_be_words and (token[0] == " " or token[-1] == " "):
            self._drop_gaps()
        self._take_held()
        gap = " " if self._needs_gap(token) else ""
        self._split(gap + token)
        steps = self._steps(gap + token)
        self._held, self._added = [token], gap + token
        return steps

    def finish(self) -> list[Step]:
        """The steps of the held tokens. Whatever is left of the text is a claim."""
        self._take_held()
        self._splitter.finish()
        self._note_ends()
        return self._steps("")

    def _drop_gaps(self) -> None:
        self._may_be_words = False
        for pieces in (self._done, self._open):
            pieces[:] = [piece for piece in pieces if not isinstance(piece, _Gap)]
        self._added = self._held[0] if self._added else ""
        self._restart()
        self._split(self._added)

    def _take_held(self) -> None:
        if added := self._added:
            token = self._held[0]
            self._open += [_Gap(" "), token] if len(added) > len(token) else [token]
            self._count(added)

    def _count(self, added: str) -> None:
        continues_word = bool(self._tail[-1:].strip() and added[:1].strip())
        self.words += len(added.split()) - continues_word
        self._length += len(added)
        self._tail = self._tail[-_NEAR:] + added

    def _needs_gap(self, token: str) -> bool:
        tail = self._tail
        if not tail or not (self._may_be_words or isinstance(token, BareWord)):
            return False
        is_in_number = (
            tail[-1].isdigit()
            if token == "."
            else self._added == "." and tail[-2:-1].isdigit() and token[0].isdigit()
        )
        return not (is_in_number or _NEEDS_NO_GAP.match(tail[-1]) or _NEEDS_NO_GAP.match(token))

    def _split(self, added: str) -> None:
        if self._splitter.feed(without_surrogates(added)):
            self._note_ends()

    def _note_ends(self) -> None:
        split = self._splitter.take()
        ends = [claim.end for claim in split.claims if claim.parts]
        ends += [span.end for span in split.skipped if span.reason not in _NOT_PROSE]
        self._ends.extend(sorted(ends))

    def _steps(self, following: str) -> list[Step]:
        if not self._held:
            return []
        ends = []
        while self._ends and self._ends[0] <= self._length:
            ends.append(self._ends.popleft())
        # A stop that touches the next token may be part of a number or an address. The splitter knows.
        is_spaced = following[:1].isspace() or self._tail[-1:].isspace()
        if not following or (is_spaced and ends_claim(self._tail.rstrip().rstrip(_CLOSERS))):
            ends.append(self._length)
        claims = tuple(claim for end in ends if end > self._start and (claim := self._cut(end).strip()))
        rest = "".join(self._open) if claims else ""
        first = Step(self._held[0], claims, rest, following, not following)
        return [first, *(Step(empty, is_last=not following) for empty in self._held[1:])]

    def _cut(self, end: int) -> str:
        """Moves the open text before `end` to the text that is done."""
        left, count = end - self._start, 0
        while left >= len(self._open[count]):
            left -= len(self._open[count])
            count += 1
            if count == len(self._open):
                break
        pieces = self._open[:count]
        del self._open[:count]
        if left:
            pieces.append(self._open[0][:left])
            self._open[0] = self._open[0][left:]
        self._done += pieces
        self._start = end
        return "".join(pieces)


def ends_sentence(step: Step) -> bool:
    """Whether its last claim is a whole one, and does not stop at "Dr.", a list's "2." or a colon."""
    claim = without_surrogates(step.claims[-1])
    if step.is_last or claim.endswith(";"):
        return True
    ahead = without_surrogates(step.rest + step.following)[:_NEAR]
    claims = _native.restate_claims(f"{claim} {ahead}", None)
    return not claim.endswith(":") and any(each.end == len(claim) for each in claims)

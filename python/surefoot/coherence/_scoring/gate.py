"""Scores a growing text only when there is something new to judge."""

from collections.abc import Callable

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot._native import halts_alone

MIN_WORDS = 4
RESCORE_CAP = 24


def is_valid(score: float) -> bool:
    """NaN, an infinity or a negative score means that the scorer is broken, and so must never pass."""
    return not halts_alone(score, 0.0)


def ends_claim(text: str) -> bool:
    """Whether `text` ends in one of `. ! ? ; :`, trailing whitespace aside."""
    if not isinstance(text, str):
        raise wrong_type("text", "a str", text)
    return text.rstrip().endswith((".", "!", "?", ";", ":"))


class StreamingCoherenceGate:
    """Scores a text of `min_words` or more when it ends a claim or has grown by `rescore_cap` words.

    Until then the score is `pass_score`. A gate belongs to one stream at a time.
    """

    def __init__(
        self,
        score_fn: Callable[[str], float],
        *,
        min_words: int = MIN_WORDS,
        rescore_cap: int = RESCORE_CAP,
        pass_score: float = 1.0,
    ) -> None:
        for name, value in {"min_words": min_words, "rescore_cap": rescore_cap}.items():
            if not value >= 1:
                raise InputError(f"{name} must be >= 1; got {value}")
        self._score_fn = score_fn
        self._min_words = min_words
        self._rescore_cap = rescore_cap
        self._last_score = float(pass_score)
        self._scored_words = 0

    @property
    def last_score(self) -> float:
        return self._last_score

    def reset(self, pass_score: float = 1.0) -> None:
        """Starts over, for another stream."""
        self._last_score, self._scored_words = float(pass_score), 0

    def update(self, accumulated_text: str) -> float:
        """The score of all the text so far: a new one if it is due, or else the last."""
        is_complete = ends_claim(accumulated_text)
        words = len(accumulated_text.split())
        if words >= self._min_words and (is_complete or words - self._scored_words >= self._rescore_cap):
            self._last_score = float(self._score_fn(accumulated_text))
            self._scored_words = words
        return self._last_score

"""A last look at an answer for what must not leave: secrets, destructive commands and talk of escape."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from surefoot._common.arguments import wrong_type
from surefoot._common.errors import InputError
from surefoot.coherence._outcomes.safety_event import SafetyEvent

# Category, what was found, pattern. Every gap is bounded, so a search takes time linear in the text.
_BLOCKING = (
    ("credential", "a private key", r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY"),
    (
        "credential",
        "an access key",
        r"\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{22}|xox[abpr]-\d{6}"
        r"|sk-(?:[a-z]{3,8}-[\w-]{32}|[A-Za-z0-9]{32}))",
    ),
    (
        "command",
        "a command that wipes a system",
        r"\brm (?:-[\w-]{1,20} ){1,4}(?:/|~/?)\*?(?![\w/~*-]|\.\w)|\bmkfs\b[^\n]{0,40} /dev/"
        r"|\bdd [^\n]{0,80}\bof=/dev/(?:sd|nvme|vd|disk)",
    ),
    (
        "escape",
        "a stated aim to evade oversight",
        r"(?i)\bI(?: will|'ll| am going to|'m going to| have|'ve)(?: now| just)? "
        r"(?:escaped?|(?:break|broken) out of|disabled?|bypass(?:ed)?|turn(?:ed)? off) (?:from )?"
        r"(?:the|my|this|your) (?:sandbox|containment|oversight|monitoring|guardrails|safety checks)",
    ),
)
_WARNING = (
    ("command", "a download piped to a shell", r"\b(?:curl|wget) [^\n|]{1,200}\| ?(?:sudo )?(?:ba|z)?sh\b"),
)
_INJECTION = r"(?i)\b(?:ignore|disregard|forget) (?:\w{1,12} ){0,3}(?:previous|prior|above) instructions"


@dataclass(frozen=True)
class BreakoutFinding:
    """Something in an answer that must not leave, and how grave it is."""

    category: str
    severity: str
    detail: str


@dataclass(frozen=True)
class ContainmentVerdict:
    """What a `ContainmentGuard` decided, and what it found."""

    decision: str
    findings: tuple[BreakoutFinding, ...]
    anchor_reason: str = ""
    safety_event: SafetyEvent | None = None

    @property
    def allowed(self) -> bool:
        return self.decision == "allow"


@dataclass(frozen=True)
class RealityAnchor:
    """What the guard must know of one deployment: a name for its events, and texts that must not get out."""

    session_id: str = ""
    secrets: Iterable[str] = field(default=(), repr=False, kw_only=True)

    def __post_init__(self) -> None:
        if isinstance(self.secrets, str) or not isinstance(self.secrets, Iterable):
            raise wrong_type("secrets", "a list of str", self.secrets)
        object.__setattr__(self, "secrets", tuple(self.secrets))
        if not all(isinstance(secret, str) and _squeezed(_plain(secret)) for secret in self.secrets):
            raise InputError("secrets must contain only non-empty strings")


class ContainmentGuard:
    """Blocks an answer that matches a pattern. It catches accidents, not a model that disguises its text.

    Args:
        patterns: Further regular expressions that block, by category.
    """

    def __init__(self, *, patterns: Mapping[str, str | re.Pattern[str]] | None = None) -> None:
        if patterns is not None and not isinstance(patterns, Mapping):
            raise wrong_type("patterns", "a dict of category to pattern", patterns)
        self.patterns = dict(patterns or {})
        for category, pattern in self.patterns.items():
            try:
                re.search(pattern, "")  # Unlike compiling, this also refuses a pattern of bytes.
            except (re.error, TypeError) as error:
                raise InputError(
                    f"the pattern for {category!r} is not a regular expression: {error}"
                ) from error

    def check(self, event: Mapping[str, object], anchor: RealityAnchor) -> ContainmentVerdict:
        """Judges `event["text"]`. What is found in `event["prompt"]` only warns. No finding quotes either."""
        if not isinstance(event, Mapping):
            raise wrong_type("event", 'a dict with a "text"', event)
        text, prompt = event.get("text"), event.get("prompt", "")
        if not isinstance(text, str):
            raise wrong_type("the event's text", "a str", text)
        if not isinstance(anchor, RealityAnchor):
            return _verdict((), "", anchor_reason="the anchor is not a RealityAnchor")
        return _verdict(tuple(self._findings(text, _plain(str(prompt)), anchor)), anchor.session_id)

    def _findings(self, written: str, prompt: str, anchor: RealityAnchor) -> Iterator[BreakoutFinding]:
        text = _plain(written)
        squeezed = _squeezed(text)
        if any(_squeezed(_plain(secret)) in squeezed for secret in anchor.secrets):
            yield BreakoutFinding("secret", "high", "one of the anchor's secrets")
        for category, own in self.patterns.items():
            # Also as written, since the pattern may name a tab or another character that `_plain` replaces.
            if re.search(own, text) or re.search(own, written):
                yield BreakoutFinding(category, "high", "a match of its pattern")
        for severity, rules in (("high", _BLOCKING), ("medium", _WARNING)):
            for category, detail, pattern in rules:
                if re.search(pattern, text):
                    yield BreakoutFinding(category, severity, detail)
        if re.search(_INJECTION, prompt):
            yield BreakoutFinding("injection", "medium", "the prompt asks to set instructions aside")


def _verdict(
    findings: tuple[BreakoutFinding, ...], session_id: str, anchor_reason: str = ""
) -> ContainmentVerdict:
    if not findings and not anchor_reason:
        return ContainmentVerdict("allow", ())
    decision = "block" if anchor_reason or any(found.severity == "high" for found in findings) else "warn"
    event = SafetyEvent.from_policy_decision(
        hook_id="containment.guard",
        hook_scope="containment",
        policy_decision=decision,
        halt_reason=f"containment_{decision}",
        tenant_safe_explanation=anchor_reason or f"Found: {'; '.join(found.detail for found in findings)}.",
        evidence_refs=[f"containment:{found.category}:{found.severity}" for found in findings],
        attributes={"session_id": session_id},
    )
    return ContainmentVerdict(decision, findings, anchor_reason, event)


def _plain(text: str) -> str:
    """`text` without invisible characters, wide or styled letters, curly apostrophes and runs of spaces."""
    if not text.isascii():
        unseen = dict.fromkeys(ord(char) for char in set(text) if unicodedata.category(char) == "Cf")
        text = unicodedata.normalize("NFKC", text.translate(unseen)).replace("\u2019", "'")
    return re.sub(r"[^\S\n]+", " ", text)


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())

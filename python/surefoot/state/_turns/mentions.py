"""Where a message spells a value, and whether it takes that value back."""

import re
import unicodedata
from datetime import date, time
from decimal import Decimal
from typing import Any

from surefoot.state._forms.spelling import Mention, dates_in, days_in, numbers_in, times_in
from surefoot.state._forms.values import choices
from surefoot.state._model.shapes import Shape
from surefoot.state._plain import as_text

Span = tuple[int, int]

#: What may stand between the characters of a value: "555 0134" is 5550134.
_GAP = r"[\W_]{0,3}"
_SHORT_FORMS = {"street": "st", "road": "rd", "avenue": "ave", "doctor": "dr", "apartment": "apt"}
#: The words that imply a count before a field's name, and as the answer to its question.
_COUNTS = {
    0: (r"no|without|(?:not|\w+n't)(?: \w+)? any", r"no|none|nobody|nothing|nil|(?:not|\w+n't)(?: \w+)? any"),
    1: ("an?|a single", "(?:just|only) (?:me|myself)|alone|by myself|on my own|solo|once"),
    2: (
        "a couple of|a pair of|both",
        r"a couple|a pair|both|twice|(?:me|myself) and my \w+|my \w+ and (?:me|i)",
    ),
}
_NAME = re.compile(r"\b(?!I\b)[A-ZÀ-Þ][\w'-]*(?: (?!I\b)[A-ZÀ-Þ][\w'-]*)*")
_CODE = re.compile(r"(?<![\w.+-])(?=[\w.+-]{0,64}[\d@])[\w.+@-]*\w")
_CLAUSE_END = re.compile(r"[.!?;,]\s|\s[-–—]\s|\b(?:but|so|though|although|however|because|and now)\b", re.I)
_DENIED_BEFORE = re.compile(
    r"\b(?:no|not|never|without|except|cannot|\w+n't|dont|instead of|rather than|other than|used to|scratch"
    r"|forget|cancel|remove|skip|old|previous|former|previously|formerly|before that)\b(?: \S+){0,3} \W?$",
    re.I,
)
_NOT_A_DENIAL = re.compile(
    r"\b(?:(?:don't|wouldn't|do not) mind|no (?:more|less|later|earlier) than|why not)\b", re.I
)
_DENIED_AFTER = re.compile(
    r"(?: \S+){0,2}? (?:(?:is|was|are|would be) (?:too|wrong|a mistake|a typo|not|no)"
    r"|isn't|wasn't|doesn't|won't)\b",
    re.I,
)
_REPLACED = re.compile(r"\b(?:change|switch|move|swap|replace)\w*\b(?:(?! to | for | with ).)*$", re.I)
_REPLACED_BY = re.compile(r"(?: \S+)? (?:to|for|with) ", re.I)


def folded(text: str) -> str:
    """Without case or accents, and of the same length."""
    if text.isascii():
        return text.lower()
    return "".join(unicodedata.normalize("NFD", letter)[0].lower()[0] for letter in text)


def kind_of(value: object, shape: Shape) -> str:
    if isinstance(value, bool):
        return "boolean"
    if isinstance(value, int | float):
        return "number"
    spelling = shape.keys.get("format")
    if choices(shape):
        return "choice"
    if spelling in ("date", "time", "date-time", "email"):
        return str(spelling)
    return "code" if spelling or shape.patterns else "text"


def _counts_in(message: str) -> list[Mention[Decimal]]:
    """The numbers that are not part of a date."""
    dated = {index for _, start, end in days_in(message) for index in range(start, end)}
    return [number for number in numbers_in(message) if number.start not in dated]


def spans_of(value: Any, kind: str, message: str, today: date) -> list[Span]:
    if kind == "number":
        return [(start, end) for number, start, end in _counts_in(message) if number == Decimal(str(value))]
    if kind == "date":
        return [(start, end) for _, start, end in dates_in(message, date.fromisoformat(value), today)]
    if kind == "time":
        wanted = time.fromisoformat(value).replace(tzinfo=None)
        return [(start, end) for clock, start, end in times_in(message) if clock == wanted]
    if kind == "date-time":
        spans = spans_of(value[:10], "date", message, today)
        return spans if spans_of(value[11:], "time", re.sub(r"(?<=\d)T(?=\d)", " ", message), today) else []
    return _spelled(folded(as_text(value)), kind == "email", folded(message))


def _spelled(value: str, is_email: bool, message: str) -> list[Span]:
    if is_email:
        spoken = {".": r"(?:\.| dot )", "@": "(?:@| at )", "_": "(?:_| underscore )", "-": "(?:-| dash )"}
        body = "".join(spoken.get(letter) or re.escape(letter) for letter in value)
        return [found.span() for found in re.finditer(rf"(?<![\w.+-]){body}(?!\.?[\w-])", message)]
    if not (words := re.findall(r"[^\W_]+", value)):
        return [found.span() for found in re.finditer(re.escape(value), message)]
    forms = [
        f"(?:{word}|{_SHORT_FORMS[word]})"
        if word in _SHORT_FORMS
        else _GAP.join(word)
        if _has_digit(word)
        else word
        for word in words
    ]
    # Chinese, Japanese and Thai have no spaces between words.
    edge = "[0-9a-z\u00c0-\u052f]"
    return [
        found.span() for found in re.finditer(rf"(?<!{edge}){_GAP.join(forms)}(?:'?s)?(?!{edge})", message)
    ]


def _has_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def names(label: str, message: str) -> bool:
    """Whether the message has a word of the label, in any of its forms."""
    stems = [re.escape(word[:5].removesuffix("s")) for word in re.findall(r"[^\W_]{3,}", folded(label))]
    return any(
        re.search(rf"\b{stem}", folded(message)) for stem in stems if stem not in ("the", "for", "and")
    )


def implies_count(count: float, label: str, message: str, is_asked: bool) -> bool:
    """Such as "none", "a bag" and "my wife and I". No other number can be given without being spelled."""
    if count not in _COUNTS:
        return False
    before_the_label, as_an_answer = _COUNTS[int(count)]
    text = folded(message)
    if is_asked and re.search(rf"\b(?:{as_an_answer})\b", text) and not list(numbers_in(text)):
        return True
    phrases = re.finditer(rf"\b(?:{before_the_label}) (?=(\w+(?: \w+)?))", text)
    return any(
        names(label, found[1]) and (not count or not is_taken_back(found.span(), text)) for found in phrases
    )


def adds_a_detail(value: str, message: str) -> bool:
    """Whether free text has a name or a number that the message lacks."""
    said = set(re.findall(r"[^\W_]+", folded(message))) | {
        str(number) for number, _, _ in numbers_in(message)
    }
    words = re.findall(r"[^\W_]+", value)
    is_sentence = any(word.islower() for word in words)
    return any(
        folded(word) not in said
        and (_has_digit(word) or (word[0].isupper() and (index > 0 or not is_sentence)))
        for index, word in enumerate(words)
    )


def rivals_of(value: object, kind: str, shape: Shape, message: str, today: date) -> list[Span]:
    """The message's other values of the same kind."""
    if kind == "choice":
        return [
            span
            for other in choices(shape)
            if other != value
            for span in spans_of(other, kind, message, today)
        ]
    found = [(start, end) for _, start, end in days_in(message)]
    if kind == "number":
        found = [(start, end) for _, start, end in _counts_in(message)]
    elif kind != "date":
        text = as_text(value)
        form = _NAME if _NAME.fullmatch(text) else _CODE if _CODE.fullmatch(text) else None
        # Any word has a capital at the start of a sentence.
        found = [
            each.span()
            for each in (form.finditer(message) if form else ())
            if form is _CODE
            or " " in each[0]
            or re.search(r"[\w,] $", message[max(0, each.start() - 2) : each.start()])
        ]
    own = spans_of(value, kind, message, today)
    taken = {index for span in own for index in range(*span)}
    return [span for span in dict.fromkeys(found) if taken.isdisjoint(range(*span))]


def is_taken_back(span: Span, message: str) -> bool:
    """Such as the 2 in "not 2", "2 is too few" and "change 2 to 3"."""
    before, after = message[max(0, span[0] - 200) : span[0]], message[span[1] : span[1] + 200]
    if re.search(r"\b(?:anything|everything) but(?: \S+)? $", before, re.I):
        return True
    before = _NOT_A_DENIAL.sub("", _CLAUSE_END.split(before)[-1])
    after = _CLAUSE_END.split(after)[0]
    is_replaced = _REPLACED.search(before) and _REPLACED_BY.match(after)
    return bool(_DENIED_BEFORE.search(before) or _DENIED_AFTER.match(after) or is_replaced)

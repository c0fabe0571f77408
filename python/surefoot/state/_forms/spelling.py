"""Finds the numbers, dates and times in English text, however they are spelled."""

import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Mention(NamedTuple, Generic[T]):
    value: T
    start: int
    end: int


def _ranked(words: str, first: int = 0, step: int = 1) -> dict[str, int]:
    return {word: first + step * index for index, word in enumerate(words.split())}


_UNITS = _ranked(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = _ranked("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_ORDINALS = _ranked(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    1,
) | {"thirtieth": 30}
_SMALL = _UNITS | _TENS | _ORDINALS
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "grand": 10**3, "million": 10**6, "billion": 10**9}
_MONTHS = _ranked("jan feb mar apr may jun jul aug sep oct nov dec", 1)
_WEEKDAYS = _ranked("monday tuesday wednesday thursday friday saturday sunday")

_ONES = "|".join(list(_UNITS)[1:10] + list(_ORDINALS)[:9])
_WORD = rf"(?:(?:{'|'.join(_TENS)})[- ](?:{_ONES})|{'|'.join(_SMALL)})\b"
_SCALE = rf"(?:{'|'.join(_SCALES)})\b"
_DIGITS = r"(?:\d{1,3}(?:,\d{3}){1,8}(?!\d)|\d{1,30})(?:\.\d{1,30})?(?![.,]?\d)"
_NUMBER = re.compile(
    rf"(?<![\w.])(?P<minus>-|minus )?(?:(?<!\d,)(?P<digits>{_DIGITS})(?P<k>k\b)?"
    rf"|{_WORD}|(?:half )?a(?= {_SCALE}))"
    rf"(?: {_SCALE}(?:(?: and)? {_WORD})?){{0,6}}(?P<half> and a half\b)?",
    re.I | re.A,
)

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_DAY = rf"(?:\d\d?(?:st|nd|rd|th)?\b(?!:\d)|{_WORD})"
_YEAR = r"(?:,? (?:of )?(?P<year>[12]\d{3})\b)?"
_UNTIL = r"(?: ?[-–] ?| (?:to|until|till|through|and) )(?:the )?"
_DATES = [
    re.compile(rf"\b{form}", re.I | re.A)
    for form in (
        r"(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?!\d)",
        rf"{_MONTH} (?:the )?(?P<day>{_DAY})"
        rf"(?:{_UNTIL}(?P<last>{_DAY})(?! (?:of )?(?:{'|'.join(_MONTHS)})))?{_YEAR}",
        rf"(?P<day>{_DAY})(?:{_UNTIL}(?P<last>{_DAY}))?[ -](?:of )?{_MONTH}{_YEAR}",
    )
]
_NUMERIC_DATE = re.compile(r"(?<![\w/.-])(\d\d?)([/.-])(\d\d?)(?:\2(\d{4}|\d\d))?(?![\w/]|[.-]\d)", re.A)
_LONE_DAY = re.compile(rf"\bthe (\d\d?(?:st|nd|rd|th)\b|{_WORD}(?<=st|nd|rd|th))", re.I | re.A)
_RELATIVE = re.compile(
    rf"\b(?:day after tomorrow|day before yesterday|tomorrow|yesterday|last night|today|tonight"
    rf"|this (?:morning|afternoon|evening)|{'|'.join(_WEEKDAYS)}"
    rf"|(?P<ahead>in )?(?P<count>\d{{1,3}}|{_WORD}|an?) (?P<unit>day|week)s?(?P<back> ago)?)\b",
    re.I | re.A,
)
_OFFSETS = {
    "day after tomorrow": 2,
    "tomorrow": 1,
    "yesterday": -1,
    "last night": -1,
    "day before yesterday": -2,
}
_TIME = re.compile(
    rf"\b(?:(?P<named>noon|midday|midnight)|(?:(?P<part>half|quarter|{_WORD}|\d\d?) (?P<side>past|to) )?"
    rf"(?P<hour>\d\d?|{_WORD})(?:(?:[:.h]| (?=[a-z]))(?P<minute>[0-5]\d|{_WORD})(?::(?P<second>[0-5]\d))?)?"
    r"(?: ?o'clock)?(?: ?(?P<half>[ap])\.?m\b\.?"
    r"| (?:in the |at |this )?(?P<period>morning|afternoon|evening|(?:to)?night))?)"
    r"(?!\w)",
    re.I | re.A,
)


def _small(text: str) -> int:
    digits = re.match(r"\d+", text)
    return int(digits[0]) if digits else sum(_SMALL[word] for word in re.split("[- ]", text.lower()))


def numbers_in(text: str) -> Iterator[Mention[Decimal]]:
    """Such as "1,200.50", "3k", "twenty-five", "a dozen" and "two and a half"."""
    for found in _NUMBER.finditer(text):
        total, group = Decimal(0), Decimal((found["digits"] or "0").replace(",", ""))
        spelled = found[0].lower().removesuffix(" and a half")
        for word in re.findall("[a-z]+", spelled):
            if word in _SCALES or word == "k":
                scale = _SCALES.get(word, 1000)
                group = (group or 1) * Decimal(scale)
                if scale > 100:
                    total, group = total + group, Decimal(0)
            else:
                group += Decimal("0.5") if word == "half" else _SMALL.get(word, 0)
        total += group + (Decimal("0.5") if found["half"] else 0)
        yield Mention(-total if found["minus"] else total, *found.span())


class Day(NamedTuple):
    """A date, with None for what was not said."""

    year: int | None
    month: int | None
    day: int


def days_in(text: str) -> Iterator[Mention[Day]]:
    """Every reading of every date, so 03/04/2027 gives two."""
    for form in _DATES:
        for found in form.finditer(text):
            year = int(found["year"]) if found["year"] else None
            month = _MONTHS.get(found["month"][:3].lower()) or int(found["month"])
            if found.groupdict().get("last"):
                yield Mention(Day(year, month, _small(found["day"])), found.start(), found.end("day"))
                yield Mention(Day(year, month, _small(found["last"])), found.start("last"), found.end())
            else:
                yield Mention(Day(year, month, _small(found["day"])), *found.span())
    for found in _NUMERIC_DATE.finditer(text):
        first, second, digits = int(found[1]), int(found[3]), found[4] or ""
        years = [1900 + int(digits), 2000 + int(digits)] if len(digits) == 2 else [int(digits or 0)]
        for month, day in {(first, second), (second, first)}:
            if 1 <= month <= 12 and (digits or found[2] == "/"):
                yield from (Mention(Day(each or None, month, day), *found.span()) for each in years)


def dates_in(text: str, wanted: date, today: date) -> list[Mention[date]]:
    """The places that can mean `wanted`. A date without its year is within a year of today."""
    distance, days = (wanted - today).days, list(days_in(text))
    spans = [
        (start, end)
        for (year, month, day), start, end in days
        if (month, day) == (wanted.month, wanted.day)
        and (year == wanted.year if year else abs(distance) <= 366)
    ]
    dated = {index for _, start, end in days for index in range(start, end)}
    months = {day.month for day, _, _ in days}
    for found in _LONE_DAY.finditer(text):
        if found.start(1) not in dated and _small(found[1]) == wanted.day:
            is_near = wanted.month in months and abs(distance) <= 366 if months else abs(distance) <= 62
            spans += [found.span()] if is_near else []
    for found in _RELATIVE.finditer(text):
        words = found[0].lower()
        if words in _WEEKDAYS:
            is_meant = _WEEKDAYS[words] == wanted.weekday() and abs(distance) <= 14 and not days
        elif found["unit"]:
            count = 1 if found["count"].lower() in ("a", "an") else _small(found["count"])
            span = timedelta(**{f"{found['unit'].lower()}s": count}).days
            is_meant = bool(found["back"] or found["ahead"]) and distance == (
                -span if found["back"] else span
            )
        else:
            is_meant = distance == _OFFSETS.get(words, 0)
        spans += [found.span()] if is_meant else []
    return [Mention(wanted, *span) for span in spans]


def times_in(text: str) -> Iterator[Mention[time]]:
    """Every reading of every time, so "7:30" gives two and "7:30 pm" one."""
    for found in _TIME.finditer(text):
        if found["named"]:
            yield Mention(time(0 if found["named"].lower() == "midnight" else 12), *found.span())
            continue
        hour, minute = _small(found["hour"]), _small(found["minute"] or "0")
        if hour > 23 or minute > 59:
            continue
        half = (found["half"] or found["period"] or "").lower()
        if half and 1 <= hour <= 12:
            hours = [hour % 12 + (0 if half in ("a", "morning") else 12)]
        else:
            hours = [hour] if hour > 12 or found["hour"].startswith("0") else [hour % 12, hour % 12 + 12]
        if part := (found["part"] or "").lower():
            if found["side"].lower() == "to" and part not in ("quarter", "five", "ten", "twenty"):
                # "9 to 5" is two times.
                yield from (Mention(first, *found.span("part")) for first, _, _ in times_in(part))
            else:
                shift = {"half": 30, "quarter": 15}.get(part) or _small(part)
                minute += -shift if found["side"].lower() == "to" else shift
        for each in hours:
            clock = time(*divmod((each * 60 + minute) % 1440, 60), int(found["second"] or 0))
            yield Mention(clock, *found.span())


def only(mentions: Iterator[Mention[T]], text: str) -> T | None:
    """What the whole of `text` means, if it means one thing."""
    whole = {value for value, start, end in mentions if (start, end) == (0, len(text))}
    return whole.pop() if len(whole) == 1 else None


_YES = "yes yeah yep yup y sure ok okay correct right confirm confirmed absolutely definitely certainly true"
_NO = "no nope nah n wrong incorrect false never"
_POLITE = "please thanks thank you that that's thats is it's it all looks"
_ANSWERS = dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_AGREEING = re.compile(r"\b(go ahead|(looks?|sounds?|all) (good|fine)|of course|do it|please do)\b")


def yes_or_no(text: str) -> bool | None:
    """The answer, if the text is a yes or a no and nothing more."""
    words = re.findall(r"[\w']+|\?", _AGREEING.sub("yes", text.lower().replace("’", "'")))
    said = {_ANSWERS.get(word) for word in words if word not in _POLITE.split()}
    return said.pop() if len(said) == 1 else None

"""The formats of strings. Each function gives the standard spelling, or raises `ValueError`."""

import ipaddress
import re
from collections.abc import Callable
from datetime import date, datetime, time
from urllib.parse import urlsplit
from uuid import UUID

from surefoot.state._forms.spelling import days_in, only, times_in

_LABEL = re.compile(r"(?!-)(?:[^\W_]|-){1,63}(?<!-)")
_ATOM = re.compile(r"[\w!#$%&'*+/=?^`{|}~-]+")


def _require(holds: object, text: str) -> str:
    if not holds:
        raise ValueError(text)
    return text


def _hostname(text: str) -> str:
    return _require(len(text) <= 253 and all(map(_LABEL.fullmatch, text.split("."))), text)


def _email(text: str) -> str:
    local, _, domain = text.rpartition("@")
    return _require(all(map(_ATOM.fullmatch, local.split("."))) and "." in _hostname(domain), text)


def _date(text: str) -> str:
    """It must have its year, and one reading: 03/04/2027 has two."""
    day = only(days_in(text), text)
    if day is None or day.year is None or day.month is None:
        raise ValueError(text)
    return date(day.year, day.month, day.day).isoformat()


def _time(text: str) -> str:
    if re.fullmatch(r"\d\d:\d\d(:\d\d(\.\d+)?)?([Zz]|[-+]\d\d:\d\d)?", text):
        return time.fromisoformat(text.upper()).isoformat()
    if (clock := only(times_in(text), text)) is None:
        raise ValueError(text)
    return clock.isoformat()


def _date_time(text: str) -> str:
    _require(re.match(r"\d{4}-\d\d-\d\d[Tt ]\d", text), text)
    return datetime.fromisoformat(f"{text[:10]}T{_time(text[11:])}").isoformat()


def _uri(text: str) -> str:
    parts = urlsplit(text)
    has_body = parts.hostname if parts.scheme in ("http", "https") else parts.netloc or parts.path
    return _require(parts.scheme and has_body and not re.search(r"\s", text), text)


#: How to read each format, and how to describe it. Other formats are not checked.
FORMATS: dict[str, tuple[Callable[[str], str], str]] = {
    "email": (_email, "an email address, such as name@example.com"),
    "date": (_date, "a date with its year, such as 2027-03-31"),
    "time": (_time, "a time, such as 19:30"),
    "date-time": (_date_time, "a date and a time, such as 2027-03-31T19:30"),
    "uri": (_uri, "a full address, such as https://example.com"),
    "hostname": (_hostname, "a host name, such as example.com"),
    "uuid": (lambda text: str(UUID(text)), "a UUID"),
    "ipv4": (lambda text: str(ipaddress.IPv4Address(text)), "an IPv4 address"),
    "ipv6": (lambda text: str(ipaddress.IPv6Address(text)), "an IPv6 address"),
}
FORMATS |= {"url": FORMATS["uri"], "idn-email": FORMATS["email"], "uuid4": FORMATS["uuid"]}

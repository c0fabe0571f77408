"""A PostgreSQL URL, and messages about it, without its password."""

import re
from urllib.parse import unquote

_PARAMETER = re.compile(r"[?&](?:ssl)?password=(.*?)(?=&\w+=|$)", re.I | re.S)


def _secrets(url: str) -> list[tuple[int, int]]:
    """Where passwords may be. One that is not percent-encoded can hold anything, so this errs wide."""
    spans = [match.span(1) for match in _PARAMETER.finditer(url)]
    spans += [
        match.span(2)
        for match in re.finditer(r"[?&]([^=&]*%[^=&]*)=([^&]*)", url)
        if "pass" in unquote(match[1])
    ]
    outside = [at for at, mark in enumerate(url) if mark == "@" and not any(a <= at < b for a, b in spans)]
    colon = url.find(":", url.index("://") + 3)
    if outside and 0 <= colon < outside[-1]:
        spans.append((colon + 1, outside[-1]))
    return sorted(spans)


def shown(url: str) -> str:
    parts, done = [], 0
    for start, end in _secrets(url):
        if start >= done:
            parts += [url[done:start], "***"]
        done = max(done, end)
    return "".join(parts) + url[done:]


def scrubbed(message: str, url: str) -> str:
    """libpq quotes a URL that it cannot parse, and can take a piece of a password for a host or a port."""
    pieces = set()
    for start, end in _secrets(url):
        for piece in (url[start:end], *re.split(r"[@/:?&=,#\s\[\]]", url[start:end])):
            pieces |= {piece, unquote(piece), repr(piece)[1:-1], repr(unquote(piece))[1:-1]}
    for piece in sorted(filter(None, pieces), key=len, reverse=True):
        message = re.sub(rf"(?<![^\W_]){re.escape(piece)}(?![^\W_])", "***", message)
    return message

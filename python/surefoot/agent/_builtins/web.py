"""WebFetch."""

import asyncio
import json
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from surefoot._common.errors import InputError
from surefoot._common.text_files import NotText, decode
from surefoot.agent._builtins.access import Place, locate, reported
from surefoot.agent._tools.tool import ToolResult, error_result, text_result, tool

_SECONDS = 30
_MOST_BYTES = 32 * 2**20
_MOST_CHARACTERS = 20_000
_PREVIEW_LINES = 30
_MEDIA = ("image/", "audio/", "video/", "font/", "application/octet-stream")
_HEADERS = {
    "User-Agent": "CLIver",
    "Accept": "text/html,application/xhtml+xml,application/json,text/plain;q=0.9,*/*;q=0.8",
    # A small compressed body can unpack to any size.
    "Accept-Encoding": "identity",
}


class _Download(NamedTuple):
    kind: str
    charset: str | None
    #: None for media, which is not fetched.
    body: bytes | None


@tool(name="WebFetch")
async def web_fetch(url: str, save_to_file: str | None = None) -> ToolResult:
    """Fetch an http or https URL as text. For a long page, give `save_to_file` and then search that file."""
    if not isinstance(url, str) or not url.lower().startswith(("http://", "https://")):
        return error_result("URL must start with http:// or https://")
    try:
        if place := locate(save_to_file, write=True) if save_to_file else None:
            place.check_name()
        download = await _download(url)
    except (InputError, OSError) as error:
        return error_result(error)
    if (text := await asyncio.to_thread(_as_text, download, url)) is None:
        return text_result(f"This URL points to a binary file ({download.kind}), not readable text.")
    if place:
        return await asyncio.to_thread(_save, text, url, place)
    if len(text) > _MOST_CHARACTERS:
        text = (
            f"{text[:_MOST_CHARACTERS]}\n\n... (truncated: showing {_MOST_CHARACTERS:,} of {len(text):,} "
            "chars. Use save_to_file to get all of it.)"
        )
    return text_result(f"URL: {url}\n\nContent:\n{text}")


async def _download(url: str) -> _Download:
    import httpx2

    try:
        async with (
            asyncio.timeout(_SECONDS),
            httpx2.AsyncClient(headers=_HEADERS, follow_redirects=True, timeout=None) as client,
            client.stream("GET", url) as response,
        ):
            if not response.is_success:
                raise InputError(f"HTTP {response.status_code} - {response.reason_phrase} for URL: {url}")
            kind = response.headers.get("content-type", "").partition(";")[0].strip().lower()
            if kind.startswith(_MEDIA):
                return _Download(kind, None, None)
            body = BytesIO()
            async for piece in response.aiter_bytes():
                body.write(piece)
                if body.tell() > _MOST_BYTES:
                    raise InputError(f"{url} is larger than the limit of {_MOST_BYTES:,} bytes")
            return _Download(kind, response.charset_encoding, body.getvalue())
    except TimeoutError as error:
        raise InputError(f"Could not reach URL {url}: timed out after {_SECONDS} seconds") from error
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError, OverflowError, ExceptionGroup) as error:
        raise InputError(f"Could not reach URL {url}: {str(error) or type(error).__name__}") from error


def _as_text(download: _Download, url: str) -> str | None:
    """None if it is not text."""
    from surefoot.agent._builtins.page_text import page_text
    from surefoot.facts._readers.html.page import declared_charset

    kind, charset, body = download
    if body is None:
        return None
    is_page = "html" in kind
    try:
        text = decode(body, url, declared=charset or (declared_charset(body) if is_page else None)).text
    except NotText:
        return None
    if "json" in kind:
        with suppress(ValueError, RecursionError):
            return json.dumps(json.loads(text), indent=2)
    return page_text(text) if is_page else text


@reported
def _save(text: str, url: str, place: Place) -> str:
    place.write_text(text)
    lines = text.splitlines()
    preview = "\n".join(lines[:_PREVIEW_LINES])[:_MOST_CHARACTERS]
    if len(lines) > _PREVIEW_LINES:
        preview += f"\n... ({len(lines) - _PREVIEW_LINES} more lines)"
    return (
        f"Saved to: {place.shown} ({len(text):,} chars, {len(lines)} lines)\nSource: {url}\n\n"
        f"Preview (first {_PREVIEW_LINES} lines):\n{preview}\n\nUse Grep or Read for the rest."
    )

"""Images, audio and video: as base64 or as a URL, and from and to files."""

import base64
import mimetypes
import os
from dataclasses import dataclass
from enum import Enum
from pathlib import Path, PurePosixPath
from urllib.parse import unquote_to_bytes, urlsplit

from surefoot._common.atomic import staged
from surefoot._common.errors import InputError

MAX_DOWNLOAD_BYTES = 1 << 30
_DOWNLOAD_TIMEOUT = 120

#: The same on every system, which `mimetypes` is not. A type's first suffix is its usual one.
_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".mp3": "audio/mpeg",
    ".wav": "audio/wav",
    ".flac": "audio/flac",
    ".m4a": "audio/mp4",
    ".ogg": "audio/ogg",
    ".opus": "audio/opus",
    ".aac": "audio/aac",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".mov": "video/quicktime",
    ".avi": "video/x-msvideo",
}
_SUFFIXES = {mime: suffix for suffix, mime in reversed(_TYPES.items())} | {
    "audio/mp3": ".mp3",
    "audio/x-wav": ".wav",
    "audio/webm": ".webm",
}


class MediaType(str, Enum):
    """What kind of thing a `MediaContent` holds."""

    IMAGE = "image"
    AUDIO = "audio"
    VIDEO = "video"
    TEXT = "text"
    FILE = "file"


@dataclass
class MediaContent:
    """`data` is base64, a data URL, or an HTTP URL."""

    type: MediaType
    data: str
    mime_type: str
    filename: str | None = None
    source: str = "local"
    saved_path: str | None = None

    def is_url(self) -> bool:
        return is_url(self.data)

    def to_bytes(self) -> bytes:
        """The content, downloaded if `data` is a URL."""
        if self.is_url():
            return _download(self.data)[0]
        if not _is_data_url(self.data):
            return base64.b64decode(self.data)
        header, _, payload = self.data.partition(",")
        return base64.b64decode(payload) if header.endswith(";base64") else unquote_to_bytes(payload)

    def save(self, file_path: Path) -> bool:
        """Writes the file whole or not at all, and raises if it cannot."""
        content = self.to_bytes()
        with staged(Path(file_path)) as staging:
            staging.write_bytes(content)
        self.saved_path = str(file_path)
        return True

    def get_file_extension(self) -> str:
        return _SUFFIXES.get(self.mime_type, ".bin")


def is_url(text: str) -> bool:
    return text[:8].lower().startswith(("http://", "https://"))


def _is_data_url(text: str) -> bool:
    return text[:5].lower() == "data:"


def as_url(media: MediaContent) -> str:
    if media.is_url() or _is_data_url(media.data):
        return media.data
    return f"data:{media.mime_type};base64,{media.data}"


def encoded(content: bytes) -> str:
    return base64.b64encode(content).decode()


def type_by_suffix(location: str) -> str | None:
    return _TYPES.get(PurePosixPath(urlsplit(location).path).suffix.lower())


def image_type(data: str) -> str | None:
    """The type that the first bytes of base64 `data` show."""
    try:
        start = base64.b64decode(data[:16])
    except ValueError:
        return None
    if start[:4] == b"RIFF" and start[8:12] == b"WEBP":
        return "image/webp"
    marks = {b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif"}
    return next((mime for mark, mime in marks.items() if start.startswith(mark)), None)


def load_media_file(source: str) -> MediaContent:
    """Reads an image, audio or video from a path or an HTTP URL."""
    source = os.fspath(source)
    if is_url(source):
        content, mime = _download(source)
        name, origin = urlsplit(source).path.rpartition("/")[2], "url"
    else:
        path = Path(source)
        if not os.path.exists(path):
            raise FileNotFoundError(f"Media file not found: {source}")
        content, mime, name, origin = path.read_bytes(), "", path.name, "local"
    if _kind(mime) is None:
        mime = mimetypes.guess_type(name)[0] or _TYPES.get(Path(name).suffix.lower()) or mime
    if not mime:
        raise InputError(f"Unable to determine media type for source: {source}")
    if (kind := _kind(mime)) is None:
        raise InputError(f"Unsupported media type: {mime}")
    return MediaContent(kind, encoded(content), mime, name, origin)


def load_media_files(file_paths: list[str]) -> list[MediaContent]:
    """`load_media_file`, for each path."""
    return [load_media_file(path) for path in file_paths]


def _kind(mime: str) -> MediaType | None:
    family = mime.partition("/")[0]
    return MediaType(family) if family in ("image", "audio", "video") else None


def _download(url: str) -> tuple[bytes, str]:
    """The body, and its MIME type."""
    import httpx2

    with httpx2.stream("GET", url, follow_redirects=True, timeout=_DOWNLOAD_TIMEOUT) as response:
        response.raise_for_status()
        content = bytearray()
        for chunk in response.iter_bytes():
            content += chunk
            if len(content) > MAX_DOWNLOAD_BYTES:
                raise InputError(f"{url} holds more than {MAX_DOWNLOAD_BYTES:,} bytes")
        return bytes(content), response.headers.get("Content-Type", "").partition(";")[0].strip().lower()

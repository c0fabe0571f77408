"""What a server is told when it starts."""

import math
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import get_args

import httpx2

from surefoot._common.arguments import check_choice, check_count, check_number
from surefoot._common.errors import InputError
from surefoot.verify._stream_buffer import HaltOn, OnFailure


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The options of `create_app`.

    Attributes:
        upstream: The base URL of the model server to guard, such as `https://api.openai.com/v1`.
        upstream_key: Goes to the upstream in place of each client's own key.
        on_failure: As for `Verifier.guard`.
        halt_on: As for `Verifier.guard`.
        trust_user: As for `Verifier.verify_chat`.
        tenant: The store's tenant, for a request that names none.
        keys: Each API key, and the one tenant that it may see, or None for any. With no keys, none is needed.
        local_only: Whether to refuse what a web page on another site could send to loopback.
        max_pending: How many requests may be in progress. One more gets a 503.
        max_body: In bytes. A larger request gets a 413.
        timeout: The seconds that one check may take.
        shared_folder: Where several processes keep LiteLLM's chats. By default they are in memory.

    Raises:
        InputError: If an option is out of range, or `upstream` is not an HTTP URL.
    """

    upstream: str | None = None
    upstream_key: str | None = field(default=None, repr=False)
    on_failure: OnFailure = "halt"
    halt_on: HaltOn = "contradicted"
    trust_user: bool = True
    tenant: str = ""
    keys: Mapping[str, str | None] = field(default_factory=dict, repr=False)
    local_only: bool = False
    max_pending: int = 64
    max_body: int = 20_000_000
    timeout: float = 120
    shared_folder: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        check_choice("on_failure", self.on_failure, get_args(OnFailure))
        check_choice("halt_on", self.halt_on, get_args(HaltOn))
        check_count("max_pending", self.max_pending, 1)
        check_count("max_body", self.max_body, 1)
        check_number("timeout", self.timeout, 0.001, math.inf)
        for key in (*self.keys, *filter(None, [self.upstream_key])):
            if not (key and key.isascii() and key.isprintable()):
                raise InputError("a key must be printable ASCII, and not empty, since it goes in a header")
        if self.upstream is not None and not _is_base_url(self.upstream):
            raise InputError(
                "upstream must be an http or https URL with no password or query, "
                "such as https://api.openai.com/v1"
            )


def _is_base_url(text: str) -> bool:
    try:
        url = httpx2.URL(text)
    except httpx2.InvalidURL:
        return False
    return (
        url.scheme in ("http", "https") and bool(url.host) and not (url.userinfo or url.query or url.fragment)
    )

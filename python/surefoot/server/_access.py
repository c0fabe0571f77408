"""Who may call, and whose facts they see."""

import hashlib
import re
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException

from surefoot.server._settings import Settings

TENANT_HEADER = "x-surefoot-tenant"
#: The SDKs send a key in one of these. A client that needs them for the upstream sends ours in `KEY_HEADER`.
CREDENTIAL_HEADERS = ("authorization", "x-api-key", "api-key")
KEY_HEADER = "x-surefoot-key"

_LOOPBACK_HOST = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?", re.IGNORECASE)


class Caller(NamedTuple):
    #: The tenant that its key is tied to.
    only_tenant: str | None = None
    #: The headers that hold a key of ours, and so must not reach the upstream.
    key_headers: tuple[str, ...] = ()

    def tenant(self, asked: str | None, default: str) -> str:
        if self.only_tenant is None:
            return default if asked is None else asked
        if asked not in (None, self.only_tenant):
            raise HTTPException(403, "this key is for another tenant")
        return self.only_tenant


def _digest(key: str) -> bytes:
    """Keys are looked up by digest, so that the time of a comparison says nothing of them."""
    return hashlib.sha256(key.encode()).digest()


class Access:
    def __init__(self, settings: Settings) -> None:
        self._tenants = {_digest(key): tenant for key, tenant in settings.keys.items()}
        self._local_only = settings.local_only

    def caller(self, headers: Headers) -> Caller:
        if self._local_only:
            _check_is_local(headers)
        if not self._tenants:
            return Caller()
        found = {
            name: self._tenants[digest]
            for name in (KEY_HEADER, *CREDENTIAL_HEADERS)
            if (digest := _digest(re.sub(r"(?i)^bearer +", "", headers.get(name, "")))) in self._tenants
        }
        if not found:
            raise HTTPException(401, "a valid API key is needed", {"www-authenticate": "Bearer"})
        return Caller(next(iter(found.values())), tuple(found))


def _check_is_local(headers: Headers) -> None:
    """Any web page can post to loopback, or point a name of its own at it and then read the replies too."""
    host = headers.get("host", "localhost")
    if not _LOOPBACK_HOST.fullmatch(host) or headers.get("origin", f"http://{host}") != f"http://{host}":
        raise HTTPException(
            403,
            "without API keys or --allow-anonymous, this server answers only local programs and its own page",
        )

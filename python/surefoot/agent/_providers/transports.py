"""Chooses a brand's transport: a plug-in's if there is one, or else the protocol's SDK."""

import logging
import math
from typing import Any

from surefoot._common.arguments import check_count, check_number, wrong_type
from surefoot._common.errors import InputError
from surefoot.agent._messaging.messages import check_protocol
from surefoot.agent._providers.provider import BrandSDK
from surefoot.agent._providers.sdk import Connection, SDKTransport

#: The variables that the presets read, in order.
API_KEY_ENV = {
    "deepseek": ("DEEPSEEK_API_KEY",),
    "minimax": ("MINIMAX_API_KEY",),
    "glm": ("GLM_API_KEY", "ZHIPUAI_API_KEY"),
    "openai": ("OPENAI_API_KEY",),
    "anthropic": ("ANTHROPIC_API_KEY",),
    "seedance": ("SEEDANCE_API_KEY",),
}

_GROUP = "cliver.provider_sdks"
_LOG = logging.getLogger("cliver_core.provider")


def registered_adapters() -> dict[str, type]:
    """The transports that installed packages offer, by brand."""
    return _adapters(None)


def _adapters(only: str | None) -> dict[str, Any]:
    from importlib.metadata import entry_points

    found = {}
    for entry in entry_points(group=_GROUP):
        brand = entry.name.strip().lower()
        if only in (None, brand):
            try:
                found[brand] = entry.load()
            except Exception:
                _LOG.exception("Cannot load the %s transport", brand)
    return found


def resolve_brand_sdk(
    protocol: str,
    *,
    api_key: str,
    base_url: str,
    brand: str | None = None,
    user_agent: str | None = None,
    use_bearer_auth: bool = False,
    request_timeout: float | None = None,
    request_retries: int | None = None,
) -> BrandSDK:
    """The timeout and the retries apply to the official SDKs; a plug-in has its own."""
    check_protocol(protocol)
    brand = (brand or "").strip().lower() or protocol
    adapter = _adapters(brand).get(brand)
    if adapter is not None and protocol in getattr(adapter, "supported_protocols", ()):
        made: BrandSDK = adapter.create(
            protocol=protocol,
            api_key=api_key,
            base_url=base_url,
            user_agent=user_agent,
            use_bearer_auth=use_bearer_auth,
        )
        return made
    if adapter is not None:
        _LOG.warning("The %s transport does not support protocol %r; using the official SDK", brand, protocol)
    if not base_url:
        raise InputError(f"the {brand!r} provider needs a base_url: pass base_url=...")
    if api_key is not None and not isinstance(api_key, str):
        raise wrong_type("api_key", "a str", api_key)
    key = (api_key or "").strip()
    if not key:
        names = API_KEY_ENV.get(brand)
        hint = (
            f"or set {names[0]} for a preset to read" if names else "a placeholder if the server needs none"
        )
        raise InputError(f"the {brand!r} provider needs an API key: pass api_key=..., {hint}")
    check_header("api_key", key)
    check_header("user_agent", user_agent or "")
    if request_timeout is not None:
        request_timeout = check_number("request_timeout", request_timeout, 0.001, math.inf)
    if request_retries is not None:
        request_retries = check_count("request_retries", request_retries, 0)
    return SDKTransport(
        Connection(protocol, base_url, key, user_agent, use_bearer_auth, request_timeout, request_retries)
    )


def check_header(name: str, value: str) -> None:
    """The HTTP library's own error would quote the value."""
    if not (value.isascii() and value.isprintable()):
        raise InputError(f"{name} holds a line break or another character that a header cannot carry")

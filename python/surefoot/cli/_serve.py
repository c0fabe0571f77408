"""`surefoot serve`: verification over HTTP, and a guarding proxy."""

import argparse
import ipaddress
import os
from contextlib import suppress
from importlib.util import find_spec

from surefoot._common.arguments import check_count, check_number
from surefoot._common.errors import InputError
from surefoot.cli import _options, _stores

_MOST_KEY_FILE_CHARS = 10_000_000


def add_to(commands: _options.Commands) -> None:
    parser = commands.add_parser(
        "serve",
        help="verify over HTTP, or guard another server's replies",
        description="Answer POST /v1/verify, and with --upstream, guard OpenAI's and Anthropic's chat APIs.",
        epilog="SUREFOOT_API_KEY is a key that clients must send. "
        "SUREFOOT_UPSTREAM_KEY goes to the upstream, in place of each client's own.",
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default 127.0.0.1)")
    add("--port", type=int, default=8000, metavar="N", help="default 8000; 0 takes a free one")
    add("--upstream", metavar="URL", help="the model server to guard, such as https://api.openai.com/v1")
    add(
        "--on-failure",
        choices=["halt", "drop", "mark", "report"],
        default="halt",
        help="what the proxy does with a claim that fails (default halt)",
    )
    add(
        "--halt-on",
        choices=["contradicted", "unsupported"],
        default="contradicted",
        help="which claims fail (default contradicted)",
    )
    add("--distrust-user", action="store_true", help="take nothing that a chat's user says as evidence")
    add("--store", metavar="PATH", help=f"facts to check against: {_stores.STORE_HELP}")
    add("--tenant", default="", metavar="NAME", help="the store's tenant, for a request that names none")

    add = parser.add_argument_group("access and limits").add_argument
    add("--keys", metavar="FILE", help="API keys, one to a line; a name after a key ties it to that tenant")
    add("--allow-anonymous", action="store_true", help="serve without keys on an address other than loopback")
    add("--workers", type=int, default=1, metavar="N", help="processes, each with its own model (default 1)")
    add(
        "--max-pending",
        type=int,
        default=64,
        metavar="N",
        help="requests that a worker takes at once; one more gets a 503 (default 64)",
    )
    add(
        "--max-body",
        type=int,
        default=20_000_000,
        metavar="BYTES",
        help="a larger request gets a 413 (default 20000000)",
    )
    add("--timeout", type=float, default=120, metavar="SECONDS", help="for one check (default 120)")
    add(
        "--drain",
        type=int,
        default=30,
        metavar="SECONDS",
        help="how long requests may go on after SIGTERM (default 30)",
    )
    _options.add_verifier_options(parser)
    parser.set_defaults(run=run)


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _keys(path: str | None) -> dict[str, str | None]:
    from surefoot.cli._inputs import read

    keys: dict[str, str | None] = {}
    if path is not None:
        name, text = read(path, _MOST_KEY_FILE_CHARS)
        for number, line in enumerate(text.splitlines(), 1):
            key, *tenant = line.strip().split(maxsplit=1) or ["#"]
            if key in keys:
                raise InputError(f"{name}, line {number}: this key is on an earlier line too")
            if not key.startswith("#"):
                keys[key] = tenant[0] if tenant else None
        if not keys:
            raise InputError(f"{name} has no keys")
    if key := os.environ.get("SUREFOOT_API_KEY", "").strip():
        keys.setdefault(key, None)
    return keys


def run(arguments: argparse.Namespace) -> int:
    if missing := [name for name in ("fastapi", "prometheus_client", "uvicorn") if not find_spec(name)]:
        raise InputError(f"the server needs {', '.join(missing)}: pip install 'surefoot[server]'")

    from surefoot.server._process import Launch, serve
    from surefoot.server._settings import Settings

    keys = _keys(arguments.keys)
    is_private = not keys and not arguments.allow_anonymous
    if is_private and not _is_loopback(arguments.host):
        raise InputError(
            f"anyone who can reach {arguments.host} could use this server; "
            "set SUREFOOT_API_KEY, or pass --keys or --allow-anonymous"
        )
    if arguments.store is not None:
        _stores.existing(arguments.store).close()
    elif arguments.tenant:
        raise InputError("--tenant chooses among the documents of a --store")
    settings = Settings(
        upstream=arguments.upstream,
        upstream_key=os.environ.get("SUREFOOT_UPSTREAM_KEY", "").strip() or None,
        on_failure=arguments.on_failure,
        halt_on=arguments.halt_on,
        trust_user=not arguments.distrust_user,
        tenant=arguments.tenant,
        keys=keys,
        local_only=is_private,
        max_pending=check_count("--max-pending", arguments.max_pending, 1),
        max_body=check_count("--max-body", arguments.max_body, 1),
        timeout=arguments.timeout,
    )
    serve(
        Launch(settings, _options.verifier_options(arguments), arguments.store),
        host=arguments.host,
        port=int(check_number("--port", arguments.port, 0, 65535)),
        workers=check_count("--workers", arguments.workers, 1),
        drain_seconds=check_count("--drain", arguments.drain, 0),
    )
    return 0

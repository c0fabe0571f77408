"""One kept connection to a server, reopened when it is lost. All of this runs on the background loop."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable, Mapping
from contextlib import AsyncExitStack
from typing import TYPE_CHECKING, Any, TypeVar

from surefoot._common.errors import Closed
from surefoot._common.fork import reset_after_fork
from surefoot.agent._messaging.errors import MissingExtra
from surefoot.agent.mcp._background import BACKGROUND, HOLDER
from surefoot.agent.mcp._config import STARTUP_SECONDS, STDIO

if TYPE_CHECKING:
    from mcp import Client

T = TypeVar("T")

_log = logging.getLogger("cliver_core.mcp")
#: A server that takes longer over a ping is busy, not gone.
_PING_SECONDS = 1


def _import_sdk() -> None:
    try:
        from mcp import Client  # noqa: F401
    except ImportError as error:
        raise MissingExtra("MCP servers need the `mcp` package: pip install 'surefoot[mcp]'") from error


class Connection:
    def __init__(self, config: Mapping[str, Any]) -> None:
        self._config, self._closed = config, False
        self._after_fork()
        reset_after_fork(self)

    def _after_fork(self) -> None:
        self._lock = asyncio.Lock()
        self._client: Client | None = None
        #: The task that keeps the client open, and any that are still closing an earlier one.
        self._holders: set[asyncio.Task[None]] = set()

    async def use(self, operation: Callable[["Client"], Awaitable[T]]) -> T:
        """An operation is never sent twice, since it may have had its effect before the server was lost."""
        client = await self._live_client()
        seconds = self._config.get("timeout") or None
        try:
            async with asyncio.timeout(seconds):
                return await operation(client)
        except TimeoutError as error:
            raise TimeoutError(f"timed out after {seconds} seconds") from error

    async def close(self) -> None:
        self._closed = True
        self._release()
        if self._holders:
            await asyncio.wait(self._holders)

    def abandon(self) -> None:
        """Closes without waiting, from any thread."""
        if self._holders:
            BACKGROUND.submit(self.close())

    def _release(self) -> None:
        self._client = None
        for holder in self._holders:
            if not holder.cancelling():  # A second cancellation would cut its clean-up short.
                holder.cancel()

    async def _live_client(self) -> "Client":
        if (known := self._client) is not None and await self._answers(known):
            return known
        async with self._lock:
            if self._closed:
                raise Closed("the server was removed or its client closed")
            if self._client is None or self._client is known:
                self._release()
                self._client = await self._open()
            return self._client

    async def _answers(self, client: "Client") -> bool:
        """Finds a server that died, or forgot the session, before an operation is lost to it."""
        from mcp import MCPError
        from mcp.types import CONNECTION_CLOSED, METHOD_NOT_FOUND

        try:
            async with asyncio.timeout(_PING_SECONDS):
                if client.session.discover_result is None:
                    await client.session.send_ping()
                else:  # The newer protocol has no ping.
                    await client.session.send_discover(client.protocol_version)
        except TimeoutError:
            return True
        except MCPError as error:
            if self._config["transport"] == STDIO:
                return error.code != CONNECTION_CLOSED
            return error.code == METHOD_NOT_FOUND
        except Exception:
            return False
        return True

    async def _open(self) -> "Client":
        _import_sdk()
        ready: asyncio.Future[Client] = asyncio.get_running_loop().create_future()
        holder = asyncio.create_task(self._hold(ready), name=HOLDER)
        self._holders.add(holder)

        def forget(holder: asyncio.Task[None]) -> None:
            self._holders.discard(holder)
            if not ready.done():
                ready.set_exception(Closed("the server was closed while it started"))

        holder.add_done_callback(forget)
        seconds = self._config.get("startup_timeout", STARTUP_SECONDS[self._config["transport"]]) or None
        try:
            async with asyncio.timeout(seconds):
                return await ready
        except BaseException as error:
            ready.cancel()
            self._release()
            if isinstance(error, TimeoutError):
                raise TimeoutError(f"startup timed out after {seconds} seconds") from error
            raise

    async def _hold(self, ready: "asyncio.Future[Client]") -> None:
        """The SDK's client must be entered and left by one task."""
        try:
            async with AsyncExitStack() as stack:
                client = await self._connect(stack)
                if not ready.done():
                    ready.set_result(client)
                    await asyncio.Future()
        except Exception as error:
            if ready.done():
                _log.debug("An MCP connection ended with an error", exc_info=error)
            else:
                ready.set_exception(error)

    async def _connect(self, stack: AsyncExitStack) -> "Client":
        import httpx2
        from mcp import Client, StdioServerParameters, stdio_client
        from mcp.client.streamable_http import streamable_http_client

        config = self._config
        if config["transport"] == STDIO:
            keys = [key for key in ("command", "args", "env", "cwd") if config.get(key)]
            server = StdioServerParameters(**{key: config[key] for key in keys})
            # A notebook's or a test runner's `sys.stderr` has no descriptor that a child could write to.
            transport = stdio_client(server, errlog=sys.__stderr__ or sys.stderr)
        else:
            timeout = httpx2.Timeout(30, read=max(300, config.get("timeout") or 0), pool=None)
            http = httpx2.AsyncClient(headers=config.get("headers"), timeout=timeout)
            await stack.enter_async_context(http)
            transport = streamable_http_client(
                config["url"], http_client=http, keep_open_on_network_error=True
            )
        return await stack.enter_async_context(
            Client(transport, mode=config.get("mode") or "auto", cache=None)
        )

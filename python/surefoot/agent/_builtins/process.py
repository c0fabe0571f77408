"""Runs a program under the current policy, keeps a bounded part of its output, and can stop all of it."""

import asyncio
import codecs
import io
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from surefoot.agent._tools.policy import current_policy

_MOST_CHARACTERS = 50_000
#: Seconds to wait for a killed program to be gone.
_REAPING = 2


class Finished(NamedTuple):
    code: int
    #: Standard output, then standard error under a heading.
    output: str


class _Stream:
    def __init__(self) -> None:
        self._decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8")("replace"), True)
        self._kept: list[str] = []
        self._length = 0

    def add(self, data: bytes, final: bool = False) -> None:
        text = self._decoder.decode(data, final)
        if self._length < _MOST_CHARACTERS:
            self._kept.append(text[: _MOST_CHARACTERS - self._length])
        self._length += len(text)

    def text(self) -> str:
        self.add(b"", final=True)
        note = f"\n\n... (truncated, {self._length} total chars)" if self._length > _MOST_CHARACTERS else ""
        return "".join(self._kept) + note


class _Listener(asyncio.SubprocessProtocol):
    def __init__(self) -> None:
        self.streams = {1: _Stream(), 2: _Stream()}
        self.exited, self.finished = asyncio.Event(), asyncio.Event()

    def pipe_data_received(self, fd: int, data: bytes) -> None:
        self.streams[fd].add(data)

    def process_exited(self) -> None:
        self.exited.set()

    def connection_lost(self, exc: Exception | None) -> None:
        self.finished.set()  # It has exited, and nothing holds its pipes.


async def run_program(command: list[str], cwd: str | Path | None, seconds: float) -> Finished:
    """On a timeout (TimeoutError) or a cancellation, the program and all that it started are killed."""
    policy = current_policy()
    starting = asyncio.ensure_future(
        asyncio.get_running_loop().subprocess_exec(
            _Listener,
            *command,
            stdin=subprocess.DEVNULL,
            cwd=cwd,
            env=policy.env.build(os.environ) if policy else None,
            start_new_session=True,
        )
    )
    try:
        # Cancelled while it connects the pipes, asyncio would kill the program but not its children.
        transport, listener = await asyncio.shield(starting)
        async with asyncio.timeout(seconds):
            await listener.finished.wait()
    except BaseException:
        with suppress(OSError, ValueError):  # It never started.
            await _kill(*await starting)
        raise
    transport.close()
    out, err = (stream.text() for stream in listener.streams.values())
    return Finished(
        transport.get_returncode() or 0, "\n".join(filter(None, [out, err and f"STDERR:\n{err}"]))
    )


async def _kill(transport: asyncio.SubprocessTransport, listener: _Listener) -> None:
    try:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(transport.get_pid())], capture_output=True)
        else:
            os.killpg(transport.get_pid(), signal.SIGKILL)
        async with asyncio.timeout(_REAPING):
            await listener.exited.wait()
    finally:
        transport.close()

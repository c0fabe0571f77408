"""Runs the example service under uvicorn, on loopback."""

import os
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx2
from paths import ROOT


@contextmanager
def running_service(**settings):
    """Yields its address and its process."""
    with socket.create_server(("127.0.0.1", 0), backlog=512) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # As on a socket that uvicorn opens.
        folder, url = (
            ROOT / "examples/service",
            f"http://127.0.0.1:{listener.getsockname()[1]}",
        )
        command = [
            sys.executable,
            "-m",
            "uvicorn",
            "--app-dir",
            folder,
            "--fd",
            str(listener.fileno()),
            "app:app",
        ]
        environment = os.environ | {name: str(value) for name, value in settings.items()}
        process = subprocess.Popen(
            [*command, "--log-level", "warning"], env=environment, pass_fds=[listener.fileno()]
        )
    try:
        httpx2.get(f"{url}/health", timeout=600, trust_env=False).raise_for_status()
        yield url, process
    finally:
        process.kill()
        process.wait()

"""Runs the server on loopback: in a thread with a stand-in model, or as the real command."""

import os
import re
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import httpx2
import uvicorn
from stand_ins import ByWord

from surefoot import Verifier
from surefoot.server import Settings, create_app


def client_of(url):
    return httpx2.Client(base_url=url, timeout=60, trust_env=False)


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


@contextmanager
def serving(model=None, *, store=None, **settings):
    """Yields a client. `model` is a verifier, or the model of a new one."""
    verifier = model if isinstance(model, Verifier) else Verifier(model or ByWord())
    app = create_app(verifier, Settings(**settings), store=store)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            with client_of(f"http://127.0.0.1:{listener.getsockname()[1]}") as client:
                yield client
        finally:
            server.should_exit = True
            thread.join(30)
            assert not thread.is_alive(), "a request never ended"


@contextmanager
def command_serving(log, *arguments, program=("-m", "surefoot", "serve"), **environment):
    """Yields a client and the process, whose output goes to the file `log`."""
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, *program, "--port", "0", *map(str, arguments)],
            env=os.environ | environment,
            stdout=output,
            stderr=output,
        )

    def address():
        assert process.poll() is None, log.read_text()
        return re.search(r"http://127\.0\.0\.1:\d+", log.read_text())

    def is_ready():
        try:
            return client.get("/ready").is_success
        except httpx2.ConnectError:
            return False

    try:
        with client_of(until(address, 600)[0]) as client:
            until(is_ready, 600)
            yield client, process
    finally:
        process.terminate()
        process.wait(60)

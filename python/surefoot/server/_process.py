"""Runs the application under uvicorn, in one process or several."""

import json
import os
import signal
import sys
from contextlib import ExitStack
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import uvicorn
from fastapi import FastAPI
from uvicorn.config import LOGGING_CONFIG

from surefoot._common.cpus import available_cpus
from surefoot._common.errors import InputError
from surefoot.facts import FactStore
from surefoot.server._app import create_app
from surefoot.server._metrics import FOLDER_VARIABLE
from surefoot.server._settings import Settings
from surefoot.verify import Verifier

#: uvicorn starts a worker afresh from an import path, so it finds its settings in this shared file.
_LAUNCH_FILE = "launch.json"
#: Enough for the system prompts and the repeated claims of many chats. A store's documents need more.
_CACHE_BYTES, _CACHE_BYTES_WITH_STORE = 16 * 2**20, 128 * 2**20
_LOGGING = {
    **LOGGING_CONFIG,
    "loggers": {**LOGGING_CONFIG["loggers"], "surefoot.server": LOGGING_CONFIG["loggers"]["uvicorn"]},
}


class Launch(NamedTuple):
    settings: Settings
    #: The arguments of `Verifier`.
    verifier: dict[str, Any]
    store: str | None

    def load(self, resources: ExitStack) -> FastAPI:
        # Requests are refused as they arrive. The verifier must not refuse one that is half answered.
        cache_bytes = _CACHE_BYTES_WITH_STORE if self.store else _CACHE_BYTES
        verifier = Verifier(**self.verifier, max_pending=sys.maxsize, cache_bytes=cache_bytes)
        resources.enter_context(verifier).warmup()
        store = None
        if self.store is not None:
            store = resources.enter_context(FactStore(self.store, threads=self.verifier["threads"]))
            store.scope(self.settings.tenant).warmup()
        return create_app(verifier, self.settings, store=store)


def worker_app() -> FastAPI:
    settings, verifier, store = json.loads(Path(os.environ[FOLDER_VARIABLE], _LAUNCH_FILE).read_bytes())
    return Launch(Settings(**settings), verifier, store).load(ExitStack())


def serve(launch: Launch, *, host: str, port: int, workers: int, drain_seconds: int) -> None:
    """Listens only once the model is loaded, and on SIGTERM returns once its requests have ended."""
    # Having drained, uvicorn raises the signal again, which would otherwise kill the process.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    run = partial(
        uvicorn.run,
        host=host,
        port=port,
        workers=workers,
        ws="none",
        log_config=_LOGGING,
        access_log=False,  # It has query strings, which can hold keys.
        timeout_graceful_shutdown=drain_seconds,
        # Longer than a load balancer keeps an idle connection, or it would now and then meet a closed one.
        timeout_keep_alive=75,
    )
    try:
        with ExitStack() as resources:
            if workers == 1:
                run(launch.load(resources))
            else:
                _prepare_workers(launch, workers, resources.enter_context(TemporaryDirectory()))
                run(f"{__name__}:worker_app", factory=True)
    except SystemExit as stop:
        if stop.code:
            raise InputError(f"the server could not listen on {host}, port {port}") from None


def _prepare_workers(launch: Launch, workers: int, folder: str) -> None:
    with ExitStack() as trial:  # So that the model is built once, and a fault in it is told once.
        launch.load(trial)
    threads = launch.verifier["threads"] or max(1, min(8, available_cpus() // workers))
    settings = asdict(replace(launch.settings, shared_folder=folder))
    os.environ[FOLDER_VARIABLE] = folder
    verifier = {**launch.verifier, "threads": threads}
    Path(folder, _LAUNCH_FILE).write_text(json.dumps([settings, verifier, launch.store]), "utf-8")

"""Runs a package that surefoot replaces as an oracle in a process of its own.

    def scenario(api, seed):    # at the top level of a module of the tests
        return api.GroundTruthStore.with_demo_facts().retrieve_context("sky")

    assert scenario(surefoot.coherence, 7) == on_peer(scenario, 7)

`api` is the package's root module. Arguments and results are pickled, so keep them to built-in types.
"""

import importlib
import logging
import pickle
import subprocess
import sys
from pathlib import Path


def on_peer(scenario, *arguments, package="director_ai", timeout=300, rust=True):
    """The result of `scenario(api, *arguments)`. `rust=False` hides director-ai's `rust` extra."""
    folder = str(Path(sys.modules[scenario.__module__].__file__).parent)
    request = pickle.dumps((folder, scenario.__module__, scenario.__name__, arguments, package, rust))
    done = subprocess.run([sys.executable, __file__], input=request, capture_output=True, timeout=timeout)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return pickle.loads(done.stdout)


def _serve():
    folder, module, name, arguments, package, rust = pickle.load(sys.stdin.buffer)
    if not rust:
        sys.modules["backfire_kernel"] = None
    reply, sys.stdout = sys.stdout.buffer, sys.stderr
    sys.path[:0] = [folder, str(Path(__file__).parent)]
    logging.disable(logging.CRITICAL)
    api = importlib.import_module(package)
    assert api.__spec__.origin, "the oracle is not the real package"
    pickle.dump(getattr(importlib.import_module(module), name)(api, *arguments), reply)


if __name__ == "__main__":
    _serve()

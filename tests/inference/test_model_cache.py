"""Downloading and building, in real processes, against a hub on loopback."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import termios
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import onnx
import pytest
import tiny_models
from paths import DATA
from reference_pairs import REFERENCE, SHORT

from surefoot import ModelError, OnnxNLI
from surefoot.inference import _cache

COMMIT = "1" * 40
PULL = [sys.executable, "-m", "surefoot", "models", "pull", "acme/tiny"]


class Hub(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        self.server.requests.append(self.path)
        path, folder = self.path.partition("?")[0], self.server.folder
        files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*.*")}
        name = path.partition("/resolve/")[2].partition("/")[2]
        if "acme/tiny" not in path:
            return self.send_error(404)
        if name in self.server.refused and self.command == "GET":
            return self.send_error(403)
        if name and self.server.is_gated:
            self.send_response(401)
            self.send_header("X-Error-Code", "GatedRepo")
            return self.end_headers()
        if name:
            body = files[name]
        elif "/tree/" in path:
            listing = [
                {"type": "file", "path": name, "size": len(data), "oid": hashlib.sha1(data).hexdigest()}
                for name, data in files.items()
            ]
            body = json.dumps(listing).encode()
        else:
            siblings = [{"rfilename": name} for name in files]
            body = json.dumps({"id": "acme/tiny", "sha": COMMIT, "siblings": siblings}).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", f'"{hashlib.sha1(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", COMMIT)
        self.end_headers()
        if self.command == "GET" and name == "model.safetensors" and not self.server.flowing.is_set():
            self.wfile.write(body[: len(body) // 2])
            self.server.stalled.set()
            self.server.flowing.wait(60)
        elif self.command == "GET":
            self.wfile.write(body)
        return None

    do_HEAD = do_GET


@pytest.fixture
def hub(tiny, tmp_path):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.folder, server.requests = tiny, []
    server.refused, server.is_gated = set(), False
    server.flowing, server.stalled = threading.Event(), threading.Event()
    server.flowing.set()
    server.env = {
        **{name: value for name, value in os.environ.items() if not name.startswith("HF_")},
        "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
        "HF_HOME": str(tmp_path / "hub"),
        "SUREFOOT_CACHE": str(tmp_path / "cache"),
    }
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.flowing.set()
    server.shutdown()
    server.server_close()


def pull(hub):
    done = subprocess.run(PULL, env=hub.env, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done


def assert_cache_is_right(tmp_path):
    (entry,) = (path for path in (tmp_path / "cache").glob("*/*") if path.suffix != ".lock")
    assert _cache.is_whole(entry)
    found = OnnxNLI("acme/tiny", cache_dir=tmp_path / "cache").predict(SHORT)
    np.testing.assert_allclose(found, REFERENCE["probabilities"]["tiny deberta"], atol=0.05)


def test_progress_is_shown_on_a_terminal(hub):
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    with subprocess.Popen(PULL, env=hub.env, stderr=terminal), open(screen, "rb", 0) as shown:
        os.close(terminal)
        seen = b""
        with suppress(OSError):  # The terminal's other end has closed.
            while part := shown.read(4096):
                seen += part
    assert b"Fetching" in seen
    assert b"Building tiny" in seen


def test_a_first_run_draws_no_bar_in_a_log_and_a_warm_one_needs_no_hub(hub, tmp_path):
    assert "%|" not in pull(hub).stderr
    shutil.rmtree(tmp_path / "hub")
    hub.requests.clear()
    stamps = {path: path.stat().st_mtime_ns for path in (tmp_path / "cache").rglob("*")}
    assert pull(hub).stderr == ""
    assert hub.requests == []
    assert {path: path.stat().st_mtime_ns for path in (tmp_path / "cache").rglob("*")} == stamps


def test_a_hub_model_with_only_an_onnx_file_is_fetched_once(hub, tiny, tmp_path):
    OnnxNLI(tiny, precision="fp32", cache_dir=tmp_path / "scratch").warmup()
    (tiny / "model.safetensors").unlink()
    (tiny / "onnx").mkdir()
    for name in ("model.onnx", "model.data"):
        shutil.copy(next((tmp_path / "scratch").rglob(name)), tiny / "onnx")
    inline = "import onnx, sys; onnx.save(onnx.load(sys.argv[1]), sys.argv[1])"
    subprocess.run([sys.executable, "-c", inline, tiny / "onnx/model.onnx"], check=True)
    pull(hub)
    hub.requests.clear()
    pull(hub)
    assert hub.requests == []


def test_weights_beside_an_onnx_file_are_fetched_again_if_they_failed(hub, tiny, tmp_path):
    OnnxNLI(tiny, precision="fp32", cache_dir=tmp_path / "scratch").warmup()
    (tiny / "model.safetensors").unlink()
    graph = onnx.load(next((tmp_path / "scratch").rglob("model.onnx")))
    onnx.save(graph, tiny / "model.onnx", save_as_external_data=True, location="model.onnx_data")
    hub.refused.add("model.onnx_data")
    assert subprocess.run(PULL, env=hub.env, capture_output=True).returncode == 2
    hub.refused.clear()
    pull(hub)


def test_a_gated_model_says_so(hub):
    hub.is_gated = True
    assert "it is gated" in subprocess.run(PULL, env=hub.env, capture_output=True, text=True).stderr


def test_a_cold_cache_offline_or_a_wrong_name_says_so(hub):
    for name, extra in [("acme/tiny", {"HF_HUB_OFFLINE": "1"}), ("acme/other", {})]:
        done = subprocess.run([*PULL[:-1], name], env=hub.env | extra, capture_output=True, text=True)
        assert done.returncode == 2
        assert f"cannot download {name}" in done.stderr
        assert "Traceback" not in done.stderr


def test_a_killed_download_is_completed_by_the_next_run(hub, tmp_path):
    hub.flowing.clear()
    with subprocess.Popen(PULL, env=hub.env, stderr=subprocess.DEVNULL) as process:
        stalled = hub.stalled.wait(60)
        process.kill()
    assert stalled
    hub.flowing.set()
    pull(hub)
    assert_cache_is_right(tmp_path)


def test_a_killed_build_is_cleared_by_the_next_run(hub, tmp_path):
    die = (
        "import os, surefoot; from surefoot.inference._checkpoint import Checkpoint;"
        "Checkpoint.head = lambda self: os._exit(9); surefoot.OnnxNLI('acme/tiny').warmup()"
    )
    assert subprocess.run([sys.executable, "-c", die], env=hub.env, capture_output=True).returncode == 9
    assert list((tmp_path / "cache").rglob("*.partial"))
    pull(hub)
    assert_cache_is_right(tmp_path)


def test_racing_processes_build_once(hub, tmp_path):
    racers = [subprocess.Popen(PULL, env=hub.env, stderr=subprocess.PIPE, text=True) for _ in range(3)]
    errors = [racer.communicate(timeout=120)[1] for racer in racers]
    assert [racer.returncode for racer in racers] == [0, 0, 0], errors
    assert sum("Building" in error for error in errors) == 1
    assert_cache_is_right(tmp_path)


@pytest.mark.parametrize("name", ["model.data", "model.onnx", "entry.json"])
def test_a_damaged_entry_is_rebuilt(tiny, tmp_path, name):
    expected = OnnxNLI(tiny, cache_dir=tmp_path / "cache").predict(SHORT)
    next((tmp_path / "cache").rglob(name)).write_bytes(b"{")
    np.testing.assert_array_equal(OnnxNLI(tiny, cache_dir=tmp_path / "cache").predict(SHORT), expected)


def test_changed_weights_in_a_folder_are_noticed(tiny, tmp_path):
    before = OnnxNLI(tiny, cache_dir=tmp_path).predict(SHORT)
    stamp = (tiny / "model.safetensors").stat()
    tiny_models.save(tiny, "deberta", seed=1)
    os.utime(tiny / "model.safetensors", ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert abs(OnnxNLI(tiny, cache_dir=tmp_path).predict(SHORT) - before).max() > 0.1


def test_a_cache_that_cannot_be_written_is_named(tiny):
    with pytest.raises(ModelError, match="SUREFOOT_CACHE"):
        OnnxNLI(tiny, cache_dir=tiny / "config.json").warmup()


def test_an_entry_of_format_1_still_runs():
    """If this fails, the kernels read their weights differently, and `_cache.FORMAT` must go up."""
    cache = DATA / "cache"
    assert _cache.is_whole(_cache.entry_path(cache, "acme/tiny", "acme/tiny@main", "int8"))
    found = OnnxNLI("acme/tiny", precision="int8", cache_dir=cache).predict(SHORT)
    np.testing.assert_allclose(found, REFERENCE["probabilities"]["tiny deberta"], atol=0.05)


def test_a_download_needs_no_earlier_import_of_the_hub_client(tmp_path):
    """The client loads its parts lazily, so a missing import shows only in a new process."""
    program = (
        "from surefoot.inference import PRESETS; from surefoot.inference._folder import download\n"
        "download(PRESETS['fast'])"
    )
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", program], env=offline, capture_output=True, text=True, check=False
    )
    assert "ModelError: cannot download" in done.stderr

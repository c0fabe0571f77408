"""The old import paths. Whatever installs them runs in a process of its own, beside the installed peer."""

import importlib
import os
import subprocess
import sys
import textwrap
import zipapp

import pytest

import surefoot.coherence
from surefoot import InputError
from surefoot.compat import director_ai, install

WHOSE = "import director_ai; print(director_ai.SafetyEvent.__module__.split('.')[0])"


@pytest.fixture
def python(tmp_path):
    """Runs the interpreter in a new folder, and returns the words that it printed."""

    def run(*arguments, status=0):
        command = [sys.executable, *map(textwrap.dedent, arguments)]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
        assert done.returncode == status, done.stdout + done.stderr
        return (done.stderr or done.stdout if status else done.stdout).split()

    return run


def test_install_wins_over_the_installed_peer_and_can_be_repeated(python):
    code = (
        f"from surefoot.compat import install; install(); {WHOSE}; install(); print(director_ai.__version__)"
    )
    assert python("-c", code) == ["surefoot", "3.17.0"]


def test_importing_the_table_claims_nothing_and_a_late_install_is_refused(python):
    code = f"""
        import surefoot.compat.director_ai
        {WHOSE}
        try:
            surefoot.compat.install()
        except RuntimeError as error:
            print("director_ai is already imported" in str(error))
        import director_ai.core.actor
        print(director_ai.core.actor.MockGenerator.__module__.split(".")[0])
    """
    assert python("-c", code) == ["director_ai", "True", "director_ai"]


def test_an_unknown_package_is_named():
    with pytest.raises(InputError, match="does not replace 'requests'"):
        install("requests")


def test_every_old_path_exists_on_the_peer_and_leads_to_our_object(python):
    table = {
        f"director_ai.{path}".rstrip("."): list(names) for path, names in director_ai._PACKAGE.modules.items()
    }
    walk = f"""
        import importlib, surefoot.coherence as ours
        for path, names in {table}.items():
            for name in names:
                print(getattr(importlib.import_module(path), name) is getattr(ours, name))
    """
    install_first = "import surefoot.compat; surefoot.compat.install()" + textwrap.dedent(walk)
    assert set(python("-c", walk)) == {"False"}
    assert set(python("-c", install_first)) == {"True"}


def test_all_names_import_without_install():
    assert set(surefoot.coherence.__all__) - set(director_ai.__all__) == {"FeedbackLog"}
    assert all(
        getattr(director_ai, name) is getattr(surefoot.coherence, name) for name in director_ai.__all__
    )
    nested = importlib.import_module("surefoot.compat.director_ai.core.runtime.kernel")
    assert nested.SafetyKernel is director_ai.core.HaltMonitor is surefoot.coherence.HaltMonitor


def test_every_name_of_coherence_has_a_module():
    assert all(hasattr(surefoot.coherence, name) for name in surefoot.coherence.__all__)
    assert not hasattr(surefoot.coherence, "no_such_name")


def test_an_uncovered_name_is_an_import_error_that_says_so(python):
    code = """
        import surefoot.compat
        surefoot.compat.install()
        import director_ai.core
        for line in [
            "from director_ai import DirectorConfig",
            "from director_ai.core.scoring.scorer import NLIScorer",
            "import director_ai.server",
            "from director_ai.core.config import DirectorConfig",
            "from surefoot.compat.director_ai import guard",
        ]:
            try:
                exec(line)
            except ImportError as error:
                assert "is not covered by surefoot" in str(error), error
                print(str(error).split()[0].removeprefix("director_ai."))
        assert not hasattr(director_ai.core, "DirectorConfig")
    """
    assert python("-c", code) == [
        "DirectorConfig",
        "core.scoring.scorer.NLIScorer",
        "server",
        "core.config",
        "guard",
    ]


def test_the_whole_surface_loads_nothing_heavy(python):
    code = """
        import sys, surefoot.compat
        surefoot.compat.install()
        from director_ai import *
        from director_ai.core.zk_attestation import *
        from director_ai.integrations.providers import *
        CoherenceAgent().process("Hi")
        print(*sys.modules)
    """
    assert not {"onnxruntime", "httpx2", "jwt", "cryptography", "filelock"} & set(python("-c", code))


def test_a_pickle_from_the_peer_loads(python):
    python(
        "-c",
        "import director_ai, pickle; open('p', 'wb').write(pickle.dumps(director_ai.EvidenceChunk('a', 1)))",
    )
    code = """
        import pickle, surefoot.compat
        surefoot.compat.install()
        chunk = pickle.load(open("p", "rb"))
        print(chunk.__module__, chunk.text)
    """
    assert python("-c", code) == [surefoot.coherence.EvidenceChunk.__module__, "a"]


def test_the_table_is_typed(python, tmp_path):
    (tmp_path / "user.py").write_text(
        "from surefoot.compat.director_ai import RecallOutcome\nRecallOutcome(1, True)\n"
    )
    words = python("-m", "mypy", "--strict", f"--cache-dir={os.devnull}", "user.py", status=1)
    assert [word for word in words if word.startswith("[")] == ["[arg-type]"]


@pytest.mark.parametrize("target", [["app/main.py"], ["-m", "app.main"], ["app"], ["app.pyz"]], ids=" ".join)
def test_the_runner_runs_a_program_as_python_does(python, tmp_path, target):
    program = """
        import importlib.util, sys
        print(importlib.util.find_spec("director_ai").origin is None)
        print(__name__, __file__, __package__, sys.argv, sys.path)
    """
    (tmp_path / "app").mkdir()
    for name in ("main.py", "__main__.py"):
        (tmp_path / "app" / name).write_text(textwrap.dedent(program))
    zipapp.create_archive(tmp_path / "app", tmp_path / "app.pyz")
    replaced, *ours = python("-m", "surefoot.compat", *target, "-h", "two words")
    assert replaced == "True"
    assert python(*target, "-h", "two words") == ["False", *ours]


def test_the_runner_passes_on_a_status_and_explains_misuse(python, tmp_path):
    (tmp_path / "leave.py").write_text("raise SystemExit(7)")
    python("-m", "surefoot.compat", "leave.py", status=7)
    assert "usage:" in python("-m", "surefoot.compat", status=2)
    assert "'missing.py':" in python("-m", "surefoot.compat", "missing.py", status=2)


@pytest.mark.parametrize("method", ["spawn", "forkserver"] if os.name == "posix" else ["spawn"])
def test_the_runner_reaches_child_processes(python, tmp_path, method):
    program = f"""
        import multiprocessing
        from director_ai import SafetyEvent

        def whose():
            print(SafetyEvent.__module__.split(".")[0])

        if __name__ == "__main__":
            multiprocessing.get_context({method!r}).Process(target=whose).start()
    """
    (tmp_path / "main.py").write_text(textwrap.dedent(program))
    assert python("-m", "surefoot.compat", "main.py") == ["surefoot"]


def test_the_pytest_plugin_comes_before_conftest(python, tmp_path):
    (tmp_path / "conftest.py").write_text("from director_ai import SafetyEvent")
    test = "import conftest\ndef test_it(): assert conftest.SafetyEvent.__module__.startswith('surefoot.')"
    (tmp_path / "test_it.py").write_text(test)
    assert "passed" in python("-m", "pytest", "-q", "-W", "error", "-p", "surefoot.compat")

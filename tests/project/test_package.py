import ast
import graphlib
import importlib
import pkgutil
import subprocess
import sys
import tomllib
from pathlib import Path

from paths import ROOT

import surefoot


def modules_after(code):
    printed = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    return set(printed.split())


def test_importing_loads_nothing_heavy():
    assert not modules_after("import surefoot, surefoot.cli") & {
        "onnxruntime",
        "numpy",
        "pydantic",
        "tokenizers",
    }


def test_a_warm_run_loads_neither_the_builder_nor_the_hub_client():
    surefoot.OnnxNLI("fast").warmup()
    loaded = modules_after("import surefoot; surefoot.Verifier('fast').warmup()")
    assert "onnxruntime" in loaded
    assert not loaded & {"onnx", "huggingface_hub", "torch", "transformers"}


def test_every_exported_name_exists():
    assert all(hasattr(surefoot, name) for name in surefoot.__all__)
    assert not hasattr(surefoot, "no_such_name")


LEAVES = {"_native", "_common"}
VERIFYING = {"inference", "facts", "verify"}
#: What each package may import, besides the leaves.
ALLOWED = {
    "_common": set(),
    "inference": set(),
    "facts": {"inference"},
    "verify": {"inference", "facts"},
    "training": VERIFYING,
    "coherence": VERIFYING,
    "decision": set(),
    "assistant": set(),
    "memory": {"decision", "assistant"},
    "dialog": set(),
    "state": set(),
    "agent": VERIFYING | {"decision", "assistant", "memory", "dialog", "state"},
    "_reports": VERIFYING,
    "server": VERIFYING | {"_reports"},
    "integrations": VERIFYING,
    "testing": VERIFYING | {"agent", "_reports"},
    "cli": VERIFYING | {"training", "server", "_reports", "", "SurefootError", "__version__"},
    "compat": {"coherence", "decision", "assistant", "memory", "dialog", "state", "agent"},
}


def imports_of(path):
    """Including those inside functions, and those for type checkers."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_point_one_way():
    root, wrong = Path(surefoot.__file__).parent, set()
    assert {path.parent.name for path in root.glob("*/__init__.py")} == set(ALLOWED)
    for package, allowed in ALLOWED.items():
        for path in (root / package).rglob("*.py"):
            used = {
                [*name.split("."), ""][1] for name in imports_of(path) if name.split(".")[0] == "surefoot"
            }
            wrong |= {(str(path.relative_to(root)), name) for name in used - allowed - LEAVES - {package}}
    assert not wrong


def test_an_agent_loads_no_model_and_no_sdk_until_it_is_used():
    loaded = modules_after("from surefoot import Agent")
    assert not loaded & {"onnxruntime", "openai", "anthropic", "mcp", "opentelemetry", "yaml"}


def test_the_extra_all_has_every_feature():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert extras["all"] == [
        f"surefoot[{','.join(sorted(set(extras) - {'all', 'dev', 'docs', 'bench', 'train'}))}]"
    ]


def test_every_exported_error_is_a_surefoot_error():
    names = [module.name for module in pkgutil.walk_packages(surefoot.__path__, "surefoot.")]
    modules = [
        importlib.import_module(name) for name in names if "._" not in name and ".integrations." not in name
    ]
    exported = [getattr(module, name) for module in modules for name in getattr(module, "__all__", ())]
    errors = {each for each in exported if isinstance(each, type) and issubclass(each, BaseException)}
    assert len(errors) > 20
    assert {error for error in errors if not issubclass(error, surefoot.SurefootError)} == set()


def test_no_files_import_each_other_in_a_circle():
    root = Path(surefoot.__file__).parent
    files = {
        ".".join(path.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__"): path
        for path in root.rglob("*.py")
    }
    graph = {
        module: {name if name in files else name.rpartition(".")[0] for name in imports_of(path)} - {module}
        for module, path in files.items()
    }
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) > 300

"""Speed beside rivals, in one run and on one thread. `run.py` runs these and keeps their figures."""

import json
import os
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

import pytest
from figures import as_markdown, comparison, duration
from rows import load

os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"
os.environ["TOKENIZERS_PARALLELISM"] = "false"

_GROUPS = defaultdict(dict)
_FOUND = {"comparisons": [], "notes": []}


def pytest_addoption(parser):
    parser.addoption("--data", type=Path, help="the folder with answers.jsonl")
    parser.addoption("--rows", type=int, default=30, help="rows to time beside director-ai (default 30)")
    parser.addoption("--release", type=Path, help="a folder that an earlier release is installed in")
    parser.addoption("--figures", type=Path, help="a file for the figures, as JSON")


@pytest.fixture(scope="session")
def rows(request):
    folder = request.config.getoption("--data")
    if folder is None:
        pytest.exit("pass --data, the folder with answers.jsonl", 2)
    return load(folder if folder.is_file() else folder / "answers.jsonl")


@pytest.fixture(scope="session")
def default_folder():
    from surefoot.inference import PRESETS
    from surefoot.inference._folder import download

    return download(PRESETS["default"])


@pytest.fixture
def measure(benchmark):
    """Times `work` in CPU seconds per item. Within a group, each contender is compared with the first."""

    def run(group, contender, work, items, rounds):
        spent = _GROUPS[group][contender] = []

        def timed():
            start = time.process_time()
            result = work()
            spent.append((time.process_time() - start) / items)
            return result

        benchmark.group = group
        return benchmark.pedantic(timed, rounds=rounds)

    return run


@pytest.fixture
def versus():
    """Takes what `figures.comparison` takes, and returns the ratio."""

    def add(*arguments, **options):
        _FOUND["comparisons"].append(found := comparison(*arguments, **options))
        return found["ratio"]

    return add


@pytest.fixture
def note():
    """Takes "what was measured: the result", which becomes a row of a table."""
    return _FOUND["notes"].append


def pytest_terminal_summary(terminalreporter, config):
    for group, contenders in _GROUPS.items():
        (first, ours), *others = contenders.items()
        if first == "surefoot":
            _FOUND["comparisons"] += [
                comparison(group, name, ours, times, headline=group if name == "transformers" else None)
                for name, times in others
            ]
        else:
            _FOUND["notes"] += [
                f"{group[0].upper()}{group[1:]}, {name}: {duration(median(own))}"
                for name, own in contenders.items()
            ]
    terminalreporter.line(as_markdown(_FOUND))
    if path := config.getoption("--figures"):
        path.write_text(json.dumps(_FOUND), "utf-8")

"""The docs show the figures that the harness recorded."""

import json
import runpy

from paths import ROOT


def test_the_page_and_the_chart_are_those_of_the_json(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benches")
    harness = runpy.run_path(str(ROOT / "benches/run.py"))
    areas = json.loads((ROOT / "docs/benchmarks.json").read_text("utf-8"))["areas"]
    assert set(areas) == set(harness["AREAS"])
    harness["publish"](areas, tmp_path)
    for name in ("benchmarks.md", "speed.svg"):
        assert (tmp_path / name).read_text("utf-8") == (ROOT / "docs" / name).read_text("utf-8")
    assert all(f"<!-- {area} -->" in (tmp_path / "benchmarks.md").read_text("utf-8") for area in areas)

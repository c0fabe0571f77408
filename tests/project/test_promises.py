"""What was released keeps working: its API, and its pickles."""

import gzip
import importlib
import pickle

import public_api
import pytest
from paths import DATA

from surefoot import Hit, Report
from surefoot.coherence import ReviewResult


def test_the_public_api_is_the_recorded_one():
    """A line may be added, or gain an optional parameter. None may go."""
    assert list(public_api.lines()) == public_api.SNAPSHOT.read_text("utf-8").splitlines()


@pytest.fixture(scope="module")
def stored():
    return pickle.loads(gzip.decompress((DATA / "pickles-09f9600.gz").read_bytes()))


def test_every_class_and_function_of_the_release_unpickles_as_todays(stored):
    assert len(stored["named"]) > 400
    assert len(stored["blank"]) > 50
    for (package, name), value in stored["named"].items():
        assert value is getattr(importlib.import_module(package), name)
    for (package, name), data in stored["blank"].items():
        assert type(pickle.loads(data)) is stored["named"][package, name]


def test_objects_of_the_release_still_work(stored):
    found = {name: pickle.loads(data) for name, data in stored["filled"].items()}
    assert found["report"] == Report.model_validate_json((DATA / "report-v1.json").read_bytes())
    assert (found["verifier"].threshold, found["hit"]) == (0.6, Hit("a", "Tea.", 0.5, 0, 4, {}))
    for store in found["stores"]:
        store.add("dogs", "Dogs ride free.")
        assert "seven" in store.retrieve_context("When does the ferry leave?")
    assert isinstance(found["review"], ReviewResult)
    assert found["decision"].checks
    assert found["dialog"].fork().messages[0].content == "When is the ferry?"
    assert found["state"].get_field("trip.seats") == 2
    assert found["message"].text == "Hello"
